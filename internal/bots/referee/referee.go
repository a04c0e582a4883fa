// Package referee has bots play the same boards, with the engine judging every
// move, and says how they compare. docs/match.md gives the line protocol.
package referee

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/inorder"
)

// Match says who plays which boards.
type Match struct {
	Bots     []Bot
	Games    int
	Jobs     int           // games played at once; 0 is one for each core, which is also the most
	MoveTime time.Duration // for each answer of a program
	StartUp  time.Duration // added to the time for a process's first answer
	Record   bool          // give each lost game's Recording

	// Deal returns a game's board; games are counted from 1. It is called from
	// several goroutines at once.
	Deal func(ctx context.Context, game int) (Deal, error)
	// Played, if not nil, hears of the games in order, each once every bot has
	// played it. Its error ends the match.
	Played func(Game) error
}

// Deal is a game's board.
type Deal struct {
	Layout    board.Layout
	Start     board.Point // the referee's first reveal
	Protected bool        // Start was known to be safe

	Seed uint64 // that laid the mines, unless they are a File's
	File string
	// Repeat says that an earlier game had this layout. A program is started
	// afresh for it, so that it remembers nothing.
	Repeat bool
}

// GameSeed derives a game's seed from the match's. It is one-way: a bot that works
// out one game's seed from its mines learns nothing of another's. Matches' seeds
// are shared, so its results must never change.
func GameSeed(matchSeed uint64, game int) uint64 {
	text := append(make([]byte, 0, 64), "minesweeper match"...)
	text = binary.BigEndian.AppendUint64(text, matchSeed)
	sum := sha256.Sum256(binary.BigEndian.AppendUint64(text, uint64(game)))
	return binary.BigEndian.Uint64(sum[:])
}

// Guessable reports whether a bot could find a match's seed by trying each in turn.
func Guessable(matchSeed uint64) bool { return matchSeed < 1<<40 }

// Game is one board, and what each bot made of it.
type Game struct {
	Number int
	Deal
	Results []Result // in the order of the bots
}

// Run plays the match. If ctx ends first, the report is that of the first
// Report.Games games, and the error is nil. The bots' processes, and those that
// they started, are gone when it returns. A process can hold one match at a time.
func Run(ctx context.Context, m Match) (Report, error) {
	if slices.ContainsFunc(m.Bots, Bot.IsProgram) {
		defer adoptOrphans()()
	}
	// Each job has a contestant of its own for each bot.
	teams := make([]team, max(min(inorder.Jobs(m.Jobs), m.Games), 1))
	report := newReport(m)
	defer dismiss(teams, report.Bots) // which the returned report shares
	for job := range teams {
		for _, bot := range m.Bots {
			p, err := newContestant(ctx, bot, &m)
			if err != nil {
				return Report{}, err
			}
			teams[job] = append(teams[job], p)
		}
	}

	for game, err := range inorder.Run(ctx, m.Games, len(teams), func(job int) inorder.Task[Game] {
		var g botGame
		return func(ctx context.Context, i int) (Game, error) { return teams[job].play(ctx, &m, &g, i+1) }
	}) {
		if err != nil && errors.Is(err, ctx.Err()) {
			break
		}
		if err == nil && m.Played != nil {
			err = m.Played(game)
		}
		if err != nil {
			return Report{}, err
		}
		report.add(game)
	}
	return report, nil
}

// team is the contestants of one job. They take turns, so none slows another down.
type team []contestant

func (contestants team) play(ctx context.Context, m *Match, g *botGame, number int) (Game, error) {
	deal, err := m.Deal(ctx, number)
	if err != nil {
		return Game{}, err
	}
	game := Game{number, deal, make([]Result, len(contestants))}
	for i, p := range contestants {
		g.begin(number, deal)
		forfeit, err := p.play(ctx, g)
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return Game{}, err
		}
		game.Results[i] = g.result(forfeit, m.Record)
	}
	return game, nil
}

// dismiss lets the contestants leave side by side, as each may take its time, and marks
// the bots that were out of step.
func dismiss(teams []team, bots []Standing) {
	var leaving sync.WaitGroup
	var marking sync.Mutex
	for _, contestants := range teams {
		for bot, p := range contestants {
			leaving.Go(func() {
				if p.leave() {
					marking.Lock()
					defer marking.Unlock()
					bots[bot].OutOfStep = true
				}
			})
		}
	}
	leaving.Wait()
}
