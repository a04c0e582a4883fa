package cmd

import (
	"fmt"
	"io"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/protocol"
)

// reply prints a result as JSON or as text. Only the form that is wanted is
// built, so a quiet move never draws its board.
func reply[Object any](c *cli, object func() Object, text func(io.Writer)) error {
	switch {
	case c.options.quiet:
	case c.options.json:
		return outputFailure(protocol.Write(c.out, object()))
	default:
		text(c.out)
	}
	return nil
}

// track notes the game that a command acted on.
func (c *cli) track(g app.Summary) {
	c.status = g.Status
	if c.session != nil && c.options.game == 0 {
		c.session.follow(g)
	}
	if c.options.json {
		return
	}
	for _, n := range g.Notes {
		c.note(c.style.Note(g, n))
	}
}

// printBoard prints the game that a use case returned, with its board.
func (c *cli) printBoard(g app.Game, err error) error {
	if err != nil {
		return err
	}
	c.track(g.Summary)
	return reply(c, func() protocol.Game { return protocol.NewGameWithBoard(g, c.options.delta) }, func(w io.Writer) {
		if c.session != nil && c.onScreen(c.env.Out) {
			fmt.Fprint(w, clearScreen)
		}
		c.style.Game(w, g)
	})
}

// printSwitch is printBoard for a use case that switches games.
func (c *cli) printSwitch(g app.Game, err error) error {
	if err == nil && c.session != nil {
		c.session.follow(g.Summary)
	}
	return c.printBoard(g, err)
}

// printSummary prints a game without its board: as JSON, or as one line.
func (c *cli) printSummary(g app.Summary, line string) error {
	c.track(g)
	return reply(c, func() protocol.Game { return protocol.NewGame(g) }, func(w io.Writer) { fmt.Fprintln(w, line) })
}

// note keeps a remark for stderr.
func (c *cli) note(remark string) {
	if remark != "" && !c.options.quiet {
		c.notes = append(c.notes, remark)
	}
}

func (c *cli) printError(err error) {
	failure := fault.From(err)
	if c.options.json {
		// A failed write shows when the buffer is flushed.
		_ = protocol.Write(c.out, protocol.NewFailure(failure.Code, c.style.Failure(failure)))
		return
	}
	_ = c.flush()
	fmt.Fprintln(c.env.Err, "minesweeper:", c.style.Failure(failure))
}

// flush sends the results out, and then the notes.
func (c *cli) flush() error {
	err := c.out.Flush()
	for _, remark := range c.notes {
		fmt.Fprintln(c.env.Err, remark)
	}
	c.notes = nil
	return outputFailure(err)
}

func outputFailure(err error) error {
	if err == nil {
		return nil
	}
	return fault.New(fault.IO, "cannot write the output (%v)", fault.Reason(err)).Then(fault.ShowGame).Wrapping(err)
}

// refuseJSON is for a command whose output is a screen or another format.
func (c *cli) refuseJSON(what string) error {
	switch {
	case !c.options.json:
		return nil
	case c.session != nil && c.session.outer.options.json:
		return notHere(what)
	default:
		return fault.New(fault.Usage, "%s does not print JSON; leave out --json", what)
	}
}
