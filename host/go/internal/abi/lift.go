package abi

import (
	"encoding/binary"
	"encoding/json"
	"unicode/utf8"
	"unsafe"

	"example.com/kverdict/internal/failure"
)

// The Lift functions copy the value at an address out of the guest.

func LiftBool(c *Call, at uint32) bool  { return LiftU8(c, at) != 0 }
func LiftU8(c *Call, at uint32) byte    { return c.field(at, 1)[0] }
func LiftU32(c *Call, at uint32) uint32 { return binary.LittleEndian.Uint32(c.field(at, 4)) }
func LiftU64(c *Call, at uint32) uint64 { return binary.LittleEndian.Uint64(c.field(at, 8)) }
func LiftS64(c *Call, at uint32) int64  { return int64(LiftU64(c, at)) }

func LiftString(c *Call, at uint32) string        { return string(c.text(at)) }
func LiftJSON(c *Call, at uint32) json.RawMessage { return append([]byte{}, c.text(at)...) }
func LiftBytes(c *Call, at uint32) []byte         { return append([]byte{}, c.bytes(at)...) }

// LiftCase reads which of so many cases an enum, an option or a result holds.
func LiftCase(c *Call, at uint32, cases int) uint8 {
	index := LiftU8(c, at)
	if int(index) >= cases {
		c.reject("a case that its type does not have")
		return 0
	}
	return index
}

// LiftList reads a list whose items have that size and alignment. An empty list is not nil.
func LiftList[T any](c *Call, at, size, align uint32, lift func(*Call, uint32) T) []T {
	start, count := LiftU32(c, at), uint64(LiftU32(c, at+4))
	var item T
	if !c.check(start, count*uint64(size), align) || !c.spend(count*max(uint64(unsafe.Sizeof(item)), uint64(size))) {
		return nil
	}
	items := make([]T, count)
	for i := 0; i < len(items) && c.err == nil; i++ {
		items[i] = lift(c, start+uint32(i)*size)
	}
	return items
}

// bytes returns a view into the guest's memory.
func (c *Call) bytes(at uint32) []byte {
	start, length := LiftU32(c, at), LiftU32(c, at+4)
	if !c.check(start, uint64(length), 1) || !c.spend(uint64(length)) {
		return nil
	}
	return c.memory[start:][:length]
}

func (c *Call) text(at uint32) []byte {
	text := c.bytes(at)
	if !utf8.Valid(text) {
		c.reject("a string that is not UTF-8")
		return nil
	}
	return text
}

func (c *Call) spend(bytes uint64) bool {
	if c.lifted += bytes; c.lifted > c.ResultLimit {
		c.fail(failure.Past(failure.ErrResultSize, c.ResultLimit))
	}
	return c.err == nil
}
