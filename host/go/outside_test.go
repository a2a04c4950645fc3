package kverdict_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/kverdict/internal/fixture"
)

// block returns the first code block of docs/go.md in that language.
func block(t *testing.T, language string) string {
	_, rest, _ := strings.Cut(string(fixture.Read(t, "docs/go.md")), "```"+language+"\n")
	code, _, found := strings.Cut(rest, "```")
	if !found {
		t.Fatalf("docs/go.md has no %s block", language)
	}
	return code
}

func TestTheManualsProgramRunsOutsideTheCheckoutWithOnlyGo(t *testing.T) {
	dir, onlyGo := t.TempDir(), t.TempDir()
	goCommand, err := exec.LookPath("go")
	fixture.Check(t, err)
	fixture.Check(t, os.Symlink(goCommand, filepath.Join(onlyGo, "go")))
	fixture.Write(t, filepath.Join(dir, "main.go"), []byte(block(t, "go")))
	command := exec.Command("/bin/sh", "-ec", block(t, "sh"))
	command.Dir, command.Env = dir, append(os.Environ(), "PATH="+onlyGo, "CGO_ENABLED=0", "CHECKOUT="+fixture.Path("."))
	if got, want := fixture.Run(t, command), block(t, "text"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
