package sandbox

import (
	"strings"

	"github.com/tetratelabs/wazero/api"

	"example.com/kverdict/internal/component"
	"example.com/kverdict/internal/failure"
	"example.com/kverdict/internal/wit"
)

// findFunctions looks up each function of the WIT package, and checks the type of those that are there.
func findFunctions(parsed *component.Component) ([]*component.Func, error) {
	functions, found := make([]*component.Func, len(wit.Functions)), false
	for i, signature := range wit.Functions {
		function := parsed.Func(signature.Interface, signature.Name)
		if function == nil {
			continue
		}
		if err := function.Type.Compare(signature.Type); err != nil {
			return nil, failure.New(failure.ErrOtherTypes,
				"the component's `%v` has other types than this host knows: %v", signature, err)
		}
		if function.UTF16 {
			return nil, failure.Because(failure.ErrUnsupported, "the strings of `%v` are not in UTF-8", signature)
		}
		functions[i], found = function, true
	}
	if !found {
		return nil, failure.ErrNoPolicy
	}
	return functions, nil
}

// checkCoreTypes makes sure that the core exports behind each function are what the canonical ABI calls for.
func (c *Code) checkCoreTypes() error {
	for i, function := range c.functions {
		signature := wit.Functions[i]
		if function == nil {
			continue
		}
		fits := c.hasMemory(function.Memory) &&
			c.hasFunc(&function.Core, signature.Core, "i32") &&
			(function.Realloc == nil && !signature.Allocates || c.hasFunc(function.Realloc, "i32 i32 i32 i32", "i32")) &&
			(function.PostReturn == nil || c.hasFunc(function.PostReturn, "i32", ""))
		if !fits {
			return failure.Because(failure.ErrNotComponent, "the core exports behind `%v` do not fit its type", signature)
		}
	}
	return nil
}

func (c *Code) hasMemory(export *component.CoreExport) bool {
	return export != nil && c.modules[export.Instance].ExportedMemories()[export.Name] != nil
}

func (c *Code) hasFunc(export *component.CoreExport, params, results string) bool {
	if export == nil {
		return false
	}
	found := c.modules[export.Instance].ExportedFunctions()[export.Name]
	return found != nil && spell(found.ParamTypes()) == params && spell(found.ResultTypes()) == results
}

func spell(types []api.ValueType) string {
	names := make([]string, len(types))
	for i, valueType := range types {
		names[i] = api.ValueTypeName(valueType)
	}
	return strings.Join(names, " ")
}
