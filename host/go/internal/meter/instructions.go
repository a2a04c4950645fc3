package meter

import "example.com/kverdict/internal/wire"

const (
	miscMemoryInit = iota + 8
	miscDataDrop
	miscMemoryCopy
	miscMemoryFill
	miscTableInit
	miscElemDrop
	miscTableCopy
	miscTableGrow
	miscTableSize
	miscTableFill
)

// instruction reads one instruction of WebAssembly 2.0 that neither opens nor ends a block.
//
// wazero must find the same boundaries, or code could hide from the meter. So wherever the two might read an unusual
// encoding differently, only the usual one is let through.
func (m *rewriter) instruction(c *copier) {
	switch op := c.Byte(); {
	case op <= 0x01, op == 0x05, op == 0x0f, op == 0x1a, op == 0x1b, op >= 0x45 && op <= 0xc4, op == 0xd1:
	case op == 0x0c, op == 0x0d, op >= 0x20 && op <= 0x22, op == 0x25, op == 0x26: // a label, a local or a table
		c.U32()
	case op == 0x0e: // br_table
		for range uint64(c.Count()) + 1 {
			c.U32()
		}
	case op == opCall, op == opRefFunc:
		m.funcIndex(c)
	case op == opCallIndirect:
		m.typeIndex(c)
		c.U32()
	case op == 0x1c: // select with a type
		c.Expect(1)
		valueType(c)
	case op == opGlobalGet, op == opGlobalSet:
		m.globalIndex(c)
	case op >= 0x28 && op <= 0x3e: // loads and stores
		memoryArgument(c)
	case op == 0x3f, op == opMemoryGrow:
		memoryIndex(c)
	case op == opI32Const:
		c.SkipNumber(5)
	case op == 0x42: // i64.const
		c.SkipNumber(10)
	case op == 0x43: // f32.const
		c.Take(4)
	case op == 0x44: // f64.const
		c.Take(8)
	case op == 0xd0: // ref.null
		refType(c)
	case op == opMisc:
		miscInstruction(c)
	case op == opVector:
		vectorInstruction(c)
	default:
		wire.Unsupported("the instruction %#02x here", op)
	}
}

func (m *rewriter) blockType(c *copier) {
	switch first := c.Peek(); {
	case first == typeEmpty:
		c.Byte()
	case first > typeEmpty && first < 0x80:
		valueType(c)
	default:
		m.typeIndex(c)
	}
}

func miscInstruction(c *copier) {
	switch op := c.Byte(); op {
	case miscMemoryInit:
		c.U32()
		memoryIndex(c)
	case miscMemoryCopy:
		memoryIndex(c)
		memoryIndex(c)
	case miscMemoryFill:
		memoryIndex(c)
	case miscTableInit, miscTableCopy:
		c.U32()
		c.U32()
	case miscDataDrop, miscElemDrop, miscTableGrow, miscTableSize, miscTableFill:
		c.U32()
	default:
		if op > miscTableFill {
			wire.Unsupported("the instruction 0xfc %#02x", op)
		}
	}
}

func vectorInstruction(c *copier) {
	switch op := c.Byte(); {
	case op <= 11, op == 92, op == 93: // loads and stores
		memoryArgument(c)
	case op == 12, op == 13: // v128.const and i8x16.shuffle
		c.Take(16)
	case op >= 21 && op <= 34: // a lane
		c.Byte()
	case op >= 84 && op <= 91: // loads and stores of a lane
		memoryArgument(c)
		c.Byte()
	case op >= 0x80:
		if c.Byte() != 1 {
			wire.Unsupported("a vector instruction that is not in WebAssembly 2.0")
		}
	}
}

func memoryArgument(c *copier) {
	if alignment := c.U32(); alignment > 4 {
		wire.Unsupported("several memories in one module")
	}
	c.U32()
}

func memoryIndex(c *copier) {
	if c.Byte() != 0 {
		wire.Unsupported("several memories in one module")
	}
}
