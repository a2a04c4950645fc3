package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-logr/logr"
	ctrl "sigs.k8s.io/controller-runtime"

	"example.com/kverdict/internal/fixture"
)

const available = `{"status": {"observedGeneration": 1, "replicas": 1, "updatedReplicas": 1, "readyReplicas": 1,
	"availableReplicas": 1, "conditions": [{"type": "Available", "status": "True"},
	{"type": "Progressing", "status": "True", "reason": "NewReplicaSetAvailable"}]}}`

func TestThePolicyIsSwappedWhileTheControllerRuns(t *testing.T) {
	ctrl.SetLogger(logr.Discard())
	cluster, dir := startCluster(t), t.TempDir()
	component, rules := filepath.Join(dir, "policy.wasm"), filepath.Join(dir, "rules.yaml")
	fixture.Write(t, component, fixture.Read(t, "host/go/kverdict.wasm"))
	fixture.Write(t, rules, fixture.Read(t, "host/go/examples/controller/rules.yaml"))
	startController(t, "-kubeconfig", cluster.kubeconfig, "-component", component, "-rules", rules)

	cluster.kubectl("create", "deployment", "web", "--image=web")
	cluster.await("False RuleInProgress")
	cluster.kubectl("patch", "deployment", "web", "--subresource=status", "--type=merge", "-p", available)
	cluster.await("True RuleCurrent")

	fixture.Write(t, rules, []byte("[{apiVersion: apps/v1, kind: Deployment, current: 'status.readyReplicas >= 2'}]"))
	cluster.await("False RuleNotCurrent")

	// A broken component leaves the old one in force, which still follows the object.
	fixture.Write(t, component, []byte("not a component"))
	time.Sleep(time.Second)
	cluster.kubectl("patch", "deployment", "web", "--subresource=status", "--type=merge", "-p",
		`{"status": {"replicas": 2, "readyReplicas": 2}}`)
	cluster.await("True RuleCurrent")

	fixture.Write(t, component, fixture.Component(t, "trap"))
	cluster.await("Unknown NoVerdict the policy crashed")
	fixture.Write(t, component, fixture.Component(t, "fixed"))
	cluster.await("True Fixed fixed verdict 0000")
}

func startController(t *testing.T, args ...string) {
	ctx, stop := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		if err := run(ctx, args); err != nil {
			t.Errorf("the controller failed: %v", err)
		}
	}()
	t.Cleanup(func() { stop(); <-done })
}

type cluster struct {
	t          *testing.T
	kubeconfig string
}

func startCluster(t *testing.T) cluster {
	t.Setenv("PATH", fixture.Path(".tools/kube/bin")+string(os.PathListSeparator)+os.Getenv("PATH"))
	script, dir := fixture.Path("tools/control-plane"), t.TempDir()
	t.Cleanup(func() { fixture.Run(t, exec.Command(script, "down", dir)) })
	if output, err := exec.Command(script, "up", dir).CombinedOutput(); err != nil {
		t.Fatalf("no control plane (run `make tools`): %v\n%s", err, output)
	}
	return cluster{t, filepath.Join(dir, "kubeconfig")}
}

func (c cluster) kubectl(args ...string) string {
	c.t.Helper()
	cache := filepath.Join(filepath.Dir(c.kubeconfig), "cache")
	return fixture.Run(c.t, exec.Command("kubectl", append(args, "--kubeconfig", c.kubeconfig, "--cache-dir", cache)...))
}

// await waits for the recorded status, reason and message to start with want.
func (c cluster) await(want string) {
	c.t.Helper()
	fixture.Eventually(c.t, "the verdict "+want, func() bool {
		time.Sleep(200 * time.Millisecond)
		return strings.HasPrefix(c.kubectl("get", "configmap", "web-verdict", "--ignore-not-found",
			"-o", "jsonpath={.data.ready} {.data.reason} {.data.message}"), want)
	})
}
