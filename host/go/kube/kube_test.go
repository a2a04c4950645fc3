package kube_test

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/runtime"

	"example.com/kverdict"
	"example.com/kverdict/established"
	"example.com/kverdict/fleet"
	"example.com/kverdict/internal/fixture"
	"example.com/kverdict/kube"
	"example.com/kverdict/pull"
	"example.com/kverdict/status"
	"example.com/kverdict/summarize"
	"example.com/kverdict/types"
)

var ctx = context.Background()

func newJudge(t *testing.T) kube.Judge {
	policy, err := kverdict.Builtin(ctx, kverdict.WithCacheDir(fixture.Path("target/go-cache")))
	fixture.Check(t, err)
	scheme := runtime.NewScheme()
	fixture.Check(t, corev1.AddToScheme(scheme))
	return kube.Judge{Policy: policy.At(time.Unix(1e9, 0)), Scheme: scheme}
}

func claim(phase corev1.PersistentVolumeClaimPhase) *corev1.PersistentVolumeClaim {
	return &corev1.PersistentVolumeClaim{Status: corev1.PersistentVolumeClaimStatus{Phase: phase}}
}

func TestATypedObjectGetsItsKindAndIsLeftAlone(t *testing.T) {
	lost := claim(corev1.ClaimLost)
	verdict, err := newJudge(t).Status(ctx, lost, status.Options{})
	if err != nil || verdict.Status != status.Failed || lost.Kind != "" {
		t.Errorf("got %+v, %v, and the kind is now %q", verdict, err, lost.Kind)
	}
}

func TestAListStandsForItsItems(t *testing.T) {
	typed := &corev1.PersistentVolumeClaimList{Items: []corev1.PersistentVolumeClaim{*claim("Bound"), *claim("Pending")}}
	withItems := unstructured.Unstructured{Object: map[string]any{"apiVersion": "v1", "kind": "Secret", "items": []any{}}}
	untyped := &unstructured.UnstructuredList{Items: []unstructured.Unstructured{withItems}}
	raw := &corev1.List{Items: []runtime.RawExtension{{Raw: []byte(`{"apiVersion":"v1","kind":"Pod"}`)}}}
	tree := &unstructured.Unstructured{Object: map[string]any{"apiVersion": "v1", "kind": "List", "items": []any{withItems.Object}}}
	report, err := newJudge(t).StatusAll(ctx, status.Options{}, typed, untyped, &withItems, raw, tree)
	if err != nil || report.Summary != (status.Summary{Total: 6, Ready: 4, Progressing: 2}) {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestWhatCannotBeJudgedIsAnErrorAndAnUnknownCondition(t *testing.T) {
	cyclic := map[string]any{}
	cyclic["a"], cyclic["b"] = cyclic, cyclic
	judge := newJudge(t)
	for name, object := range map[string]runtime.Object{
		"nil":            nil,
		"a nil pointer":  (*corev1.Pod)(nil),
		"a list":         &corev1.PodList{},
		"not in scheme":  &metav1.Table{},
		"only metadata":  &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Service"}},
		"no kind":        &unstructured.Unstructured{},
		"a tree's cycle": &unstructured.Unstructured{Object: cyclic},
	} {
		condition, err := judge.Condition(ctx, object, "Ready")
		if !errors.Is(err, kverdict.ErrInput) || condition.Status != metav1.ConditionUnknown {
			t.Errorf("%s: got %+v, %v", name, condition, err)
		}
	}
	if _, err := kube.Encode(nil, claim("Bound")); !errors.Is(err, kverdict.ErrInput) {
		t.Errorf("with no scheme: got %v", err)
	}
}

func TestEveryVerdictMakesAValidCondition(t *testing.T) {
	for _, test := range []struct {
		verdict status.Verdict
		status  metav1.ConditionStatus
		reason  string
	}{
		{status.Verdict{}, "Unknown", "Unknown"},
		{status.Verdict{Status: status.Ready}, "True", "Ready"},
		{status.Verdict{Status: status.Progressing, Reason: "LessReady"}, "False", "LessReady"},
		{status.Verdict{Status: status.Suspended, Reason: "on hold"}, "False", "Suspended"},
		{status.Verdict{Status: status.Terminating, Reason: strings.Repeat("a", 2000)}, "False", "Terminating"},
		{status.Verdict{Status: status.Failed, Message: strings.Repeat("€", 20000)}, "False", "Failed"},
	} {
		got := kube.FromVerdict(test.verdict, "Ready")
		if errs := validation.ValidateCondition(got, nil); got.Status != test.status || got.Reason != test.reason || errs != nil {
			t.Errorf("%v gave %s, %.20s: %v", test.verdict.Status, got.Status, got.Reason, errs)
		}
	}
}

func TestConditionsKeepEveryField(t *testing.T) {
	generation, when := int64(3), "2026-03-01T12:00:00Z"
	got := kube.Conditions(types.Condition{
		Type: "A", Status: "False", Reason: "R", Message: "m", ObservedGeneration: &generation, LastTransitionTime: &when,
	})
	want := []metav1.Condition{{
		Type: "A", Status: "False", Reason: "R", Message: "m", ObservedGeneration: 3,
		LastTransitionTime: metav1.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC),
	}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

// read returns the objects of a file both as JSON and decoded.
func read(t *testing.T, judge kube.Judge, file []byte) (raw [][]byte, decoded []runtime.Object) {
	raw, err := judge.Policy.ReadObjects(ctx, file)
	fixture.Check(t, err)
	for _, text := range raw {
		object := &unstructured.Unstructured{}
		fixture.Check(t, object.UnmarshalJSON(text))
		decoded = append(decoded, object)
	}
	return raw, decoded
}

func TestDecodedObjectsGetTheAnswersOfTheirJSON(t *testing.T) {
	judge := newJudge(t)
	must := func(report any, err error) any { t.Helper(); fixture.Check(t, err); return report }
	same := func(got, want any) {
		t.Helper()
		if !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}

	raw, objects := read(t, judge, fixture.Read(t, "fixtures/cluster/app-managed-fields.json"))
	same(must(judge.StatusAll(ctx, status.Options{}, objects...)), must(judge.Policy.StatusAll(ctx, raw, status.Options{})))
	ready := summarize.Options{Types: []string{"Available"}}
	same(must(judge.Summarize(ctx, ready, objects...)), must(judge.Policy.Summarize(ctx, raw, ready)))

	raw, objects = read(t, judge, fixture.Read(t, "fixtures/cluster/crd-established.json"))
	same(must(judge.Established(ctx, established.Options{}, objects[0])), must(judge.Policy.Established(ctx, raw, established.Options{})))

	raw, objects = read(t, judge, fixture.Read(t, "fixtures/bench/fleet-100-works.json"))
	same(must(judge.Fleet(ctx, fleet.Options{}, objects...)), must(judge.Policy.Fleet(ctx, raw, fleet.Options{})))

	one := fixture.Cases(t, "pull")[0]
	raw, objects = read(t, judge, one.Input)
	rawProvider, provider := read(t, judge, []byte(one.Files["provider.json"]))
	plan := must(judge.Pull(ctx, pull.Options{}, objects, provider)).(pull.Report)
	same(plan.ExportedAPIs, must(judge.Policy.Pull(ctx, raw, rawProvider, pull.Options{})).(pull.Report).ExportedAPIs)
	if len(plan.APIs) == 0 {
		t.Error("the plan is empty")
	}
}
