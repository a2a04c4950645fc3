// Checks that the answers in expressions.txt are those of cel-go, set up as Flux sets it up.
package fluxcel

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/ext"
	"sigs.k8s.io/json"
)

func answer(env *cel.Env, expression string, object map[string]any) string {
	tree, issues := env.Parse(expression)
	if issues.Err() != nil {
		return "does not parse"
	}
	program, err := env.Program(tree, cel.EvalOptions(cel.OptOptimize))
	if err != nil {
		return "error"
	}
	value, _, err := program.Eval(object)
	if err != nil {
		return "error"
	}
	if truth, ok := value.Value().(bool); ok && value.Type() == cel.BoolType {
		return strconv.FormatBool(truth)
	}
	return "error"
}

func read(t *testing.T, name string) []byte {
	t.Helper()
	content, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestAnswers(t *testing.T) {
	var object map[string]any
	if err := json.UnmarshalCaseSensitivePreserveInts(read(t, "object.json"), &object); err != nil {
		t.Fatal(err)
	}
	env, err := cel.NewEnv(cel.OptionalTypes(), ext.Strings(), ext.Sets(), ext.Encoders(),
		cel.DefaultUTCTimeZone(true), cel.CrossTypeNumericComparisons(true))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(read(t, "expressions.txt"))) {
		if want, expression, _ := strings.Cut(line, " "); want != "#" {
			if got := answer(env, expression, object); got != want {
				t.Errorf("got %s: %s", got, line)
			}
		}
	}
}
