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
	ErrFileSize     = errors.New("larger than the limit")
	ErrNoPolicy     = errors.New("the component exports no policy that this host knows")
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
	ErrResultSize    = New(ErrStopped, "the policy's answer is past its size limit")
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

// Past reports that a limit of so many bytes was passed.
func Past(kind error, limit uint64) error {
	switch {
	case limit%(1<<20) == 0:
		return New(kind, "%v of %d MiB", kind, limit>>20)
	case limit%(1<<10) == 0:
		return New(kind, "%v of %d KiB", kind, limit>>10)
	default:
		return New(kind, "%v of %d bytes", kind, limit)
	}
}
