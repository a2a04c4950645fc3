package main

import (
	"fmt"
	"io"
	"os"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"
)

type item struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Namespace  string `json:"namespace,omitempty"`
	Name       string `json:"name"`
	verdict
}

type summary struct {
	Total       int `json:"total"`
	Ready       int `json:"ready"`
	Progressing int `json:"progressing"`
	Suspended   int `json:"suspended"`
	Failed      int `json:"failed"`
	Terminating int `json:"terminating"`
	Unknown     int `json:"unknown"`
}

type report struct {
	Items   []item  `json:"items"`
	Summary summary `json:"summary"`
}

func judgeList(path string) (report, error) {
	content, err := read(path)
	if err != nil {
		return report{}, err
	}
	var list struct {
		Items []map[string]any `json:"items"`
	}
	if err := json.Unmarshal(content, &list); err != nil {
		return report{}, fmt.Errorf("%s: %w", path, err)
	}
	result := report{Items: make([]item, len(list.Items))}
	for i, fields := range list.Items {
		object := &unstructured.Unstructured{Object: fields}
		result.Items[i] = item{
			object.GetAPIVersion(), object.GetKind(), object.GetNamespace(), object.GetName(), compute(object),
		}
		result.Summary.count(result.Items[i].Status)
	}
	return result, nil
}

func read(path string) ([]byte, error) {
	if path == "-" {
		return io.ReadAll(os.Stdin)
	}
	return os.ReadFile(path)
}

func (s *summary) count(status string) {
	s.Total++
	switch status {
	case "Ready":
		s.Ready++
	case "Progressing":
		s.Progressing++
	case "Failed":
		s.Failed++
	case "Terminating":
		s.Terminating++
	default:
		s.Unknown++
	}
}

func (s summary) exitCode() int {
	switch {
	case s.Failed > 0:
		return 1
	case s.Total > 0 && s.Ready == s.Total:
		return 0
	default:
		return 3
	}
}
