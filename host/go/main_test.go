package kverdict_test

import (
	"context"
	"errors"
	"testing"

	"example.com/kverdict"
	"example.com/kverdict/internal/fixture"
	"example.com/kverdict/status"
)

var ctx = context.Background()

// The test components misbehave on an object without a tilde.
var provoking, spared = []byte(`{}`), []byte(`"~"`)

// builtin shares one compilation between tests, and through the cache between runs: under -race it is slow.
func builtin(t testing.TB, options ...kverdict.Option) *kverdict.Policy {
	t.Helper()
	policy, err := kverdict.Builtin(ctx, append(options, kverdict.WithCacheDir(fixture.Path("target/go-cache")))...)
	fixture.Check(t, err)
	return policy
}

func load(t testing.TB, component []byte, options ...kverdict.Option) *kverdict.Policy {
	t.Helper()
	policy, err := kverdict.Load(ctx, component, options...)
	fixture.Check(t, err)
	return policy
}

func judge(t testing.TB, policy *kverdict.Policy, object []byte) status.Verdict {
	t.Helper()
	verdict, err := policy.Status(ctx, object, status.Options{})
	fixture.Check(t, err)
	return verdict
}

func wantError(t testing.TB, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got the error %q, want %q", got, want)
	}
}
