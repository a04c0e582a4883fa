package referee

import (
	"slices"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/review"
	"github.com/minesweeper/minesweeper/internal/engine"
)

// replayPaceMS is the time between a recording's moves. At a bot's own pace a
// replay would be over at once, and two runs of a match would differ.
const replayPaceMS = 200

// table is one bot's game on one board. It is used again for the next.
type table struct {
	number   int
	deal     Deal
	game     *engine.Game
	last     engine.Outcome // of the last move
	turns    int
	thought  time.Duration
	resigned bool

	moves  []engine.TimedMove
	opened int // how many moves there were when the last one opened a cell
}

// begin sets up a game, and makes its first reveal.
func (t *table) begin(number int, deal Deal) {
	*t = table{number: number, deal: deal, game: engine.NewOn(deal.Layout), moves: t.moves[:0]}
	t.move(board.Move{Action: board.Reveal, At: deal.Start})
}

func (t *table) over() bool { return t.resigned || t.game.Status().Over() }

// move plays a move that is on the board, in a game that is not over.
func (t *table) move(m board.Move) {
	t.last = t.game.Replay(m)
	t.moves = append(t.moves, engine.TimedMove{Move: m})
	if m.Action != board.Flag && t.last.Waste == engine.NotWasted {
		t.opened = len(t.moves)
	} else if len(t.moves)-t.opened > 2*t.game.Spec().Area() {
		t.squeeze()
	}
}

// squeeze replaces the moves since a cell last opened with the flags that came of
// them, so that a bot that dithers cannot fill the memory.
func (t *table) squeeze() {
	size := t.game.Spec().Size
	toggled := board.NewBits(size.Area())
	for _, m := range t.moves[t.opened:] {
		switch index := size.Index(m.At); {
		case m.Action != board.Flag || t.game.Position().Open.Has(index):
		case toggled.Has(index):
			toggled.Clear(index)
		default:
			toggled.Set(index)
		}
	}
	t.moves = t.moves[:t.opened]
	for index := range toggled.All() {
		t.moves = append(t.moves, engine.TimedMove{Move: board.Move{Action: board.Flag, At: size.Point(index)}})
	}
}

// result judges the game, which is over or forfeited.
func (t *table) result(forfeit *Forfeit, record bool) Result {
	r := Result{Turns: t.turns, Revealed: t.game.Tally().Revealed, Time: t.thought, Forfeit: forfeit}
	recording := engine.Recording{Layout: t.deal.Layout, Moves: t.moves, Resigned: !t.game.Status().Over()}
	if t.deal.Protected {
		recording.SafeStart = t.deal.Start
	}
	switch {
	case forfeit != nil:
		r.Ending = forfeit.Cause
	case t.resigned:
		r.Ending = Resigned
	case t.game.Status() == board.Won:
		return r
	case t.turns == 0:
		r.Ending = Luck // the referee's own reveal
	default:
		r.Ending = endingOf(review.VerdictOf(recording))
	}
	if record {
		recording.Moves = slices.Clone(t.moves)
		for i := range recording.Moves {
			recording.Moves[i].ElapsedMS = int64(i) * replayPaceMS
		}
		r.Recording = recording
	}
	return r
}

func endingOf(v review.Verdict) Ending {
	switch v {
	case review.Luck:
		return Luck
	case review.PoorGuess:
		return PoorGuess
	default:
		return Mistake
	}
}
