package main

import (
	"bytes"
	"fmt"
	"os"
	"runtime"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"
)

type timing struct {
	Objects int `json:"objects"`
	Rounds  int `json:"rounds"`
	// NanosPerObject is the mean over all objects and rounds.
	NanosPerObject float64 `json:"nanosPerObject"`
	// Statuses has one entry for each object, in order.
	Statuses []string `json:"statuses"`
}

func loop(path, seconds string) (timing, error) {
	length, err := time.ParseDuration(seconds + "s")
	if err != nil {
		return timing{}, fmt.Errorf("`%s` is not a number of seconds", seconds)
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return timing{}, err
	}
	objects := bytes.Split(bytes.TrimSpace(content), []byte("\n"))
	result := timing{Objects: len(objects), Statuses: make([]string, len(objects))}

	runtime.GOMAXPROCS(1) // The collector's work counts too.
	start := time.Now()
	for ; result.Rounds == 0 || time.Since(start) < length; result.Rounds++ {
		for i, text := range objects {
			var object unstructured.Unstructured
			if err := json.Unmarshal(text, &object.Object); err != nil {
				return timing{}, fmt.Errorf("%s:%d: %w", path, i+1, err)
			}
			result.Statuses[i] = compute(&object).Status
		}
	}
	result.NanosPerObject = float64(time.Since(start)) / float64(result.Rounds*result.Objects)
	return result, nil
}
