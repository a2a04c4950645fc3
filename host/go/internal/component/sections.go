package component

import (
	"bytes"

	"example.com/kverdict/internal/failure"
	"example.com/kverdict/internal/wire"
)

const (
	magic    = "\x00asm"
	preamble = magic + "\x0d\x00\x01\x00"
)

func (s *scope) evaluate(r wire.Reader) {
	defer s.descend()()
	switch {
	case len(r) == 0:
		wire.Malformed("it is empty")
	case bytes.HasPrefix(r, []byte(magic+"\x01\x00\x00\x00")):
		wire.Malformed("it is a core module, which has yet to be wrapped as one")
	case !bytes.HasPrefix(r, []byte(preamble)):
		wire.Malformed("it does not start as one")
	}
	r.Take(uint32(len(preamble)))
	for len(r) > 0 {
		s.spend(2)
		id := r.Byte()
		s.section(id, r.Sized())
	}
}

func (s *scope) section(id byte, r wire.Reader) {
	each := func(define func(*wire.Reader)) {
		s.spend(len(r))
		for range r.Count() {
			define(&r)
		}
		r.End()
	}
	switch id {
	case 0: // custom
	case 1:
		s.define(sortCoreModule, r)
	case 2:
		each(s.coreInstance)
	case 3:
		wire.Unsupported("core module types")
	case 4:
		s.define(sortComponent, closure{r, s})
	case 5:
		each(s.instance)
	case 6:
		each(s.alias)
	case 7:
		each(s.typeDefinition)
	case 8:
		each(s.canon)
	case 10:
		each(s.importItem)
	case 11:
		each(s.exportItem)
	default:
		wire.Malformed("unknown section %d", id)
	}
}

func (s *scope) coreInstance(r *wire.Reader) {
	if isBundle := r.Flag(); isBundle {
		s.define(sortCoreInstance, s.coreBundle(r))
		return
	}
	started := CoreInstance{Module: s.index(r, sortCoreModule).(wire.Reader), args: map[string]coreExports{}}
	for range r.Count() {
		name := r.Name()
		r.Expect(0x12)
		started.args[name] = s.index(r, sortCoreInstance).(coreExports)
	}
	index := len(s.instances)
	if index == maxCoreInstances {
		wire.Unsupported("more than %d core instances", maxCoreInstances)
	}
	s.instances = append(s.instances, started)
	s.define(sortCoreInstance, coreExports(func(name string) (CoreExport, bool) {
		return CoreExport{index, name}, true
	}))
}

// coreBundle reads a core instance that only gives new names to the exports of others.
func (s *scope) coreBundle(r *wire.Reader) coreExports {
	exports := map[string]CoreExport{}
	for range r.Count() {
		name := r.Name()
		export, ok := s.index(r, readCoreSort(r)).(CoreExport)
		if !ok {
			wire.Malformed("a core instance cannot export %q", name)
		}
		exports[name] = export
	}
	return func(name string) (CoreExport, bool) {
		export, ok := exports[name]
		return export, ok
	}
}

func (s *scope) instance(r *wire.Reader) {
	if isBundle := r.Flag(); isBundle {
		s.define(sortInstance, s.namedItems(r, externName))
		return
	}
	nested := s.index(r, sortComponent).(closure)
	inner := s.newScope(nested.outer)
	inner.args = s.namedItems(r, (*wire.Reader).Name)
	inner.evaluate(nested.binary)
	s.define(sortInstance, inner.exports)
}

func (s *scope) namedItems(r *wire.Reader, readName func(*wire.Reader) string) instance {
	items := instance{}
	for range r.Count() {
		name := readName(r)
		items.add(name, s.item(r))
	}
	return items
}

func (s *scope) alias(r *wire.Reader) {
	sort := readSort(r)
	switch target := r.Byte(); {
	case target == 0:
		exports := s.index(r, sortInstance).(instance)
		s.define(sort, exports.get(r.Name(), sort))
	case target == 1 && sort >= sortCoreFunc && sort <= sortCoreGlobal:
		exports := s.index(r, sortCoreInstance).(coreExports)
		name := r.Name()
		export, ok := exports(name)
		if !ok {
			wire.Malformed("a core instance does not export %q", name)
		}
		s.define(sort, export)
	case target == 2:
		outer := s
		for range r.U32() {
			if outer = outer.outer; outer == nil {
				wire.Malformed("an alias reaches outside the component")
			}
		}
		s.define(sort, outer.index(r, sort))
	default:
		wire.Malformed("unknown kind of alias")
	}
}

func (s *scope) canon(r *wire.Reader) {
	if r.Byte() != 0 {
		wire.Unsupported("a canonical function other than `lift`, as composed components do")
	}
	r.Expect(0)
	function := &Func{Core: s.index(r, sortCoreFunc).(CoreExport)}
	option := func(sort sort) *CoreExport {
		export := s.index(r, sort).(CoreExport)
		return &export
	}
	for range r.Count() {
		switch code := r.Byte(); code {
		case 0: // UTF-8
		case 1, 2:
			function.UTF16 = true
		case 3:
			function.Memory = option(sortCoreMemory)
		case 4:
			function.Realloc = option(sortCoreFunc)
		case 5:
			function.PostReturn = option(sortCoreFunc)
		default:
			wire.Unsupported("canonical option %d", code)
		}
	}
	function.Type = s.index(r, sortType).(*Type)
	s.define(sortFunc, function)
}

func (s *scope) importItem(r *wire.Reader) {
	name := externName(r)
	sort, declared := s.externType(r)
	switch {
	case s.args != nil:
		s.define(sort, s.args.get(name, sort))
	case declared != nil:
		// Only types, which an interface takes from another. They give no reach outside the sandbox.
		s.define(sort, declared)
	default:
		wire.Refuse(failure.New(failure.ErrImports, "the component imports %#q, and a policy may import nothing", name))
	}
}

func (s *scope) exportItem(r *wire.Reader) {
	name := externName(r)
	exported := s.item(r)
	if isAscribed := r.Flag(); isAscribed {
		s.externType(r) // Values are read by the type that they were lifted with, whatever is claimed here.
	}
	s.exports.add(name, exported)
	s.define(exported.sort, exported.value)
}

func externName(r *wire.Reader) string {
	if r.Byte() > 1 {
		wire.Unsupported("a name with attributes")
	}
	return r.Name()
}
