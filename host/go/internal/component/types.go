package component

import "example.com/kverdict/internal/wire"

// Type is the structure of a component-level type. Names of types and of parameters are no part of it.
type Type struct {
	kind  string
	parts []part // nil for a primitive
	// exports is set for an instance type that holds nothing but types.
	exports instance
}

// part is a field, a case or a type argument. It has a label, a type or both.
type part struct {
	label string
	of    *Type
}

var absent = &Type{kind: "_"}

var primitives = map[byte]*Type{
	0x7f: {kind: "bool"}, 0x7e: {kind: "s8"}, 0x7d: {kind: "u8"}, 0x7c: {kind: "s16"}, 0x7b: {kind: "u16"},
	0x7a: {kind: "s32"}, 0x79: {kind: "u32"}, 0x78: {kind: "s64"}, 0x77: {kind: "u64"}, 0x76: {kind: "f32"},
	0x75: {kind: "f64"}, 0x74: {kind: "char"}, 0x73: {kind: "string"}, 0x64: {kind: "error-context"},
}

func (s *scope) typeDefinition(r *wire.Reader) {
	s.define(sortType, s.definedType(r))
}

func (s *scope) definedType(r *wire.Reader) *Type {
	field := func() part { return part{label(r), s.valueType(r)} }
	bare := func() part { return part{of: s.valueType(r)} }
	name := func() part { return part{label: label(r)} }
	switch code := r.Byte(); code {
	case 0x72:
		return many("record", r, field)
	case 0x71:
		return many("variant", r, func() part {
			alternative := part{label(r), s.optionalType(r)}
			r.Expect(0)
			return alternative
		})
	case 0x70:
		return generic("list", s.valueType(r))
	case 0x6f:
		return many("tuple", r, bare)
	case 0x6e:
		return many("flags", r, name)
	case 0x6d:
		return many("enum", r, name)
	case 0x6b:
		return generic("option", s.valueType(r))
	case 0x6a:
		return generic("result", s.optionalType(r), s.optionalType(r))
	case 0x69, 0x68:
		return generic("handle", s.index(r, sortType).(*Type))
	case 0x40:
		params := many("params", r, func() part { return part{of: field().of} })
		if hasNoResult := r.Flag(); hasNoResult {
			r.Expect(0)
			return generic("func", params, absent)
		}
		return generic("func", params, s.valueType(r))
	case 0x41, 0x42:
		return s.declarations(r, code == 0x42)
	default:
		if primitives[code] == nil {
			wire.Unsupported("a type of form %#02x", code)
		}
		return primitives[code]
	}
}

func generic(kind string, arguments ...*Type) *Type {
	t := &Type{kind: kind}
	for _, argument := range arguments {
		t.parts = append(t.parts, part{of: argument})
	}
	return t
}

func many(kind string, r *wire.Reader, read func() part) *Type {
	t := &Type{kind: kind, parts: []part{}}
	for range r.Count() {
		t.parts = append(t.parts, read())
	}
	return t
}

// label reads the name of a field or a case. One with punctuation could pass for structure once it is rendered.
func label(r *wire.Reader) string {
	name := r.Name()
	for _, c := range name {
		if !(c == '-' || c >= '0' && c <= '9' || c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z') {
			wire.Malformed("%q is not a valid label", name)
		}
	}
	if name == "" {
		wire.Malformed("a label is empty")
	}
	return name
}

func (s *scope) valueType(r *wire.Reader) *Type {
	if primitive := primitives[r.Peek()]; primitive != nil {
		r.Byte()
		return primitive
	}
	return s.index(r, sortType).(*Type)
}

func (s *scope) optionalType(r *wire.Reader) *Type {
	if r.Flag() {
		return s.valueType(r)
	}
	return absent
}

// declarations reads the body of an instance type or a component type.
func (s *scope) declarations(r *wire.Reader, isInstance bool) *Type {
	defer s.descend()()
	inner, onlyTypes := s.newScope(s), isInstance
	for range r.Count() {
		switch code := r.Byte(); code {
		case 1:
			inner.typeDefinition(r)
		case 2:
			inner.alias(r)
		case 3, 4: // an import or an export
			name := externName(r)
			sort, declared := inner.externType(r)
			switch {
			case declared != nil:
				inner.define(sort, declared)
				inner.exports[name] = item{sort, declared}
			case sort == sortType:
				inner.define(sort, &Type{kind: "resource"})
			}
			onlyTypes = onlyTypes && declared != nil
		default:
			wire.Unsupported("a declaration of form %#02x", code)
		}
	}
	if !onlyTypes {
		return &Type{kind: "interface"}
	}
	return &Type{kind: "interface", exports: inner.exports}
}

// externType reads the type of an import or an export. If that says all there is to know of the item, as it does for
// a type or an instance of nothing but types, the item is returned too.
func (s *scope) externType(r *wire.Reader) (sort, any) {
	switch sort := readSort(r); sort {
	case sortType:
		if isResource := r.Flag(); isResource {
			return sort, nil
		}
		return sort, s.index(r, sortType)
	case sortInstance:
		if exports := s.index(r, sortType).(*Type).exports; exports != nil {
			return sort, exports
		}
		return sort, nil
	default:
		r.U32()
		return sort, nil
	}
}
