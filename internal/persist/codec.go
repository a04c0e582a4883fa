package persist

import (
	"encoding/binary"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/score"
)

// codec writes or reads a record's fields, in order. Each type lists its fields
// once, in a function that serves both ways, so the two cannot drift apart.
type codec struct {
	data    []byte
	reading bool
	bad     bool
}

func encode[T any](value *T, fields func(*codec, *T)) []byte {
	c := codec{data: make([]byte, 0, 96)}
	fields(&c, value)
	return c.data
}

func decode[T any](data []byte, fields func(*codec, *T)) (*T, error) {
	c, value := codec{data: data, reading: true}, new(T)
	fields(&c, value)
	if c.bad || len(c.data) > 0 {
		return nil, malformed()
	}
	return value, nil
}

func malformed() error { return flaw{i18n.M("a record is malformed")} }

// since reports whether the fields that a format added to the end of a record
// are there. So an upgrade need not rewrite a record that can do without them,
// and a salvage can read a record without knowing its file's format.
func (c *codec) since(format) bool { return !c.reading || len(c.data) > 0 }

// require fails a read whose fields make no sense together.
func (c *codec) require(ok bool) { c.bad = c.bad || !ok }

type integer interface {
	~int | ~int64 | ~uint8 | ~uint16 | ~uint64
}

// number is a varint. A negative number takes ten bytes; only an instant
// before 1970 is one.
func number[N integer](c *codec, n *N) {
	if !c.reading {
		c.data = binary.AppendUvarint(c.data, uint64(*n))
		return
	}
	value, size := binary.Uvarint(c.data)
	*n, c.data = N(value), c.data[max(size, 0):]
	c.require(size > 0 && uint64(*n) == value)
}

// counts is a run of numbers that are never negative.
func counts(c *codec, fields ...*int) {
	for _, n := range fields {
		number(c, n)
		c.require(*n >= 0)
	}
}

func boolean(c *codec, b *bool) { bitSet(c, b) }

// bitSet is one number with a bit for each field, from the lowest. A new field
// goes last, and leaves the records and keys in which it is false as they were.
func bitSet(c *codec, fields ...*bool) {
	var n uint8
	for i, b := range fields {
		if *b {
			n |= 1 << i
		}
	}
	number(c, &n)
	c.require(n>>len(fields) == 0)
	for i, b := range fields {
		*b = n>>i&1 == 1
	}
}

// length is the size of what follows, which takes at least a byte for each.
func length(c *codec, n int) int {
	counts(c, &n)
	if c.reading && (n < 0 || n > len(c.data)) {
		c.bad = true
		return 0
	}
	return n
}

func text(c *codec, s *string) {
	n := length(c, len(*s))
	if !c.reading {
		c.data = append(c.data, *s...)
		return
	}
	*s, c.data = string(c.data[:n]), c.data[n:]
}

func name(c *codec, s *string) {
	text(c, s)
	c.require(!c.reading || board.ValidName(*s))
}

func maybe[T comparable](c *codec, m *score.Maybe[T], fields func(*codec, *T)) {
	boolean(c, &m.Known)
	if m.Known {
		fields(c, &m.Value)
	}
}

func optional[T any](c *codec, value **T, fields func(*codec, *T)) {
	present := *value != nil
	boolean(c, &present)
	if !present {
		return
	}
	if c.reading {
		*value = new(T)
	}
	fields(c, *value)
}

func count(c *codec, n *int) { counts(c, n) }

func list[T any](c *codec, items *[]T, fields func(*codec, *T)) {
	if n := length(c, len(*items)); c.reading && n > 0 {
		*items = make([]T, n)
	}
	for i := range *items {
		fields(c, &(*items)[i])
	}
}

func pointFields(c *codec, p *board.Point) { counts(c, &p.Row, &p.Col) }

func categoryFields(c *codec, k *score.Category) {
	counts(c, &k.Rows, &k.Cols, &k.Mines)
	number(c, &k.FirstClick)
	bitSet(c, &k.NoGuess, &k.Fair)
	c.require(k.Check() == nil && k.FirstClick <= board.Any)
}
