package boardfile

import (
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/paste"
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

// mineFile is a header, and the lines after it.
type mineFile struct {
	board.Spec
	header int // its line
	rows   []string
	lines  []int // of the rows
}

var mineHeader = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\d+) *[xX×] *(\d+) *[xX×] *(\d+)$`) })

// findMineFile looks for a header: COLSxROWSxMINES.
func findMineFile(text string) (f mineFile, found bool) {
	for number, line := range saidLines(text) {
		line, _ = cutComment(line)
		line = strings.TrimFunc(line, isSeparator)
		switch {
		case line == "":
		case found:
			f.rows, f.lines = append(f.rows, line), append(f.lines, number)
		case len(line) < board.MaxSide && strings.Count(strings.ToLower(line), "x")+strings.Count(line, "×") == 2:
			if match := mineHeader().FindStringSubmatch(line); match != nil {
				f.Spec, f.header, found = board.NewSpec(count(match[2]), count(match[1]), count(match[3])), number, true
			}
		}
	}
	return f, found
}

// count reads digits. A huge number is capped, for a range check to refuse.
func count(digits string) int {
	n, _ := strconv.ParseInt(digits, 10, 32)
	return int(n)
}

// overrules reports whether a file that is no sound .mine file should be refused
// as one, given how it was read as a grid under a size line.
func (f mineFile) overrules(size board.Size, gridErr error) bool {
	if f.rows == nil {
		return gridErr != nil || size.Rows == 1 // or else it is a last row, with x for its mines
	}
	isMine := strings.ContainsAny(f.rows[0], "HhMm") && strings.Trim(f.rows[0], "0123456789HhFfMm?"+separators) == ""
	return isMine && (gridErr != nil || size != f.Size)
}

// cells reads the rows under the header. A cell that is known to hold a mine is board.Mine.
func (f mineFile) cells() (cells []board.Cell, err error) {
	if err := checkSides(f.header, f.Size); err != nil {
		return nil, err
	}
	if err := f.Check(); err != nil {
		return nil, paste.OutOfRange(f.header, err)
	}
	for i, row := range f.rows {
		if i == f.Rows {
			return nil, bad(f.lines[i], i18n.M("the file goes on after row %d; remove the rest, or correct COLSxROWSxMINES above it", f.Rows))
		}
		for _, r := range row {
			if cell, ok := mineCell(r); ok {
				cells = append(cells, cell)
			} else if !isSeparator(r) {
				return nil, bad(f.lines[i], i18n.M("%q in column %d is not a cell; use 0 to 8, H, F, M or ?", string(r), len(cells)-i*f.Cols+1))
			}
		}
		if cols := len(cells) - i*f.Cols; cols != f.Cols {
			return nil, bad(f.lines[i], i18n.M("this row has %v, not %d; correct it, or COLSxROWSxMINES above it", i18n.Count(cols, "%d cell", "%d cells"), f.Cols))
		}
	}
	if len(f.rows) < f.Rows {
		return nil, bad(f.header+len(f.rows), i18n.M("the file ends after %d of its %d rows; add the rest, or correct COLSxROWSxMINES above them", len(f.rows), f.Rows))
	}
	return cells, nil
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

func (f mineFile) view() (board.View, error) {
	cells, err := f.cells()
	for i, cell := range cells {
		if cell == board.Mine {
			cells[i] = board.Hidden
		}
	}
	return board.View{Spec: f.Spec, Cells: cells}, err
}

func (f mineFile) board() (Board, error) {
	cells, err := f.cells()
	if err != nil {
		return Board{}, err
	}
	layout := board.NewLayout(f.Size)
	for i, cell := range cells {
		if cell == board.Flagged || cell == board.Mine {
			layout.Mines.Set(i)
		}
	}
	if marked := layout.Mines.Count(); marked != f.Mines {
		refusal := bad(f.header, i18n.M("the total of mines is %d but the file marks %d with M or F, so it gives no whole layout", f.Mines, marked))
		refusal.Next = fault.AnalyzeIt
		return Board{}, refusal
	}
	for i, number := range layout.Numbers() {
		if cell, at := cells[i], f.Point(i); cell.IsNumber() && cell != board.Cell(number) {
			return Board{}, bad(f.lines[at.Row-1], paste.WrongNumber(cell, at.Col))
		}
	}
	return Board{Layout: layout}, nil
}
