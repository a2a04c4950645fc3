package component

import (
	"fmt"
	"strings"
)

const excerpt = 40

// Compare returns nil if the type has the structure that want spells out, and else says where they part.
// The notation is that of the generated signatures: record(name: string, tags: list(u8)).
func (t *Type) Compare(want string) error {
	// Types share parts, so that a small one can spell out to gigabytes. Only its start is rendered.
	got := string(t.render(nil, len(want)+excerpt))
	if got == want {
		return nil
	}
	same := 0
	for same < min(len(got), len(want)) && got[same] == want[same] {
		same++
	}
	start := strings.LastIndexAny(want[:same], "(,") + 1
	around := func(text string) string { return strings.TrimSpace(text[start:min(len(text), same+excerpt)]) }
	return fmt.Errorf("expected `%s`, found `%s`", around(want), around(got))
}

func (t *Type) render(text []byte, limit int) []byte {
	text = append(text, t.kind...)
	if t.parts == nil {
		return text
	}
	text = append(text, '(')
	for i, part := range t.parts {
		if len(text) > limit {
			return text
		}
		if i > 0 {
			text = append(text, ", "...)
		}
		text = append(text, part.label...)
		if part.label != "" && part.of != nil {
			text = append(text, ": "...)
		}
		if part.of != nil {
			text = part.of.render(text, limit)
		}
	}
	return append(text, ')')
}
