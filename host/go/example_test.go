package kverdict_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"example.com/kverdict"
	"example.com/kverdict/status"
	"example.com/kverdict/summarize"
)

func Example() {
	ctx := context.Background()
	policy, err := kverdict.Builtin(ctx)
	if err != nil {
		log.Fatal(err)
	}
	claim := `{"apiVersion": "v1", "kind": "PersistentVolumeClaim", "status": {"phase": "Pending"}}`
	verdict, err := policy.Status(ctx, []byte(claim), status.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(verdict.Status, verdict.Reason, verdict.Status == status.Ready)
	// Output: Progressing NotBound false
}

func ExamplePolicy_ReadObjects() {
	ctx := context.Background()
	policy, err := kverdict.Builtin(ctx)
	if err != nil {
		log.Fatal(err)
	}
	objects, err := policy.ReadObjects(ctx, []byte(`
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
---
apiVersion: batch/v1
kind: Job
metadata: {name: migrate}
status:
  conditions: [{type: Failed, status: True}]
`))
	if err != nil {
		log.Fatal(err)
	}
	report, err := policy.StatusAll(ctx, objects, status.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, item := range report.Items {
		fmt.Println(item.Name, item.Status)
	}
	fmt.Println(report.Outcome)
	// Output:
	// settings Ready
	// migrate Failed
	// failed
}

func ExamplePolicy_Summarize() {
	ctx := context.Background()
	policy, err := kverdict.Builtin(ctx)
	if err != nil {
		log.Fatal(err)
	}
	node := []byte(`{"apiVersion": "v1", "kind": "Node", "metadata": {"name": "a"}, "status": {"conditions": [
		{"type": "DiskPressure", "status": "True", "reason": "Full", "message": "no space left"}]}}`)
	report, err := policy.Summarize(ctx, [][]byte{node}, summarize.Options{
		Types:    []string{"DiskPressure"},
		Negative: []string{"DiskPressure"},
	})
	if err != nil {
		log.Fatal(err)
	}
	condition := report.Items[0].Condition
	fmt.Println(condition.Type, condition.Status, condition.Message)
	// Output: Ready False * DiskPressure: no space left
}

func ExampleWithRules() {
	ctx := context.Background()
	policy, err := kverdict.Builtin(ctx, kverdict.WithRules([]byte(`
- apiVersion: example.com/v1
  kind: Database
  current: status.replicasInSync >= 2
`)))
	if err != nil {
		log.Fatal(err)
	}
	database := `{"apiVersion": "example.com/v1", "kind": "Database", "status": {"replicasInSync": 3}}`
	verdict, err := policy.Status(ctx, []byte(database), status.Options{})
	fmt.Println(verdict.Status, verdict.Rule, err)
	// Output: Ready user <nil>
}

func ExampleFaultError() {
	_, err := kverdict.Builtin(context.Background(), kverdict.WithRules([]byte(`[{apiVersion: v1}]`)))
	var fault *kverdict.FaultError
	if errors.As(err, &fault) {
		fmt.Println(fault.Kind, errors.Is(err, kverdict.ErrRules))
	}
	// Output: rules true
}

func ExampleWatch() {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	dir, err := os.MkdirTemp("", "rules")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	rules := filepath.Join(dir, "rules.yaml")
	write := func(current string) {
		if err := os.WriteFile(rules, []byte("[{apiVersion: v1, current: '"+current+"'}]"), 0o600); err != nil {
			log.Fatal(err)
		}
	}

	write("true")
	swapped := make(chan *kverdict.Policy)
	live, err := kverdict.Watch(ctx, kverdict.WatchConfig{
		Rules:  rules,
		OnSwap: func(policy *kverdict.Policy) { swapped <- policy },
	})
	if err != nil {
		log.Fatal(err)
	}
	judge := func() {
		verdict, err := live.Policy().Status(ctx, []byte(`{"apiVersion": "v1", "kind": "Secret"}`), status.Options{})
		fmt.Println(verdict.Status, err)
	}

	judge()
	write("has(data.token)")
	<-swapped
	judge()
	// Output:
	// Ready <nil>
	// Unknown <nil>
}
