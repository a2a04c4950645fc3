package meter

// The fuel between two calls of [Refuel], as a signed LEB128 number: 1<<22, some milliseconds of work at most.
var tank = []byte{0x80, 0x80, 0x80, 0x02}

// costWidth is the room that is left for a cost. It holds 27 bits, more than the size of any function.
const costWidth = 4

func (m *rewriter) onFuel(out []byte, op byte) []byte {
	return appendU32(append(out, op), m.globals)
}

func (m *rewriter) onScratch(out []byte, op byte) []byte {
	return appendU32(append(out, op), m.globals+1)
}

func (m *rewriter) callHook(out []byte, hook Hook) []byte {
	return appendU32(append(out, opCall), m.importedFuncs+uint32(hook))
}

// chargeLater inserts code that takes a fixed amount of fuel, and returns where [setCost] must put the amount.
func (m *rewriter) chargeLater(c *copier) (costAt int) {
	out := append(m.onFuel(c.flush(), opGlobalGet), opI32Const)
	c.out = m.pay(append(out, make([]byte, costWidth)...))
	return len(out)
}

func setCost(c *copier, at, cost int) {
	for i := range costWidth {
		c.out[at+i] = byte(cost>>(7*i)) | 0x80
	}
	c.out[at+costWidth-1] &^= 0x80
}

// chargeByLength inserts code that takes a unit of fuel for every 8 of the length on top of the stack.
func (m *rewriter) chargeByLength(c *copier) {
	out := m.onScratch(c.flush(), opGlobalSet)
	out = m.onScratch(m.onFuel(out, opGlobalGet), opGlobalGet)
	out = m.pay(append(out, opI32Const, 3, opI32ShrU))
	c.out = m.onScratch(out, opGlobalGet)
}

// pay expects the fuel and a cost on the stack: fuel -= cost; if fuel < 0 { fuel = refuel(tank) }.
func (m *rewriter) pay(out []byte) []byte {
	out = m.onFuel(append(out, opI32Sub), opGlobalSet)
	out = append(m.onFuel(out, opGlobalGet), opI32Const, 0, opI32LtS, opIf, typeEmpty, opI32Const)
	out = m.callHook(append(out, tank...), Refuel)
	return append(m.onFuel(out, opGlobalSet), opEnd)
}
