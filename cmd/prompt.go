package cmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/lines"
	"github.com/minesweeper/minesweeper/internal/persist"
)

// prompt is play without the full screen: a board, a prompt, a line.
type prompt struct{ *session }

func newPrompt(in *invocation, store *persist.Store) prompt {
	p := prompt{newSession(in, store, in.env.Out)}
	p.blank.redraws = in.env.onScreen(in.env.Out)
	return p
}

// serve plays until quit, the end of the input or of ctx, and returns the ID of
// the game that it was on.
func (p prompt) serve(ctx context.Context, g app.Game) (uint64, error) {
	first := p.blank
	err := first.printSwitch(g, nil)
	p.say(first.style.T("Type ROW COL o to open a cell, ROW COL f to flag it, help or quit.") + "\n")

	input := lines.NewReader(first.env.In)
	for err == nil {
		p.say("> ")
		if err = first.flush(); err != nil {
			break
		}
		var next lines.Line
		if next, err = await(ctx, input); err != nil || !first.env.interactive() {
			p.say("\n") // no terminal has echoed one
		}
		if err == nil {
			err = p.obey(ctx, next)
		}
	}
	if errors.Is(err, io.EOF) {
		err = first.flush()
	}
	return first.seat.followed[board.FoldName(g.Player)], err
}

func (p prompt) say(text string) {
	if !p.blank.options.quiet {
		fmt.Fprint(p.blank.out, text)
	}
}

// await reads a line. The end of ctx counts as the end of the input.
func await(ctx context.Context, in *lines.Reader) (lines.Line, error) {
	type reading struct {
		line lines.Line
		err  error
	}
	done := make(chan reading, 1)
	go func() {
		next, err := in.Next()
		done <- reading{next, err}
	}()
	select {
	case r := <-done:
		return r.line, r.err
	case <-ctx.Done():
		return lines.Line{}, io.EOF
	}
}

// obey carries out a line. Its error is io.EOF for quit.
func (p prompt) obey(ctx context.Context, l lines.Line) error {
	words, err := promptWords(l.Text)
	switch only := strings.ToLower(strings.Join(words, " ")); {
	case l.Err != nil || err != nil:
		return p.answer(ctx, request{err: cmp.Or(l.Err, err)})
	case only == "":
	case only == "quit" || only == "q" || only == "exit":
		return io.EOF
	case only == "help" || only == "?":
		p.say(p.blank.style.T(`ROW COL      open a cell (also ROW COL o)
ROW COL f    put a flag on it, or take the flag off
ROW COL c    chord: open the cells around a number whose mines are flagged
ROW COL m    put a question mark on it, or take the mark off
quit         pause the game and leave

These commands work here too: new, undo, show, hint, analyze, solve, review,
status, pause, save, load, list, stats and export. For one of them: help new`) + "\n")
	default:
		if err := p.answer(ctx, request{words: words}); err != nil || ctx.Err() != nil {
			return cmp.Or(err, io.EOF)
		}
	}
	return nil
}

// promptWords splits a line, and spells "3 4 f" out as "flag 3 4".
func promptWords(text string) ([]string, error) {
	short := strings.TrimSpace(board.Narrow(text))
	if letter, cells, _ := strings.Cut(short, " "); len(letter) == 1 && strings.Contains("ofcm", letter) && cells != "" {
		short = cells + " " + letter // "f 3 4"
	}
	if strings.IndexAny(short, "0123456789(") != 0 {
		return lines.Split(text)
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
