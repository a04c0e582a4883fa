package render

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/format/replayfile"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// carelessExpert plays by hints, but now and then opens any cell.
func carelessExpert(seed uint64) engine.Recording {
	spec, random := board.NewSpec(16, 30, 99), rand.New(rand.NewPCG(seed, 1))
	r := engine.Recording{Layout: engine.Generate(spec, board.Opening, seed, spec.Middle()), SafeStart: spec.Middle()}
	for game, m := engine.NewOn(r.Layout), (board.Move{At: spec.Middle()}); ; {
		r.Moves = append(r.Moves, engine.TimedMove{Move: m})
		game.Replay(m)
		if game.Status().Over() {
			return r
		}
		hint, _ := explain.Advise(game.View(), board.Any)
		m.At = hint.At
		if random.IntN(8) == 0 {
			m.At = spec.Point(random.IntN(spec.Area()))
		}
	}
}

func TestAnExpertReviewFitsTwoScreens(t *testing.T) {
	crowded := 0
	for seed := range uint64(60) {
		r, err := app.Replayed(replayfile.Replay{Recording: carelessExpert(seed), ElapsedMS: 98765}, nil, "ann").Review()
		if err != nil {
			t.Fatal(err)
		}
		r.Game.ID = 7
		var out bytes.Buffer
		Style{Lang: i18n.Lang(seed % 2), Theme: ThemeNamed("classic"), Width: 80}.Review(&out, r, "7")
		lines := strings.Split(strings.TrimSuffix(out.String(), "\n"), "\n")
		for _, line := range lines {
			if len(lines) > 48 || ansi.StringWidth(line) > 80 || !strings.Contains(out.String(), "[A") {
				t.Fatalf("seed %d:\n%s", seed, &out)
			}
		}
		if len(r.TurningPoints()) > 3 {
			crowded++
		}
	}
	if crowded < 10 {
		t.Errorf("only %d games had many turning points", crowded)
	}
}
