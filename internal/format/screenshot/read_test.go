package screenshot

import (
	"bufio"
	"bytes"
	"encoding/json"
	"image"
	"image/color"
	"image/color/palette"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/picture"
	"github.com/minesweeper/minesweeper/tools/screenshot/skin"
)

// game has one flag that is wrong, at the top left.
const game = "F01F#### 0012#### 0002?### 0113#### 12F##### ######## ########"

func fonts(t testing.TB) []skin.Font {
	t.Helper()
	loaded, err := skin.LoadFonts(nil)
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

// drawn is a board with cells of 24 pixels and a margin of 20, always in one skin.
func drawn(t testing.TB, rows string) *image.RGBA {
	t.Helper()
	return skin.New(rand.New(rand.NewPCG(1, 1)), fonts(t), 24).Draw(strings.Fields(rows), 20)
}

func encoded(t testing.TB, img image.Image, encode func(io.Writer, image.Image) error) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := encode(&file, img); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func spelt(v board.View) string { return strings.Join(v.Lines(), " ") }

func TestSamples(t *testing.T) {
	const folder = "../../../../shared/data/screenshots"
	list, err := os.ReadFile(filepath.Join(folder, "expected.jsonl"))
	if err != nil {
		t.Skip("the sample pictures are absent")
	}
	refused, totals := 0, 0
	for line := range bytes.Lines(list) {
		var sample struct {
			File    string
			Board   []string
			Counter int
		}
		if err := json.Unmarshal(line, &sample); err != nil {
			t.Fatal(err)
		}
		file, err := os.ReadFile(filepath.Join(folder, sample.File))
		if err != nil {
			t.Fatal(err)
		}
		shot, err := Read(bytes.NewReader(file), nil)
		if err != nil {
			t.Log(sample.File, err)
			refused++
			continue
		}
		want := strings.ReplaceAll(strings.Join(sample.Board, " "), "*", "#")
		if got := spelt(shot.View); got != want {
			t.Errorf("%s: got %s", sample.File, got)
		}
		if total := shot.View.Mines; total != board.UnknownTotal {
			totals++
			if total != sample.Counter+strings.Count(want, "F") {
				t.Errorf("%s: got a total of %d", sample.File, total)
			}
		}
	}
	if refused > 2 || totals < 4 {
		t.Errorf("%d were refused, and %d gave a total", refused, totals)
	}
}

func TestMadeUpSkinsAreReadOrRefused(t *testing.T) {
	const boards = 20
	refused := 0
	for seed := range uint64(boards) {
		random := rand.New(rand.NewPCG(seed, 2))
		rows := skin.Position(random, board.Size{Rows: 8, Cols: 10})
		img, grid := skin.New(random, fonts(t), 14+int(seed)).Desktop(rows, image.Pt(400, 320))
		shot, err := readPicture(img, nil)
		if err != nil {
			refused++
			continue
		}
		if !slices.Equal(shot.View.Lines(), rows) || !shot.Grid.Pixels().In(grid.Inset(-2)) {
			t.Errorf("seed %d: got %v at %v, want %v at %v", seed, shot.View.Lines(), shot.Grid, rows, grid)
		}
	}
	if refused > boards/3 {
		t.Errorf("%d of %d were refused", refused, boards)
	}
}

func TestFormatsAreToldByContent(t *testing.T) {
	img := drawn(t, game)
	for name, encode := range map[string]func(io.Writer, image.Image) error{
		"png": png.Encode, "bmp": bmp.Encode,
		"jpeg": func(w io.Writer, img image.Image) error { return jpeg.Encode(w, img, nil) },
	} {
		file := bufio.NewReader(bytes.NewReader(encoded(t, img, encode)))
		if !IsPicture(file) {
			t.Errorf("%s is no picture", name)
		}
		shot, err := Read(file, nil)
		if err != nil || spelt(shot.View) != game || shot.View.Cut != 0 || !shot.Framed || shot.View.Mines != board.UnknownTotal {
			t.Errorf("%s: got %v, %v", name, shot.View, err)
		}
	}
	for _, text := range []string{"", "1#\n11\n", "BM 1 # #\n1 1 # #\n", "GIF of my game:\n1#\n"} {
		if IsPicture(bufio.NewReader(strings.NewReader(text))) {
			t.Errorf("%q is a picture", text)
		}
	}
}

func TestAGIFIsPlayedToItsEnd(t *testing.T) {
	frame := func(rows string, area image.Rectangle) *image.Paletted {
		img := drawn(t, rows)
		p := image.NewPaletted(area.Intersect(img.Rect), palette.Plan9)
		draw.Draw(p, p.Rect, img, p.Rect.Min, draw.Src)
		return p
	}
	all, firstCell := image.Rect(0, 0, 999, 999), image.Rect(20, 20, 44, 44)
	film := &gif.GIF{
		Image:    []*image.Paletted{frame("0"+game[1:], all), frame(strings.ReplaceAll(game, "1", "#"), all), frame(game, firstCell)},
		Delay:    []int{1, 1, 1},
		Disposal: []byte{gif.DisposalNone, gif.DisposalPrevious, gif.DisposalBackground},
	}
	file := encoded(t, nil, func(w io.Writer, _ image.Image) error { return gif.EncodeAll(w, film) })
	if shot, err := Read(bytes.NewReader(file), nil); err != nil || spelt(shot.View) != game {
		t.Errorf("got %v, %v", shot.View, err)
	}
}

func TestABoardThatRunsOffIsCut(t *testing.T) {
	img := drawn(t, game)
	for _, c := range []struct {
		area image.Rectangle
		rows string
		cut  board.Sides
	}{
		{image.Rect(0, 0, 20+5*24+12, 20+5*24+12), "F01F# 0012# 0002? 0113# 12F##", board.Bottom | board.Right},
		{image.Rect(20+24, 20+24, 999, 999), "012#### 002?### 113#### 2F##### ####### #######", board.Top | board.Left},
	} {
		shot, err := readPicture(img.SubImage(c.area), nil)
		if err != nil || spelt(shot.View) != c.rows || shot.View.Cut != c.cut {
			t.Errorf("%v: got %v, %v", c.area, shot.View, err)
		}
		if shot, err = readPicture(img.SubImage(c.area), new(board.AllSides)); err != nil || shot.View.Cut != board.AllSides {
			t.Errorf("%v, with the cut given: got %v, %v", c.area, shot.View, err)
		}
	}
}

func TestATrimmedBoardOfAUsualSizeIsWholeButUnframed(t *testing.T) {
	rows := game + " " + strings.Repeat("#", 8)
	shot, err := readPicture(drawn(t, rows).SubImage(image.Rect(20, 20, 20+8*24, 20+8*24)), nil)
	if err != nil || spelt(shot.View) != rows || shot.View.Cut != 0 || shot.Framed {
		t.Errorf("got %v, framed %v, %v", shot.View, shot.Framed, err)
	}
}

func TestTheCounterAndTheFlagsGiveTheTotal(t *testing.T) {
	v := board.NewView(board.NewSpec(16, 30, 0))
	v.Cells[40], v.Cells[41] = 1, board.Flagged
	for left, want := range map[int]int{39: 40, 48: 49, 56: 57, 127: 128, 200: 201, -5: board.UnknownTotal, 999: board.UnknownTotal} {
		frame := picture.Frame{View: v, Status: board.Playing, MinesLeft: left, ElapsedMS: 77_000}
		file := encoded(t, nil, func(w io.Writer, _ image.Image) error { return picture.PNG(w, frame) })
		if shot, err := Read(bytes.NewReader(file), nil); err != nil || shot.View.Mines != want || spelt(shot.View) != spelt(v) {
			t.Errorf("%d left: got a total of %d, %v", left, shot.View.Mines, err)
		}
	}
}

func TestAShownMineIsCovered(t *testing.T) {
	shot, err := readPicture(drawn(t, strings.Replace(game, "?", "*", 1)), nil)
	if err != nil || spelt(shot.View) != strings.Replace(game, "?", "#", 1) {
		t.Errorf("got %v, %v", shot.View, err)
	}
}

func TestAnImpossibleBoardIsRefusedWithItsReading(t *testing.T) {
	rows := strings.Replace(game, "0113", "0413", 1)
	_, err := readPicture(drawn(t, rows), nil)
	if !fault.Is(err, fault.BadFile) || fault.From(err).Board == nil || spelt(*fault.From(err).Board) != rows {
		t.Errorf("got %v", err)
	}
}

func TestRefusals(t *testing.T) {
	noise := image.NewGray(image.Rect(0, 0, 300, 200))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	whole := encoded(t, drawn(t, game), png.Encode)
	// A GIF's header, and frames that claim all of it and hold nothing.
	screen := func(side string) string { return "GIF89a" + side + side + "\x00\x00\x00" }
	emptyFrames := strings.Repeat(",\x00\x00\x00\x00\x00\x10\x00\x10\x00\x02\x00", 40)
	for name, c := range map[string]struct {
		file []byte
		code fault.Code
		says string
	}{
		"noise":       {encoded(t, noise, png.Encode), fault.BadFile, "no board"},
		"one pixel":   {encoded(t, image.NewPaletted(image.Rect(0, 0, 1, 1), color.Palette{color.Black}), png.Encode), fault.BadFile, "no board"},
		"no number":   {encoded(t, drawn(t, "#### #### #### ####"), png.Encode), fault.BadFile, "no board"},
		"cut short":   {whole[:len(whole)/2], fault.BadFile, "damaged"},
		"many bytes":  {append(slices.Clone(whole), make([]byte, MaxBytes)...), fault.TooLarge, "32 MB"},
		"many pixels": {[]byte(screen("\x00\x20")), fault.TooLarge, "8192x8192"},
		"many frames": {[]byte(screen("\x00\x10") + emptyFrames), fault.TooLarge, "too long"},
	} {
		if _, err := Read(bytes.NewReader(c.file), nil); !fault.Is(err, c.code) || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// FuzzRead takes its input both as a file and as the brightness of blocks of a
// picture, since few changes to a file leave it whole.
func FuzzRead(f *testing.F) {
	f.Add(encoded(f, drawn(f, "1# 11"), png.Encode), uint8(7), uint8(1))
	f.Add(bytes.Repeat([]byte{0, 200}, 40), uint8(8), uint8(13))
	f.Add([]byte("GIF89a\x01\x00\x01\x00\x00\x00\x00,"), uint8(0), uint8(0))
	f.Fuzz(func(t *testing.T, data []byte, cols, side uint8) {
		if shot, err := Read(bytes.NewReader(data), nil); err == nil && len(shot.View.Cells) != shot.View.Area() {
			t.Errorf("got %v", shot.View)
		}
		across, block := int(cols%16)+1, int(side%24)+1
		img := image.NewGray(image.Rect(0, 0, across*block, min(len(data)/across*block, 300)))
		for at := range points(img.Rect) {
			img.SetGray(at.X, at.Y, color.Gray{Y: data[at.Y/block*across+at.X/block]})
		}
		if _, err := readPicture(img, nil); err != nil && !fault.Is(err, fault.BadFile) {
			t.Error(err)
		}
	})
}

func BenchmarkRead1920x1080(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	img, _ := skin.New(random, fonts(b), 32).Desktop(skin.Position(random, board.Size{Rows: 16, Cols: 30}), image.Pt(1920, 1080))
	file := encoded(b, img, png.Encode)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Read(bytes.NewReader(file), nil); err != nil {
			b.Fatal(err)
		}
	}
}
