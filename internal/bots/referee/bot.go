package referee

import (
	"context"
	"slices"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/solver/guess"
)

// Bot is a program, or one of the solver's strategies.
type Bot struct {
	Name    string
	Label   string   // stands for it in the names of files
	Command []string // a program and its arguments, or one of BuiltInNames alone
}

// BuiltInNames lists the bots that need no program, in the order of the
// solver's strategies.
func BuiltInNames() []string {
	names := guess.StrategyNames()
	names[guess.Best] = "solver"
	return names
}

// IsProgram reports whether the bot runs as a process.
func (b Bot) IsProgram() bool {
	return len(b.Command) > 1 || !slices.Contains(BuiltInNames(), b.Command[0])
}

// contestant plays one game after another for a bot.
type contestant interface {
	// play goes on until the game is over, resigned or forfeited, or ctx ends. An
	// error says that the bot cannot start.
	play(ctx context.Context, g *botGame) (*Forfeit, error)
	// leave reports whether the bot had an answer left over.
	leave() (outOfStep bool)
}

// newContestant starts a bot. Its processes are killed when ctx ends.
func newContestant(ctx context.Context, bot Bot, m *Match) (contestant, error) {
	if bot.IsProgram() {
		p := &program{match: ctx, command: bot.Command, moveTime: m.MoveTime, startUp: m.StartUp}
		return p, p.start()
	}
	return &builtIn{strategy: guess.Strategy(slices.Index(BuiltInNames(), bot.Command[0]))}, nil
}

// builtIn is the solver as a contestant. It has no time limit, so that it plays the
// same on every machine.
type builtIn struct {
	strategy guess.Strategy
	spec     board.Spec
	solver   *guess.Planner
}

func (b *builtIn) play(ctx context.Context, g *botGame) (*Forfeit, error) {
	began := time.Now()
	if spec := g.game.Spec(); spec != b.spec {
		b.spec, b.solver = spec, guess.NewPlanner(spec, b.strategy)
	}
	b.solver.Reset()
	// As in simulate, the solver hears of one cell at a time, and itself asks for
	// those that a flood has opened. So both play the very same game.
	for index := b.spec.Index(g.deal.Start); !g.over() && ctx.Err() == nil; {
		b.solver.Opened(index, int(g.game.Cell(index)))
		index = b.solver.Next().Index
		if !g.game.Position().Open.Has(index) {
			g.turns++
			g.move(board.Move{Action: board.Reveal, At: b.spec.Point(index)})
		}
	}
	g.waited = time.Since(began)
	return nil, nil
}

func (*builtIn) leave() bool { return false }
