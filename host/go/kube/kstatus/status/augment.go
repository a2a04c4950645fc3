package status

import (
	"errors"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Augment writes the conditions of [Compute]'s result into the object's status.conditions.
func Augment(u *unstructured.Unstructured) error {
	result, err := Compute(u)
	if err != nil {
		return err
	}
	entries, _, err := unstructured.NestedSlice(u.Object, "status", "conditions")
	if err != nil {
		return err
	}
	now := time.Now().UTC().Format(time.RFC3339)
	for _, condition := range result.Conditions {
		if entries, err = setCondition(entries, condition, now); err != nil {
			return err
		}
	}
	return unstructured.SetNestedSlice(u.Object, append([]any{}, entries...), "status", "conditions")
}

func setCondition(entries []any, condition Condition, now string) ([]any, error) {
	var targets []map[string]any
	for _, entry := range entries {
		fields, _ := entry.(map[string]any)
		entryType, ok := fields["type"].(string)
		if !ok {
			return nil, errors.New("an entry of status.conditions has no type")
		}
		if entryType == condition.Type.String() {
			targets = append(targets, fields)
		}
	}
	if targets == nil {
		added := map[string]any{"type": condition.Type.String()}
		entries, targets = append(entries, added), append(targets, added)
	}
	for _, fields := range targets {
		if fields["status"] != string(condition.Status) {
			fields["status"], fields["lastTransitionTime"] = string(condition.Status), now
		}
		fields["reason"], fields["message"], fields["lastUpdateTime"] = condition.Reason, condition.Message, now
	}
	return entries, nil
}
