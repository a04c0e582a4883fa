package paste_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/boardfile"
	"github.com/minesweeper/minesweeper/internal/format/reading"
)

var pastes = flag.Uint64("pastes", 2000, "how many random pastes each property test tries")

// author writes a random game down in a random way.
type author struct{ *rand.Rand }

func pick[T any](a author, choices ...T) T { return choices[a.IntN(len(choices))] }

func (a author) layout() board.Layout {
	size := board.Size{Rows: pick(a, 2, 3, 4, 5, 6, 8, 9, 10, 11, 16), Cols: pick(a, 2, 3, 4, 5, 7, 8, 9, 10, 12, 30)}
	return a.layoutOf(size, pick(a, 8, 12, 16, 21, 30))
}

func (a author) layoutOf(size board.Size, percent int) board.Layout {
	layout := board.NewLayout(size)
	for _, i := range a.Perm(size.Area())[:min(max(1, size.Area()*percent/100), size.Area()-1)] {
		layout.Mines.Set(i)
	}
	return layout
}

// play opens some safe cells, with the zeros spreading, and flags some mines.
func (a author) play(layout board.Layout) board.View {
	view, numbers := board.NewView(layout.Spec()), layout.Numbers()
	var open func(int)
	open = func(i int) {
		if view.Cells[i] != board.Hidden || layout.Mines.Has(i) {
			return
		}
		if view.Cells[i] = board.Cell(numbers[i]); numbers[i] == 0 {
			for _, n := range layout.Neighbours(i, new([8]int)) {
				open(n)
			}
		}
	}
	for clicks := 1 + a.IntN(6); clicks > 0 || !slices.ContainsFunc(view.Cells, board.Cell.IsNumber); clicks-- {
		open(a.IntN(layout.Area()))
	}
	eagerness := pick(a, 0, 0.3, 0.9)
	for mine := range layout.Mines.All() {
		if view.TouchesNumber(mine) && a.Float64() < eagerness {
			view.Cells[mine] = board.Flagged
		}
	}
	return view
}

// spell writes each cell of a view, in symbols for zero, covered, flag and mine.
func (a author) spell(view board.View, symbols [4]string) (rows [][]string) {
	keycap := ""
	if strings.ContainsAny(strings.Join(symbols[:], ""), "💣🚩") {
		keycap = "\ufe0f\u20e3"
	}
	for cells := range slices.Chunk(view.Cells, view.Cols) {
		var row []string
		for _, cell := range cells {
			if at := slices.Index([]board.Cell{0, board.Hidden, board.Flagged, board.Mine}, cell); at >= 0 {
				row = append(row, symbols[at])
			} else {
				row = append(row, strconv.Itoa(int(cell))+keycap)
			}
		}
		rows = append(rows, row)
	}
	return rows
}

// arrange joins cells into lines: plain, framed, labelled or as a program's list.
func (a author) arrange(rows [][]string) string {
	all := slices.Concat(rows...)
	blanks := slices.Contains(all, " ")
	width := 1
	for _, cell := range all {
		if cell[0] < 0x80 {
			width = max(width, len([]rune(strings.TrimSuffix(cell, "\ufe0f\u20e3"))))
		}
	}
	each := func(before, between, after, joint string) string {
		var lines []string
		for r, row := range rows {
			lines = append(lines, strings.ReplaceAll(before, "N", fmt.Sprintf("%2d", r+1))+strings.Join(row, between)+after)
		}
		return strings.Join(lines, joint)
	}
	ruler := func(format, between string, from int) string {
		var labels []string
		for c := range rows[0] {
			labels = append(labels, fmt.Sprintf(format, c+from))
		}
		return strings.Join(labels, between)
	}
	space := pick(a, "", " ", " ", "  ")
	if width > 1 {
		space = " "
	}
	switch a.IntN(13) {
	case 0:
		text := each("", pick(a, ",", ";", "\t", ", "), "", pick(a, "\n", "\n", "\n\n"))
		return pick(a, text, strings.ReplaceAll(text, " ", ""))
	case 1:
		q := pick(a, `"`, "'")
		return pick(a, "", "board = ") + "[" + each("["+q, q+", "+q, q+"]", pick(a, ", ", ",\n ")) + "]"
	case 2:
		if !blanks {
			return "int[][] field = {\n" + each("    {", ", ", "}", ",\n") + "\n};"
		}
	case 3:
		rule := strings.Repeat("+---", len(rows[0])) + "+\n"
		return rule + each("| ", " | ", " |\n"+rule, "")
	case 4:
		return "|  | " + ruler("%d", " | ", 1) + " |\n" + strings.Repeat("|---", len(rows[0])+1) + "|\n" + each("| N | ", " | ", " |", "\n")
	case 5:
		if !blanks {
			return each("||", pick(a, "||||", "|| ||"), "||", "\n")
		}
	case 6:
		if width == 1 {
			text := "   " + ruler("%3d", "", 1) + "\n" + each("N   ", "  ", "", "\n")
			for range 90 * a.IntN(2) {
				text = strings.ReplaceAll(text, " \n", "\n")
			}
			return text
		}
	case 7:
		if width == 1 {
			rule := strings.Repeat("─", len(rows[0])*(1+len(space))-len(space))
			return "┌" + rule + "┐\n" + each("│", space, "│\n", "") + "└" + rule + "┘"
		}
	case 8:
		if width == 1 {
			return "[" + each(`"`, "", `"`, pick(a, ", ", ",\n")) + "]"
		}
	case 9:
		return each("[", "][", "]", "\n")
	case 10:
		if !blanks {
			return each(pick(a, "N ", "N: ", "Row N: ", "N | ", "    "), space, "", "\n")
		}
	}
	if blanks && width > 1 {
		return each("", ",", "", "\n")
	}
	return each("", space, "", "\n")
}

