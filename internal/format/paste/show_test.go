package paste_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/format/boardfile"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

func TestOurPrintedBoardsComeBack(t *testing.T) {
	for seed := range *pastes / 2 {
		a := author{rand.New(rand.NewPCG(seed, 5))}
		size := board.Size{Rows: pick(a, 1, 2, 3, 9, 10, 22), Cols: pick(a, 1, 2, 3, 9, 10, 11, 30, 101)}
		game := engine.NewOn(a.layoutOf(size, pick(a, 3, 10, 20)))
		for range a.IntN(9) {
			move := board.Move{Action: pick(a, board.Reveal, board.Reveal, board.Flag, board.Mark), At: size.Point(a.IntN(size.Area()))}
			_, _ = game.Apply(move) // one after the end is refused
		}
		view, start := game.Shown(), board.Point{}
		if game.Status() == board.Ready {
			start = size.Point(a.IntN(size.Area()))
		}
		summary := app.Summary{ID: 3, Level: board.CustomLevel, Status: game.Status(), Flags: game.Position().Flags.Count()}
		summary.Spec = game.Spec()
		if size.Area() > 20 && a.IntN(2) == 0 {
			summary.Level = "lunch" // a preset's name gives neither the size nor the total
		}
		style := render.Style{
			Lang: pick(a, i18n.English, i18n.Chinese), Theme: render.ThemeNamed(pick(a, "classic", "classic", "stars", "unicode")),
			Color: a.IntN(2) == 0, Width: pick(a, 0, 30, 80),
		}
		var out strings.Builder
		style.Board(&out, view, start)
		fmt.Fprintf(&out, "\n%s\n", style.StatusLine(summary))

		// Editors and chats trim what is pasted.
		file := pick(a, out.String(), out.String(), strings.TrimSpace(out.String()))
		for trims := a.IntN(2) == 0; trims && strings.Contains(file, " \n"); {
			file = strings.ReplaceAll(file, " \n", "\n")
		}
		p, err := boardfile.ReadView(strings.NewReader(file), "-", board.UnknownTotal, 0)
		covered := strings.NewReplacer("F", "#", "*", "#", "?", "#")
		if err != nil || p.View.Spec != view.Spec || covered.Replace(strings.Join(p.View.Lines(), "")) != covered.Replace(strings.Join(view.Lines(), "")) {
			t.Errorf("seed %d: came back as %v, %v, from\n%s", seed, p.View.Spec, err, file)
		}
	}
}
