package main

import (
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/cli-utils/pkg/kstatus/status"
)

// verdict is kstatus's result in kverdict's words.
type verdict struct {
	Status  string `json:"status"`
	Reason  string `json:"reason"`
	Message string `json:"message"`
	Rule    string `json:"rule"`
}

func compute(object *unstructured.Unstructured) (v verdict) {
	// kstatus panics on some malformed Pods.
	defer func() {
		if cause := recover(); cause != nil {
			v = malformed(cause)
		}
	}()
	result, err := status.Compute(object)
	if err != nil {
		return malformed(err)
	}
	v = verdict{Status: result.Status.String(), Message: result.Message, Rule: "kstatus"}
	switch {
	case result.Status == status.CurrentStatus:
		v.Status = "Ready"
		return v
	case result.Status == status.InProgressStatus:
		v.Status = "Progressing"
	}
	if len(result.Conditions) > 0 {
		v.Reason = result.Conditions[0].Reason
	}
	return v
}

func malformed(cause any) verdict {
	return verdict{Status: "Unknown", Reason: "Malformed", Message: fmt.Sprint(cause), Rule: "kstatus"}
}
