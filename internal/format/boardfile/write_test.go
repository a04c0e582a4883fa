package boardfile

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// randomLayout leaves the first cell safe.
func randomLayout(size board.Size, density float64) board.Layout {
	layout, random := board.NewLayout(size), rand.New(rand.NewPCG(uint64(size.Rows), uint64(size.Cols)))
	for i := 1; i < size.Area(); i++ {
		if random.Float64() < density {
			layout.Mines.Set(i)
		}
	}
	return layout
}

func finished(layout board.Layout) board.View {
	view := board.NewView(layout.Spec())
	for i, n := range layout.Numbers() {
		view.Cells[i] = board.Cell(n)
		if layout.Mines.Has(i) {
			view.Cells[i] = board.Mine
		}
	}
	return view
}

func checkRoundTrip(t *testing.T, want Board, write func(io.Writer) error) {
	t.Helper()
	var file bytes.Buffer
	if err := write(&file); err != nil {
		t.Fatal(err)
	}
	if got, err := ReadBoard(&file, "-"); err != nil || !reflect.DeepEqual(got, Board{Layout: want.Layout, Start: want.Start}) {
		t.Errorf("%v from %v came back as %v from %v: %v", want.Layout.Spec(), want.Start, got.Layout.Spec(), got.Start, err)
	}
}

func TestRoundTrips(t *testing.T) {
	// In MBF, some of these sides spell a BOM, a line end, "#" or "{".
	sides := []int{1, 2, 10, 35, 123, 254, 255, 1000}
	for i, rows := range sides {
		for j, cols := range sides {
			size := board.Size{Rows: rows, Cols: cols}
			layout := randomLayout(size, [...]float64{0, 0.2, 1}[(i+j)%3])
			b := Board{Layout: layout, Start: board.Point{Row: rows, Col: cols}}
			checkRoundTrip(t, b, func(w io.Writer) error { return WriteText(w, b) })
			checkRoundTrip(t, b, func(w io.Writer) error { return WriteID(w, b) })
			b.Start = board.Point{}
			checkRoundTrip(t, b, func(w io.Writer) error { return WriteID(w, b) })
			checkRoundTrip(t, b, func(w io.Writer) error { return WriteText(w, b) })
			checkRoundTrip(t, b, func(w io.Writer) error { return WriteMine(w, finished(layout)) })
			if max(rows, cols) <= 255 {
				checkRoundTrip(t, b, func(w io.Writer) error { return WriteMBF(w, layout) })
			}
		}
	}
}

func TestMaskedIDsAreWrittenAsMinesWritesThem(t *testing.T) {
	for _, id := range []string{"5x5:3,4,mfe2f4f8\n", "6x4:4,3,md86499\n"} {
		b, err := ReadBoard(strings.NewReader(id), "-")
		var got strings.Builder
		if err = errors.Join(err, WriteID(&got, b)); err != nil || got.String() != id {
			t.Errorf("wrote %q, %v; want %q", got.String(), err, id)
		}
	}
}

func TestWrittenBytes(t *testing.T) {
	layout := board.NewLayout(board.Size{Rows: 2, Cols: 3})
	layout.Mines.Set(2)
	view := board.View{Spec: board.NewSpec(2, 4, 3), Cells: []board.Cell{
		0, 8, board.Hidden, board.Marked,
		board.Flagged, board.Mine, board.Exploded, board.WrongFlag,
	}}
	for want, write := range map[string]func(io.Writer) error{
		"start: 2,1\n..*\n...\n": func(w io.Writer) error {
			return WriteText(w, Board{Layout: layout, Start: board.Point{Row: 2, Col: 1}})
		},
		"\x03\x02\x00\x01\x02\x00": func(w io.Writer) error { return WriteMBF(w, layout) },
		"4x2x3\n08HH\nFFFH\n":      func(w io.Writer) error { return WriteMine(w, view) },
	} {
		var got strings.Builder
		if err := write(&got); err != nil || got.String() != want {
			t.Errorf("wrote %q, %v; want %q", got.String(), err, want)
		}
	}
}

func TestMBFRefusesALongSide(t *testing.T) {
	for _, size := range []board.Size{{Rows: 256, Cols: 1}, {Rows: 1, Cols: 256}} {
		var file bytes.Buffer
		if err := WriteMBF(&file, board.NewLayout(size)); !fault.Is(err, fault.TooLarge) || file.Len() > 0 {
			t.Errorf("%v: %v after %d bytes", size, err, file.Len())
		}
	}
}

func BenchmarkReadLargestBoard(b *testing.B) {
	var file bytes.Buffer
	if err := WriteText(&file, Board{Layout: randomLayout(board.Size{Rows: 1000, Cols: 1000}, 0.2)}); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if _, err := ReadBoard(bytes.NewReader(file.Bytes()), "-"); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkRefuseJunk(b *testing.B) {
	for name, piece := range map[string]string{"one line": ".", "empty lines": "\n", "prose": "a 12 mines [x] hello\n", "brackets": "[\n", "padding": strings.Repeat(",", 5000) + "\n"} {
		junk := strings.Repeat(piece, MaxBytes/len(piece))
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := ReadBoard(strings.NewReader(junk), "-"); err == nil {
					b.Fatal("it was read")
				}
			}
		})
	}
}
