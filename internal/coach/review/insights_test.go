package review

import (
	"slices"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/engine"
)

func timed(r engine.Recording, elapsedMS ...int64) engine.Recording {
	for i, ms := range elapsedMS {
		r.Moves[i].ElapsedMS = ms
	}
	return r
}

func TestTimeAndMissesGoToTheirPatterns(t *testing.T) {
	// The opening leaves 1 1 2 1 1 under the wall, and the cell at 1,3 is free.
	const wall = "..... .*.*. ..... ....."
	reveal := func(row, col int) board.Move { return board.Move{At: cellAt(row, col)} }
	flag := board.Move{Action: board.Flag, At: cellAt(2, 2)}
	chord := board.Move{Action: board.Chord, At: cellAt(3, 2)}

	game := timed(recorded(wall, reveal(4, 1), reveal(2, 3), flag, chord, reveal(2, 4)), 0, 5000, 5400, 6000, 6100)
	got := TallyOf(game, true)
	if got.Games != 1 || got.Mistake != 1 || got.Moves != 4 || got.Blunders != 1 || got.Thinking().MS != 6100 {
		t.Errorf("got %+v", got)
	}
	for pattern, want := range map[explain.Pattern]PatternTally{
		explain.OneOne:    {Timed: 1, MS: 5000},
		explain.Basic:     {Missed: 1, Fatal: 1, Timed: 1, MS: 1000},
		explain.NoPattern: {Timed: 1, MS: 100},
	} {
		if got.Patterns[pattern] != want {
			t.Errorf("%q has %+v, want %+v", pattern, got.Patterns[pattern], want)
		}
	}

	guessed := TallyOf(timed(recorded(wall, reveal(4, 1), reveal(1, 1)), 0, 900), false)
	if guessed.Patterns[explain.OneOne].Missed+guessed.Blunders+guessed.NeedlessGuesses != 0 || guessed.Resigned != 1 || guessed.Thinking().Timed != 0 {
		t.Errorf("a cell that the count proves, in a game with no times, gave %+v", guessed)
	}
	guessed = TallyOf(recorded("...*. .*.*. ..... .....", reveal(4, 1), reveal(1, 1)), false)
	if guessed.Patterns[explain.OneOne] != (PatternTally{Missed: 1}) || guessed.NeedlessGuesses != 1 {
		t.Errorf("a guess beside a 1-1 gave %+v", guessed)
	}
}

func TestAHugeBoardGetsGradesButNoProofs(t *testing.T) {
	rows := "...*. .*.*. " + strings.Repeat("..... ", MostCells/5)
	got := TallyOf(timed(recorded(rows, board.Move{At: cellAt(4, 1)}, board.Move{At: cellAt(2, 2)}), 0, 900), true)
	if got.Mistake != 1 || got.Blunders != 1 || got.Thinking() != (PatternTally{}) {
		t.Errorf("got %+v", got)
	}
}

func TestTheTrendAndWhatToDrill(t *testing.T) {
	won, lost := Tally{Games: 1, Won: 1, Moves: 50}, Tally{Games: 1, Mistake: 1, Moves: 10, Blunders: 1}
	won.Patterns[explain.Basic] = PatternTally{Timed: 45, MS: 45_000}
	won.Patterns[explain.OneOne] = PatternTally{Timed: 4, MS: 6000}
	won.Patterns[explain.Chain] = PatternTally{Timed: 1, MS: 4000}
	lost.Patterns[explain.OneTwo].Missed = 1

	in := Sum([]Tally{won, won, lost, won, lost})
	if in.Later.WinRate() != 1 || in.Later.MistakeRate() != 0 || in.Earlier.Games != 3 || in.Earlier.MistakeRate() != 100*2.0/70 || in.ToDrill() != explain.OneTwo {
		t.Errorf("got %+v", in)
	}
	in = Sum([]Tally{won, won, won})
	if in.Later.Games != 0 || in.ToDrill() != explain.Chain || !slices.Equal(in.Slow(), []explain.Pattern{explain.Basic, explain.OneOne, explain.Chain}) {
		t.Errorf("three clean wins gave %+v, and %v to drill", in, in.ToDrill())
	}
	if none := Sum(nil); none.ToDrill() != explain.NoPattern {
		t.Errorf("no games gave %v to drill", none.ToDrill())
	}
}
