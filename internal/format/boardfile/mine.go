package boardfile

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// WriteMine writes JSMinesweeper's position text. Where the view shows the
// mines, they are the flags, so the file then gives the whole layout.
func WriteMine(w io.Writer, v board.View) error {
	data := fmt.Appendf(nil, "%dx%dx%d\n", v.Cols, v.Rows, v.Mines)
	for i, cell := range v.Cells {
		switch {
		case cell.IsNumber():
			data = append(data, cell.Symbol())
		case cell == board.Flagged || cell == board.Mine || cell == board.Exploded:
			data = append(data, 'F')
		default:
			data = append(data, 'H')
		}
		if (i+1)%v.Cols == 0 {
			data = append(data, '\n')
		}
	}
	_, err := w.Write(data)
	return err
}

// mineFile is a header, and the text after it.
type mineFile struct {
	board.Spec
	header int // its line
	number int // of the line that was read last
	rest   string
}

// findMineFile looks for a header.
func findMineFile(text string) (mineFile, bool) {
	for number, line := range saidLines(text) {
		line, _ = cutComment(line)
		if spec, ok := parseMineHeader(trimSeparators(line)); ok {
			for range number {
				_, text, _ = strings.Cut(text, "\n")
			}
			return mineFile{spec, number, number, text}, true
		}
	}
	return mineFile{}, false
}

// next returns the next line that says something, without its comment.
func (f *mineFile) next() (line string, more bool) {
	for f.rest != "" {
		line, f.rest, _ = strings.Cut(f.rest, "\n")
		f.number++
		if line, _ = cutComment(line); !strings.HasPrefix(line, "```") {
			if line = trimSeparators(line); line != "" {
				return line, true
			}
		}
	}
	return "", false
}

// overrules reports whether a file that is no sound .mine file should be refused
// as one, given how it was read as a grid under a size line.
func (f mineFile) overrules(size board.Size, gridErr error) bool {
	row, more := f.next()
	if !more {
		return gridErr != nil || size.Rows == 1 // or else it is a last row, with x for its mines
	}
	isMine := strings.ContainsAny(row, "HhMm") && strings.Trim(row, "0123456789HhFfMm?"+separators) == ""
	return isMine && (gridErr != nil || size != f.Size)
}

// parseMineHeader reads COLSxROWSxMINES.
func parseMineHeader(line string) (board.Spec, bool) {
	if line == "" || len(line) > longestNote || !isDigit(rune(line[0])) || !strings.ContainsAny(line, "xX×") {
		return board.Spec{}, false
	}
	parts := strings.SplitN(strings.ReplaceAll(strings.ToLower(line), "×", "x"), "x", 3)
	if len(parts) < 3 {
		return board.Spec{}, false
	}
	var numbers [3]int
	for i, part := range parts {
		n, rest, ok := cutNumber(strings.TrimSpace(part))
		if !ok || rest != "" {
			return board.Spec{}, false
		}
		numbers[i] = n
	}
	return board.NewSpec(numbers[1], numbers[0], numbers[2]), true
}

// cutNumber reads the digits that start text. A huge number is capped, for a
// range check to refuse.
func cutNumber(text string) (n int, rest string, ok bool) {
	rest = strings.TrimLeft(text, "0123456789")
	n, err := strconv.Atoi(text[:len(text)-len(rest)])
	if err != nil {
		n = math.MaxInt32
	}
	return min(n, math.MaxInt32), rest, rest != text
}

// parseMine reads the rows under the header, and returns
// the line of each row too. A cell that is known to hold a mine is board.Mine.
func (in input) parseMine(lines mineFile) (view board.View, rowLines []int, err error) {
	spec := lines.Spec
	if err := in.checkSides(lines.number, spec.Size); err != nil {
		return view, nil, err
	}
	if err := spec.Check(); err != nil {
		return view, nil, in.outOfRange(lines.number, err)
	}
	var cells []board.Cell
	for range spec.Rows {
		text, more := lines.next()
		if !more {
			return view, nil, in.bad(lines.number, i18n.M("the file ends after %d of its %d rows; add the rest, or correct COLSxROWSxMINES above them", len(rowLines), spec.Rows))
		}
		cols := 0
		for _, r := range text {
			if isSeparator(r) {
				continue
			}
			cell, ok := mineCell(r)
			if cols++; !ok {
				return view, nil, in.bad(lines.number, i18n.M("%q in column %d is not a cell; use 0 to 8, H, F, M or ?", string(r), cols))
			}
			if cols <= spec.Cols {
				cells = append(cells, cell)
			}
		}
		if cols != spec.Cols {
			return view, nil, in.bad(lines.number, i18n.M("this row has %v, not %d; correct it, or COLSxROWSxMINES above it", i18n.Count(cols, "%d cell", "%d cells"), spec.Cols))
		}
		rowLines = append(rowLines, lines.number)
	}
	if _, more := lines.next(); more {
		return view, nil, in.bad(lines.number, i18n.M("the file goes on after row %d; remove the rest, or correct COLSxROWSxMINES above it", spec.Rows))
	}
	return board.View{Spec: spec, Cells: cells}, rowLines, nil
}

func mineCell(r rune) (board.Cell, bool) {
	switch unicode.ToUpper(r) {
	case 'H':
		return board.Hidden, true
	case 'F':
		return board.Flagged, true
	case 'M', '?':
		return board.Mine, true
	}
	return board.Cell(r - '0'), r >= '0' && r <= '8'
}

func (in input) parseMinePosition(file mineFile) (board.View, error) {
	view, _, err := in.parseMine(file)
	for i, cell := range view.Cells {
		if cell == board.Mine {
			view.Cells[i] = board.Hidden
		}
	}
	return view, err
}

func (in input) parseMineBoard(file mineFile) (Board, error) {
	view, rowLines, err := in.parseMine(file)
	if err != nil {
		return Board{}, err
	}
	layout := board.NewLayout(file.Size)
	for i, cell := range view.Cells {
		if cell == board.Flagged || cell == board.Mine {
			layout.Mines.Set(i)
		}
	}
	if marked := layout.Mines.Count(); marked != file.Mines {
		return Board{}, in.bad(file.header, i18n.M("the total of mines is %d but the file marks %d with M or F, so it gives no whole layout", file.Mines, marked)).Then(fault.AnalyzeIt)
	}
	for i, number := range layout.Numbers() {
		if cell, at := view.Cells[i], file.Point(i); cell.IsNumber() && cell != board.Cell(number) {
			return Board{}, in.bad(rowLines[at.Row-1], i18n.M("the %d in column %d disagrees with the mines marked around it; correct one of them", int(cell), at.Col))
		}
	}
	return Board{Layout: layout}, nil
}
