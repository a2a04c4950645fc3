// Code generated from wit/ by `make generate`. DO NOT EDIT.

// Package input holds the types of the WIT interface of that name.
//
// Turns a file, as people really have it, into objects that the policies take.
package input

import (
	"example.com/kverdict/internal/enum"
	"example.com/kverdict/types"
)

// What to make of the values in a file.
type Reading uint8

// The cases of [Reading]. The first is the zero value.
const (
	// Lists and arrays are opened, and watch events are replayed.
	ReadingObjects Reading = 0

	// Each top-level value or YAML document is kept as it is.
	ReadingDocuments Reading = 1
)

var namesOfReading = enum.Names[Reading]{"objects", "documents"}

// String returns the case's name in JSON.
func (v Reading) String() string {
	return namesOfReading.Name(v)
}

// MarshalText returns the case's name in JSON.
func (v Reading) MarshalText() ([]byte, error) {
	return namesOfReading.Marshal(v)
}

// UnmarshalText accepts a case's name in JSON.
func (v *Reading) UnmarshalText(text []byte) error {
	return namesOfReading.Unmarshal(v, text)
}

// How to read.
type Options struct {
	// What to make of the values.
	Reading Reading `json:"reading"`

	// The size of the largest object accepted; nil is 16 MiB.
	MaxObjectBytes *uint32 `json:"maxObjectBytes,omitzero"`

	// The deepest nesting accepted; nil is 256 levels.
	MaxDepth *uint32 `json:"maxDepth,omitzero"`
}

// A value that was found.
type Found struct {
	// The value.
	JSON types.JSON `json:"json"`

	// The line that it starts on, from 1.
	Line uint32 `json:"line"`
}
