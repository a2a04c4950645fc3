// Command kstatus is the peer in kverdict's benchmarks: kstatus, used as a Go program would use it.
//
//	kstatus loop FILE.jsonl SECONDS   time decoding and Compute, on one thread
//	kstatus status FILE               judge a JSON List ("-" is standard input), as kverdict status -o json does
//
// Both decode JSON in one pass, with the decoder that Unstructured uses.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
)

func main() {
	code, err := run(os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, "kstatus:", err)
		code = 2
	}
	os.Exit(code)
}

func run(args []string) (exitCode int, err error) {
	out := json.NewEncoder(os.Stdout)
	out.SetEscapeHTML(false)
	switch {
	case len(args) == 3 && args[0] == "loop":
		timing, err := loop(args[1], args[2])
		if err != nil {
			return 0, err
		}
		return 0, out.Encode(timing)
	case len(args) == 2 && args[0] == "status":
		report, err := judgeList(args[1])
		if err != nil {
			return 0, err
		}
		out.SetIndent("", "  ")
		return report.Summary.exitCode(), out.Encode(report)
	default:
		return 0, errors.New("usage: kstatus loop FILE.jsonl SECONDS | kstatus status FILE")
	}
}
