package status

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// Status is where an object stands, in kstatus's words.
type Status string

// The statuses. [Compute] gives one of the first four.
const (
	InProgressStatus  Status = "InProgress"
	FailedStatus      Status = "Failed"
	CurrentStatus     Status = "Current"
	TerminatingStatus Status = "Terminating"
	NotFoundStatus    Status = "NotFound"
	UnknownStatus     Status = "Unknown"
)

// Statuses lists those that an existing object can have.
var Statuses = []Status{InProgressStatus, FailedStatus, CurrentStatus, TerminatingStatus, UnknownStatus}

func (s Status) String() string {
	return string(s)
}

// FromStringOrDie returns the one of [Statuses] with that name, and panics if there is none.
func FromStringOrDie(text string) Status {
	if !slices.Contains(Statuses, Status(text)) {
		panic(fmt.Errorf("`%s` is not a status", text))
	}
	return Status(text)
}

// ConditionType is the type of a [Condition].
type ConditionType string

// The conditions that go with [FailedStatus] and [InProgressStatus].
const (
	ConditionStalled     ConditionType = "Stalled"
	ConditionReconciling ConditionType = "Reconciling"
)

func (c ConditionType) String() string {
	return string(c)
}

// Condition says why an object is not current.
type Condition struct {
	Type    ConditionType          `json:"type,omitempty"`
	Status  corev1.ConditionStatus `json:"status,omitempty"`
	Reason  string                 `json:"reason,omitempty"`
	Message string                 `json:"message,omitempty"`
}

// Result is the answer for one object.
type Result struct {
	Status     Status
	Message    string
	Conditions []Condition
}