// prose is a sentence about some mines, from words that no table of the reader has together.
func (a author) prose() string {
	who := pick(a, "I have already located", "My friend counts", "That corner hides", "We flagged", "Perhaps", "On the left are", "So far:", "Near the 3,", "我找到了")
	what := pick(a, "%d mines", "%d bombs", "%d mines left", "%d more mines", "%d个雷", "a %dx9 patch", "%d rows", "mines: %d")
	return who + " " + fmt.Sprintf(what, 1+a.IntN(12)) + pick(a, "", ".", ", I think.", " so far!", "?", " near the top") + "\n"
}

// wrap puts words and markup around a grid.
func (a author) wrap(grid string, size board.Size, note string) string {
	if a.IntN(6) == 0 {
		grid = pick(a, fmt.Sprintln(size.Rows, size.Cols), fmt.Sprintf("%dx%d\n", size.Cols, size.Rows), fmt.Sprintf("Size: %d x %d\n", size.Rows, size.Cols)) + grid
	}
	switch a.IntN(8) {
	case 0:
		grid = "```\n" + grid + "\n```"
	case 1:
		grid = "[code]" + grid + "[/code]"
	case 2:
		grid = "> " + strings.ReplaceAll(grid, "\n", "\n> ")
	case 3:
		grid = "\x1b[1;31m" + strings.ReplaceAll(grid, "\n", "\x1b[0m\n\x1b[2m")
	}
	above := pick(a, "", a.prose(), a.prose(), "", "Help!\n", "Hi all,\n\nwhat now?\n\n", "Puzzle 17\n", "# Sunday\n", "我的棋盘\n", "See https://example.org/t/1234?page=2\n")
	below := pick(a, "", "\n"+a.prose(), "\n", "\nThanks :)\n", "\n\nAny ideas?\n", "\n\n-- \nSam\n")
	if a.IntN(2) == 0 {
		above += note
	} else {
		below += "\n" + note
	}
	return strings.ReplaceAll(above+grid+below, "\n", pick(a, "\n", "\n", "\r\n"))
}

// tally fails a test in which too many pastes were refused.
type tally struct{ tried, refused int }

func (c *tally) accepts(t *testing.T, file string, size board.Size, err error) bool {
	t.Helper()
	if size.Area() >= 30 {
		if c.tried++; err != nil {
			c.refused++
			t.Logf("refused: %v\n%s", err, file)
		}
	}
	if err != nil {
		checkRefusal(t, err)
	}
	return err == nil
}

func (c *tally) check(t *testing.T) {
	if t.Logf("%d of %d pastes of 30 cells or more were refused", c.refused, c.tried); 50*c.refused > c.tried {
		t.Error("that is over one in fifty")
	}
}

func TestLayoutsComeBackTheSameOrNotAtAll(t *testing.T) {
	var count tally
	for seed := range *pastes {
		a := author{rand.New(rand.NewPCG(seed, 1))}
		layout := a.layout()
		view := finished(layout)
		symbols := pick(a, [2]string{"0", "*"}, [2]string{".", "*"}, [2]string{" ", "X"}, [2]string{"0", "-1"}, [2]string{"0", "9"},
			[2]string{"-", "#"}, [2]string{"0", "B"}, [2]string{"⬜", "💣"}, [2]string{"_", "M"}, [2]string{".", "@"})
		if a.IntN(3) > 0 {
			symbols = pick(a, symbols, symbols, [2]string{"0", "1"}, [2]string{".", "#"}, [2]string{"o", "x"}, [2]string{"E", "M"},
				[2]string{"False", "True"}, [2]string{"0.0", "1.0"}, [2]string{"□", "■"}, [2]string{"F", "T"}, [2]string{".", "O"})
			for i, cell := range view.Cells {
				if cell.IsNumber() {
					view.Cells[i] = 0
				}
			}
		}
		note := pick(a, "", "", fmt.Sprintf("It has %d mines.\n", view.Mines))
		file := a.wrap(a.arrange(a.spell(view, [4]string{0: symbols[0], 3: symbols[1]})), layout.Size, note)
		b, err := boardfile.ReadBoard(strings.NewReader(file), "-")
		if count.accepts(t, file, layout.Size, err) && !slices.Equal(b.Layout.Lines(), layout.Lines()) {
			t.Errorf("seed %d: %v came back as %v from\n%s", seed, layout.Lines(), b.Layout.Lines(), file)
		}
	}
	count.check(t)
}

