package fair

import (
	"fmt"
	"hash/fnv"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/review"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/score"
	"github.com/minesweeper/minesweeper/internal/solver"
	"github.com/minesweeper/minesweeper/internal/solver/solvertest"
)

// played is a fair game, with what the player saw before each move.
type played struct {
	engine.Recording
	MineMover
	game  *engine.Game
	seed  uint64
	views [][]string
	moved []bool
}

func begin(layout board.Layout, seed uint64) *played {
	return &played{Recording: engine.Recording{Fair: true}, game: engine.NewOn(layout), seed: seed}
}

func (p *played) play(moves ...board.Move) {
	for _, m := range moves {
		p.views = append(p.views, p.game.View().Lines())
		p.moved = append(p.moved, p.game.MoveMines(p.MovedMines(p.game, p.seed, m)) != "")
		p.game.Replay(m)
		p.Layout, p.Moves = p.game.Layout(), append(p.Moves, engine.TimedMove{Move: m})
	}
}

// careless mostly opens a safe cell. Otherwise it guesses, by a reveal or by a
// chord on flags that it puts down at random.
func careless(t *testing.T, v board.View, random *engine.Rand) (moves []board.Move) {
	findings, err := solver.Study(v)
	if err != nil {
		t.Fatal(err)
	}
	if safe := findings.ByNumbers.Safe; len(safe) > 0 && random.Below(8) > 0 {
		at := v.Point(safe[random.Below(len(safe))])
		return []board.Move{{Action: board.FlagOff, At: at}, {Action: board.Reveal, At: at}}
	}
	index := random.Below(v.Area())
	if !v.Cells[index].IsNumber() {
		return []board.Move{{Action: board.Reveal, At: v.Point(index)}}
	}
	covered := slices.DeleteFunc(v.Neighbours(index, new([8]int)), func(n int) bool { return v.Cells[n].IsNumber() })
	flags := int(v.Cells[index])
	for i, n := range covered {
		action := board.FlagOff
		if random.Below(len(covered)-i) < flags {
			action = board.FlagOn
			flags--
		}
		moves = append(moves, board.Move{Action: action, At: v.Point(n)})
	}
	return append(moves, board.Move{Action: board.Chord, At: v.Point(index)})
}

func carelessGame(t *testing.T, seed uint64) *played {
	specs := []board.Spec{board.NewSpec(2, 8, 4), board.NewSpec(4, 5, 6), board.NewSpec(6, 6, 9), board.NewSpec(9, 9, 20)}
	spec, random := specs[seed%4], engine.NewRand(seed, 9)
	p := begin(engine.Generate(spec, board.Any, seed, spec.Middle()), seed)
	for !p.game.Status().Over() {
		p.play(careless(t, p.game.View(), &random)...)
	}
	return p
}

func TestReviewsAgreeWithWhatHappened(t *testing.T) {
	type kind struct {
		action         board.Action
		grade          review.Grade
		whileSafeWaits bool
	}
	movedFor, doomedChords := map[kind]int{}, 0
	for seed := range uint64(1500) {
		p := carelessGame(t, seed)
		if !p.Layout.Fits(p.game.Spec()) {
			t.Fatalf("seed %d: the mines ended as %v", seed, p.Layout.Lines())
		}
		r, playback := review.Of(p.Recording), engine.NewPlayback(p.Layout.Spec(), p.Recording)
		for i, m := range r.Moves {
			if again := playback.Seek(i).View.Lines(); !slices.Equal(again, p.views[i]) {
				t.Fatalf("seed %d: before move %d the player saw %v, and the last layout gives %v", seed, i+1, p.views[i], again)
			}
			lost := i == len(r.Moves)-1 && p.game.Status() == board.Lost
			if lost != (m.Grade == review.NeedlessGuess || m.Grade == review.Blunder) || p.moved[i] && !m.Guessed() || m.Poor {
				t.Fatalf("seed %d: move %d on %v is %+v; lost %v, moved %v", seed, i+1, p.views[i], m, lost, p.moved[i])
			}
			if m.Grade == review.Blunder && !r.Explain(i, playback.Seek(i).View).Mine.Mine {
				doomedChords++
			}
			if p.moved[i] {
				movedFor[kind{m.Move.Action, m.Grade, m.Lowest == 0}]++
			}
		}
		if p.game.Status() == board.Lost {
			checkExplanation(t, p, r)
		}
	}
	if doomedChords == 0 {
		t.Error("no chord was sure to lose without one provable mine")
	}
	for _, action := range []board.Action{board.Reveal, board.Chord} {
		for _, k := range []kind{{action, review.ForcedGuess, false}, {action, review.ForcedGuess, true}, {action, review.NeedlessGuess, true}} {
			if movedFor[k] == 0 {
				t.Errorf("the mines never moved for %+v: %v", k, movedFor)
			}
		}
	}
}

