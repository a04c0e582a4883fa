package replayfile

import (
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
)

const rmvSignature = "*rmv"

// rmvSections are the parts of the file that are read.
type rmvSections struct {
	version                                       int
	player, board, earlyFlags, properties, events cursor
}

// readRMV reads Viennasweeper's format: a table of lengths, and eight sections.
func readRMV(data []byte, p *playback) error {
	s, err := splitRMV(data)
	if err != nil {
		return err
	}
	if s.player.u16() > 0 {
		p.Player = cleanName(s.player.counted())
	}
	p.StartedMS = plausibleMS(time.Unix(s.board.number(4), 0))
	var spec board.Spec
	spec.Cols, spec.Rows, spec.Mines = s.board.u8(), s.board.u8(), s.board.u16()
	if err := p.readMines(&s.board, spec, cellOrder{}); err != nil {
		return err
	}

	p.marks = s.properties.u8() != 0
	s.properties.skip(1)
	p.setMode(s.properties.u8())
	if s.version == 2 {
		s.properties.skip(3)
		if err := p.setCellSide(s.properties.u8()); err != nil {
			return err
		}
	}
	for range s.earlyFlags.u16() {
		col, row := s.earlyFlags.u8(), s.earlyFlags.u8()
		if s.earlyFlags.short {
			return cutShort()
		}
		p.play(earlyFlag, 0, col*p.cellSide, row*p.cellSide)
	}
	return readRMVEvents(&s.events, s.version, p)
}

func splitRMV(data []byte) (s rmvSections, err error) {
	c := cursor{rest: data}
	signature := c.bytes(len(rmvSignature))
	var unused cursor
	var order [8]*cursor
	switch s.version = c.u16(); {
	case c.short:
		return s, cutShort()
	case string(signature) != rmvSignature:
		return s, fault.New(fault.BadFile, "it does not begin with %s", rmvSignature)
	case s.version == 1:
		order = [...]*cursor{&unused, &unused, &s.player, &s.board, &s.earlyFlags, &s.properties, &s.events, &unused}
	case s.version == 2:
		order = [...]*cursor{&unused, &s.player, &s.board, &s.earlyFlags, &s.properties, &unused, &s.events, &unused}
		c.skip(2) // the program
	default:
		return s, unknownVersion(s.version)
	}
	c.skip(4) // the file's length, which version 2 misstates
	lengths := cursor{rest: c.bytes(7*2 + 4)}
	for _, section := range order {
		size := 2
		if section == &s.events {
			size = 4
		}
		section.rest = c.bytes(int(lengths.number(size)))
	}
	if c.short {
		return s, cutShort()
	}
	return s, nil
}

func readRMVEvents(c *cursor, version int, p *playback) error {
	var ms int64
	var x, y int
	pressed := false
	for {
		switch code := c.u8(); {
		case c.short:
			return cutShort()
		case code >= int(pointerMoved) && code <= int(middleUp):
			ms = c.number(3)
			c.skip(1)
			x, y = c.i16(), c.i16()
			if version == 1 {
				x, y = x-12, y-56 // from the window's corner
			}
			if !pressed { // recording starts at the first release
				p.play(leftDown, ms, x, y)
				pressed = true
			}
			p.play(event(code), ms, x, y)
		case code == 28 && version == 2: // a short step of the pointer
			ms += c.number(1)
			step := int8(c.u8())
			x, y = x+int(step>>4), y+int(step<<4>>4)
			p.play(pointerMoved, ms, x, y)
		case code == 0 && version == 1:
			c.skip(4)
		case code >= 9 && code <= 14, code >= 18 && code <= 27: // a cell's new look
			c.skip(2)
		case code >= 15 && code <= 17: // the end, with the time claimed
			c.skip(3)
			if !c.short {
				return nil
			}
		default:
			return unknownEvent(code)
		}
	}
}
