package picture

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"io"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// everyCell is a tall board that starts with one cell of each kind.
func everyCell() board.View {
	v := board.NewView(board.NewSpec(10, 8, 10))
	for cell := range board.WrongFlag + 1 {
		v.Cells[cell] = cell
	}
	return v
}

func written(t testing.TB, write func(io.Writer) error) *bytes.Buffer {
	t.Helper()
	var file bytes.Buffer
	if err := write(&file); err != nil {
		t.Fatal(err)
	}
	return &file
}

func decoded(t *testing.T, write func(io.Writer) error) image.Image {
	t.Helper()
	img, err := png.Decode(written(t, write))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func drawn(t *testing.T, f Frame) image.Image {
	t.Helper()
	return decoded(t, func(w io.Writer) error { return PNG(w, f) })
}

func inks(img image.Image, area image.Rectangle) (all []ink) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			r, g, b, _ := img.At(x, y).RGBA()
			all = append(all, ink(r>>8<<16|g>>8<<8|b>>8))
		}
	}
	return all
}

func TestEachCellHasItsOwnLook(t *testing.T) {
	v := everyCell()
	img := drawn(t, Frame{View: v, Status: board.Lost})
	if got, want := img.Bounds().Size(), image.Pt(8*32+52, 10*32+138); got != want {
		t.Fatalf("size %v, want %v", got, want)
	}
	var seen [][]ink
	for cell, want := range []ink{
		silver, 0x0000ff, 0x008000, 0xff0000, 0x000080, 0x800000, 0x008080, black, 0x707070,
		board.Hidden: white, board.Flagged: red, board.Marked: black, board.Mine: black, board.Exploded: red, board.WrongFlag: red,
	} {
		pixels := inks(img, image.Rect(0, 0, 32, 32).Add(image.Pt(26+cell%8*32, 112+cell/8*32)))
		if !slices.Contains(pixels, want) {
			t.Errorf("cell %d lacks the colour %06x", cell, want)
		}
		if twin := slices.IndexFunc(seen, func(other []ink) bool { return slices.Equal(other, pixels) }); twin >= 0 {
			t.Errorf("cells %d and %d look alike", twin, cell)
		}
		seen = append(seen, pixels)
	}
}

func TestThePanelShowsTheFrame(t *testing.T) {
	v := everyCell()
	mines, face, clock := image.Rect(36, 34, 114, 80), image.Rect(128, 32, 180, 84), image.Rect(194, 34, 272, 80)
	first := drawn(t, Frame{v, board.Playing, 12, 345_999})
	swapped := drawn(t, Frame{v, board.Playing, 345, 12_000})
	if !slices.Equal(inks(first, mines), inks(swapped, clock)) || !slices.Equal(inks(first, clock), inks(swapped, mines)) ||
		slices.Equal(inks(first, mines), inks(first, clock)) {
		t.Error("the counters do not show mines left and whole seconds")
	}
	won, lost := inks(drawn(t, Frame{View: v, Status: board.Won}), face), inks(drawn(t, Frame{View: v, Status: board.Lost}), face)
	if playing := inks(first, face); !slices.Contains(playing, yellow) || slices.Equal(playing, won) || slices.Equal(playing, lost) || slices.Equal(won, lost) {
		t.Error("the face does not show the status")
	}
}

func TestCountersStopAtTheirEnds(t *testing.T) {
	for n, want := range map[int64]string{0: "000", 42: "042", 999: "999", 1000: "999", -1: "-01", -99: "-99", -100: "-99"} {
		if got := counterText(n, 3); got != want {
			t.Errorf("%d shows as %s, want %s", n, got, want)
		}
	}
}

func TestThePartsFitOnAnyBoard(t *testing.T) {
	for _, spec := range []board.Spec{board.NewSpec(1, 1, 0), board.NewSpec(1, 1000, 9), board.NewSpec(1000, 2, 1999), board.NewSpec(40, 40, 9)} {
		v := board.NewView(spec)
		for _, s := range []*scene{newWindow(v.Size).draw(Frame{View: v}), drawOdds(v, make([]float64, v.Area()))} {
			for i, st := range s.stamps {
				overlaps := func(other stamp) bool { return other.area().Overlaps(st.area()) }
				if !st.area().In(image.Rectangle{Max: s.size}) || slices.ContainsFunc(s.stamps[:i], overlaps) {
					t.Fatalf("%v: the part at %v has no room", spec, st.area())
				}
			}
		}
	}
}

func writers(v board.View) map[string]func(io.Writer) error {
	odds := make([]float64, v.Area())
	for i := range odds {
		odds[i] = float64(i%101) / 100
	}
	return map[string]func(io.Writer) error{
		"PNG":     func(w io.Writer) error { return PNG(w, Frame{View: v}) },
		"SVG":     func(w io.Writer) error { return SVG(w, Frame{View: v}) },
		"GIF":     func(w io.Writer) error { return GIF(w, slices.Values([]Frame{{View: v}})) },
		"OddsPNG": func(w io.Writer) error { return OddsPNG(w, v, odds) },
		"OddsSVG": func(w io.Writer) error { return OddsSVG(w, v, odds) },
	}
}

func TestABoardTooLargeWritesNothing(t *testing.T) {
	if err := CheckSize(board.Size{Rows: 256, Cols: 256}); err != nil {
		t.Error(err)
	}
	for name, write := range writers(board.NewView(board.NewSpec(256, 257, 1))) {
		var file bytes.Buffer
		if err := write(&file); !fault.Is(err, fault.TooLarge) || file.Len() > 0 {
			t.Errorf("%s: %v after %d bytes", name, err, file.Len())
		}
	}
}

func TestAFailedWriteIsReported(t *testing.T) {
	r, w := io.Pipe()
	full := errors.New("disk full")
	r.CloseWithError(full)
	for name, write := range writers(everyCell()) {
		if err := write(w); !errors.Is(err, full) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestPicturesAreRepeatable(t *testing.T) {
	for name, write := range writers(everyCell()) {
		if first := written(t, write).String(); first != written(t, write).String() {
			t.Errorf("%s differs between two runs", name)
		}
	}
}

func BenchmarkLargestPictures(b *testing.B) {
	for name, write := range writers(board.NewView(board.NewSpec(256, 256, 1))) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				written(b, write)
			}
		})
	}
}
