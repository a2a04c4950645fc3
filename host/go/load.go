package kverdict

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"runtime"
	"sync"

	"example.com/kverdict/internal/abi"
	"example.com/kverdict/internal/sandbox"
	"example.com/kverdict/internal/wit"
	"example.com/kverdict/types"
)

//go:embed kverdict.wasm
var builtin []byte

var builtinDigest = sync.OnceValue(func() string { return digest(builtin) })

// builtinCompilations keeps the built-in component compiled for the life of the process, with and without a deadline.
var builtinCompilations sync.Map

// Builtin loads the built-in component. The first load in a process compiles it, which is slow unless
// [WithCacheDir] has it; later loads are quick. ctx bounds only the loading.
func Builtin(ctx context.Context, options ...Option) (*Policy, error) {
	s, err := newSettings(options)
	if err != nil {
		return nil, err
	}
	return s.load(ctx, builtin, builtinDigest(), s.rules != nil || s.deadline != nil)
}

// Load loads a component from its bytes, which may be gzipped. It may export only some of the policies.
// Policies with the same digest share one compilation. ctx bounds only the loading.
func Load(ctx context.Context, component []byte, options ...Option) (*Policy, error) {
	s, err := newSettings(options)
	if err != nil {
		return nil, err
	}
	if component, err = unpack(component); err != nil {
		return nil, err
	}
	return s.load(ctx, component, digest(component), true)
}

// LoadFile is [Load] for a file.
func LoadFile(ctx context.Context, path string, options ...Option) (*Policy, error) {
	component, err := readFile(path)
	if err != nil {
		return nil, err
	}
	policy, err := Load(ctx, component, options...)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return policy, nil
}

func (s settings) load(ctx context.Context, component []byte, digest string, timed bool) (*Policy, error) {
	limits := sandbox.Limits{Memory: s.memory, Result: s.result}
	if s.deadline != nil {
		limits.Deadline = *s.deadline
	} else if timed {
		limits.Deadline = DefaultDeadline
	}
	pool, err := sandbox.NewPool(ctx, s.compile(component, digest, timed), limits)
	if err != nil {
		return nil, err
	}
	policy := &Policy{pool: pool, digest: digest, rules: s.rules}
	if err := policy.check(ctx); err != nil {
		return nil, err
	}
	return policy, nil
}

func (s settings) compile(component []byte, digest string, timed bool) *sandbox.Compilation {
	build := sandbox.Build{Digest: digest, Timed: timed, CacheDir: s.cacheDir}
	if digest != builtinDigest() {
		// It gets one goroutine: a panic in one of wazero's workers could not be caught.
		return sandbox.Compile(component, build)
	}
	build.Workers = runtime.GOMAXPROCS(0)
	compilation := sandbox.Compile(component, build)
	builtinCompilations.Store(timed, compilation)
	return compilation
}

// check tries a new policy, so that a broken one fails to load and not on first use.
func (p *Policy) check(ctx context.Context) error {
	if _, err := p.About(ctx); err != nil && !errors.Is(err, ErrNotExported) {
		return err
	}
	if p.rules == nil {
		return nil
	}
	_, err := answer(sandbox.Run(ctx, p.pool, func(c *abi.Call) abi.Result[uint32, types.Fault] {
		return wit.StatusCheckRules(c, p.rules)
	}))
	return err
}
