package replayfile

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// MaxEVFSide is the most rows or columns that EVF holds.
const MaxEVFSide = math.MaxUint8

// About is what a file says beside the game.
type About struct {
	Program, Version, Player string
	StartedMS                int64 // Unix milliseconds; RAWVF leaves it out
	ElapsedMS                int64 // the game's time, which a resignation can put after the last move
}

// timedEvent is an event at the middle of a cell.
type timedEvent struct {
	event
	at board.Point
	ms int64
}

func (e timedEvent) pixel() (x, y int) {
	return e.at.Col*cellPixels - cellPixels/2, e.at.Row*cellPixels - cellPixels/2
}

// clickLog is a game as the events that a file can hold.
type clickLog struct {
	events        []timedEvent
	elapsedMS     int64
	won, flagless bool
}

// newClickLog starts the clock at the first opened cell. It leaves out question
// marks, what changes nothing before that cell, and a wasted FlagOn or FlagOff
// that would toggle the flag as a click.
func newClickLog(r engine.Recording, about About) (clickLog, error) {
	s := clickLog{flagless: true}
	game := engine.NewOn(r.Layout)
	var firstMS int64
	for _, m := range r.Moves {
		waiting := game.Status() == board.Ready
		waste := game.Replay(m.Move).Waste
		if m.Action == board.Mark || waiting && waste != engine.NotWasted || waste == engine.AlreadyFlagged || waste == engine.NotFlagged {
			continue
		}
		if waiting {
			firstMS = m.ElapsedMS
		}
		s.elapsedMS = max(s.elapsedMS, m.ElapsedMS-firstMS)
		press, release := eventsOf(m.Action)
		s.events = append(s.events, timedEvent{press, m.At, s.elapsedMS}, timedEvent{release, m.At, s.elapsedMS})
		s.flagless = s.flagless && game.Tally().Flags == 0
	}
	if game.Status() == board.Ready {
		return s, fault.New(fault.NotStarted, "a replay needs at least one open cell").Then(fault.RevealCell)
	}
	// Neither format has an event for giving up, but an unfinished game lasts until its last one.
	if endMS := about.ElapsedMS - firstMS; r.Resigned && endMS > s.elapsedMS {
		s.events, s.elapsedMS = append(s.events, timedEvent{pointerMoved, s.events[len(s.events)-1].at, endMS}), endMS
	}
	if s.elapsedMS > maxElapsedMS {
		return s, fault.New(fault.TooLarge, "a replay cannot be written: %v", tooLong())
	}
	s.won = game.Status() == board.Won
	return s, nil
}

func eventsOf(action board.Action) (press, release event) {
	switch action {
	case board.Reveal:
		return leftDown, leftUp
	case board.Chord:
		return middleDown, middleUp
	default:
		return rightDown, rightUp
	}
}

// WriteEVF writes version 4, with only the records that other programs read.
func WriteEVF(w io.Writer, r engine.Recording, about About) error {
	if size := r.Layout.Size; max(size.Rows, size.Cols) > MaxEVFSide {
		return fault.New(fault.TooLarge, "EVF holds at most %d rows and columns, and this board is %dx%d; RAWVF can hold it", MaxEVFSide, size.Rows, size.Cols)
	}
	s, err := newClickLog(r, about)
	if err != nil {
		return err
	}
	out := evfHeader(r.Layout, s, about)
	u16 := func(n int) { out = binary.BigEndian.AppendUint16(out, uint16(n)) }
	var last sample
	for _, e := range s.events {
		gap := e.ms - last.ms
		if gap > math.MaxUint8 {
			for ; gap > 0; gap -= min(gap, math.MaxUint16) {
				out = append(out, evfGap)
				u16(int(min(gap, math.MaxUint16)))
			}
		}
		x, y := e.pixel()
		out = append(out, byte(e.event), byte(gap))
		u16(x - last.x)
		u16(y - last.y)
		last = sample{ms: e.ms, x: x, y: y}
	}
	_, err = w.Write(append(out, evfEnd, 0, 0)) // and a checksum of no bytes
	return err
}

// evfHeader is everything before the records.
func evfHeader(layout board.Layout, s clickLog, about About) []byte {
	var summary byte
	if s.won {
		summary |= evfWon
	}
	if s.flagless {
		summary |= evfFlagless
	}
	order := binary.BigEndian
	out := []byte{evfVersion, summary, 0, byte(layout.Rows), byte(layout.Cols)}
	out = order.AppendUint16(out, uint16(layout.Mines.Count()))
	out = append(out, cellPixels, 0, 0) // and the standard mode
	out = order.AppendUint16(out, uint16(engine.Measure(layout).BBBV))
	out = order.AppendUint32(out, uint32(s.elapsedMS))
	out = append(out, "XX"...) // no country
	out = order.AppendUint64(out, uint64(about.StartedMS*1000))
	out = order.AppendUint64(out, uint64((about.StartedMS+s.elapsedMS)*1000))
	out = fmt.Appendf(out, "%s %s\x00%s\x00", about.Program, about.Version, cleanName([]byte(about.Player)))
	out = append(out, 0, 0, 0, 0) // no tournament, distinguishing text or device
	cells := make([]byte, (layout.Area()+7)/8)
	for mine := range layout.Mines.All() {
		cells[mine/8] |= 0x80 >> (mine % 8)
	}
	return append(append(out, cells...), 0, 0) // and no statistics
}

// WriteRAWVF writes the text format, revision 6.
func WriteRAWVF(w io.Writer, r engine.Recording, about About) error {
	s, err := newClickLog(r, about)
	if err != nil {
		return err
	}
	spec, levels := r.Layout.Spec(), classicLevels()
	level := [...]string{"Custom", "Beginner", "Intermediate", "Expert"}[1+slices.Index(levels[:], spec)]
	seconds := func(ms int64) string { return fmt.Sprintf("%d.%03d", ms/1000, ms%1000) }

	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "RawVF_Version: Rev6\nProgram: %s\nVersion: %s\nPlayer: %s\n", about.Program, about.Version, cleanName([]byte(about.Player)))
	fmt.Fprintf(out, "Level: %s\nWidth: %d\nHeight: %d\nMines: %d\nMarks: Off\n", level, spec.Cols, spec.Rows, spec.Mines)
	fmt.Fprintf(out, "Time: %s\nBBBV: %d\nMode: Classic\nBoard:\n", seconds(s.elapsedMS), engine.Measure(r.Layout).BBBV)
	for _, row := range r.Layout.Lines() {
		fmt.Fprintln(out, strings.ReplaceAll(row, ".", "0"))
	}
	fmt.Fprintln(out, "Events:")
	for _, e := range s.events {
		x, y := e.pixel()
		fmt.Fprintf(out, "%s %s %d %d (%d %d)\n", seconds(e.ms), e.rawvfName(), e.at.Col, e.at.Row, x, y)
	}
	return out.Flush()
}
