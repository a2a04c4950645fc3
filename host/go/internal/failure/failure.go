// Package failure declares the kinds of error. The package kverdict publishes and documents them.
package failure

import (
	"errors"
	"fmt"
)

// Why a component is refused.
var (
	ErrNotComponent = errors.New("not a WebAssembly component")
	ErrImports      = errors.New("a policy may import nothing")
	ErrOtherTypes   = errors.New("the component has other types than this host knows")
	ErrUnsupported  = errors.New("the Go host cannot run this component")
	ErrNotExported  = errors.New("the component lacks a function")
)

// Why a call is refused.
var (
	ErrInput   = errors.New("bad input")
	ErrOptions = errors.New("bad options")
	ErrRules   = errors.New("bad rules")
)

// Why a call is stopped.
var (
	ErrStopped       = errors.New("the sandbox stopped the policy")
	ErrDeadline      = New(ErrStopped, "the policy ran past its time limit")
	ErrMemory        = New(ErrStopped, "the policy went past its memory limit")
	ErrStackOverflow = New(ErrStopped, "the policy overflowed its stack")
	ErrTrap          = New(ErrStopped, "the policy crashed")
)

type failure struct {
	kind    error
	message string
}

func (f *failure) Error() string { return f.message }
func (f *failure) Unwrap() error { return f.kind }

// New returns an error of that kind, with a message of its own.
func New(kind error, format string, args ...any) error {
	return &failure{kind, fmt.Sprintf(format, args...)}
}

// Because returns an error of that kind, with a cause after the kind's message.
func Because(kind error, format string, args ...any) error {
	return New(kind, "%v: %s", kind, fmt.Sprintf(format, args...))
}

// Memory reports that a limit of so many bytes was passed.
func Memory(limit uint64) error {
	if limit%(1<<20) != 0 {
		return New(ErrMemory, "%v of %d bytes", ErrMemory, limit)
	}
	return New(ErrMemory, "%v of %d MiB", ErrMemory, limit>>20)
}
