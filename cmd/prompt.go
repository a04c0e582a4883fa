package cmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/lines"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/ui/render"
	"github.com/minesweeper/minesweeper/internal/ui/tui"
)

// prompt is play without the full screen: a board, a prompt, a line.
type prompt struct {
	*session
	stops <-chan struct{}
}

func newPrompt(in *invocation, store *persist.Store, stops <-chan struct{}) prompt {
	p := prompt{newSession(in, store, in.env.Out), stops}
	p.blank.redraws = in.env.onScreen(in.env.Out)
	return p
}

// serve plays until quit, or the end of the input or of ctx.
func (p prompt) serve(ctx context.Context, g app.Game) error {
	first := p.blank
	err := first.printSwitch(g, nil)
	if err == nil {
		err = p.say(first.style.T("Type ROW COL o to open a cell, ROW COL f to flag it, help or quit.") + "\n")
	}
	if err == nil {
		err = first.flush()
	}
	for input := p.typist(ctx); err == nil; {
		var next lines.Line
		if next, err = input.ask(ctx); err == nil {
			err = p.obey(ctx, next)
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// followed is the game that the prompt is on.
func (p prompt) followed() uint64 {
	return p.blank.seat.followed[board.FoldName(p.blank.settings.Player)]
}

func (p prompt) typist(ctx context.Context) typist {
	// A failed write shows again at the next line.
	do := func(words ...string) { _ = p.answer(ctx, request{words: words}) }
	env := p.blank.env
	if !env.interactive() || p.blank.options.quiet {
		return pipedTypist{lines.NewReader(env.In), p.say, waiter{p.stops, func() {
			do("pause", "--quiet")
			tui.Suspend(ctx, nil)
		}}}
	}
	terminal := env.In.(*os.File)
	return newLineEditor(ctx, terminal, env.Out.(*os.File), waiter{p.stops, func() {
		do("pause", "--quiet")
		if tui.Suspend(ctx, terminal); ctx.Err() == nil {
			do("show")
		}
	}})
}

func (p prompt) say(text string) error {
	if !p.blank.options.quiet {
		fmt.Fprint(p.blank.out, text)
	}
	return outputFailure(p.blank.out.Flush())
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
		return p.say(p.help())
	default:
		if err := p.answer(ctx, request{words: words}); err != nil || ctx.Err() != nil {
			return cmp.Or(err, io.EOF)
		}
	}
	return nil
}

func (p prompt) help() string {
	var names []string
	for _, cmd := range p.root.Commands() {
		if e := p.entries[cmd]; e.is(asLine) && e.takes != cells && e.takes != aCommand {
			names = append(names, e.name)
		}
	}
	s := p.blank.style
	moves := s.T(`ROW COL      open a cell (also ROW COL o)
ROW COL f    put a flag on it, or take the flag off
ROW COL c    chord: open the cells around a number whose mines are flagged
ROW COL m    put a question mark on it, or take the mark off
quit         pause the game and leave`)
	commands := s.T("These commands work here too: %s. For one of them: help new", strings.Join(names, s.T(", ")))
	return moves + "\n\n" + strings.Join(render.Wrap(commands, render.UsualWidth), "\n") + "\n"
}

// promptWords splits a line, and spells "3 4 f", "3 4 flag" and "f 3 4" out as
// "flag 3 4".
func promptWords(text string) ([]string, error) {
	short := strings.TrimSpace(board.Narrow(text))
	cells := strings.TrimLeftFunc(short, unicode.IsLetter)
	word := short[:len(short)-len(cells)]
	if word == "" {
		cells = strings.TrimRightFunc(short, unicode.IsLetter)
		word = short[len(cells):]
	}
	cells = strings.TrimSpace(cells)
	command := moveNamed(word)
	switch {
	case strings.IndexAny(cells, "0123456789(") != 0, strings.ContainsAny(cells, `"'#`), command == nil && !strings.HasPrefix(short, cells):
		return lines.Split(text)
	case command == nil:
		return nil, fault.New(fault.Usage, "%q is no action; after ROW COL, type o to open, f to flag or c to chord", fault.Clip(word))
	default:
		return append(command, strings.Fields(cells)...), nil
	}
}

// moveNamed returns the command for a word that names a move, or nil.
func moveNamed(word string) []string {
	switch strings.ToLower(word) {
	case "", "o", "open", "r", "reveal", "d", "dig", "翻开", "开":
		return []string{"reveal"}
	case "f", "flag", "插旗", "旗":
		return []string{"flag"}
	case "unflag":
		return []string{"flag", "--off"}
	case "c", "chord":
		return []string{"chord"}
	case "m", "mark":
		return []string{"mark"}
	default:
		return nil
	}
}
