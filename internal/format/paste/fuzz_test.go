package paste_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/paste"
)

func checkRefusal(t *testing.T, err error) {
	t.Helper()
	code := fault.From(err).Code
	if refusal, ok := errors.AsType[*paste.Refusal](err); ok {
		code = refusal.Code
	}
	if code.ExitStatus() != 2 || strings.ContainsFunc(err.Error(), unicode.IsControl) || strings.Contains(err.Error(), "(MISSING)") {
		t.Errorf("error %q", err)
	}
}

func FuzzRead(f *testing.F) {
	for seed := range uint64(60) {
		a := author{rand.New(rand.NewPCG(seed, 3))}
		view := a.play(a.layoutOf(board.Size{Rows: 3, Cols: 4}, 20))
		f.Add(a.wrap(a.arrange(a.spell(view, [4]string{pick(a, " ", "0"), "#", "F"})), view.Size, "3 mines left\n"), uint8(seed))
		f.Add(a.wrap(a.arrange(a.spell(finished(a.layoutOf(view.Size, 20)), [4]string{0: ".", 3: "*"})), view.Size, "x = mine\n"), uint8(0))
	}
	f.Add("   1 2\n1  1 F\n2 [#]#\n\nMines left: 0   Time: 0:01   2x2/1, game 1\n", uint8(0))
	f.Fuzz(func(t *testing.T, text string, cut uint8) {
		text = paste.Fold(text)
		if b, err := paste.ReadBoard(text); err != nil {
			checkRefusal(t, err)
		} else if b.Layout.CheckSides() != nil || !b.Start.IsZero() && !b.Layout.Contains(b.Start) {
			t.Errorf("got %v from %v", b.Layout.Spec(), b.Start)
		}
		p, err := paste.ReadPosition(text, board.UnknownTotal, board.Sides(cut)&board.AllSides)
		if err != nil {
			checkRefusal(t, err)
			return
		}
		v := p.View
		if v.CheckSides() != nil || v.Mines != board.UnknownTotal && v.Check() != nil || strings.Trim(strings.Join(v.Lines(), ""), "012345678#F?") != "" {
			t.Errorf("got %v", v)
		}
		if p.Labels.Rows != nil && len(p.Labels.Rows) != v.Rows || p.Labels.Cols != nil && len(p.Labels.Cols) != v.Cols {
			t.Errorf("%v has the labels %v", v.Size, p.Labels)
		}
	})
}
