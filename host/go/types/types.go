// Code generated from wit/ by `make generate`. DO NOT EDIT.

// Package types holds the types of the WIT interface of that name.
//
// What the policies share.
package types

import (
	"encoding/json"

	"example.com/kverdict/internal/enum"
)

// One Kubernetes object as UTF-8 JSON, as the API server sends it.
type Object = []byte

// The content of a file: JSON or YAML, in UTF-8 or, with a byte-order mark, UTF-16.
type Source = []byte

// The text of one JSON value.
type JSON = json.RawMessage

// Seconds since the Unix epoch.
type Timestamp = int64

// What a caller should do about a report.
type Outcome uint8

// The cases of [Outcome]. The first is the zero value.
const (
	// Not yet: ask again later. Exit code 3.
	OutcomePending Outcome = 0

	// Waiting will not help. Exit code 1.
	OutcomeFailed Outcome = 1

	// Ready, or the decision was made. Exit code 0.
	OutcomeReady Outcome = 2
)

var namesOfOutcome = enum.Names[Outcome]{"pending", "failed", "ready"}

// String returns the case's name in JSON.
func (v Outcome) String() string {
	return namesOfOutcome.Name(v)
}

// MarshalText returns the case's name in JSON.
func (v Outcome) MarshalText() ([]byte, error) {
	return namesOfOutcome.Marshal(v)
}

// UnmarshalText accepts a case's name in JSON.
func (v *Outcome) UnmarshalText(text []byte) error {
	return namesOfOutcome.Unmarshal(v, text)
}

// Where an object stands.
type Status uint8

// The cases of [Status]. The first is the zero value.
const (
	// The object does not say, or cannot be read.
	StatusUnknown Status = 0

	// On its way.
	StatusProgressing Status = 1

	// Idle on purpose.
	StatusSuspended Status = 2

	// It reports trouble that waiting will not cure.
	StatusFailed Status = 3

	// Being deleted.
	StatusTerminating Status = 4

	// It shows that it does what its spec asks.
	StatusReady Status = 5
)

var namesOfStatus = enum.Names[Status]{"Unknown", "Progressing", "Suspended", "Failed", "Terminating", "Ready"}

// String returns the case's name in JSON.
func (v Status) String() string {
	return namesOfStatus.Name(v)
}

// MarshalText returns the case's name in JSON.
func (v Status) MarshalText() ([]byte, error) {
	return namesOfStatus.Marshal(v)
}

// UnmarshalText accepts a case's name in JSON.
func (v *Status) UnmarshalText(text []byte) error {
	return namesOfStatus.Unmarshal(v, text)
}

// Names an object.
type ObjectRef struct {
	// Its `apiVersion`.
	APIVersion string `json:"apiVersion"`

	// Its `kind`.
	Kind string `json:"kind"`

	// nil if it has no namespace.
	Namespace *string `json:"namespace,omitzero"`

	// Empty if it has no name.
	Name string `json:"name"`
}

// A Kubernetes condition.
type Condition struct {
	// What it is about, such as `Ready`.
	Type string `json:"type"`

	// `True`, `False` or `Unknown`. A condition copied from the input keeps whatever text it had.
	Status string `json:"status"`

	// For programs.
	Reason string `json:"reason"`

	// For people; do not parse it.
	Message string `json:"message"`

	// The generation that it describes; nil for 0 or unknown.
	ObservedGeneration *int64 `json:"observedGeneration,omitzero"`

	// When `status` last changed: RFC 3339, UTC, whole seconds.
	LastTransitionTime *string `json:"lastTransitionTime,omitzero"`
}

// Which argument a fault is in.
type FaultKind uint8

// The cases of [FaultKind]. The first is the zero value.
const (
	// The objects, or the file that they are read from.
	FaultKindInput FaultKind = 0

	// The options.
	FaultKindOptions FaultKind = 1

	// The user's rules.
	FaultKindRules FaultKind = 2
)

var namesOfFaultKind = enum.Names[FaultKind]{"input", "options", "rules"}

// String returns the case's name in JSON.
func (v FaultKind) String() string {
	return namesOfFaultKind.Name(v)
}

// MarshalText returns the case's name in JSON.
func (v FaultKind) MarshalText() ([]byte, error) {
	return namesOfFaultKind.Marshal(v)
}

// UnmarshalText accepts a case's name in JSON.
func (v *FaultKind) UnmarshalText(text []byte) error {
	return namesOfFaultKind.Unmarshal(v, text)
}

// Why there is no answer. An object that is not ready is an answer, never a fault.
type Fault struct {
	// Which argument to correct.
	Kind FaultKind `json:"kind"`

	// The cause and, where it is known, the cure. For people; do not parse it. It never holds a secret.
	Message string `json:"message"`

	// The position of the object at fault among those passed, from 0.
	Object *uint32 `json:"object,omitzero"`

	// The field at fault, such as `status.conditions[2].type`, or the option, by its command-line name.
	Field *string `json:"field,omitzero"`

	// The line at fault in a `source`, from 1.
	Line *uint32 `json:"line,omitzero"`
}
