package meter

import "example.com/kverdict/internal/wire"

const (
	typeI32       = 0x7f
	typeV128      = 0x7b
	typeFuncRef   = 0x70
	typeExternRef = 0x6f
	typeFunc      = 0x60
	typeEmpty     = 0x40
)

// The most parameters, and results, that wasmtime allows a function.
const maxArity = 1000

func funcType(c *copier) {
	if form := c.Byte(); form != typeFunc {
		wire.Unsupported("a core type of form %#02x", form)
	}
	for range 2 {
		if c.vector(0, func() { valueType(c) }) > maxArity {
			wire.Malformed("a function has too many parameters or results")
		}
	}
}

func valueType(c *copier) {
	if code := c.Peek(); code >= typeV128 && code <= typeI32 {
		c.Byte()
	} else {
		refType(c)
	}
}

func refType(c *copier) {
	if code := c.Byte(); code != typeFuncRef && code != typeExternRef {
		wire.Unsupported("the core value type %#02x", code)
	}
}

func globalType(c *copier) {
	valueType(c)
	c.Flag()
}

func tableType(c *copier) (minimum uint64) {
	refType(c)
	return limits(c)
}

func limits(c *copier) (minimum uint64) {
	if c.Peek() > 1 {
		wire.Unsupported("a shared or 64-bit memory or table")
	}
	hasMaximum := c.Flag()
	minimum = uint64(c.U32())
	if hasMaximum {
		c.U32()
	}
	return minimum
}
