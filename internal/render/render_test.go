package render

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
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
				last, label := lines[len(lines)-1], ""
				for _, line := range lines[:len(lines)-size.Rows] {
					label += line[strings.LastIndex(line, " ")+1:]
				}
				uneven := slices.ContainsFunc(lines, func(line string) bool { return ansi.StringWidth(line) != ansi.StringWidth(last) })
				if uneven || label != strconv.Itoa(size.Cols) || !strings.HasPrefix(last, strconv.Itoa(size.Rows)+" ") || !strings.HasSuffix(last, " 7") {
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
		ShellWord("周日-2"):                "周日-2",
		ShellWord("it's $HOME"):          `'it'\''s $HOME'`,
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
