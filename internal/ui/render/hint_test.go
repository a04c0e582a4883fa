package render

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

func adviceOn(t *testing.T, mines int, rows string) app.Advice {
	t.Helper()
	lines := strings.Fields(rows)
	v := board.NewView(board.NewSpec(len(lines), len(lines[0]), mines))
	for i, symbol := range strings.Join(lines, "") {
		v.Cells[i] = board.Cell(strings.IndexRune("012345678#F", symbol))
	}
	advice, err := app.Question{View: v, Unchecked: true}.Hint()
	if err != nil {
		t.Fatal(err)
	}
	return advice
}

func TestReasonsNeedNoBoard(t *testing.T) {
	for _, c := range []struct {
		mines      int
		rows, want string
	}{
		{1, "1#1#", "The 1 at 1,1 touches only 1 covered cell, so 1,2 is a mine. The 1 at 1,3 has its mine at 1,2, so 1,4 is safe."},
		{1, "0F#", "The 0 at 1,1 touches no mine, so 1,2 is safe. The flag at 1,2 is wrong: that cell is safe."},
		{1, "### 11#", "The 1 at 2,1 needs 1 mine, among 1,1 and 1,2. That fills the 1 at 2,2, so 1,3 is safe."},
		{2, "##### #122#", "The 2 at 2,3 needs 2 mines, but can share only 1 with the 1 at 2,2: 1,4 is a mine; 1,1 is safe."},
		{2, "### 121", "The line from 2,1 to 2,3 is a 1-2-1: 1,1 and 1,3 are mines; 1,2 is safe."},
		{1, "#1##", "Only 1 mine is left, and it must touch the 1 at 1,2, so 1,4 is safe."},
		{2, "#1##1##", "Only 2 mines are left. The 1 at 1,2 needs 1 mine and the 1 at 1,5 needs 1 mine: all 2. So 1,7 is safe."},
		{1, "## 11", "No cell is provably safe, and 1,1 is a true 50/50. No later number can settle it, so guess it now."},
	} {
		advice := adviceOn(t, c.mines, c.rows)
		if got, _ := (Style{}).Reason(advice.View, advice.Hint); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.rows, got, c.want)
		}
	}
}

func TestHintOnAWideBoardShowsThePartThatMatters(t *testing.T) {
	var out bytes.Buffer
	Style{Theme: ThemeNamed("classic"), Width: 80}.Hint(&out, adviceOn(t, 1, strings.Repeat("0", 150)+"1#1"+strings.Repeat("#", 50)))
	for line := range strings.Lines(out.String()) {
		if len(line) > 81 || !strings.Contains(out.String(), "[A]") {
			t.Fatalf("got\n%s", &out)
		}
	}
}

// Along real games, in both languages, each letter that a lesson names is on the
// board and lit, each label is named, and nearly every step fits two lines.
func TestLessonsLetterAndLightWhatTheyName(t *testing.T) {
	spec, letter := board.NewSpec(12, 12, 28), regexp.MustCompile(`\b[A-EG-VYZ]\b`)
	lines, long := 0, 0
	for seed := range uint64(150) {
		s := Style{Lang: i18n.Lang(seed % 2), Theme: ThemeNamed("classic")}
		game := engine.NewOn(engine.Generate(spec, board.Opening, seed, spec.Middle()))
		for game.Replay(board.Move{At: spec.Middle()}); !game.Status().Over(); {
			v := game.View()
			hint, _ := explain.Advise(v, board.Opening)
			l := s.HintLesson(v, hint)
			named, lit := letter.FindAllString(l.Title, -1), []string{}
			for _, line := range l.Lines {
				lines++
				if ansi.StringWidth(line.Text) > 2*77 {
					long++
				}
				named = append(named, letter.FindAllString(line.Text, -1)...)
			}
			marks := l.marks()
			for at, label := range l.Labels {
				if letter.MatchString(label) && marks[at].Label == label && marks[at].Ink != "" {
					lit = append(lit, label)
				}
			}
			slices.Sort(named)
			slices.Sort(lit)
			if !slices.Equal(slices.Compact(named), lit) {
				t.Fatalf("seed %d: %v are lit in %+v", seed, lit, l)
			}
			game.Replay(board.Move{At: hint.At})
		}
	}
	if lines < 5000 || long > lines/300 {
		t.Errorf("%d of %d lines are too long", long, lines)
	}
}
