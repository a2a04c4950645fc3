// Package component reads a WebAssembly component that has no imports.
//
// It evaluates the definitions as a component runtime would, nested components too. What is left is a list of core
// modules to start, and for each exported function its type and the core exports behind it.
package component

import (
	"strconv"
	"strings"

	"example.com/kverdict/internal/wire"
)

// Component is the outcome of evaluating a component's definitions.
type Component struct {
	// Instances are started in order. Each may import from earlier ones.
	Instances []CoreInstance
	exports   instance
}

// CoreInstance is one start of a core module.
type CoreInstance struct {
	Module []byte
	args   map[string]coreExports
}

// CoreExport names an export of one of a component's Instances.
type CoreExport struct {
	Instance int
	Name     string
}

// Func is a lifted function. An option that was not given is nil.
type Func struct {
	Type                        *Type
	Core                        CoreExport
	Memory, Realloc, PostReturn *CoreExport
	// UTF16 is set if its strings may be in another encoding than UTF-8.
	UTF16 bool
}

// Read evaluates a component. It keeps references into binary.
func Read(binary []byte) (_ *Component, err error) {
	defer wire.Catch(&err)
	run := &evaluation{}
	root := run.newScope(nil)
	root.evaluate(binary)
	return &Component{Instances: run.instances, exports: root.exports}, nil
}

// Import finds what is passed for one of the module's imports.
func (i CoreInstance) Import(module, name string) (CoreExport, bool) {
	if exports, ok := i.args[module]; ok {
		return exports(name)
	}
	return CoreExport{}, false
}

// Func finds a function of an exported interface, or returns nil.
// As in wasmtime, the newest compatible version of the interface stands in when the exact one is missing.
func (c *Component) Func(iface, name string) *Func {
	exported, ok := c.exports[iface]
	if !ok {
		exported = c.newestLike(iface)
	}
	functions, _ := exported.value.(instance)
	function, _ := functions[name].value.(*Func)
	return function
}

func (c *Component) newestLike(iface string) (found item) {
	want, _ := track(iface)
	newest := int64(-1)
	for name, exported := range c.exports {
		if got, rank := track(name); want != "" && got == want && rank > newest {
			found, newest = exported, rank
		}
	}
	return found
}

// track splits a versioned name into what compatible versions share, and a rank among them.
func track(name string) (shared string, rank int64) {
	base, version, _ := strings.Cut(name, "@")
	parts := strings.Split(version, ".")
	if len(parts) != 3 {
		return "", 0
	}
	for _, part := range parts {
		number, err := strconv.ParseUint(part, 10, 20)
		if err != nil || strconv.FormatUint(number, 10) != part {
			return "", 0
		}
		rank = rank<<20 | int64(number)
	}
	switch {
	case parts[0] != "0":
		return base + "@" + parts[0], rank
	case parts[1] != "0":
		return base + "@0." + parts[1], rank
	default:
		return "", 0
	}
}
