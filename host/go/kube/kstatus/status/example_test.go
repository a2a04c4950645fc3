package status_test

import (
	"context"
	"fmt"
	"log"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"example.com/kverdict"
	"example.com/kverdict/kube/kstatus/status"
	verdicts "example.com/kverdict/status"
)

var failedPod = &unstructured.Unstructured{Object: map[string]any{
	"apiVersion": "v1", "kind": "Pod", "status": map[string]any{"phase": "Failed"},
}}

func ExampleCompute() {
	result, err := status.Compute(failedPod)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Status, "-", result.Message)
	// Output: Current - Pod has completed, but not successfully
}

func ExampleComputeWith() {
	ctx := context.Background()
	policy, err := kverdict.Builtin(ctx)
	if err != nil {
		log.Fatal(err)
	}
	result, err := status.ComputeWith(ctx, policy, failedPod, verdicts.ProfileDefault)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Status, result.Conditions[0].Type)
	// Output: Failed Stalled
}
