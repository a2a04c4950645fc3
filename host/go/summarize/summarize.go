// Code generated from wit/ by `make generate`. DO NOT EDIT.

// Package summarize holds the types of the WIT interface of that name.
//
// Summary, aggregate and mirror of any conditions, as Cluster API does them.
package summarize

import (
	"example.com/kverdict/internal/enum"
	"example.com/kverdict/types"
)

// What to make of the conditions.
type Operation uint8

// The cases of [Operation]. The first is the zero value.
const (
	// Several types of one object into one condition.
	OperationSummary Operation = 0

	// One type across all objects into one condition.
	OperationAggregate Operation = 1

	// A copy of one type, for each object.
	OperationMirror Operation = 2
)

var namesOfOperation = enum.Names[Operation]{"summary", "aggregate", "mirror"}

// String returns the case's name in JSON.
func (v Operation) String() string {
	return namesOfOperation.Name(v)
}

// MarshalText returns the case's name in JSON.
func (v Operation) MarshalText() ([]byte, error) {
	return namesOfOperation.Marshal(v)
}

// UnmarshalText accepts a case's name in JSON.
func (v *Operation) UnmarshalText(text []byte) error {
	return namesOfOperation.Unmarshal(v, text)
}

// How much a condition matters. An issue outranks an unknown, which outranks an info.
type Priority uint8

// The cases of [Priority]. The first is the zero value.
const (
	// The bad state.
	PriorityIssue Priority = 0

	// Not known.
	PriorityUnknown Priority = 1

	// The good state.
	PriorityInfo Priority = 2
)

var namesOfPriority = enum.Names[Priority]{"issue", "unknown", "info"}

// String returns the case's name in JSON.
func (v Priority) String() string {
	return namesOfPriority.Name(v)
}

// MarshalText returns the case's name in JSON.
func (v Priority) MarshalText() ([]byte, error) {
	return namesOfPriority.Marshal(v)
}

// UnmarshalText accepts a case's name in JSON.
func (v *Priority) UnmarshalText(text []byte) error {
	return namesOfPriority.Unmarshal(v, text)
}

// Which status is the good one.
type Polarity uint8

// The cases of [Polarity]. The first is the zero value.
const (
	// `True`.
	PolarityPositive Polarity = 0

	// `False`.
	PolarityNegative Polarity = 1
)

var namesOfPolarity = enum.Names[Polarity]{"positive", "negative"}

// String returns the case's name in JSON.
func (v Polarity) String() string {
	return namesOfPolarity.Name(v)
}

// MarshalText returns the case's name in JSON.
func (v Polarity) MarshalText() ([]byte, error) {
	return namesOfPolarity.Marshal(v)
}

// UnmarshalText accepts a case's name in JSON.
func (v *Polarity) UnmarshalText(text []byte) error {
	return namesOfPolarity.Unmarshal(v, text)
}

// Gives a priority to the conditions that it matches. A part that is just `*` matches anything.
type PriorityRule struct {
	// The type to match.
	Type string `json:"type"`

	// The status to match.
	Status string `json:"status"`

	// The reason to match.
	Reason string `json:"reason"`

	// Their priority.
	Priority Priority `json:"priority"`
}

// The result's reason, for each highest priority.
type Reasons struct {
	// When there is an issue.
	Issue string `json:"issue"`

	// When there is no issue, but an unknown.
	Unknown string `json:"unknown"`

	// Otherwise.
	Info string `json:"info"`
}

// Stands in for a missing source condition.
type Fallback struct {
	// `True`, `False` or `Unknown`.
	Status string `json:"status"`

	// Its reason.
	Reason string `json:"reason"`

	// Its message.
	Message string `json:"message"`
}

// What to summarize. An option that is set for an operation that it is not for is a fault.
type Options struct {
	// What to make of the conditions.
	Operation Operation `json:"operation"`

	// The source types, most relevant first, without repeats. Exactly one for aggregate and mirror.
	Types []string `json:"types"`

	// The result's type; nil is `Ready` for summary, else the source type.
	TargetType *string `json:"targetType,omitzero"`

	// Use only objects of this kind.
	Kind *string `json:"kind,omitzero"`

	// Types for which `True` is the bad state.
	Negative []string `json:"negative"`

	// Count a condition of an older generation as `Unknown`.
	Fresh bool `json:"fresh"`

	// For summary: types that are skipped when an object lacks them.
	IgnoreMissing []string `json:"ignoreMissing"`

	// For summary and aggregate. The first that matches wins.
	Priorities []PriorityRule `json:"priorities"`

	// For summary and aggregate; nil is `IssuesReported`, `UnknownReported` and `InfoReported`.
	Reasons *Reasons `json:"reasons,omitzero"`

	// For aggregate; nil is the source type's polarity.
	TargetPolarity *Polarity `json:"targetPolarity,omitzero"`

	// For mirror.
	Fallback *Fallback `json:"fallback,omitzero"`
}

// One resulting condition.
type Item struct {
	// The object that it is about; nil for aggregate.
	*types.ObjectRef

	// The highest priority among its sources.
	Priority Priority `json:"priority"`

	// The condition. Only mirror gives it a time.
	Condition types.Condition `json:"condition"`
}

// The resulting conditions.
type Report struct {
	// One for each object, in the order given; one in all for aggregate.
	Items []Item `json:"items"`

	// Ready if every priority is `info`. Never failed, since a condition does not say whether waiting helps.
	Outcome types.Outcome `json:"-"`
}
