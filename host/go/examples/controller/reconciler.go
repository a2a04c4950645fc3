package main

import (
	"context"
	"errors"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"example.com/kverdict"
	"example.com/kverdict/kube"
)

type swapEvent = event.TypedGenericEvent[struct{}]

type reconciler struct {
	client client.Client
	live   *kverdict.Live
	swaps  chan swapEvent
}

func newReconciler(c client.Client) *reconciler {
	return &reconciler{client: c, swaps: make(chan swapEvent, 1)}
}

func (r *reconciler) register(manager ctrl.Manager) error {
	return ctrl.NewControllerManagedBy(manager).
		For(&appsv1.Deployment{}).
		Owns(&corev1.ConfigMap{}).
		WatchesRawSource(source.Channel(r.swaps, handler.TypedEnqueueRequestsFromMapFunc(r.everyDeployment))).
		Complete(r)
}

func (r *reconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	var deployment appsv1.Deployment
	if err := r.client.Get(ctx, request.NamespacedName, &deployment); err != nil {
		return ctrl.Result{}, client.IgnoreNotFound(err)
	}

	judge := kube.Judge{Policy: r.live.Policy(), Scheme: r.client.Scheme()}
	// If the policy fails, the condition is Unknown. It is stored too, so that an old True does not linger.
	ready, judgeErr := judge.Condition(ctx, &deployment, "Ready")

	record := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: request.Namespace, Name: request.Name + "-verdict"}}
	_, err := ctrl.CreateOrUpdate(ctx, r.client, record, func() error {
		if record.UID != "" && !metav1.IsControlledBy(record, &deployment) {
			return errors.New("the ConfigMap " + record.Name + " belongs to something else")
		}
		record.Data = map[string]string{
			"ready":     string(ready.Status),
			"reason":    ready.Reason,
			"message":   ready.Message,
			"component": judge.Policy.Digest(),
		}
		return ctrl.SetControllerReference(&deployment, record, r.client.Scheme())
	})
	return ctrl.Result{}, errors.Join(judgeErr, err)
}

// judgeAgain queues every Deployment, unless that is already about to happen.
func (r *reconciler) judgeAgain() {
	select {
	case r.swaps <- swapEvent{}:
	default:
	}
}

func (r *reconciler) everyDeployment(ctx context.Context, _ struct{}) (requests []ctrl.Request) {
	var list appsv1.DeploymentList
	if err := r.client.List(ctx, &list); err != nil {
		ctrl.LoggerFrom(ctx).Error(err, "cannot list the Deployments to judge again")
	}
	for _, deployment := range list.Items {
		requests = append(requests, ctrl.Request{NamespacedName: client.ObjectKeyFromObject(&deployment)})
	}
	return requests
}
