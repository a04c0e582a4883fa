package repl

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/ui/render"
	"github.com/minesweeper/minesweeper/internal/ui/shellwords"
	"github.com/minesweeper/minesweeper/internal/ui/tui"
)

// prompt is play without the full screen: a board, a prompt, a line.
type prompt struct {
	blank *cli.Invocation
	stops <-chan struct{}
}

// Prompt plays from a game on, until quit, or the end of the input or of ctx. last
// gives the game that the player was then on.
func Prompt(ctx context.Context, in *cli.Invocation, g app.Game, stops <-chan struct{}) (last func() uint64, err error) {
	p := prompt{in.ForLines(in.Session.Store, in.Env.Out), stops}
	p.blank.Redraws = in.Env.OnScreen(in.Env.Out)
	return p.blank.Followed, p.serve(ctx, g)
}

func (p prompt) serve(ctx context.Context, g app.Game) error {
	first := *p.blank
	err := cmp.Or(
		first.PrintSwitch(g, nil),
		p.say(first.Style.T("Type ROW COL o to open a cell, ROW COL f to flag it, help or quit.")+"\n"),
		first.Flush(),
	)
	for input := p.source(ctx); err == nil; {
		err = p.obeyNext(ctx, input)
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func (p prompt) source(ctx context.Context) lineSource {
	// A failed write shows again at the next line.
	do := func(words ...string) { _ = answer(ctx, p.blank, request{words: words}) }
	env := p.blank.Env
	if !env.Interactive() || p.blank.Options.Quiet {
		return pipedLines{newLineReader(env), p.say, suspender{p.stops, func() {
			do("pause", "--quiet")
			tui.Suspend(ctx, nil)
		}}}
	}
	terminal := env.In.(*os.File)
	return newLineEditor(ctx, terminal, env.Out.(*os.File), suspender{p.stops, func() {
		do("pause", "--quiet")
		tui.Suspend(ctx, terminal)
		if ctx.Err() == nil {
			do("show")
		}
	}})
}

func (p prompt) say(text string) error {
	if !p.blank.Options.Quiet {
		fmt.Fprint(p.blank.Out, text)
	}
	return cli.OutputFailure(p.blank.Out.Flush())
}

// obeyNext asks for a line, and carries it out. Its error is io.EOF for quit.
func (p prompt) obeyNext(ctx context.Context, input lineSource) error {
	next, err := input.ask(ctx)
	if err != nil {
		return err
	}
	words, err := promptWords(next.text)
	switch only := strings.ToLower(strings.Join(words, " ")); {
	case next.err != nil || err != nil:
		return answer(ctx, p.blank, request{err: cmp.Or(next.err, err)})
	case only == "":
		return nil
	case isQuit(words):
		return io.EOF
	case only == "help" || only == "?":
		return p.say(p.help())
	}
	err = answer(ctx, p.blank, request{words: words})
	if err == nil && ctx.Err() != nil {
		return io.EOF
	}
	return err
}

func isQuit(words []string) bool {
	return len(words) == 1 && slices.Contains([]string{"quit", "q", "exit"}, strings.ToLower(words[0]))
}

func (p prompt) help() string {
	var names []string
	for _, c := range p.blank.Commands() {
		if c.Is(cli.AsLine) && c.Takes != cli.Cells && c.Takes != cli.ACommand {
			names = append(names, c.Name)
		}
	}
	s := p.blank.Style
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
		return shellwords.Split(text)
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
