// Package enum gives the generated enums their text form.
package enum

import (
	"fmt"
	"slices"
	"strings"
)

// Names holds the name of each case of T, in order.
type Names[T ~uint8] []string

// Name returns the name of v, or its number if it is no case.
func (n Names[T]) Name(v T) string {
	if int(v) >= len(n) {
		return fmt.Sprintf("%T(%d)", v, uint8(v))
	}
	return n[v]
}

// Marshal returns the name of v.
func (n Names[T]) Marshal(v T) ([]byte, error) {
	if int(v) >= len(n) {
		return nil, n.unknown(n.Name(v))
	}
	return []byte(n[v]), nil
}

// Unmarshal sets v to the case with that name.
func (n Names[T]) Unmarshal(v *T, name []byte) error {
	index := slices.Index(n, string(name))
	if index < 0 {
		return n.unknown(string(name))
	}
	*v = T(index)
	return nil
}

func (n Names[T]) unknown(name string) error {
	return fmt.Errorf("`%s` is not one of %s", name, strings.Join(n, ", "))
}
