package kube

import (
	"regexp"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"example.com/kverdict/status"
	"example.com/kverdict/types"
)

// What the API server accepts in a metav1.Condition.
const (
	maxReason  = 1024
	maxMessage = 32768
)

var validReason = regexp.MustCompile(`^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$`)

// FromVerdict returns a verdict as a condition of that type: True for Ready, Unknown for Unknown, and else False.
//
// The API server will accept it: a reason that is empty or not valid gives way to the name of the status, and a long
// message is cut. Its time is now, which meta.SetStatusCondition keeps only if the status changes. ObservedGeneration
// is for the caller to set, since it is that of the object that holds the condition.
func FromVerdict(verdict status.Verdict, conditionType string) metav1.Condition {
	condition := metav1.Condition{
		Type:               conditionType,
		Status:             metav1.ConditionFalse,
		Reason:             verdict.Reason,
		Message:            strings.ToValidUTF8(verdict.Message[:min(len(verdict.Message), maxMessage)], ""),
		LastTransitionTime: metav1.Now().Rfc3339Copy(),
	}
	switch verdict.Status {
	case status.Ready:
		condition.Status = metav1.ConditionTrue
	case status.Unknown:
		condition.Status = metav1.ConditionUnknown
	}
	if len(verdict.Reason) > maxReason || !validReason.MatchString(verdict.Reason) {
		condition.Reason = verdict.Status.String()
	}
	return condition
}

// Conditions converts the conditions in a report, field for field. One with no time gets the zero time, which
// meta.SetStatusCondition fills in.
func Conditions(conditions ...types.Condition) []metav1.Condition {
	converted := make([]metav1.Condition, len(conditions))
	for i, from := range conditions {
		to := &converted[i]
		to.Type, to.Status, to.Reason, to.Message = from.Type, metav1.ConditionStatus(from.Status), from.Reason, from.Message
		if from.ObservedGeneration != nil {
			to.ObservedGeneration = *from.ObservedGeneration
		}
		if from.LastTransitionTime != nil {
			if when, err := time.Parse(time.RFC3339, *from.LastTransitionTime); err == nil {
				to.LastTransitionTime = metav1.NewTime(when)
			}
		}
	}
	return converted
}
