package repl

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// Rush plays a rush at the prompt, until it is over, or quit, or the end of the input or of ctx.
func Rush(ctx context.Context, in *cli.Invocation, a app.App, r app.Rush, stops <-chan struct{}) (app.Rush, error) {
	ctx, cancel := context.WithTimeout(ctx, r.Left(a.Now()))
	defer cancel()
	p := prompt{in.ForLines(in.Session.Store, in.Env.Out), stops}
	s, input := in.Style, p.source(ctx)
	news := s.RushRules() + "\n" + s.T("Type ROW COL to open a cell, or quit.")
	for r.Left(a.Now()) > 0 {
		var page strings.Builder
		s.Board(&page, r.Game.View(), board.Point{})
		if err := p.say(fmt.Sprintf("%s\n\n%s\n%s\n", news, &page, s.RushStatus(r, a.Now()))); err != nil {
			return r, err
		}
		m, err := p.askMove(ctx, input, r.Game.Size)
		if errors.Is(err, io.EOF) {
			break
		}
		before := r
		if err == nil {
			r, err = a.PlayRush(ctx, r, m)
		}
		if err != nil {
			return r, err
		}
		news = s.RushVerdict(before, r)
	}
	return r, nil
}

// askMove asks until a line is a move on a board. Its error is io.EOF for quit.
func (p prompt) askMove(ctx context.Context, input lineSource, size board.Size) (board.Move, error) {
	for {
		next, err := input.ask(ctx)
		if err != nil {
			return board.Move{}, err
		}
		words, _ := promptWords(next.text)
		if isQuit(words) {
			return board.Move{}, io.EOF
		}
		m, err := rushMove(words, size)
		if err == nil {
			return m, nil
		}
		if err := answer(ctx, p.blank, request{err: err}); err != nil {
			return m, err
		}
	}
}

func rushMove(words []string, size board.Size) (board.Move, error) {
	for _, action := range [...]board.Action{board.Reveal, board.Flag, board.Mark, board.Chord} {
		if len(words) == 0 || words[0] != action.String() {
			continue
		}
		at, err := board.ParsePoint(strings.Join(words[1:], " "))
		return board.Move{Action: action, At: at}, cmp.Or(err, size.CheckPoint(at))
	}
	return board.Move{}, fault.New(fault.Usage, "a rush takes only moves; type ROW COL to open a cell, or quit")
}
