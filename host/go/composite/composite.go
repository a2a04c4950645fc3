// Code generated from wit/ by `make generate`. DO NOT EDIT.

// Package composite holds the types of the WIT interface of that name.
//
// A Crossplane composition function. A request can carry secrets, so hosts give each call a fresh instance.
package composite

import (
	"example.com/kverdict/types"
)

// How to answer.
type Options struct {
	// How long the response may be cached, such as `1m30s`, unless the input says; nil is 60 s.
	TTL *string `json:"ttl,omitzero"`
}

// Where a composed resource, a requirement or a required copy stands.
type Part struct {
	// Its name in the composite.
	Name string `json:"name"`

	// Where it stands.
	Status types.Status `json:"status"`

	// For programs.
	Reason string `json:"reason"`

	// For people; do not parse it.
	Message string `json:"message"`
}

// The answer to one request.
type Report struct {
	// The `RunFunctionResponse`, as proto-JSON.
	Response types.JSON `json:"response"`

	// The verdicts behind it.
	Parts []Part `json:"parts"`

	// Ready if the composite will be ready; failed after a fatal result or a failed part.
	Outcome types.Outcome `json:"-"`
}
