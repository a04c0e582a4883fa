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

// botGame is one bot's game on one board. It is used again for the next.
type botGame struct {
	number   int
	deal     Deal
	game     *engine.Game
	view     board.View // the game's own, which would cost more to make for each turn than to send
	turns    int
	waited   time.Duration
	resigned bool

	moves  []engine.TimedMove
	opened int // how many moves there were when the last one opened a cell
}

// begin sets up a game, and makes its first reveal.
func (g *botGame) begin(number int, deal Deal) {
	*g = botGame{number: number, deal: deal, game: engine.NewOn(deal.Layout), view: board.NewView(deal.Layout.Spec()), moves: g.moves[:0]}
	g.move(board.Move{Action: board.Reveal, At: deal.Start})
}

func (g *botGame) over() bool { return g.resigned || g.game.Status().Over() }

// move plays a move that is on the board, in a game that is not over.
func (g *botGame) move(m board.Move) {
	outcome := g.game.Replay(m)
	for _, index := range outcome.Changed {
		g.view.Cells[index] = g.game.Cell(int(index))
	}
	g.moves = append(g.moves, engine.TimedMove{Move: m})
	if m.Action != board.Flag && outcome.Waste == engine.NotWasted {
		g.opened = len(g.moves)
	} else if len(g.moves)-g.opened > 2*g.game.Spec().Area() {
		g.compactMoves()
	}
}

// carryOut plays an answer's cells until the game is over.
func (g *botGame) carryOut(a answer) {
	g.resigned = len(a.cells) == 0
	for _, at := range a.cells {
		if g.over() {
			return
		}
		g.move(board.Move{Action: a.action, At: at})
	}
}

// compactMoves replaces the moves since a cell last opened with the flags that came of
// them, so that a bot that dithers cannot fill the memory.
func (g *botGame) compactMoves() {
	size := g.game.Spec().Size
	toggled := board.NewBits(size.Area())
	for _, m := range g.moves[g.opened:] {
		switch index := size.Index(m.At); {
		case m.Action != board.Flag || g.game.Position().Open.Has(index):
		case toggled.Has(index):
			toggled.Clear(index)
		default:
			toggled.Set(index)
		}
	}
	g.moves = g.moves[:g.opened]
	for index := range toggled.All() {
		g.moves = append(g.moves, engine.TimedMove{Move: board.Move{Action: board.Flag, At: size.Point(index)}})
	}
}

// result judges the game, which is over or forfeited.
func (g *botGame) result(forfeit *Forfeit, record bool) Result {
	r := Result{Turns: g.turns, Revealed: g.game.Tally().Revealed, Time: g.waited, Forfeit: forfeit}
	recording := engine.Recording{Layout: g.deal.Layout, Moves: g.moves, Resigned: !g.game.Status().Over()}
	if g.deal.Protected {
		recording.SafeStart = g.deal.Start
	}
	switch {
	case forfeit != nil:
		r.Ending = forfeit.Cause
	case g.resigned:
		r.Ending = Resigned
	case g.game.Status() == board.Won:
		return r
	case g.turns == 0:
		r.Ending = Luck // the referee's own reveal
	default:
		r.Ending = endingOf(review.VerdictOf(recording))
	}
	if record {
		recording.Moves = slices.Clone(g.moves)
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
