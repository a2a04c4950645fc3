// Code generated from wit/ by `make generate`. DO NOT EDIT.

// Package status holds the types of the WIT interface of that name.
//
// Is an object ready, and if not, why?
package status

import (
	"example.com/kverdict/internal/enum"
	"example.com/kverdict/types"
)

// Where an object stands.
type Status = types.Status

// The cases of [Status]. The first is the zero value.
const (
	// The object does not say, or cannot be read.
	Unknown = types.StatusUnknown

	// On its way.
	Progressing = types.StatusProgressing

	// Idle on purpose.
	Suspended = types.StatusSuspended

	// It reports trouble that waiting will not cure.
	Failed = types.StatusFailed

	// Being deleted.
	Terminating = types.StatusTerminating

	// It shows that it does what its spec asks.
	Ready = types.StatusReady
)

// Which set of rules judges an object that no user's rule names.
type Profile uint8

// The cases of [Profile]. The first is the zero value.
const (
	// Ready needs evidence.
	ProfileDefault Profile = 0

	// The same verdicts as kstatus.
	ProfileKstatus Profile = 1
)

var namesOfProfile = enum.Names[Profile]{"default", "kstatus"}

// String returns the case's name in JSON.
func (v Profile) String() string {
	return namesOfProfile.Name(v)
}

// MarshalText returns the case's name in JSON.
func (v Profile) MarshalText() ([]byte, error) {
	return namesOfProfile.Marshal(v)
}

// UnmarshalText accepts a case's name in JSON.
func (v *Profile) UnmarshalText(text []byte) error {
	return namesOfProfile.Unmarshal(v, text)
}

// Who decided.
type Rule uint8

// The cases of [Rule]. The first is the zero value.
const (
	// The conventions that custom kinds follow.
	RuleGeneric Rule = 0

	// What the component knows of this custom kind.
	RuleKind Rule = 1

	// The rules for Kubernetes's own kinds.
	RuleBuiltin Rule = 2

	// The `kstatus` profile.
	RuleKstatus Rule = 3

	// One of the user's rules.
	RuleUser Rule = 4
)

var namesOfRule = enum.Names[Rule]{"generic", "kind", "builtin", "kstatus", "user"}

// String returns the case's name in JSON.
func (v Rule) String() string {
	return namesOfRule.Name(v)
}

// MarshalText returns the case's name in JSON.
func (v Rule) MarshalText() ([]byte, error) {
	return namesOfRule.Marshal(v)
}

// UnmarshalText accepts a case's name in JSON.
func (v *Rule) UnmarshalText(text []byte) error {
	return namesOfRule.Unmarshal(v, text)
}

// How to judge.
type Options struct {
	// The set of rules.
	Profile Profile `json:"profile"`

	// Whether verdicts carry an `explanation`.
	Explain bool `json:"explain"`
}

// A field that a check looked at.
type Evidence struct {
	// Where it is in the object, as a JSON Pointer.
	Pointer string `json:"pointer"`

	// What it holds; nil if it is absent or may be secret.
	Value types.JSON `json:"value,omitzero"`
}

// One check that was tried.
type Step struct {
	// What it asks. For people; do not parse it.
	Check string `json:"check"`

	// Whether it gave the verdict. Only the last step does.
	Decided bool `json:"decided"`

	// The fields that it rests on.
	Fields []Evidence `json:"fields"`
}

// The answer for one object.
type Verdict struct {
	// Where it stands.
	Status types.Status `json:"status"`

	// For programs; may be empty.
	Reason string `json:"reason"`

	// For people; do not parse it. May be empty.
	Message string `json:"message"`

	// Who decided.
	Rule Rule `json:"rule"`

	// The checks tried, in order, if they were asked for.
	Explanation []Step `json:"explanation,omitzero"`
}

// An object and its verdict.
type Item struct {
	// The object.
	types.ObjectRef

	// Its verdict.
	Verdict
}

// How many objects have each status.
type Summary struct {
	// All of them.
	Total uint32 `json:"total"`

	// Those that are ready.
	Ready uint32 `json:"ready"`

	// Those that are progressing.
	Progressing uint32 `json:"progressing"`

	// Those that are suspended.
	Suspended uint32 `json:"suspended"`

	// Those that have failed.
	Failed uint32 `json:"failed"`

	// Those that are being deleted.
	Terminating uint32 `json:"terminating"`

	// The rest.
	Unknown uint32 `json:"unknown"`
}

// The answer for several objects.
type Report struct {
	// One for each object, in the order given.
	Items []Item `json:"items"`

	// The counts.
	Summary Summary `json:"summary"`

	// Failed if any has failed; ready if there are some and all are ready.
	Outcome types.Outcome `json:"-"`
}
