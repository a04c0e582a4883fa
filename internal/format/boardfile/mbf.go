package boardfile

import (
	"encoding/binary"
	"encoding/hex"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// An MBF file is a byte each for the columns and the rows, the number of mines
// in 16 bits, and a byte each for every mine's column and row, from 0.
const (
	mbfHeader  = 4
	mbfMaxSide = math.MaxUint8
)

// CheckMBF returns a TooLarge fault unless MBF can hold a board of this size.
func CheckMBF(size board.Size) error {
	if size.Rows > mbfMaxSide || size.Cols > mbfMaxSide {
		return fault.New(fault.TooLarge, "an MBF file holds at most %d rows and columns, and this board is %dx%d", mbfMaxSide, size.Rows, size.Cols).Then(fault.ExportAsText)
	}
	return nil
}

// WriteMBF writes the format of Minesweeper X and Arbiter.
func WriteMBF(w io.Writer, l board.Layout) error {
	if err := CheckMBF(l.Size); err != nil {
		return err
	}
	data := binary.BigEndian.AppendUint16([]byte{byte(l.Cols), byte(l.Rows)}, uint16(l.Mines.Count()))
	for mine := range l.Mines.All() {
		data = append(data, byte(mine%l.Cols), byte(mine/l.Cols))
	}
	_, err := w.Write(data)
	return err
}

// parseMBF returns the layout, or why data is no MBF file.
func parseMBF(data []byte) (board.Layout, i18n.Message) {
	if len(data) < mbfHeader {
		return board.Layout{}, i18n.M("it is cut short")
	}
	size, mines := board.Size{Rows: int(data[1]), Cols: int(data[0])}, int(binary.BigEndian.Uint16(data[2:]))
	if size.Area() == 0 {
		return board.Layout{}, i18n.M("it has a side of 0")
	}
	if want := mbfHeader + 2*mines; len(data) != want {
		return board.Layout{}, i18n.M("it has %d bytes where its header calls for %d", len(data), want)
	}
	layout := board.NewLayout(size)
	for at := mbfHeader; at < len(data); at += 2 {
		mine := board.Point{Row: int(data[at+1]) + 1, Col: int(data[at]) + 1}
		switch {
		case !size.Contains(mine):
			return board.Layout{}, i18n.M("the mine at %v is off the %dx%d board", mine, size.Rows, size.Cols)
		case layout.Mines.Has(size.Index(mine)):
			return board.Layout{}, i18n.M("the mine at %v is listed twice", mine)
		}
		layout.Mines.Set(size.Index(mine))
	}
	return layout, i18n.Message{}
}

// findHexMBF reads an MBF file whose bytes are written in hexadecimal. It is
// found if it is sound, or if its bytes are written apart.
func findHexMBF(text string) (b Board, found bool, err error) {
	const mostBytes = mbfHeader + 2*mbfMaxSide*mbfMaxSide
	var data []byte
	pairs := 0
	for _, line := range saidLines(text[:min(len(text), mostBytes*len("0x00, "))]) {
		if colon := strings.LastIndexAny(line, ":="); colon >= 0 {
			line = line[colon+1:]
		}
		before, pairsBefore := len(data), pairs
		for field := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(separators+"'`()[]{}|", r) }) {
			digits := strings.TrimPrefix(field, "0x")
			if len(data)+len(digits)/2 > mostBytes {
				return Board{}, false, nil
			}
			if data, err = hex.AppendDecode(data, []byte(digits)); err != nil {
				data, pairs = data[:before], pairsBefore
				break
			}
			if len(digits) == 2 && digits[0] == '0' && digits[1] > '1' {
				pairs++
			}
		}
	}
	layout, problem := parseMBF(data)
	// Rows of ones and zeros are hexadecimal too.
	if problem.IsZero() && layout.Mines.Count() > 0 && slices.ContainsFunc(data, func(b byte) bool { return b&0xee != 0 }) {
		spec := layout.Spec()
		return Board{Layout: layout, Reading: i18n.M("Read as %dx%d with %v, from the bytes of an MBF file.", spec.Rows, spec.Cols, i18n.Count(spec.Mines, "%d mine", "%d mines"))}, true, nil
	}
	return Board{}, !problem.IsZero() && pairs >= mbfHeader && 4*pairs > len(data), brokenMBF(problem)
}

func brokenMBF(problem i18n.Message) error {
	return bad(0, i18n.M("this MBF file is broken (%v); save or copy it again", problem))
}
