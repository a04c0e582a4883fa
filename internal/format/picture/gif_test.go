package picture

import (
	"image"
	"image/draw"
	"image/gif"
	"io"
	"iter"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// shortGame reuses one View, as a caller may.
func shortGame(yield func(Frame) bool) {
	f := Frame{View: board.NewView(board.NewSpec(10, 8, 10)), MinesLeft: 10}
	for _, move := range []func(){
		func() {},
		func() { f.Status, f.View.Cells[9] = board.Playing, 3 },
		func() { f.ElapsedMS, f.View.Cells[20] = 400, 1 },
		func() {}, // wasted
		func() { f.ElapsedMS, f.MinesLeft, f.View.Cells[79] = 60_000, 9, board.Flagged },
		func() { f.ElapsedMS, f.View.Cells[20] = 60_250, board.Hidden },
		func() { f.Status = board.Lost; copy(f.View.Cells, everyCell().Cells) },
	} {
		move()
		if !yield(f) {
			return
		}
	}
}

func TestFramesAddUpToThePNG(t *testing.T) {
	film, err := gif.DecodeAll(written(t, func(w io.Writer) error { return GIF(w, shortGame) }))
	if err != nil {
		t.Fatal(err)
	}
	if want := []int{60, 40, 8, 150, 25, 8, 300}; !slices.Equal(film.Delay, want) || film.LoopCount != 0 {
		t.Fatalf("delays %v and %d loops, want %v for ever", film.Delay, film.LoopCount, want)
	}
	if got := film.Image[2].Rect.Size(); got != image.Pt(32, 32) {
		t.Errorf("a move that changed one cell has a frame of %v", got)
	}
	screen := image.NewRGBA(image.Rect(0, 0, film.Config.Width, film.Config.Height))
	i := 0
	for f := range shortGame {
		draw.Draw(screen, film.Image[i].Rect, film.Image[i], film.Image[i].Rect.Min, draw.Over)
		want := drawn(t, f)
		if !slices.Equal(inks(screen, screen.Rect), inks(want, want.Bounds())) || film.Disposal[i] != gif.DisposalNone {
			t.Errorf("frame %d differs from its PNG", i)
		}
		i++
	}
}

func TestAGameTooLongIsRefused(t *testing.T) {
	expert := board.Size{Rows: 16, Cols: 30}
	if err := CheckAnimation(expert, 1500); err != nil {
		t.Error(err)
	}
	for size, moves := range map[board.Size]int{expert: 1600, {Rows: 256, Cols: 256}: 100, {Rows: 1000, Cols: 1000}: 0} {
		if err := CheckAnimation(size, moves); !fault.Is(err, fault.TooLarge) {
			t.Errorf("%d moves on %v: %v", moves, size, err)
		}
	}
	frames := slices.Repeat([]Frame{{View: board.NewView(board.Spec{Size: expert})}}, 1600)
	if err := GIF(io.Discard, slices.Values(frames)); !fault.Is(err, fault.TooLarge) {
		t.Errorf("GIF: %v", err)
	}
}

func TestAnAnimationNeedsAFrame(t *testing.T) {
	if err := GIF(io.Discard, slices.Values([]Frame{})); err == nil {
		t.Error("no error")
	}
}

// longestGame changes opposite corners at every move, which costs the most.
func longestGame(size board.Size) iter.Seq[Frame] {
	return func(yield func(Frame) bool) {
		f, w := Frame{View: board.NewView(board.Spec{Size: size})}, newWindow(size)
		for move := 0; w.checkMoves(move) == nil && yield(f); move++ {
			f.MinesLeft, f.View.Cells[size.Area()-1] = 1-f.MinesLeft, board.Cell(move%8)
		}
	}
}

func BenchmarkLongestGIF(b *testing.B) {
	for b.Loop() {
		written(b, func(w io.Writer) error { return GIF(w, longestGame(board.Size{Rows: 16, Cols: 30})) })
	}
}
