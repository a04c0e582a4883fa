package engine_test

import (
	"errors"
	"flag"
	"log"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
)

// TestMain makes the properties repeatable. The command line can still choose
// others, as in -rapid.seed=0 -rapid.checks=100000.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "1000"), flag.Set("rapid.nofailfile", "true")); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

func drawSpec(t *rapid.T) board.Spec {
	rows, cols := rapid.IntRange(1, 9).Draw(t, "rows"), rapid.IntRange(1, 9).Draw(t, "cols")
	return board.NewSpec(rows, cols, rapid.IntRange(0, rows*cols-1).Draw(t, "mines"))
}

func drawPoint(t *rapid.T, size board.Size) board.Point {
	return board.Point{Row: rapid.IntRange(1, size.Rows).Draw(t, "row"), Col: rapid.IntRange(1, size.Cols).Draw(t, "col")}
}

// pair is a game and its model, played side by side.
type pair struct {
	game    *engine.Game
	history engine.History
	model   model
	earlier []model // before each move that undo can take back
}

func (p *pair) move(t *rapid.T, move board.Move) {
	if p.model.tally().Status.Over() {
		if _, err := p.game.Apply(move); !errors.Is(err, engine.ErrOver) {
			t.Fatalf("%v after the end: %v", move, err)
		}
		return
	}
	before := p.model.clone()
	changed := p.model.play(move)
	outcome, err := p.game.Apply(move)
	if err != nil || changed != (outcome.Waste == engine.NotWasted) {
		t.Fatalf("%v: waste %d, error %v; the model changed: %t", move, outcome.Waste, err, changed)
	}
	var got []int
	for _, i := range slices.Sorted(slices.Values(outcome.Changed)) {
		got = append(got, int(i))
	}
	if want := before.differences(&p.model); !slices.Equal(got, want) {
		t.Fatalf("%v changed %v, want %v", move, got, want)
	}
	p.history = append(p.history, engine.Event{Move: move, Wasted: !changed})
	if changed {
		p.earlier = append(p.earlier, before)
	}
}

func (p *pair) undo(t *rapid.T) {
	if len(p.earlier) == 0 {
		t.Skip("nothing to undo")
	}
	game, model, last := p.game, p.model, len(p.earlier)-1
	p.model, p.earlier = p.earlier[last], p.earlier[:last]
	p.model.started = model.started
	p.history = append(p.history, engine.Event{Undo: true})
	p.replay(t)
	got, want := slices.Collect(p.game.Differences(game)), p.model.differences(&model)
	if !slices.Equal(got, want) || p.game.Position().Equal(game.Position()) {
		t.Fatalf("undo changed %v, want %v", got, want)
	}
}

func (p *pair) replay(t *rapid.T) {
	var err error
	p.game, err = engine.Replay(p.game.Spec(), p.game.Layout(), p.history)
	if err != nil {
		t.Fatal(err)
	}
}

// chordWithFlags flags as many neighbours as the number asks for, the right
// ones or not, and chords. Moves at random would seldom get that far.
func (p *pair) chordWithFlags(t *rapid.T) {
	open := slices.DeleteFunc(p.model.points(), func(q board.Point) bool { return !p.model.open[q] })
	if len(open) == 0 {
		t.Skip("nothing is open")
	}
	at := rapid.SampledFrom(open).Draw(t, "number")
	around, right := p.model.around(at), rapid.Bool().Draw(t, "right")
	for _, q := range around {
		if p.model.flags.count(around) < p.model.mines.count(around) && (!right || p.model.mines[q]) {
			p.move(t, board.Move{Action: board.FlagOn, At: q})
		}
	}
	p.move(t, board.Move{Action: board.Chord, At: at})
}

func (p *pair) check(t *rapid.T) {
	g, m := p.game, &p.model
	tally := m.tally()
	switch {
	case g.Tally() != tally:
		t.Fatalf("tally %+v, want %+v", g.Tally(), tally)
	case !slices.Equal(g.View().Cells, m.view(tally.Status.Over())):
		t.Fatalf("view %v, want %v", g.View().Cells, m.view(tally.Status.Over()))
	case !slices.Equal(g.Peek().Cells, m.view(true)):
		t.Fatalf("peek %v, want %v", g.Peek().Cells, m.view(true))
	case !slices.Equal(g.Exploded(), m.exploded()):
		t.Fatalf("exploded %v, want %v", g.Exploded(), m.exploded())
	case g.Figures() != m.figures():
		t.Fatalf("figures %+v, want %+v", g.Figures(), m.figures())
	case slices.ContainsFunc(p.history.Standing(), func(e engine.Event) bool { return !e.Wasted }) != (len(p.earlier) > 0) || len(p.history.Standing()) != m.moves:
		t.Fatalf("history %+v, want %d moves of which %d to undo", p.history, m.moves, len(p.earlier))
	}
}

func TestGamesAgreeWithTheModel(t *testing.T) {
	actions := rapid.SampledFrom([]board.Action{board.Reveal, board.Flag, board.Mark, board.Chord, board.FlagOn, board.FlagOff})
	rapid.Check(t, func(t *rapid.T) {
		spec := drawSpec(t)
		layout := engine.Generate(spec, board.Any, rapid.Uint64().Draw(t, "seed"), spec.Middle())
		p := pair{game: engine.NewOn(layout), model: newModel(layout.Lines())}
		t.Repeat(map[string]func(*rapid.T){
			"": p.check,
			"move": func(t *rapid.T) {
				p.move(t, board.Move{Action: actions.Draw(t, "action"), At: drawPoint(t, spec.Size)})
			},
			"reveal": func(t *rapid.T) { p.move(t, board.Move{Action: board.Reveal, At: drawPoint(t, spec.Size)}) },
			"chord":  p.chordWithFlags,
			"undo":   p.undo,
			"replay": p.replay,
			"restore": func(*rapid.T) {
				p.game = engine.Restore(spec, layout, p.game.Position(), p.game.Tally())
			},
		})
	})
}

func TestLayoutsKeepTheirRule(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		spec := drawSpec(t)
		start := drawPoint(t, spec.Size)
		rule := rapid.SampledFrom([]board.FirstClick{board.Opening, board.Safe, board.Any}).Draw(t, "rule")
		layout := engine.Generate(spec, rule, rapid.Uint64().Draw(t, "seed"), start)
		m := newModel(layout.Lines())
		if layout.Spec() != spec || len(m.mines) != spec.Mines || rule != board.Any && m.mines[start] {
			t.Fatalf("got %q", layout.Lines())
		}
		ring := m.around(start)
		overflow := max(0, spec.Mines-(spec.Area()-1-len(ring)))
		if rule == board.Opening && m.mines.count(ring) != overflow || engine.Crowded(spec, start) != (overflow > 0) {
			t.Fatalf("got %q, want %d mines around the start", layout.Lines(), overflow)
		}
		if got, want := engine.Measure(layout), m.figures(); got != want {
			t.Fatalf("figures %+v, want %+v", got, want)
		}
	})
}
