package cmd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/render"
)

// promptLoop is play without the full screen: a board, a prompt, a line.
type promptLoop struct{ *session }

func newPromptLoop(c *cli, cmd *cobra.Command, store *persist.Store) promptLoop {
	return promptLoop{newSession(c, cmd, store, c.env.Out)}
}

// serve plays until quit, the end of the input or of ctx, and returns the ID of
// the game that it was on.
func (p promptLoop) serve(ctx context.Context, g app.Game) (uint64, error) {
	c := p.lines
	c.options, c.style = p.inherit(globalFlags{}), p.outer.style
	c.style.Shell = render.Shell{}
	err := c.printSwitch(g, nil)
	p.say(c.style.T("Type ROW COL o to open a cell, ROW COL f to flag it, help or quit.") + "\n")

	in := newLineReader(c.env.In)
	for err == nil {
		p.say("> ")
		if err = c.flush(); err != nil {
			break
		}
		var next line
		if next, err = await(ctx, in); err != nil || !c.interactive() {
			p.say("\n") // no terminal has echoed one
		}
		if err == nil {
			err = p.obey(ctx, next)
		}
	}
	if errors.Is(err, io.EOF) {
		err = c.flush()
	}
	return p.followed[board.FoldName(g.Player)], err
}

func (p promptLoop) say(text string) {
	if !p.outer.options.quiet {
		fmt.Fprint(p.lines.out, text)
	}
}

// await reads a line. The end of ctx counts as the end of the input.
func await(ctx context.Context, in *lineReader) (line, error) {
	type reading struct {
		line line
		err  error
	}
	done := make(chan reading, 1)
	go func() {
		next, err := in.next()
		done <- reading{next, err}
	}()
	select {
	case r := <-done:
		return r.line, r.err
	case <-ctx.Done():
		return line{}, io.EOF
	}
}

// obey carries out a line. Its error is io.EOF for quit.
func (p promptLoop) obey(ctx context.Context, l line) error {
	words, err := promptWords(l.text)
	switch only := strings.ToLower(strings.Join(words, " ")); {
	case l.err != nil:
		err = l.err
	case err != nil, only == "":
	case only == "quit" || only == "q" || only == "exit":
		return io.EOF
	case only == "help" || only == "?":
		p.say(p.outer.style.T(`ROW COL      open a cell (also ROW COL o)
ROW COL f    put a flag on it, or take the flag off
ROW COL c    chord: open the cells around a number whose mines are flagged
ROW COL m    put a question mark on it, or take the mark off
quit         pause the game and leave

These commands work here too: new, undo, show, hint, analyze, solve, review,
status, pause, save, load, list, stats and export. For one of them: help new`) + "\n")
	default:
		if err = p.run(ctx, words); ctx.Err() != nil {
			return io.EOF
		}
	}
	return p.report(err)
}

// promptWords splits a line, and spells "3 4 f" out as "flag 3 4".
func promptWords(text string) ([]string, error) {
	short := strings.TrimSpace(board.Narrow(text))
	if letter, cells, _ := strings.Cut(short, " "); len(letter) == 1 && strings.Contains("ofcm", letter) && cells != "" {
		short = cells + " " + letter // "f 3 4"
	}
	if strings.IndexAny(short, "0123456789(") != 0 {
		return splitLine(text)
	}
	cells := strings.TrimRightFunc(short, unicode.IsLetter)
	var command string
	switch letter := short[len(cells):]; strings.ToLower(letter) {
	case "", "o":
		command = "reveal"
	case "f":
		command = "flag"
	case "c":
		command = "chord"
	case "m":
		command = "mark"
	default:
		return nil, fault.New(fault.Usage, "%q is no action; after ROW COL, type o to open, f to flag or c to chord", fault.Clip(letter))
	}
	return []string{command, cells}, nil
}
