// Code generated from wit/ by `make generate`. DO NOT EDIT.

// Package established holds the types of the WIT interface of that name.
//
// May an installer go on after applying a CustomResourceDefinition? The caller sleeps and reads; this only decides.
package established

import (
	"example.com/kverdict/internal/enum"
	"example.com/kverdict/types"
)

// What the caller is doing.
type Mode uint8

// The cases of [Mode]. The first is the zero value.
const (
	// Rolling out a new release.
	ModeUpdating Mode = 0

	// Keeping a release in place.
	ModeReconciling Mode = 1

	// Installing for the first time. The gate is skipped.
	ModeInitializing Mode = 2

	// Creating objects ahead of an update.
	ModePrecreating Mode = 3
)

var namesOfMode = enum.Names[Mode]{"updating", "reconciling", "initializing", "precreating"}

// String returns the case's name in JSON.
func (v Mode) String() string {
	return namesOfMode.Name(v)
}

// MarshalText returns the case's name in JSON.
func (v Mode) MarshalText() ([]byte, error) {
	return namesOfMode.Marshal(v)
}

// UnmarshalText accepts a case's name in JSON.
func (v *Mode) UnmarshalText(text []byte) error {
	return namesOfMode.Unmarshal(v, text)
}

// A read that was made because an earlier step said `retry`.
type Reread struct {
	// Milliseconds since the first look.
	ElapsedMs uint64 `json:"elapsedMs"`

	// Why the read failed, if it did. The CRD is then the last one that the caller got.
	ReadError *string `json:"readError,omitzero"`
}

// How the caller came by the CRD, and how long it will wait.
type Options struct {
	// What the caller is doing.
	Mode Mode `json:"mode"`

	// nil on the first look.
	Reread *Reread `json:"reread,omitzero"`

	// The pause between reads, at least 1; nil is 100.
	IntervalMs *uint64 `json:"intervalMs,omitzero"`

	// How long to keep reading; nil is 5000, and 0 never asks for another read.
	TimeoutMs *uint64 `json:"timeoutMs,omitzero"`
}

// What to do next.
type Verdict uint8

// The cases of [Verdict]. The first is the zero value.
const (
	// Read the CRD again.
	VerdictRetry Verdict = 0

	// Give up.
	VerdictError Verdict = 1

	// Go on; the gate does not apply.
	VerdictSkipped Verdict = 2

	// Go on.
	VerdictEstablished Verdict = 3
)

var namesOfVerdict = enum.Names[Verdict]{"Retry", "Error", "Skipped", "Established"}

// String returns the case's name in JSON.
func (v Verdict) String() string {
	return namesOfVerdict.Name(v)
}

// MarshalText returns the case's name in JSON.
func (v Verdict) MarshalText() ([]byte, error) {
	return namesOfVerdict.Marshal(v)
}

// UnmarshalText accepts a case's name in JSON.
func (v *Verdict) UnmarshalText(text []byte) error {
	return namesOfVerdict.Unmarshal(v, text)
}

// One step of the gate.
type Report struct {
	// The CRD's name.
	Name string `json:"name"`

	// What to do next.
	Verdict Verdict `json:"verdict"`

	// For programs.
	Reason string `json:"reason"`

	// With `retry`, how long to sleep first.
	RetryAfterMs *uint64 `json:"retryAfterMs,omitzero"`

	// The CRD's state, for people; empty when the caller may go on.
	Message string `json:"message"`

	// The verdict in the terms that all policies share.
	Outcome types.Outcome `json:"-"`
}
