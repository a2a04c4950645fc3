// Code generated from wit/ by `make generate`. DO NOT EDIT.

// Package about holds the types of the WIT interface of that name.
//
// What a component says of itself.
package about

// Chosen by the component's author, for people. Only a digest tells two builds apart.
type Info struct {
	// The component's name.
	Name string `json:"name"`

	// Its release.
	Version string `json:"version"`
}
