// Package kverdict answers "is this Kubernetes object ready, and if not, why?".
//
// The answers come from a WebAssembly component, the same file that the kverdict command runs. It is embedded in this
// package and runs in a sandbox on wazero, with no cgo. Load it once with [Builtin], or load your own with [Load],
// [LoadFile] or [Watch], and call the [Policy] from any number of goroutines.
//
// Objects go in as JSON. Options and answers have their types in one package for each policy, such as
// [example.com/kverdict/status], and marshal to the command's JSON output. No zero value means Ready.
//
// The module example.com/kverdict/kube takes client-go's objects instead, and has a drop-in for kstatus.
package kverdict
