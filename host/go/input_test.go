package kverdict_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"example.com/kverdict"
	"example.com/kverdict/input"
	"example.com/kverdict/internal/fixture"
	"example.com/kverdict/status"
)

// An entry of fixtures/input/index.json.
type inputFile struct {
	File, Equals, Refusal, Hides string
	MoreFields, ByPolicy         bool
	Line                         *uint32
}

func TestFilesAsPeopleHaveThem(t *testing.T) {
	var index []inputFile
	fixture.Check(t, json.Unmarshal(fixture.Read(t, "fixtures/input/index.json"), &index))
	if len(index) == 0 {
		t.Fatal("the index is empty")
	}
	for _, entry := range index {
		t.Run(entry.File, func(t *testing.T) {
			if entry.Refusal != "" {
				checkRefused(t, entry)
				return
			}
			objects, report := readAndJudge(t, entry.File)
			cleanObjects, cleanReport := readAndJudge(t, entry.Equals)
			if !reflect.DeepEqual(report, cleanReport) {
				t.Errorf("got %+v, want %+v", report, cleanReport)
			}
			if !entry.MoreFields && !reflect.DeepEqual(objects, cleanObjects) {
				t.Errorf("got %v, want %v", objects, cleanObjects)
			}
		})
	}
}

func readAndJudge(t *testing.T, file string) (decoded []any, report status.Report) {
	objects, err := builtin(t).ReadObjects(ctx, fixture.Read(t, "fixtures/input/"+file))
	fixture.Check(t, err)
	report, err = builtin(t).StatusAll(ctx, objects, status.Options{})
	fixture.Check(t, err)
	for _, object := range objects {
		decoded = append(decoded, decode(t, object))
	}
	return decoded, report
}

func checkRefused(t *testing.T, entry inputFile) {
	found, err := builtin(t).Read(ctx, fixture.Read(t, "fixtures/input/"+entry.File), input.Options{})
	var line *uint32
	if entry.ByPolicy {
		fixture.Check(t, err)
		for i := 0; i < len(found) && err == nil; i++ {
			_, err = builtin(t).Status(ctx, found[i].JSON, status.Options{})
			line = &found[i].Line
		}
	}
	var fault *kverdict.FaultError
	if !errors.As(err, &fault) || !errors.Is(err, kverdict.ErrInput) || !strings.Contains(fault.Message, entry.Refusal) {
		t.Fatalf("got the error %q, want a fault in the input with %q", err, entry.Refusal)
	}
	if !entry.ByPolicy {
		line = fault.Line
	}
	if !reflect.DeepEqual(line, entry.Line) {
		t.Errorf("%q is at the wrong line", err)
	}
	if entry.Hides != "" && strings.Contains(fault.Message, entry.Hides) {
		t.Errorf("%q shows a secret", err)
	}
}
