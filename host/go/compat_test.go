package kverdict_test

import (
	"os"
	"testing"

	"example.com/kverdict"
	"example.com/kverdict/internal/fixture"
)

func TestReleasedComponentsAndRulesStillAnswer(t *testing.T) {
	releases, err := os.ReadDir(fixture.Path("fixtures/compat"))
	if err != nil || len(releases) == 0 {
		t.Fatalf("no releases: %v", err)
	}
	broker := []byte(`{"apiVersion":"queue.example.com/v1","kind":"Broker","spec":{},"status":{"mode":"SplitBrain"}}`)
	for _, release := range releases {
		folder := "fixtures/compat/" + release.Name()
		policy := load(t, fixture.Read(t, folder+"/component.wasm.gz"),
			kverdict.WithRules(fixture.Read(t, folder+"/rules.yaml")),
			kverdict.WithCacheDir(fixture.Path("target/go-cache")))
		if verdict := judge(t, policy, broker); verdict.Reason != "RuleFailed" {
			t.Errorf("%s: got %+v", release.Name(), verdict)
		}
	}
}
