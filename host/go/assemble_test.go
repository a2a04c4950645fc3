package kverdict_test

// Components put together byte by byte, for what the shared test components do not cover. They export only
// about#describe, which runs on loading.

import (
	"encoding/binary"
	"strings"
)

func leb(n int) string             { return string(binary.AppendUvarint(nil, uint64(n))) }
func sized(s string) string        { return leb(len(s)) + s }
func vec(entries ...string) string { return leb(len(entries)) + strings.Join(entries, "") }

func section(id byte, entries ...string) string { return string([]byte{id}) + sized(vec(entries...)) }

const (
	moduleHeader    = "\x00asm\x01\x00\x00\x00"
	componentHeader = "\x00asm\x0d\x00\x01\x00"
	// The name "hi" and the version "h", at address 0.
	infoData = "\x10\x00\x00\x00\x02\x00\x00\x00\x10\x00\x00\x00\x01\x00\x00\x00hi"
	// Returns address 0.
	returnInfo = "\x41\x00"
)

// guest is a core module with a memory, a table and two functions.
type guest struct {
	// describe is the code of function 0, () -> i32, and helper that of function 1, (i32) -> ().
	describe, helper string
	data             string
	importsMemory    bool
}

func (g guest) module() string {
	imports, memory := "", section(5, "\x00\x01")
	if g.importsMemory {
		imports, memory = section(2, sized("env")+sized("heap")+"\x02\x00\x01"), ""
	}
	return moduleHeader + section(1, "\x60\x00\x01\x7f", "\x60\x01\x7f\x00") + imports +
		section(3, "\x00", "\x01") + section(4, "\x70\x00\x01") + memory +
		section(7, sized("m")+"\x02\x00", sized("f")+"\x00\x00", sized("g")+"\x00\x01") +
		section(10, sized("\x00"+g.describe+"\x0b"), sized("\x00"+g.helper+"\x0b")) +
		section(11, "\x00\x41\x00\x0b"+sized(g.data))
}

func (g guest) component() []byte {
	return wrap(g.module())
}

func wrap(module string) []byte {
	return []byte(componentHeader + "\x01" + sized(module) + section(2, "\x00\x00\x00") + exportDescribe(0))
}

// exportDescribe lifts the export "f" of a core instance.
func exportDescribe(coreInstance int) string {
	from := "\x01" + leb(coreInstance)
	return section(6, "\x00\x00"+from+sized("f"), "\x00\x02"+from+sized("m")) +
		section(7, "\x72"+vec(sized("name")+"\x73", sized("version")+"\x73"), "\x40\x00\x00\x00") +
		section(8, "\x00\x00\x00"+vec("\x00", "\x03\x00")+"\x01") +
		section(5, "\x01"+vec("\x00"+sized("describe")+"\x01\x00")) +
		section(11, "\x00"+sized("kverdict:policy/about@0.1.0")+"\x05\x00\x00")
}

// twoModules has the second module run in the memory of the first, under another name.
func twoModules() []byte {
	first, second := guest{describe: "\x00", data: infoData}, guest{describe: returnInfo, importsMemory: true}
	return []byte(componentHeader + "\x01" + sized(first.module()) + "\x01" + sized(second.module()) +
		section(2, "\x00\x00\x00") + section(6, "\x00\x02\x01\x00"+sized("m")) +
		section(2, "\x01"+vec(sized("heap")+"\x02\x00"), "\x00\x01"+vec(sized("env")+"\x12\x01")) +
		exportDescribe(2))
}
