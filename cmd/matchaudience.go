package cmd

import (
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/minesweeper/minesweeper/internal/bots/referee"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// matchAudience passes each game on as it ends: to the screen, the CSV and the folder.
type matchAudience struct {
	in       *invocation
	match    referee.Match
	bar      *progress
	rows     *rowPrinter // nil without --csv
	keeper   *keeper     // nil without --keep
	forfeits []int       // so far, for each bot; nil if they are not told as they happen
}

func newMatchAudience(in *invocation, flags *matchFlags, match referee.Match, about render.MatchAbout) (a *matchAudience, err error) {
	a = &matchAudience{in: in, match: match, bar: newProgress(in, i18n.Key("Refereeing"))}
	if flags.csv {
		a.rows = newRowPrinter(in, a.bar, protocol.MatchCSVHeader)
	}
	// A report in words has room for the forfeits, if nobody is watching.
	if !in.options.quiet && (flags.csv || in.options.json || in.env.onScreen(in.env.Err)) {
		a.forfeits = make([]int, len(match.Bots))
	}
	if flags.keep != "" {
		a.keeper, err = newKeeper(in, flags.keep, match, about.Repeats > 0)
	}
	return a, err
}

// watch runs the match. No signal that can be caught ends the program meanwhile,
// for the bots would outlive it.
func (a *matchAudience) watch() (referee.Report, error) {
	enders := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		enders = append(enders, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(a.in.ctx, enders...)
	defer stop()
	brokenPipes := make(chan os.Signal, 1)
	signal.Notify(brokenPipes, syscall.SIGPIPE)
	defer signal.Stop(brokenPipes)
	defer a.bar.erase()

	a.bar.next = time.Time{} // at once, or a stuck bot would leave the screen blank for seconds
	a.bar.report(0, a.match.Games)
	match := a.match
	match.Played = a.played
	return referee.Run(ctx, match)
}

func (a *matchAudience) played(game referee.Game) error {
	for i, result := range game.Results {
		if result.Forfeit == nil || a.forfeits == nil {
			continue
		}
		if a.forfeits[i]++; a.forfeits[i] <= referee.ForfeitsShown {
			a.bar.erase()
			a.in.style.Forfeit(a.in.env.Err, a.match.Bots[i], referee.GameForfeit{Game: game.Number, Forfeit: *result.Forfeit})
			fmt.Fprintln(a.in.env.Err)
		}
	}
	if a.keeper != nil {
		if err := a.keeper.keep(game); err != nil {
			return err
		}
	}
	if a.rows != nil {
		if err := a.rows.print(func(w io.Writer) error { return protocol.WriteMatchRows(w, a.match.Bots, game) }); err != nil {
			return err
		}
	}
	a.bar.report(game.Number, a.match.Games)
	return nil
}
