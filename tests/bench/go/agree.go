package main

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kstatus "sigs.k8s.io/cli-utils/pkg/kstatus/status"

	"example.com/kverdict"
	dropin "example.com/kverdict/kube/kstatus/status"
	"example.com/kverdict/status"
)

// agree returns an error unless the drop-in and kstatus give the same result, or both fail.
func agree(policy *kverdict.Policy, u *unstructured.Unstructured) error {
	ours := describe(func() (any, error) { return dropin.ComputeWith(ctx, policy, u, status.ProfileKstatus) })
	theirs := describe(func() (any, error) { return kstatus.Compute(u) })
	if ours != theirs && !isSuspendedJob(ours) {
		return fmt.Errorf("kverdict says %s, and kstatus %s", ours, theirs)
	}
	return nil
}

// isSuspendedJob marks the one difference from v0.37.2: the profile follows a later kstatus, which has a rule for it.
func isSuspendedJob(description string) bool {
	return strings.Contains(description, "Status:Current Message:Job is suspended ")
}

func describe(compute func() (any, error)) (text string) {
	const failure = "that it is malformed"
	// kstatus panics on some malformed Pods.
	defer func() {
		if recover() != nil {
			text = failure
		}
	}()
	result, err := compute()
	if err != nil {
		return failure
	}
	return fmt.Sprintf("%+v", result)
}