// A row that has lost or gained something must not be dropped, or pass for another.
func TestDamagedLayoutsAreNeverMisread(t *testing.T) {
	for seed := range *pastes {
		a := author{rand.New(rand.NewPCG(seed, 4))}
		layout := a.layout()
		if layout.Rows < 4 || layout.Cols < 5 {
			continue
		}
		rows := a.spell(finished(layout), [4]string{0: "0", 3: pick(a, "*", "#", "-1", "💣")})
		if a.IntN(2) == 0 {
			symbols := pick(a, [2]string{".", "*"}, [2]string{"0", "1"}, [2]string{".", "#"}, [2]string{"-", "x"}, [2]string{"E", "M"})
			for i := range layout.Area() {
				if rows[i/layout.Cols][i%layout.Cols] = symbols[0]; layout.Mines.Has(i) {
					rows[i/layout.Cols][i%layout.Cols] = symbols[1]
				}
			}
		}
		row := &rows[pick(a, 0, a.IntN(layout.Rows), layout.Rows-1)]
		switch at := a.IntN(layout.Cols); a.IntN(3) {
		case 0:
			*row = slices.Delete(*row, at, at+1)
		case 1:
			*row = append(*row, (*row)[0])
		default:
			(*row)[at] = pick(a, "q", "%", "oops", "8")
		}
		file := a.wrap(a.arrange(rows), layout.Size, "")
		if b, err := boardfile.ReadBoard(strings.NewReader(file), "-"); err == nil && !slices.Equal(b.Layout.Lines(), layout.Lines()) {
			t.Errorf("seed %d: %v came back as %v from\n%s", seed, layout.Spec(), b.Layout.Spec(), file)
		}
	}
}

func TestPositionsComeBackTheSameOrNotAtAll(t *testing.T) {
	var count tally
	for seed := range *pastes {
		a := author{rand.New(rand.NewPCG(seed, 2))}
		layout := a.layout()
		view := a.play(layout)
		symbols := pick(a, [4]string{"0", "#", "F"}, [4]string{".", "#", "F"}, [4]string{" ", "#", "F"}, [4]string{".", "x", "*"},
			[4]string{"0", ".", "F"}, [4]string{"0", ".", "*"}, [4]string{"0", "?", "x"}, [4]string{" ", "?", "*"}, [4]string{"0", "-1", "9"},
			[4]string{"0", "*", "F"}, [4]string{"B", "E", "M"}, [4]string{"⬛", "⬜", "🚩"}, [4]string{"_", "■", "P"}, [4]string{" ", "-", "!"},
			[4]string{"-", ".", "X"}, [4]string{".", "-", "F"}, [4]string{"0", "_", "M"}, [4]string{".", "H", "F"},
			[4]string{"0", " ", "F"}, [4]string{"0", " ", "*"}, [4]string{".", " ", "F"})
		flags := strings.Count(strings.Join(view.Lines(), ""), "F")
		note := pick(a, "", fmt.Sprintf("%d mines in total\n", view.Mines), fmt.Sprintf("Mines: %d\n", view.Mines), fmt.Sprintf("%d mines left\n", view.Mines-flags))
		if note == "" {
			view.Mines = board.UnknownTotal
		}
		file := a.wrap(a.arrange(a.spell(view, symbols)), view.Size, note)
		p, err := boardfile.ReadView(strings.NewReader(file), "-", board.UnknownTotal, 0)
		if _, unmet := reading.Unmet(p.View); unmet { // the solver refuses it
			err = fault.New(fault.Impossible, "impossible")
		}
		// To the solver a flag is a covered cell, and a symbol for nothing else may be taken for one.
		covered := func(v board.View) string { return strings.ReplaceAll(strings.Join(v.Lines(), " "), "F", "#") }
		if flags == layout.Mines.Count() { // what is left to open may pass for zeros
			continue
		}
		if symbols[1] == " " && err != nil { // without a frame, nothing shows where such a board ends
			continue
		}
		if count.accepts(t, file, view.Size, err) && (covered(p.View) != covered(view) || p.View.Mines != view.Mines) {
			t.Errorf("seed %d: %v with %d came back as %v with %d from\n%s", seed, view.Lines(), view.Mines, p.View.Lines(), p.View.Mines, file)
		}
	}
	count.check(t)
}

func finished(layout board.Layout) board.View {
	view := board.NewView(layout.Spec())
	for i, n := range layout.Numbers() {
		view.Cells[i] = board.Cell(n)
		if layout.Mines.Has(i) {
			view.Cells[i] = board.Mine
		}
	}
	return view
}
