package replayfile

import (
	"bytes"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// classicLevels are beginner, intermediate and expert as other programs have
// them.
func classicLevels() [3]board.Spec {
	return [...]board.Spec{board.NewSpec(8, 8, 10), board.NewSpec(16, 16, 40), board.NewSpec(16, 30, 99)}
}

// readAVF reads Minesweeper Arbiter's format: the mines, a summary in brackets,
// events of eight bytes, and a few lines of text.
func readAVF(data []byte, p *playback) error {
	c := cursor{rest: data}
	version := c.u8()
	c.skip(4)
	var spec board.Spec
	switch level := c.u8(); {
	case c.short:
		return cutShort()
	case level >= 3 && level <= 5:
		spec = classicLevels()[level-3]
	case level == 6:
		spec.Cols, spec.Rows, spec.Mines = c.u8()+1, c.u8()+1, c.u16()
	default:
		return fault.New(fault.BadFile, "it has the unknown level %d", level)
	}
	if err := p.readMines(&c, spec, cellOrder{rowFirst: true, from: 1}); err != nil {
		return err
	}
	readAVFSummary(&c, p)
	if err := readAVFEvents(&c, p); err != nil {
		return err
	}
	if end := bytes.LastIndex(c.rest, []byte("\rMinesweeper Arbiter")); end >= 0 {
		p.Player = cleanName(c.rest[bytes.LastIndexByte(c.rest[:end], '\r')+1 : end])
	} else if version >= 49 { // how older versions end is not known
		return cutShort()
	}
	return nil
}

// readAVFSummary finds text such as "[2|18.10.2022.20:15:35:6606|…]". Other
// bytes before it can be '[' too.
func readAVFSummary(c *cursor, p *playback) {
	b, start := c.rest, 0
	for start+2 < len(b) && (b[start] != '[' || b[start+1] < '0' || b[start+1] > '3' || b[start+2] != '|') {
		start++
	}
	p.marks = start >= 2 && b[start-2] == 17
	c.skip(start)
	summary := c.bytes(bytes.IndexByte(c.rest, ']'))
	c.skip(1)
	// The start comes second, or after the size of a custom board.
	parts := bytes.SplitN(summary, []byte("|"), 4)
	for i := 1; i < min(len(parts), 3) && p.StartedMS == 0; i++ {
		p.StartedMS = parseDate(parts[i])
	}
}

func readAVFEvents(c *cursor, p *playback) error {
	// The first event is in the first second, and less than 512 pixels in.
	for len(c.rest) > 2 && (c.rest[1] > 1 || c.rest[2] != 1) {
		c.skip(1)
	}
	for {
		b := c.bytes(8)
		if c.short {
			return cutShort()
		}
		join := func(high, low int) int { return int(b[high])<<8 | int(b[low]) }
		seconds := join(6, 2) - 1
		if seconds < 0 {
			return nil
		}
		e := avfEvent(b[0])
		if e == noEvent {
			return unknownEvent(int(b[0]))
		}
		p.play(e, int64(seconds)*1000+int64(b[4])*10, join(1, 3), join(5, 7))
	}
}

func avfEvent(code byte) event {
	switch code {
	case 1:
		return pointerMoved
	case 3:
		return leftDown
	case 5, 21:
		return leftUp
	case 9:
		return rightDown
	case 17, 145:
		return rightUp
	case 33:
		return middleDown
	case 65, 193:
		return middleUp
	case 11:
		return shiftLeftDown
	}
	return noEvent
}
