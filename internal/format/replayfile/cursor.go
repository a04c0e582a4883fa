package replayfile

import "bytes"

// cursor reads big-endian fields. Past the end it gives zeros and sets short, so
// that a reader can check once after a run of fields.
type cursor struct {
	rest  []byte
	short bool
}

// bytes returns the next n bytes, or nil if fewer remain.
func (c *cursor) bytes(n int) []byte {
	if n < 0 || n > len(c.rest) {
		c.rest, c.short = nil, true
		return nil
	}
	field := c.rest[:n]
	c.rest = c.rest[n:]
	return field
}

func (c *cursor) skip(n int) { c.bytes(n) }

func (c *cursor) number(size int) (n int64) {
	for _, b := range c.bytes(size) {
		n = n<<8 | int64(b)
	}
	return n
}

func (c *cursor) u8() int  { return int(c.number(1)) }
func (c *cursor) u16() int { return int(c.number(2)) }
func (c *cursor) i16() int { return int(int16(c.number(2))) }

// counted reads text that follows its length.
func (c *cursor) counted() []byte { return c.bytes(c.u8()) }

// terminated reads text that ends in a zero byte.
func (c *cursor) terminated() []byte {
	text := c.bytes(bytes.IndexByte(c.rest, 0))
	c.skip(1)
	return text
}
