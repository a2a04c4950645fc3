// Code generated from wit/ by `make generate`. DO NOT EDIT.

// Package pull holds the types of the WIT interface of that name.
//
// Plans which of a kbind provider's CRDs a consumer cluster installs, updates, stamps, keeps or skips.
package pull

import (
	"example.com/kverdict/internal/enum"
	"example.com/kverdict/types"
)

// What to plan for.
type Options struct {
	// The Connection's name; with nil there must be exactly one.
	Connection *string `json:"connection,omitzero"`
}

// Where the provider's schemas come from.
type SchemaSource uint8

// The cases of [SchemaSource]. The first is the zero value.
const (
	// Its CustomResourceDefinitions.
	SchemaSourceCRD SchemaSource = 0

	// Its discovery and OpenAPI documents.
	SchemaSourceOpenAPI SchemaSource = 1
)

var namesOfSchemaSource = enum.Names[SchemaSource]{"CRD", "OpenAPI"}

// String returns the case's name in JSON.
func (v SchemaSource) String() string {
	return namesOfSchemaSource.Name(v)
}

// MarshalText returns the case's name in JSON.
func (v SchemaSource) MarshalText() ([]byte, error) {
	return namesOfSchemaSource.Marshal(v)
}

// UnmarshalText accepts a case's name in JSON.
func (v *SchemaSource) UnmarshalText(text []byte) error {
	return namesOfSchemaSource.Unmarshal(v, text)
}

// An API that the provider offers.
type ExportedAPI struct {
	// `<plural>.<group>`.
	Name string `json:"name"`

	// Its group.
	Group string `json:"group"`

	// Its plural.
	Resource string `json:"resource"`

	// `Namespaced` or `Cluster`.
	Scope string `json:"scope"`

	// The versions served.
	Versions []string `json:"versions"`
}

// What to do with a CRD on the consumer.
type Action uint8

// The cases of [Action]. The first is the zero value.
const (
	// Nothing; the API cannot be used.
	ActionSkip Action = 0

	// Nothing; the API can be used.
	ActionKeep Action = 1

	// Write only the label and the annotation that mark it as managed.
	ActionStamp Action = 2

	// Replace it.
	ActionUpdate Action = 3

	// Create it.
	ActionInstall Action = 4
)

var namesOfAction = enum.Names[Action]{"skip", "keep", "stamp", "update", "install"}

// String returns the case's name in JSON.
func (v Action) String() string {
	return namesOfAction.Name(v)
}

// MarshalText returns the case's name in JSON.
func (v Action) MarshalText() ([]byte, error) {
	return namesOfAction.Marshal(v)
}

// UnmarshalText accepts a case's name in JSON.
func (v *Action) UnmarshalText(text []byte) error {
	return namesOfAction.Unmarshal(v, text)
}

// The plan for one exported API.
type API struct {
	// `<plural>.<group>`.
	Name string `json:"name"`

	// What to do.
	Action Action `json:"action"`

	// Why, for programs.
	Reason string `json:"reason"`

	// The hash of the desired spec.
	Hash string `json:"hash"`

	// The CRD to write, for `install`, `update` and `stamp`.
	Manifest types.JSON `json:"manifest,omitzero"`
}

// An API that a binding can use.
type BoundAPI struct {
	// `<plural>.<group>`.
	Name string `json:"name"`

	// The hash that the consumer's CRD records after the plan, if any.
	CRDHash *string `json:"crdHash,omitzero"`
}

// A binding's status once the plan's writes are done.
type Binding struct {
	// `ClusterBinding` or `Binding`.
	Kind string `json:"kind"`

	// nil for a ClusterBinding.
	Namespace *string `json:"namespace,omitzero"`

	// Its name.
	Name string `json:"name"`

	// Sorted by name.
	BoundAPIs []BoundAPI `json:"boundAPIs"`

	// `Synced` and `Ready`.
	Conditions []types.Condition `json:"conditions"`
}

// The plan. It never deletes, and planning again after its writes gives no further write.
type Report struct {
	// The Connection's name.
	Connection string `json:"connection"`

	// For the Connection's `status.activeSchemaSource`.
	Source SchemaSource `json:"source"`

	// For the Connection's `status.exportedAPIs`, sorted by name.
	ExportedAPIs []ExportedAPI `json:"exportedAPIs"`

	// The APIs of the automatic binding; nil unless `autoBind` is on.
	AutoBindAPIs []string `json:"autoBindAPIs,omitzero"`

	// One for each exported API, sorted by name.
	APIs []API `json:"apis"`

	// ClusterBindings first, then by namespace and name.
	Bindings []Binding `json:"bindings"`

	// Failed if a CRD is in the way; pending if a binding is not ready.
	Outcome types.Outcome `json:"-"`
}
