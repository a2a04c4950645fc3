// Code generated from wit/ by `make generate`. DO NOT EDIT.

// Package fleet holds the types of the WIT interface of that name.
//
// Folds the conditions of a KubeFleet binding's Works into the binding's own status.
package fleet

import (
	"example.com/kverdict/internal/enum"
	"example.com/kverdict/types"
)

// How much to do.
type Step uint8

// The cases of [Step]. The first is the zero value.
const (
	// The chain that the binding's apply strategy calls for.
	StepAll Step = 0

	// Only `Applied`.
	StepApplied Step = 1

	// Only `Available`.
	StepAvailable Step = 2

	// Only `DiffReported`.
	StepDiffReported Step = 3
)

var namesOfStep = enum.Names[Step]{"all", "applied", "available", "diff-reported"}

// String returns the case's name in JSON.
func (v Step) String() string {
	return namesOfStep.Name(v)
}

// MarshalText returns the case's name in JSON.
func (v Step) MarshalText() ([]byte, error) {
	return namesOfStep.Marshal(v)
}

// UnmarshalText accepts a case's name in JSON.
func (v *Step) UnmarshalText(text []byte) error {
	return namesOfStep.Unmarshal(v, text)
}

// How to fold.
type Options struct {
	// How much to do.
	Step Step `json:"step"`
}

// What one step found.
type Finding uint8

// The cases of [Finding]. The first is the zero value.
const (
	// A Work has not reported on its current generation.
	FindingIncomplete Finding = 0

	// A Work reports a failure.
	FindingFalse Finding = 1

	// Every Work reports success.
	FindingTrue Finding = 2
)

var namesOfFinding = enum.Names[Finding]{"Incomplete", "False", "True"}

// String returns the case's name in JSON.
func (v Finding) String() string {
	return namesOfFinding.Name(v)
}

// MarshalText returns the case's name in JSON.
func (v Finding) MarshalText() ([]byte, error) {
	return namesOfFinding.Marshal(v)
}

// UnmarshalText accepts a case's name in JSON.
func (v *Finding) UnmarshalText(text []byte) error {
	return namesOfFinding.Unmarshal(v, text)
}

// What each step found; nil if it did not run.
type Summary struct {
	// Of `Applied`.
	Applied *Finding `json:"applied,omitzero"`

	// Of `Available`.
	Available *Finding `json:"available,omitzero"`

	// Of `DiffReported`.
	DiffReported *Finding `json:"diffReported,omitzero"`
}

// Names the binding.
type Binding struct {
	// `ClusterResourceBinding` or `ResourceBinding`.
	Kind string `json:"kind"`

	// Its name.
	Name string `json:"name"`

	// Its namespace, if it has one.
	Namespace *string `json:"namespace,omitzero"`
}

// A Work that keeps a step from being true.
type Blocker struct {
	// The Work's name.
	Work string `json:"work"`

	// The type of the condition that it is held to.
	Type string `json:"type"`

	// `false` if it reports a failure, else `incomplete`.
	Finding Finding `json:"finding"`

	// For programs.
	Reason string `json:"reason"`

	// For people; do not parse it.
	Message string `json:"message"`
}

// The object that a resource was wrapped in.
type Envelope struct {
	// Its name.
	Name string `json:"name"`

	// Its namespace, if it has one.
	Namespace *string `json:"namespace,omitzero"`

	// Its kind.
	Type string `json:"type"`
}

// Names a resource on the member cluster.
type ResourceRef struct {
	// nil for the core group.
	Group *string `json:"group,omitzero"`

	// Its API version.
	Version string `json:"version"`

	// Its kind.
	Kind string `json:"kind"`

	// Its namespace, if it has one.
	Namespace *string `json:"namespace,omitzero"`

	// Its name.
	Name string `json:"name"`

	// What it was wrapped in, if anything.
	Envelope *Envelope `json:"envelope,omitzero"`
}

// A field that differs between the hub and the member cluster.
type Difference struct {
	// The field.
	Path string `json:"path"`

	// Its value on the member cluster.
	ValueInMember *string `json:"valueInMember,omitzero"`

	// Its value on the hub.
	ValueInHub *string `json:"valueInHub,omitzero"`
}

// A resource that was not applied, or is not available.
type FailedPlacement struct {
	// The resource.
	ResourceRef

	// The condition that says so.
	Condition types.Condition `json:"condition"`
}

// A resource that has changed on the member cluster since it was applied. Times are RFC 3339.
type DriftedPlacement struct {
	// The resource.
	ResourceRef

	// When it was last compared.
	ObservationTime *string `json:"observationTime,omitzero"`

	// Its generation then.
	TargetClusterObservedGeneration int64 `json:"targetClusterObservedGeneration"`

	// When the drift was first seen.
	FirstDriftedObservedTime *string `json:"firstDriftedObservedTime,omitzero"`

	// What differs; nil if nothing is listed.
	ObservedDrifts []Difference `json:"observedDrifts,omitzero"`
}

// A resource on the member cluster that differs from the hub's. Times are RFC 3339.
type DiffedPlacement struct {
	// The resource.
	ResourceRef

	// When it was last compared.
	ObservationTime *string `json:"observationTime,omitzero"`

	// Its generation then; nil if it does not exist there.
	TargetClusterObservedGeneration *int64 `json:"targetClusterObservedGeneration,omitzero"`

	// When the difference was first seen.
	FirstDiffedObservedTime *string `json:"firstDiffedObservedTime,omitzero"`

	// What differs; nil if nothing is listed.
	ObservedDiffs []Difference `json:"observedDiffs,omitzero"`
}

// The binding's new placement lists, of at most 100 entries each.
type Placements struct {
	// For `status.failedPlacements`.
	Failed []FailedPlacement `json:"failed"`

	// For `status.driftedPlacements`.
	Drifted []DriftedPlacement `json:"drifted"`

	// For `status.diffedPlacements`.
	Diffed []DiffedPlacement `json:"diffed"`
}

// The binding's new status.
type Report struct {
	// The binding.
	Binding Binding `json:"binding"`

	// How many Works counted.
	Works uint32 `json:"works"`

	// What each step found.
	Summary Summary `json:"summary"`

	// All of its `status.conditions`, the untouched ones too.
	Conditions []types.Condition `json:"conditions"`

	// Whether `conditions` differs from the input's.
	Changed bool `json:"changed"`

	// Only with the step `all`.
	Placements *Placements `json:"placements,omitzero"`

	// Every Work that blocks, in name order.
	Blockers []Blocker `json:"blockers"`

	// Failed if applying or reporting a diff has failed; ready if every step is true.
	Outcome types.Outcome `json:"-"`
}