// checkExplanation opens the cell that a loss calls safe, in place of the last move.
func checkExplanation(t *testing.T, p *played, r review.Review) {
	loss, last := Explain(p.Recording), len(p.Moves)-1
	before := p.After(last)
	instead := r.Explain(last, before.View()).Instead
	other := &played{game: before, seed: p.seed}
	other.play(board.Move{Action: board.FlagOff, At: loss.Safe})
	covered := !before.View().At(loss.Safe).IsNumber()
	other.play(board.Move{At: loss.Safe})
	cause := map[review.Grade]score.FairCause{review.NeedlessGuess: score.NeedlessGuess, review.Blunder: score.ProvedMine}[r.Moves[last].Grade]
	if !covered || before.Status() == board.Lost || instead.Certain && instead.At != loss.Safe || loss.Cause != cause {
		t.Fatalf("seed %d: %+v on %v, where the review has %v", p.seed, loss, p.views[last], instead.At)
	}
}

// The mines that stay and the mines that move must together leave every layout
// with the right outcome as likely as any other.
func TestAGuessLeavesEveryLayoutEquallyLikely(t *testing.T) {
	v, guess := solvertest.ParseView(3, "1###", "####"), board.Move{At: board.Point{Row: 1, Col: 2}}
	const gamesOnEach = 300
	layouts, ended := solvertest.EveryLayout(v), map[uint64]int{}
	for i, mines := range layouts {
		for seed := range gamesOnEach {
			p := begin(board.Layout{Size: v.Size, Mines: board.Bits{mines}}, uint64(i*gamesOnEach+seed))
			p.play(board.Move{At: board.Point{Row: 1, Col: 1}}, guess)
			ended[p.Layout.Mines[0]]++
		}
	}
	// Of the 3 * 6 layouts, 2 * 6 leave the guess safe.
	for mines, n := range ended {
		if want := gamesOnEach * 18 / 12; len(ended) != 12 || n < want-45 || n > want+45 {
			t.Errorf("%08b is one of %d layouts, and ended %d games; want about %d", mines, len(ended), n, want)
		}
	}
}

func TestTheMinesStayWhereThePositionIsTooTangled(t *testing.T) {
	v, layout := solvertest.Lattice(40, 40, 1)
	r := engine.Recording{Layout: layout}
	for index, cell := range v.Cells {
		if cell.IsNumber() {
			r.Moves = append(r.Moves, engine.TimedMove{Move: board.Move{At: v.Point(index)}})
		}
	}
	g := r.After(len(r.Moves))
	findings, err := solver.Study(g.View())
	if err != nil || findings.ByNumbers.Exact || len(findings.ByNumbers.Safe) == 0 {
		t.Fatal("the position must be tangled, and have a safe cell", err)
	}
	for index := range v.Cells {
		if !g.Position().Open.Has(index) && !layout.Mines.Has(index) && !slices.Contains(findings.ByNumbers.Safe, index) {
			if !new(MineMover).MovedMines(g, 1, board.Move{At: v.Point(index)}).IsZero() {
				t.Error("the mines moved")
			}
			return
		}
	}
	t.Error("there was no needless guess to make")
}

// Players share seeds. If this moves, so have their games.
func TestSeededGamesNeverChange(t *testing.T) {
	sum := fnv.New64a()
	for seed := range uint64(40) {
		spec := board.NewSpec(16, 30, 140)
		p, random := begin(engine.Generate(spec, board.Any, seed, spec.Middle()), seed), engine.NewRand(seed, 9)
		for !p.game.Status().Over() {
			p.play(board.Move{At: spec.Point(random.Below(spec.Area()))})
		}
		fmt.Fprintln(sum, len(p.Moves), p.Layout.Lines())
	}
	if got, want := sum.Sum64(), uint64(0x3f71c803c676758e); got != want {
		t.Errorf("the fingerprint is %#x, want %#x", got, want)
	}
}
