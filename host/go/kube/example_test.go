package kube_test

import (
	"context"
	"fmt"
	"log"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"example.com/kverdict"
	"example.com/kverdict/kube"
)

func ExampleJudge_Condition() {
	ctx := context.Background()
	policy, err := kverdict.Builtin(ctx)
	if err != nil {
		log.Fatal(err)
	}
	scheme := runtime.NewScheme() // In a controller, the manager's.
	if err := corev1.AddToScheme(scheme); err != nil {
		log.Fatal(err)
	}

	claim := &corev1.PersistentVolumeClaim{Status: corev1.PersistentVolumeClaimStatus{Phase: corev1.ClaimPending}}
	condition, err := kube.Judge{Policy: policy, Scheme: scheme}.Condition(ctx, claim, "StorageReady")
	if err != nil {
		log.Fatal(err)
	}
	var conditions []metav1.Condition // In a controller, those of the claim's owner.
	meta.SetStatusCondition(&conditions, condition)
	fmt.Println(conditions[0].Type, conditions[0].Status, conditions[0].Reason)
	// Output: StorageReady False NotBound
}
