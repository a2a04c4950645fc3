package abi

import (
	"encoding/binary"
	"encoding/json"
	"strings"

	"example.com/kverdict/internal/failure"
)

// The Push functions add a value to the arguments of the core function.

func PushBool(c *Call, v bool)  { PushU8(c, bit(v)) }
func PushU8(c *Call, v byte)    { PushU64(c, uint64(v)) }
func PushU32(c *Call, v uint32) { PushU64(c, uint64(v)) }
func PushU64(c *Call, v uint64) { c.args = append(c.args, v) }
func PushS64(c *Call, v int64)  { PushU64(c, uint64(v)) }

func PushString(c *Call, v string)        { c.pushSpan(copyText(c, v)) }
func PushJSON(c *Call, v json.RawMessage) { PushString(c, string(v)) }
func PushBytes(c *Call, v []byte)         { c.pushSpan(copyBytes(c, v)) }

func PushCase[T ~uint8](c *Call, v T, cases int) { PushU8(c, checkCase(c, v, cases)) }

func PushList[T any](c *Call, v []T, size, align uint32, store func(*Call, uint32, T)) {
	c.pushSpan(copyList(c, v, size, align, store))
}

// Pad stands in for the payload of an option that is none.
func (c *Call) Pad(values int) {
	for range values {
		PushU64(c, 0)
	}
}

// Spill makes room for arguments that are too many to push, and pushes its address.
func (c *Call) Spill(size, align uint32) uint32 {
	at := c.allocate(uint64(size), align)
	PushU32(c, at)
	return at
}

// The Store functions write a value at an address in the guest.

func StoreBool(c *Call, at uint32, v bool)  { StoreU8(c, at, bit(v)) }
func StoreU8(c *Call, at uint32, v byte)    { c.field(at, 1)[0] = v }
func StoreU32(c *Call, at, v uint32)        { binary.LittleEndian.PutUint32(c.field(at, 4), v) }
func StoreU64(c *Call, at uint32, v uint64) { binary.LittleEndian.PutUint64(c.field(at, 8), v) }
func StoreS64(c *Call, at uint32, v int64)  { StoreU64(c, at, uint64(v)) }

func StoreString(c *Call, at uint32, v string)        { c.storeSpan(at, copyText(c, v)) }
func StoreJSON(c *Call, at uint32, v json.RawMessage) { StoreString(c, at, string(v)) }
func StoreBytes(c *Call, at uint32, v []byte)         { c.storeSpan(at, copyBytes(c, v)) }

func StoreCase[T ~uint8](c *Call, at uint32, v T, cases int) { StoreU8(c, at, checkCase(c, v, cases)) }

func StoreList[T any](c *Call, at uint32, v []T, size, align uint32, store func(*Call, uint32, T)) {
	c.storeSpan(at, copyList(c, v, size, align, store))
}

// span is a string or a list in the guest.
type span struct{ start, length uint32 }

func (c *Call) pushSpan(s span) {
	c.args = append(c.args, uint64(s.start), uint64(s.length))
}

func (c *Call) storeSpan(at uint32, s span) {
	StoreU32(c, at, s.start)
	StoreU32(c, at+4, s.length)
}

func copyBytes[T string | []byte](c *Call, v T) span {
	start := c.allocate(uint64(len(v)), 1)
	if c.err == nil {
		copy(c.memory[start:], v)
	}
	return span{start, uint32(len(v))}
}

// A Go string may hold any bytes, and the guest takes UTF-8 on trust.
func copyText(c *Call, v string) span {
	return copyBytes(c, strings.ToValidUTF8(v, "\uFFFD"))
}

func copyList[T any](c *Call, v []T, size, align uint32, store func(*Call, uint32, T)) span {
	start := c.allocate(uint64(len(v))*uint64(size), align)
	for i := 0; i < len(v) && c.err == nil; i++ {
		store(c, start+uint32(i)*size, v[i])
	}
	return span{start, uint32(len(v))}
}

func checkCase[T ~uint8](c *Call, v T, cases int) byte {
	if int(v) >= cases {
		c.fail(failure.Because(failure.ErrOptions, "%d is not a case of %T", uint8(v), v))
	}
	return byte(v)
}

func bit(v bool) byte {
	if v {
		return 1
	}
	return 0
}
