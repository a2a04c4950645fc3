package meter

import "example.com/kverdict/internal/wire"

// copier is a reader whose bytes pass to the output, unless they are replaced.
type copier struct {
	wire.Reader
	pending wire.Reader // starts at the first byte that has not been passed on
	out     []byte
}

func newCopier(r wire.Reader) *copier {
	return &copier{Reader: r, pending: r}
}

// flush passes on what has been read, and returns the output.
func (c *copier) flush() []byte {
	c.out = append(c.out, c.pending[:len(c.pending)-len(c.Reader)]...)
	c.pending = c.Reader
	return c.out
}

// insert adds bytes after what has been read.
func (c *copier) insert(bytes ...byte) {
	c.out = append(c.flush(), bytes...)
}

// replace drops what edit reads. edit appends what goes in its place.
func (c *copier) replace(edit func(out []byte) []byte) {
	c.out = edit(c.flush())
	c.pending = c.Reader
}

// vector reads each entry of a vector that will have extra entries inserted after them, and returns its old length.
func (c *copier) vector(extra uint32, entry func()) (count uint32) {
	c.replace(func(out []byte) []byte {
		count = c.Count()
		return appendU32(out, count+extra)
	})
	for range count {
		entry()
	}
	return count
}
