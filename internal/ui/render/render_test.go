package render

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/ui/shellwords"
)

// Reading down from the top of the screen to a cell must give its column.
func TestLabelsStandOverTheirCells(t *testing.T) {
	for _, theme := range []string{"classic", "stars", "unicode"} {
		for _, size := range []board.Size{{Rows: 9, Cols: 9}, {Rows: 16, Cols: 30}, {Rows: 101, Cols: 120}, {Rows: 1, Cols: 1000}} {
			for _, width := range []int{0, 80} {
				view := board.NewView(board.Spec{Size: size})
				view.Cells[size.Area()-1] = 7
				var text strings.Builder
				Style{Theme: ThemeNamed(theme), Color: true, Width: width}.Board(&text, view, board.Point{Row: 1, Col: 1})

				lines := strings.Split(strings.TrimSuffix(ansi.Strip(text.String()), "\n"), "\n")
				top := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "[") })
				last, label := lines[top+size.Rows-1], ""
				cell := regexp.MustCompile(` 7( +\d+)?$`).FindStringIndex(last)
				for _, line := range lines[:top] {
					label += line[strings.LastIndex(line, " ")+1:]
				}
				uneven := slices.ContainsFunc(lines[top:top+size.Rows], func(line string) bool { return ansi.StringWidth(line) != ansi.StringWidth(last) })
				if uneven || label != strconv.Itoa(size.Cols) || !strings.HasPrefix(last, strconv.Itoa(size.Rows)+" ") ||
					cell == nil || ansi.StringWidth(last[:cell[0]+2]) != len(lines[0]) {
					t.Errorf("%s, %v, width %d: the last label is %q; uneven lines: %v", theme, size, width, label, uneven)
				}
				if width > 0 && size.Cols <= 30 && ansi.StringWidth(last) > width {
					t.Errorf("%s, %v does not fit %d columns", theme, size, width)
				}
			}
		}
	}
}

func TestADoubtIsNeverRoundedAway(t *testing.T) {
	for _, c := range []struct {
		p                     float64
		percent, wide, narrow string
	}{{0, "0%", "ok", "+"}, {1e-9, "0.1%", "1%", "a"}, {1.0 / 3, "33.3%", "33%", "a"}, {1 - 1e-9, "99.9%", "99%", "a"}, {1, "100%", "!!", "X"}} {
		m := OddsMap{bands: []band{{1, 99}}}
		if got := [...]string{Percent(c.p), m.label(c.p, FigurePitch), m.label(c.p, 2)}; got != [...]string{c.percent, c.wide, c.narrow} {
			t.Errorf("%v is %v", c.p, got)
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	for got, want := range map[string]string{
		fault.Inert("/home/小明/games.db"): "/home/小明/games.db",
		fault.Inert("a\x1b[2Jb"):         `"a\x1b[2Jb"`,
		shellwords.Quote("周日-2"):         "周日-2",
		shellwords.Quote("it's $HOME"):   `'it'\''s $HOME'`,
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestWrapKeepsFlagsAndClosingMarksWithTheirWords(t *testing.T) {
	for text, want := range map[string][]string{
		"use the --first-click flag": {"use the", "--first-click", "flag"},
		"使用 --seed 的对局算作练习局。":        {"使用 --seed", "的对局算作", "练习局。"},
		"一二三四五。六":                    {"一二三四", "五。六"},
	} {
		if got := Wrap(text, 11); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestMarksAndGuidesKeepTheColumns(t *testing.T) {
	view := board.NewView(board.NewSpec(30, 30, 1))
	at := func(row, col int) board.Point { return board.Point{Row: row, Col: col} }
	var text strings.Builder
	Style{Theme: ThemeNamed("classic"), Width: 40}.MarkedBoard(&text, view, Window{at(11, 14), at(13, 26)}, map[board.Point]Mark{
		at(11, 15): {Brackets: true}, at(11, 21): {Label: "A2"},
		at(12, 17): {Label: "p", Brackets: true}, at(12, 18): {Label: "B1"}, at(12, 26): {Brackets: true},
	})
	want := `    1 1 1 1 1 1 2 2 2 2 2 2 2
    4 5 6 7 8 9 0 1 2 3 4 5 6
11  #[#]# # # # #A2 # # # #|#  11
12  # #|#[pB1 # #|# # # # #[#] 12
13  # #|# # # # #|# # # # #|#  13
`
	if text.String() != want {
		t.Errorf("got\n%swant\n%s", &text, want)
	}
}
