package cmd

import (
	"fmt"
	"io"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// reply prints a result as JSON or as text. Only the form that is wanted is
// built, so a quiet move never draws its board.
func reply[Object any](in *invocation, object func() Object, text func(io.Writer)) error {
	if in.options.quiet {
		return nil
	}
	return replyAloud(in, object, text)
}

// replyAloud is reply whatever --quiet says.
func replyAloud[Object any](in *invocation, object func() Object, text func(io.Writer)) error {
	if in.options.json {
		return outputFailure(protocol.Write(in.out, object()))
	}
	text(in.out)
	return nil
}

// track notes the game that a command acted on.
func (in *invocation) track(g app.Summary) {
	if in.acted, in.status = true, g.Status; in.options.game == 0 {
		in.seat.follow(g)
	}
	if in.options.json {
		return
	}
	for _, n := range g.Notes {
		in.note(in.style.Note(g, n))
	}
}

// printBoard prints the game that a use case returned, with its board.
func (in *invocation) printBoard(g app.Game, err error) error {
	if err != nil {
		return err
	}
	return in.printGame(g, in.style, in.boardForm())
}

// printSwitch is printBoard for a use case that switches games.
func (in *invocation) printSwitch(g app.Game, err error) error {
	if err == nil {
		in.seat.follow(g.Summary)
	}
	return in.printBoard(g, err)
}

func (in *invocation) printGame(g app.Game, style render.Style, form protocol.BoardForm) error {
	in.track(g.Summary)
	return reply(in, func() protocol.Game {
		game := protocol.NewGameWithBoard(g, form).WithProof(g, style.Reason)
		game.Share = style.Share(g.Summary)
		return game
	}, func(w io.Writer) {
		if in.redraws {
			fmt.Fprint(w, clearScreen)
		}
		style.Game(w, g)
	})
}

func (in *invocation) boardForm() protocol.BoardForm {
	if in.options.delta {
		return protocol.ChangedCells
	}
	return protocol.WholeBoard
}

// printSummary prints a game without its board: as JSON, or as one line.
func (in *invocation) printSummary(g app.Summary, line string) error {
	in.track(g)
	return reply(in, func() protocol.Game { return protocol.NewGame(g) }, func(w io.Writer) { fmt.Fprintln(w, line) })
}

// note keeps a remark for stderr.
func (in *invocation) note(remark string) {
	if remark != "" && !in.options.quiet {
		in.notes = append(in.notes, remark)
	}
}

// remark is note for what scripts too should be told on stderr.
func (in *invocation) remark(m i18n.Message) {
	if !m.IsZero() {
		in.note(in.style.Say(m))
	}
}

func (in *invocation) printError(err error) {
	if !in.options.json {
		in.complain(err)
		return
	}
	failure := fault.From(err)
	// A failed write shows when the buffer is flushed.
	_ = protocol.Write(in.out, protocol.NewFailure(failure.Code, in.style.Failure(failure)))
}

// complain puts an error on stderr, after what came before it.
func (in *invocation) complain(err error) {
	_ = in.flush()
	fmt.Fprintln(in.env.Err, "minesweeper:", in.style.Failure(fault.From(err)))
}

// flush sends the results out, and then the notes.
func (in *invocation) flush() error {
	err := in.out.Flush()
	for _, remark := range in.notes {
		fmt.Fprintln(in.env.Err, remark)
	}
	in.notes = nil
	return outputFailure(err)
}

func outputFailure(err error) error {
	if err == nil {
		return nil
	}
	return fault.New(fault.IO, "cannot write the output (%v)", fault.Reason(err)).Then(fault.ShowGame).Wrapping(err)
}

// noJSON refuses --json where the output is a screen or another format.
func noJSON(what string) error {
	return fault.New(fault.Usage, "%s does not print JSON; leave out --json", what)
}

// warn prints news of the data file at once. That a command may have been lost is
// worth saying even under --quiet.
func (in *invocation) warn(w app.Warning) {
	if !in.options.quiet || w.Kind == app.BadMetaPage {
		fmt.Fprintln(in.env.Err, in.style.Warning(w))
	}
}
