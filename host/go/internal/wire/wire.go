// Package wire reads the primitives of WebAssembly's binary format.
//
// Bad input unwinds the stack to the nearest deferred [Catch], so that a parser reads like its grammar.
package wire

import (
	"encoding/binary"
	"math"
	"unicode/utf8"

	"example.com/kverdict/internal/failure"
)

type refusal struct{ err error }

// Refuse abandons the parse with err.
func Refuse(err error) {
	panic(refusal{err})
}

// Malformed abandons the parse, because the bytes are not valid WebAssembly.
func Malformed(format string, args ...any) {
	Refuse(failure.Because(failure.ErrNotComponent, format, args...))
}

// Unsupported abandons the parse, because of a feature that this host lacks.
func Unsupported(format string, args ...any) {
	Refuse(failure.Because(failure.ErrUnsupported, "it uses "+format, args...))
}

// Catch, when deferred, turns an abandoned parse into an error.
func Catch(err *error) {
	switch cause := recover().(type) {
	case nil:
	case refusal:
		*err = cause.err
	default:
		panic(cause)
	}
}

// Reader holds the bytes that are still to be read.
type Reader []byte

// Take reads n bytes.
func (r *Reader) Take(n uint32) Reader {
	if uint64(n) > uint64(len(*r)) {
		Malformed("it is cut short")
	}
	taken := (*r)[:n:n]
	*r = (*r)[n:]
	return taken
}

// Byte reads one byte.
func (r *Reader) Byte() byte {
	return r.Take(1)[0]
}

// Peek returns the next byte without reading it.
func (r Reader) Peek() byte {
	return r.Byte()
}

// Expect reads one byte, which must be want.
func (r *Reader) Expect(want byte) {
	if got := r.Byte(); got != want {
		Malformed("found byte %#02x in place of %#02x", got, want)
	}
}

// Flag reads a byte that is 0 or 1.
func (r *Reader) Flag() bool {
	flag := r.Byte()
	if flag > 1 {
		Malformed("found byte %#02x in place of 0 or 1", flag)
	}
	return flag == 1
}

// U32 reads an unsigned LEB128 number.
func (r *Reader) U32() uint32 {
	value, n := binary.Uvarint(*r)
	if n == 0 {
		Malformed("it is cut short")
	}
	if n < 0 || n > 5 || value > math.MaxUint32 {
		Malformed("a number is too large")
	}
	*r = (*r)[n:]
	return uint32(value)
}

// SkipNumber passes over a LEB128 number of at most maxBytes.
func (r *Reader) SkipNumber(maxBytes int) {
	for range maxBytes {
		if r.Byte() < 0x80 {
			return
		}
	}
	Malformed("a number is too large")
}

// Count reads the length of a vector. Each entry takes a byte or more, so a false length is caught here.
func (r *Reader) Count() uint32 {
	count := r.U32()
	if uint64(count) > uint64(len(*r)) {
		Malformed("it is cut short")
	}
	return count
}

// Sized reads a length, and then that many bytes.
func (r *Reader) Sized() Reader {
	return r.Take(r.U32())
}

// Name reads a string.
func (r *Reader) Name() string {
	name := r.Sized()
	if !utf8.Valid(name) {
		Malformed("a name is not UTF-8")
	}
	return string(name)
}

// End checks that everything has been read.
func (r Reader) End() {
	if len(r) > 0 {
		Malformed("a section has bytes left over")
	}
}
