// Command bench times the Go host beside kstatus, on one thread, after checking that their answers agree.
//
// It uses the cluster captures, and the labelled objects too if $KVERDICT_CORPUS names their corpus.jsonl.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"text/tabwriter"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kstatus "sigs.k8s.io/cli-utils/pkg/kstatus/status"

	"example.com/kverdict"
	dropin "example.com/kverdict/kube/kstatus/status"
	"example.com/kverdict/status"
)

var (
	ctx    = context.Background()
	rounds = flag.Int("rounds", 21, "how many times each side is timed, in turns")
	length = flag.Duration("length", 100*time.Millisecond, "how long each is timed for, at least")
)

// A contest is one job, done both ways.
type contest struct {
	name              string
	kstatus, kverdict func(object) error
}

func main() {
	log.SetFlags(0)
	flag.Parse()
	start := time.Now()
	plain := must(kverdict.Builtin(ctx))
	fmt.Printf("Go host: the first load took %.1f s on %d threads, with no cache\n\n", time.Since(start).Seconds(), runtime.GOMAXPROCS(0))
	timed := must(kverdict.Builtin(ctx, kverdict.WithDeadline(kverdict.DefaultDeadline)))
	contests := []contest{
		{"from JSON", decodeAndCompute, judgeWith(plain, status.ProfileKstatus)},
		{"from JSON, deadline on", decodeAndCompute, judgeWith(timed, status.ProfileKstatus)},
		{"from JSON, default profile", decodeAndCompute, judgeWith(plain, status.ProfileDefault)},
		{"already decoded",
			func(o object) error { return errorOf(kstatus.Compute(o.decoded)) },
			func(o object) error { return errorOf(dropin.Compute(o.decoded)) }},
	}

	runtime.GOMAXPROCS(1) // The collector's work counts too.
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	defer table.Flush()
	fmt.Fprintln(table, "OBJECTS\tCASE\tKSTATUS µs\tKVERDICT µs\tRATIO\tQUARTILES")
	for _, set := range objectSets() {
		for _, o := range set.objects {
			for _, policy := range []*kverdict.Policy{plain, timed} {
				if err := agree(policy, o.decoded); err != nil {
					log.Fatalf("%s: %v", o.decoded.GetName(), err)
				}
			}
		}
		for _, contest := range contests {
			fmt.Fprintf(table, "%s\t%s\t%s\n", set.name, contest.name, contest.run(set.objects))
		}
	}
}

func decodeAndCompute(o object) error {
	var u unstructured.Unstructured
	if err := u.UnmarshalJSON(o.json); err != nil {
		return err
	}
	return errorOf(kstatus.Compute(&u))
}

func judgeWith(policy *kverdict.Policy, profile status.Profile) func(object) error {
	return func(o object) error { return errorOf(policy.Status(ctx, o.json, status.Options{Profile: profile})) }
}

// run returns the median time of each side, and the median and the quartiles of kstatus's time over kverdict's.
func (c contest) run(objects []object) string {
	var theirs, ours, ratios []float64
	for range max(*rounds, 1) {
		their, our := microseconds(c.kstatus, objects), microseconds(c.kverdict, objects)
		theirs, ours, ratios = append(theirs, their), append(ours, our), append(ratios, their/our)
	}
	return fmt.Sprintf("%.1f\t%.1f\t%.2f\t%.2f to %.2f",
		quartile(theirs, 2), quartile(ours, 2), quartile(ratios, 2), quartile(ratios, 1), quartile(ratios, 3))
}

func microseconds(job func(object) error, objects []object) float64 {
	runtime.GC()
	start, calls := time.Now(), 0
	for ; calls == 0 || time.Since(start) < *length; calls += len(objects) {
		for _, o := range objects {
			if err := job(o); err != nil {
				log.Fatalf("%s: %v", o.decoded.GetName(), err)
			}
		}
	}
	return time.Since(start).Seconds() * 1e6 / float64(calls)
}

func quartile(values []float64, which int) float64 {
	return slices.Sorted(slices.Values(values))[(len(values)-1)*which/4]
}

func errorOf[T any](_ T, err error) error {
	return err
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
