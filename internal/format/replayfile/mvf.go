package replayfile

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// The bytes in a shuffled sample, which tell the two newer layouts apart.
const (
	sampleBytes097  = 5
	sampleBytes2006 = 6
)

// readMVF reads Minesweeper Clone's three layouts. They hold samples of the
// mouse's state, and no events.
func readMVF(data []byte, p *playback) error {
	var year byte // the last digit of the copyright
	if len(data) > 27 && data[0] == 0x11 && data[1] == 'M' {
		year = data[27]
	}
	switch {
	case year == '5' || year == '8':
		return readShuffledMVF(data, 74, sampleBytes097, p)
	case year == '6' || year == '7':
		return readShuffledMVF(data, 71, sampleBytes2006, p)
	case bytes.HasPrefix(data, []byte{0, 0}):
		return readShuffledMVF(data, 7, sampleBytes097, p)
	}
	return readOldMVF(data, p)
}

// sample is the mouse at one moment.
type sample struct {
	ms                  int64
	x, y                int
	left, right, middle bool
}

// advance plays the events that lead from s to the next sample, and becomes it.
func (s *sample) advance(next sample, p *playback) {
	for _, change := range [...]struct {
		happened bool
		event
	}{
		{next.x != s.x || next.y != s.y, pointerMoved},
		{next.left && !s.left, leftDown}, {next.right && !s.right, rightDown}, {next.middle && !s.middle, middleDown},
		{s.left && !next.left, leftUp}, {s.right && !next.right, rightUp}, {s.middle && !next.middle, middleUp},
	} {
		if change.happened {
			p.play(change.event, next.ms, next.x, next.y)
		}
	}
	*s = next
}

func readShuffledMVF(data []byte, bodyAt, sampleBytes int, p *playback) error {
	c := cursor{rest: data}
	c.skip(bodyAt)
	month, day, year := time.Month(c.u8()), c.u8(), c.u16()
	p.StartedMS = plausibleMS(time.Date(year, month, max(day, 1), c.u8(), c.u8(), c.u8(), 0, time.Local))
	c.skip(2 + 3) // the level, the mode and the time claimed
	if sampleBytes == sampleBytes097 {
		c.skip(5 * 2) // the figures claimed
	}
	p.marks = c.u8() != 0
	var spec board.Spec
	spec.Cols, spec.Rows, spec.Mines = c.u8(), c.u8(), c.u16()
	if err := p.readMines(&c, spec, cellOrder{from: 1}); err != nil {
		return err
	}
	p.Player = cleanName(c.counted())
	key := c.u16()
	samples := c.bytes(int(c.number(3)) * sampleBytes)
	if c.short {
		return cutShort()
	}

	meanings := unshuffle(key, sampleBytes)
	var mouse sample
	for stored := range slices.Chunk(samples, sampleBytes) {
		var bits uint64
		for i, b := range stored {
			bits |= meanings[i][b]
		}
		take := func(width int) int {
			field := bits & (1<<width - 1)
			bits >>= width
			return int(field)
		}
		next := sample{right: take(1) == 1, middle: take(1) == 1, left: take(1) == 1}
		if sampleBytes == sampleBytes097 {
			next.y, next.x, next.ms = take(9), take(9), int64(take(7)*10+take(10)*1000)
		} else {
			next.y, next.x, next.ms = take(11)-32, take(11)-32, int64(take(22))
		}
		mouse.advance(next, p)
	}
	return nil
}

// unshuffle returns, for each byte of a sample and each value of that byte, the
// logical bits that it stands for.
func unshuffle(key, sampleBytes int) [][256]uint64 {
	meanings := make([][256]uint64, sampleBytes)
	for logical, stored := range shuffle(key, sampleBytes) {
		for value := range 256 {
			meanings[stored/8][value] |= uint64(value>>(stored%8)&1) << logical
		}
	}
	return meanings
}

// shuffle returns the place where each logical bit is stored.
func shuffle(key, sampleBytes int) []int {
	a, b := math.Sqrt(float64(key)), math.Sqrt(float64(key)+1000)
	c, d := math.Sqrt(a+1000), math.Sqrt(b+1000)
	var digits []byte
	for i, x := range [...]float64{math.Cos(c + 1000), math.Sin(math.Sqrt(b)), math.Cos(c), math.Sin(math.Sqrt(a) + 1000), math.Cos(d), math.Sin(d)} {
		// A value that rounds to 1 has a ninth digit, which is dropped.
		digits = fmt.Appendf(digits, "%08d", int(math.Round(math.Abs(x)*1e8)))[:8*(i+1)]
	}
	places := make([]int, 8*sampleBytes)
	for i := range places {
		places[i] = i
	}
	slices.SortStableFunc(places, func(i, j int) int { return cmp.Compare(digits[i], digits[j]) })
	return places
}

// readOldMVF reads the layout of version 0.96 and before.
func readOldMVF(data []byte, p *playback) error {
	c := cursor{rest: data}
	var spec board.Spec
	spec.Cols, spec.Rows, spec.Mines = c.u8(), c.u8(), c.u16()
	if levels := classicLevels(); !c.short && !slices.Contains(levels[:], spec) {
		return fault.New(fault.BadFile, "it does not begin with %s", i18n.M("a signature or a classic level"))
	}
	if err := p.readMines(&c, spec, cellOrder{}); err != nil {
		return err
	}
	p.marks = c.u8() != 0
	c.skip(1)
	tail, name := oldMVFTail(c.rest)
	if tail == nil {
		return cutShort()
	}
	p.Player = cleanName(name)
	claim := cursor{rest: tail}
	claimedMS := claim.number(2)*1000 + claim.number(1)*10

	var mouse sample
	for len(c.rest) >= len(tail) {
		ms, buttons := c.number(1)*1000+c.number(1)*10, c.u8()
		if ms < mouse.ms || ms > claimedMS {
			break
		}
		mouse.advance(sample{ms: ms, x: c.u16(), y: c.u16(), left: buttons&1 != 0, middle: buttons&2 != 0, right: buttons&4 != 0}, p)
		c.skip(1)
	}
	mouse.advance(sample{ms: mouse.ms, x: mouse.x, y: mouse.y}, p)
	// With no count of samples, a cut shows only in a game with no end and a
	// name with no padding.
	if !p.game.Status().Over() && !bytes.HasSuffix(name, []byte("   ")) {
		return cutShort()
	}
	return nil
}

// oldMVFTail returns the end of the file from the time claimed, or nil if there
// is no room for it, and the name in it.
func oldMVFTail(rest []byte) (tail, name []byte) {
	const nameBytes = 100
	n := len(rest)
	digit := func(i int) bool { return i >= 0 && rest[i] >= '0' && rest[i] <= '9' }
	size := 13
	if !digit(n-1) && !digit(n-22) {
		size = 125
	} else if n >= 13 && string(rest[n-13:n-10]) == "   " {
		size = 113
	}
	switch {
	case size > n:
		return nil, nil
	case size > nameBytes:
		return rest[n-size:], rest[n-size+3:][:nameBytes]
	}
	return rest[n-size:], nil
}
