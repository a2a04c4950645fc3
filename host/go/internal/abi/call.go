// Package abi moves values in and out of a guest, by the component model's canonical ABI.
//
// Nothing that the guest hands back is trusted. The first failure sticks to the [Call], and later steps do nothing.
package abi

import (
	"context"
	"math"
	"strings"

	"github.com/tetratelabs/wazero/api"

	"example.com/kverdict/internal/failure"
)

// Signature describes a function of the WIT package.
type Signature struct {
	Interface, Name string
	// Type spells out the structure of its parameters and its result.
	Type string
	// Core lists the parameters of the core function, which returns an address.
	Core string
	// Allocates is set if arguments go into the guest's memory.
	Allocates bool
}

func (s Signature) String() string {
	return s.Interface + "#" + s.Name
}

// In reports whether the function is in the interface with that short name, such as "status".
func (s Signature) In(iface string) bool {
	return strings.Contains(s.Interface, "/"+iface+"@")
}

// Func holds the parts of an instance that are behind one function. Realloc and PostReturn may be nil.
type Func struct {
	Core, Realloc, PostReturn api.Function
	Memory                    api.Memory
}

// Result is WIT's result: Ok counts only if Err is nil.
type Result[T, E any] struct {
	Ok  T
	Err *E
}

// Call is the state of the call that an instance is making. It is used again for the next one.
type Call struct {
	// Context is passed to every core function.
	Context context.Context
	// Find returns the function at that index of the table of signatures.
	Find func(index int) (*Func, error)
	// MemoryLimit refuses early an argument that cannot fit.
	MemoryLimit uint64
	// ResultLimit bounds what a result takes in the host, since its parts may all point at the same large string.
	ResultLimit uint64

	function *Func
	memory   []byte
	args     []uint64
	scratch  [4]uint64
	result   uint32
	lifted   uint64
	err      error
}

// Begin starts a call of the function at that index.
func (c *Call) Begin(index int) {
	c.memory, c.args, c.lifted = nil, c.args[:0], 0
	c.function, c.err = c.Find(index)
}

// Invoke runs the function on the arguments that were pushed, and returns the address of its result.
func (c *Call) Invoke(size, align uint32) uint32 {
	c.args = append(c.args, 0) // room for the result, if there are no arguments
	if c.err == nil {
		c.result = c.run(c.function.Core, c.args)
		c.check(c.result, uint64(size), align)
	}
	return c.result
}

// End lets the guest free its result. If it returns an error, whatever was lifted is void.
func (c *Call) End() error {
	if c.err == nil && c.function.PostReturn != nil {
		c.scratch[0] = uint64(c.result)
		c.err = c.function.PostReturn.CallWithStack(c.Context, c.scratch[:1])
	}
	c.memory = nil
	return c.err
}

func (c *Call) run(function api.Function, stack []uint64) uint32 {
	c.err = function.CallWithStack(c.Context, stack)
	// The memory may have moved.
	c.memory, _ = c.function.Memory.Read(0, c.function.Memory.Size())
	return uint32(stack[0])
}

func (c *Call) allocate(size uint64, align uint32) uint32 {
	if size > min(c.MemoryLimit, math.MaxUint32) {
		c.fail(failure.Past(failure.ErrMemory, c.MemoryLimit))
	}
	if c.err != nil {
		return 0
	}
	c.scratch = [4]uint64{0, 0, uint64(align), size}
	at := c.run(c.function.Realloc, c.scratch[:])
	c.check(at, size, align)
	return at
}

// check reports whether an address that the guest gave is fit to hold size bytes.
func (c *Call) check(at uint32, size uint64, align uint32) bool {
	switch {
	case c.err != nil:
	case at&(align-1) != 0:
		c.reject("an address that is not aligned")
	case uint64(at)+size > uint64(len(c.memory)):
		c.reject("an address outside its memory")
	}
	return c.err == nil
}

// field returns size bytes of the guest's memory, or zeros once the call has failed.
func (c *Call) field(at, size uint32) []byte {
	if !c.check(at, uint64(size), 1) {
		return make([]byte, size)
	}
	return c.memory[at:][:size]
}

func (c *Call) reject(what string) {
	c.fail(failure.Because(failure.ErrTrap, "it returned %s", what))
}

func (c *Call) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}
