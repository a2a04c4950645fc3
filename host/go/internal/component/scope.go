package component

import "example.com/kverdict/internal/wire"

// A small component can ask for a great deal of work, by instantiating its parts again and again.
const (
	maxDepth         = 32
	maxEvaluated     = 4 << 20 // bytes of definitions, less modules and custom sections
	maxCoreInstances = 32
)

// sort names an index space. The values are the binary format's, with a high byte for the core sorts.
type sort uint16

const (
	sortFunc         sort = 0x01
	sortType         sort = 0x03
	sortComponent    sort = 0x04
	sortInstance     sort = 0x05
	sortCoreFunc     sort = 0x100
	sortCoreMemory   sort = 0x102
	sortCoreGlobal   sort = 0x103
	sortCoreModule   sort = 0x111
	sortCoreInstance sort = 0x112
)

// item is a definition. Its value is a *Func, *Type, closure, instance, CoreExport, wire.Reader (a core module) or
// coreExports, by its sort.
type item struct {
	sort  sort
	value any
}

type instance map[string]item

type coreExports func(name string) (CoreExport, bool)

// closure is a nested component, with the scope that its outer aliases refer to.
type closure struct {
	binary wire.Reader
	outer  *scope
}

// evaluation is what all the scopes of one component share.
type evaluation struct {
	instances []CoreInstance
	depth     int
	evaluated int
}

// scope holds the index spaces of one component or one instance type.
type scope struct {
	*evaluation
	outer   *scope
	spaces  map[sort][]any
	args    instance // nil in the outermost component
	exports instance
}

func (e *evaluation) newScope(outer *scope) *scope {
	return &scope{evaluation: e, outer: outer, spaces: map[sort][]any{}, exports: instance{}}
}

func (e *evaluation) descend() (ascend func()) {
	if e.depth++; e.depth > maxDepth {
		wire.Unsupported("more than %d levels of nesting", maxDepth)
	}
	return func() { e.depth-- }
}

func (e *evaluation) spend(bytes int) {
	if e.evaluated += bytes; e.evaluated > maxEvaluated {
		wire.Unsupported("too many definitions")
	}
}

func (s *scope) define(sort sort, value any) {
	s.spaces[sort] = append(s.spaces[sort], value)
}

// index reads an index, and returns what it refers to.
func (s *scope) index(r *wire.Reader, sort sort) any {
	index := r.U32()
	if uint64(index) >= uint64(len(s.spaces[sort])) {
		wire.Malformed("index %d refers to nothing", index)
	}
	return s.spaces[sort][index]
}

// item reads a sort and an index.
func (s *scope) item(r *wire.Reader) item {
	sort := readSort(r)
	return item{sort, s.index(r, sort)}
}

func readSort(r *wire.Reader) sort {
	if first := r.Byte(); first != 0 {
		return sort(first)
	}
	return readCoreSort(r)
}

func readCoreSort(r *wire.Reader) sort {
	return sortCoreFunc | sort(r.Byte())
}

func (i instance) get(name string, sort sort) any {
	found, ok := i[name]
	if !ok || found.sort != sort {
		wire.Malformed("%q is missing, or of the wrong sort", name)
	}
	return found.value
}

func (i instance) add(name string, it item) {
	if _, taken := i[name]; taken {
		wire.Malformed("%q is defined twice", name)
	}
	i[name] = it
}
