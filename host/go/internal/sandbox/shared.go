package sandbox

import (
	"context"
	"runtime"
	"sync"
	"weak"
)

// Compilation is the one compilation of a component in this process. It is shared for as long as anything holds it.
type Compilation struct {
	done chan struct{}
	code *Code
	err  error
}

var compilations = struct {
	sync.Mutex
	byBuild map[Build]weak.Pointer[Compilation]
}{byBuild: map[Build]weak.Pointer[Compilation]{}}

// Compile returns the compilation of a component, and starts it if there is none. binary must not change afterwards.
func Compile(binary []byte, build Build) *Compilation {
	key := Build{Digest: build.Digest, Timed: build.Timed}
	compilations.Lock()
	defer compilations.Unlock()
	if shared := compilations.byBuild[key].Value(); shared != nil {
		return shared
	}
	started := &Compilation{done: make(chan struct{})}
	compilations.byBuild[key] = weak.Make(started)
	runtime.AddCleanup(started, forget, key)
	go func() {
		defer close(started.done)
		started.code, started.err = compile(binary, build)
	}()
	return started
}

func forget(key Build) {
	compilations.Lock()
	defer compilations.Unlock()
	if compilations.byBuild[key].Value() == nil {
		delete(compilations.byBuild, key)
	}
}

// wait gives up when ctx ends. wazero cannot be interrupted, so the compilation itself goes on.
func (c *Compilation) wait(ctx context.Context) error {
	select {
	case <-c.done:
		return c.err
	case <-ctx.Done():
		return ctx.Err()
	}
}
