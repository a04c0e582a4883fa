package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// Reply prints a result as JSON or as text. Only the form that is wanted is
// built, so a quiet move never draws its board.
func Reply[Object any](in *Invocation, object func() Object, text func(io.Writer)) error {
	if in.Options.Quiet {
		return nil
	}
	return ReplyAloud(in, object, text)
}

// ReplyAloud is Reply whatever --quiet says.
func ReplyAloud[Object any](in *Invocation, object func() Object, text func(io.Writer)) error {
	switch {
	case in.selection != nil:
		return OutputFailure(protocol.WriteSelected(in.Out, object(), in.selection))
	case in.Options.JSON:
		return OutputFailure(protocol.Write(in.Out, object()))
	default:
		text(in.Out)
		return nil
	}
}

// Track notes the game that a command acted on.
func (in *Invocation) Track(g app.Summary) {
	in.Status = g.Status
	if !in.Options.HasGame() {
		in.Session.Follow(g)
	}
	if in.Options.AllJSON() {
		return
	}
	for _, n := range g.Notes {
		in.Note(in.Style.Note(g, n))
	}
}

// PrintBoard prints the game that a use case returned, with its board.
func (in *Invocation) PrintBoard(g app.Game, err error) error {
	if err != nil {
		return err
	}
	return in.PrintGame(g, in.Style, in.BoardForm())
}

// PrintSwitch is PrintBoard for a use case that switches games.
func (in *Invocation) PrintSwitch(g app.Game, err error) error {
	if err == nil {
		in.Session.Follow(g.Summary)
	}
	return in.PrintBoard(g, err)
}

// PrintGame prints a game with its board, in a style and a form of the caller's.
func (in *Invocation) PrintGame(g app.Game, style render.Style, form protocol.BoardForm) error {
	in.Track(g.Summary)
	return Reply(in, func() protocol.Game {
		game := protocol.NewGameWithBoard(g, form).WithProof(g, style.Reason)
		game.Share = style.Share(g.Summary)
		return game
	}, func(w io.Writer) {
		if in.Redraws {
			fmt.Fprint(w, clearScreen)
		}
		style.Game(w, g)
	})
}

// BoardForm is the form of board that the flags ask of JSON.
func (in *Invocation) BoardForm() protocol.BoardForm {
	switch {
	case in.selection != nil:
		return protocol.WholeBoard | protocol.ChangedCells
	case in.Options.Delta:
		return protocol.ChangedCells
	default:
		return protocol.WholeBoard
	}
}

// PrintSummary prints a game without its board: as JSON, or as one line.
func (in *Invocation) PrintSummary(g app.Summary, line string) error {
	in.Track(g)
	return Reply(in, func() protocol.Summary { return protocol.NewSummary(g) }, func(w io.Writer) { fmt.Fprintln(w, line) })
}

// Note keeps a remark for stderr.
func (in *Invocation) Note(remark string) {
	if remark != "" && !in.Options.Quiet {
		in.notes = append(in.notes, remark)
	}
}

// Complain keeps for stderr an error that stopped nothing. --quiet does not hide it.
func (in *Invocation) Complain(remark string) { in.notes = append(in.notes, remark) }

// Remark is Note for what scripts too should be told on stderr.
func (in *Invocation) Remark(m i18n.Message) {
	if !m.IsZero() {
		in.Note(in.Style.Say(m))
	}
}

// PrintError reports an error: as the JSON reply, or on stderr.
func (in *Invocation) PrintError(err error) {
	if !in.Options.AllJSON() {
		in.printToStderr(err)
		return
	}
	failure := fault.From(err)
	// A failed write shows when the buffer is flushed.
	_ = protocol.Write(in.Out, protocol.NewFailure(failure, in.Style.Failure(failure)))
}

// printToStderr puts an error on stderr, after what came before it.
func (in *Invocation) printToStderr(err error) {
	_ = in.Flush()
	failure := fault.From(err)
	fmt.Fprintln(in.Env.Err, "minesweeper:", in.Style.Failure(failure))
	if failure.Board != nil {
		fmt.Fprintln(in.Env.Err, strings.Join(failure.Board.Lines(), "\n")) // as hint and analyze read it back
	}
}

// Flush sends the results out, and then the notes.
func (in *Invocation) Flush() error {
	err := in.Out.Flush()
	for _, remark := range in.notes {
		fmt.Fprintln(in.Env.Err, remark)
	}
	in.notes = nil
	return OutputFailure(err)
}

// OutputFailure words a failed write to the standard output. It passes nil on.
func OutputFailure(err error) error {
	if err == nil {
		return nil
	}
	return fault.New(fault.IO, "cannot write the output (%v)", fault.Reason(err)).Then(fault.ShowGame).Wrapping(err)
}

// warn prints news of the data file at once. That a command may have been lost is
// worth saying even under --quiet.
func (in *Invocation) warn(w app.Warning) {
	if !in.Options.Quiet || w.Kind == app.BadMetaPage {
		fmt.Fprintln(in.Env.Err, in.Style.Warning(w))
	}
}
