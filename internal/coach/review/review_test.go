package review

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/engine"
)

func cellAt(row, col int) board.Point { return board.Point{Row: row, Col: col} }

// recorded plays moves on rows of * and dots. The first move is known to be safe.
func recorded(rows string, moves ...board.Move) engine.Recording {
	lines := strings.Fields(rows)
	r := engine.Recording{Layout: board.NewLayout(board.Size{Rows: len(lines), Cols: len(lines[0])}), SafeStart: moves[0].At}
	for i, symbol := range strings.Join(lines, "") {
		if symbol == '*' {
			r.Layout.Mines.Set(i)
		}
	}
	for _, m := range moves {
		r.Moves = append(r.Moves, engine.TimedMove{Move: m})
	}
	return r
}

func TestVerdicts(t *testing.T) {
	const corner = "*.*. ..*. .... ...."
	reveal := func(row, col int) board.Move { return board.Move{At: cellAt(row, col)} }
	for name, c := range map[string]struct {
		game     engine.Recording
		verdict  Verdict
		survival float64
		turning  []int
		last     GradedMove
	}{
		"a true 50/50": {
			recorded(corner, reveal(4, 1), reveal(1, 4), reveal(2, 4), reveal(1, 1)), Luck, 0.5, []int{3},
			GradedMove{Grade: ForcedGuess, Risk: 0.5, Lowest: 0.5, Cell: cellAt(1, 1), FiftyFifty: true, Fatal: true},
		},
		"a true 50/50 taken early": {
			recorded(corner, reveal(4, 1), reveal(1, 1)), Luck, 0.5, []int{1},
			GradedMove{Grade: ForcedGuess, Risk: 0.5, Cell: cellAt(1, 1), FiftyFifty: true, Fatal: true},
		},
		"a true 50/50 that takes two numbers to see": {
			recorded("....*.* ....... .....** ...**.. ....... .......", reveal(1, 1), reveal(1, 6), reveal(2, 6), reveal(1, 7)), Luck, 0.25, []int{3, 2, 1},
			GradedMove{Grade: ForcedGuess, Risk: 0.5, Cell: cellAt(1, 7), FiftyFifty: true, Fatal: true},
		},
		"a true 50/50 behind a wall of mines": {
			recorded("*.*...*. ***..... ........ ........", reveal(4, 8), reveal(1, 1)), Luck, 0.5, []int{1},
			GradedMove{Grade: ForcedGuess, Risk: 0.5, Cell: cellAt(1, 1), FiftyFifty: true, Fatal: true},
		},
		"a blunder after a guess": {
			recorded(corner, reveal(4, 1), reveal(1, 2), reveal(2, 3)), Mistake, 0.5, []int{2, 1},
			GradedMove{Grade: Blunder, Risk: 1, Cell: cellAt(2, 3), Fatal: true},
		},
		"a chord on a wrong flag": {
			recorded(corner, reveal(4, 1), board.Move{Action: board.Flag, At: cellAt(2, 4)}, board.Move{Action: board.Chord, At: cellAt(3, 4)}), Mistake, 1, []int{1, 2},
			GradedMove{Grade: Blunder, Risk: 1, Cell: cellAt(2, 3), Fatal: true, Misled: true},
		},
		"a poor guess": {
			recorded(".*...... *....... .......*", reveal(1, 1), reveal(1, 2)), PoorGuess, 1.0 / 3, []int{1},
			GradedMove{Grade: ForcedGuess, Risk: 2.0 / 3, Lowest: 0.05, Cell: cellAt(1, 2), Poor: true, Fatal: true},
		},
		"given up": {recorded(corner, reveal(4, 1)), Resigned, 1, nil, GradedMove{Grade: Safe}},
		"won":      {recorded("*..", reveal(1, 3)), Won, 1, nil, GradedMove{Grade: Safe}},
	} {
		r := Of(c.game)
		last, near := r.Moves[len(r.Moves)-1], func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }
		if near(last.Risk, c.last.Risk) && near(last.Lowest, c.last.Lowest) {
			c.last.Move, c.last.Exact, c.last.Risk, c.last.Lowest = last.Move, true, last.Risk, last.Lowest
		}
		if r.Verdict != c.verdict || !near(r.Survival(), c.survival) || !slices.Equal(r.TurningPoints(), c.turning) || last != c.last {
			t.Errorf("%s: got %+v, with the survival %v and the turning points %v", name, r, r.Survival(), r.TurningPoints())
		}
	}
}

// careless plays by hints, but now and then opens any covered cell.
func careless(spec board.Spec, seed uint64) engine.Recording {
	r := engine.Recording{Layout: engine.Generate(spec, board.Opening, seed, spec.Middle()), SafeStart: spec.Middle()}
	game, random := engine.NewOn(r.Layout), rand.New(rand.NewPCG(seed, 1))
	for m := (board.Move{At: spec.Middle()}); ; {
		r.Moves = append(r.Moves, engine.TimedMove{Move: m})
		game.Replay(m)
		if game.Status().Over() {
			return r
		}
		hint, _ := explain.Advise(game.View(), board.Any)
		m.At = hint.At
		if random.IntN(4) == 0 {
			m.At = spec.Point(random.IntN(spec.Area()))
		}
	}
}

func TestGradesAgreeWithProofs(t *testing.T) {
	seen := map[Verdict]int{}
	for seed := range uint64(400) {
		game := careless(board.NewSpec(8, 8, 13), seed)
		r := Of(game)
		seen[r.Verdict]++
		if VerdictOf(game) != r.Verdict {
			t.Fatalf("seed %d: the last move alone gives %s, not %s", seed, VerdictOf(game), r.Verdict)
		}
		for i, m := range r.Moves[1:] {
			if alone := GradeOpening(game.After(i+1).View(), []int{game.Layout.Index(m.Move.At)}); m.Opens() && alone.Grade != m.Grade {
				t.Fatalf("seed %d: move %d is a %s in the game, and a %s on its view", seed, i+2, m.Grade, alone.Grade)
			}
		}
		for _, i := range r.TurningPoints() {
			p := r.Explain(i, game.After(i).View())
			if p.Instead.Certain != (p.Lowest == 0) || p.Mine.Mine != (p.Grade == Blunder) ||
				p.Poor != (p.Grade == ForcedGuess && !p.FiftyFifty && 1-p.Risk < tolerance*(1-p.Instead.Probability)) {
				t.Fatalf("seed %d: %+v", seed, p)
			}
		}
	}
	if len(seen) != 4 {
		t.Errorf("not every ending was tried: %v", seen)
	}
}
