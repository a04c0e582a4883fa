package replayfile

import (
	"cmp"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
)

const evfVersion = 4 // the newest, and the one that is written

// Bits of the second byte.
const (
	evfWon       = 1 << 7
	evfFlagless  = 1 << 4
	evfConverted = 1 << 3
)

// Codes of records that are not the mouse's.
const (
	evfEnd = 0
	evfGap = 255 // before version 4, an end with no checksum
)

// readEVF reads Metasweeper's format: a header, a bit for each cell, and events.
func readEVF(data []byte, p *playback) error {
	c := cursor{rest: data}
	version, summary := c.u8(), c.u8()
	if version > evfVersion {
		return unknownVersion(version)
	}
	if version >= 3 {
		// The settings. Programs disagree on the bit for question marks, and
		// Metasweeper has none.
		c.skip(1)
	}
	spec := board.NewSpec(c.u8(), c.u8(), c.u16())
	cellSide := c.u8()
	p.setMode(c.u16())
	c.skip(2) // the 3BV claimed
	readEvents := readEVFRecords
	if version == evfVersion {
		readEVFDetails(&c, summary&evfConverted != 0, p)
	} else {
		readOldEVFDetails(&c, version, p)
		readEvents = readOldEVFEvents
	}

	cells := c.bytes((spec.Area() + 7) / 8)
	if c.short {
		return cutShort()
	}
	if err := p.setSize(spec); err != nil {
		return err
	}
	for i := range spec.Area() {
		if cells[i/8]&(0x80>>(i%8)) != 0 {
			p.Layout.Mines.Set(i)
		}
	}
	if err := cmp.Or(p.begin(spec.Mines), p.setCellSide(cellSide)); err != nil {
		return err
	}
	return readEvents(&c, p)
}

func readOldEVFDetails(c *cursor, version int, p *playback) {
	c.skip(3)      // the time claimed
	c.terminated() // the program
	p.Player = cleanName(c.terminated())
	c.terminated() // the tournament
	c.terminated() // the distinguishing text
	p.StartedMS = parseDate(c.terminated())
	c.terminated() // the end
	c.terminated() // the country
	if version >= 2 {
		c.terminated() // the device
	}
}

func readEVFDetails(c *cursor, converted bool, p *playback) {
	c.skip(4 + 2) // the time claimed, and the country
	p.StartedMS = plausibleMS(time.UnixMicro(c.number(8)))
	c.skip(8)      // the end
	c.terminated() // the program
	if converted {
		c.terminated() // the converter
		c.terminated() // the original encoding
	}
	p.Player = cleanName(c.terminated())
	c.terminated()  // the tournament
	c.terminated()  // the distinguishing text
	c.skip(c.u16()) // the device
}

func readOldEVFEvents(c *cursor, p *playback) error {
	for {
		code := c.u8()
		if code == evfEnd {
			c.skip(32) // the checksum
		}
		switch {
		case c.short:
			return cutShort()
		case code == evfEnd || code == evfGap:
			return nil
		case code > int(middleToggle):
			return unknownEvent(code)
		}
		p.play(event(code), c.number(3), c.u16(), c.u16())
	}
}

// readEVFRecords reads version 4's records, which add to the time and position.
func readEVFRecords(c *cursor, p *playback) error {
	for range c.u16() {
		c.terminated() // the name of a statistic
	}
	var ms int64
	var x, y int
	for !c.short {
		switch code := c.u8(); {
		case code == evfEnd:
			c.skip(c.u16()) // the checksum
			if !c.short {
				return nil
			}
		case code <= int(middleToggle):
			ms, x, y = ms+c.number(1), x+c.i16(), y+c.i16()
			p.play(event(code), ms, x, y)
		case code == evfGap:
			ms += c.number(2)
		case code >= 81 && code <= 83, code == 99: // the game's status
			ms += c.number(1)
		case code >= 100 && code <= 121: // a cell's new look
			ms += c.number(1)
			c.skip(2)
		case code == 200: // a statistic that is a number
			ms += c.number(1)
			c.skip(2 + 8)
		case code == 201: // one that is text
			ms += c.number(1)
			c.skip(2)
			c.terminated()
		default:
			return unknownEvent(code)
		}
	}
	return cutShort()
}
