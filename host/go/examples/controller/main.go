// Command controller is an example of kverdict in controller-runtime.
//
// For each Deployment it keeps a ConfigMap, <name>-verdict, that says whether the Deployment is ready and why. When
// the file of the component or of the rules changes, it swaps the policy and judges everything again.
package main

import (
	"context"
	"flag"
	"log/slog"
	"os"

	"github.com/go-logr/logr"
	"k8s.io/client-go/tools/clientcmd"
	ctrl "sigs.k8s.io/controller-runtime"
	metrics "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"example.com/kverdict"
)

func main() {
	ctrl.SetLogger(logr.FromSlogHandler(slog.Default().Handler()))
	if err := run(ctrl.SetupSignalHandler(), os.Args[1:]); err != nil {
		slog.Error(err.Error())
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string) error {
	flags := flag.NewFlagSet("controller", flag.ExitOnError)
	kubeconfig := flags.String("kubeconfig", "", "the cluster to use; without it, the one that this runs in")
	component := flags.String("component", "", "a component to use in place of the built-in one")
	rules := flags.String("rules", "", "a rules file")
	if err := flags.Parse(args); err != nil {
		return err
	}

	config, err := clientcmd.BuildConfigFromFlags("", *kubeconfig)
	if err != nil {
		return err
	}
	manager, err := ctrl.NewManager(config, ctrl.Options{Metrics: metrics.Options{BindAddress: "0"}})
	if err != nil {
		return err
	}

	r := newReconciler(manager.GetClient())
	r.live, err = kverdict.Watch(ctx, kverdict.WatchConfig{
		Component: *component,
		Rules:     *rules,
		Require:   []string{"status"},
		OnSwap: func(policy *kverdict.Policy) {
			slog.Info("swapped the policy", "component", policy.Digest(), "rules", policy.RulesDigest())
			r.judgeAgain()
		},
		OnRefuse: func(err error) { slog.Error("kept the old policy", "cause", err) },
	})
	if err != nil {
		return err
	}
	if err := r.register(manager); err != nil {
		return err
	}
	return manager.Start(ctx)
}
