package sandbox

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"

	"example.com/kverdict/internal/failure"
	"example.com/kverdict/internal/meter"
)

// Limits says what one call may use.
type Limits struct {
	// Deadline binds only timed code. 0 is none.
	Deadline time.Duration
	// Memory is in bytes, across an instance's memories and tables.
	Memory uint64
	// Result is the bytes that an answer may take in the host.
	Result uint64
}

// guard holds one instance to its limits. The hooks find it in their context.
type guard struct {
	limits Limits
	used   uint64

	caller context.Context
	// expires is set when a call first refuels, so that most calls never read the clock.
	expires time.Time
	// stopped is why a hook ended the call.
	stopped error
}

type guardKey struct{}

func defineHooks(ctx context.Context, runtime wazero.Runtime) error {
	host := runtime.NewHostModuleBuilder(meter.HostModule)
	i32 := []api.ValueType{api.ValueTypeI32}
	bytesPerUnit := map[meter.Hook]uint64{meter.Refuel: 0, meter.GrowMemory: meter.PageSize, meter.GrowTable: meter.EntrySize}
	for hook, unit := range bytesPerUnit {
		host.NewFunctionBuilder().WithGoFunction(api.GoFunc(func(ctx context.Context, stack []uint64) {
			g := ctx.Value(guardKey{}).(*guard)
			if g.stopped = g.allow(unit * uint64(api.DecodeU32(stack[0]))); g.stopped != nil {
				panic(g.stopped) // This is how a host function stops the guest in wazero.
			}
		}), i32, i32).Export(hook.Name())
	}
	_, err := host.Instantiate(ctx)
	return err
}

// allow decides whether the guest may go on, with so many more bytes.
func (g *guard) allow(bytes uint64) error {
	if g.used += bytes; g.used > g.limits.Memory {
		return failure.Past(failure.ErrMemory, g.limits.Memory)
	}
	switch now := time.Now(); {
	case g.limits.Deadline == 0:
	case g.expires.IsZero():
		g.expires = now.Add(g.limits.Deadline)
	case now.After(g.expires):
		return failure.New(failure.ErrDeadline, "%v of %v", failure.ErrDeadline, g.limits.Deadline)
	}
	return g.caller.Err()
}

// explain turns what wazero reports into one of this module's errors.
func (g *guard) explain(err error) error {
	switch {
	case g.stopped != nil:
		return g.stopped
	case errors.Is(err, failure.ErrStopped), errors.Is(err, failure.ErrNotExported), errors.Is(err, failure.ErrOptions):
		return err
	case strings.HasSuffix(firstLine(err), "stack overflow"): // wazero does not export its errors.
		return failure.ErrStackOverflow
	default:
		return failure.Because(failure.ErrTrap, "%s", strings.TrimPrefix(firstLine(err), "wasm error: "))
	}
}
