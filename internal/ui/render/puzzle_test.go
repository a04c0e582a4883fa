package render

import (
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/coach/puzzle"
	"github.com/minesweeper/minesweeper/internal/persist"
)

func TestAWrongAnswerIsShownWhyTheBetterCellIsSafe(t *testing.T) {
	provesTarget := regexp.MustCompile(`\bB\b[^.:;]* safe`)
	for seed := range uint64(24) {
		a := app.App{Store: persist.Open(filepath.Join(t.TempDir(), "games.db")), Now: time.Now, NewSeed: func() uint64 { return seed }, Player: "ann"}
		g, err := a.Train(t.Context(), app.Topic{Drill: puzzle.Drill(explain.Patterns()[seed%8])})
		if err != nil {
			t.Fatal(err)
		}
		v := g.View()
		for cell, shown := range v.Cells {
			if proof, _ := explain.Prove(v, v.Point(cell)); !proof.Mine || shown != board.Hidden {
				continue
			}
			g.Status, g.Puzzle.Answer = board.Lost, v.Point(cell)
			l := Style{Theme: ThemeNamed("classic")}.PuzzleAnswer(g)
			if !slices.ContainsFunc(l.Lines, func(line LessonLine) bool { return line.Step > 0 && provesTarget.MatchString(line.Text) }) {
				t.Errorf("seed %d: no step shows B safe in %+v", seed, l)
			}
		}
	}
}
