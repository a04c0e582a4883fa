package screenshot

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/tools/screenshot/skin"
)

// Cells of the game, by index.
const firstFlag, lastFlag, lastCover = 0, 4*8 + 2, 7*8 - 1

// surveyed returns the game's cells, for a test to spoil what was made of them.
func surveyed(t *testing.T) *survey {
	t.Helper()
	picture := newRaster(drawn(t, game))
	s := newSurvey(findLattices(picture)[0], picture)
	if v, cause := s.read(nil); cause != nil || spelt(v) != game {
		t.Fatalf("got %v, %v", v, cause)
	}
	return s
}

func (s *survey) nth(index int) *cell { return s.cell(s.board.Min.Add(image.Pt(index%8, index/8))) }

func TestAFlagTakenForSomethingElseJoinsItsLike(t *testing.T) {
	for _, symbol := range []board.Cell{board.Hidden, board.Mine, board.Marked} {
		s := surveyed(t)
		s.nth(lastFlag).chances = Chances{}
		s.nth(lastFlag).chances[symbol] = 1
		if v, cause := s.read(nil); cause != nil || spelt(v) != game {
			t.Errorf("taken for %c: got %v, %v", Symbols[symbol], spelt(v), cause)
		}
	}
}

func TestDoubtfulMarksAreRefused(t *testing.T) {
	// mark gives a cover the glyph of another cell.
	mark := func(s *survey, index, from int, chances Chances) *glyph {
		c := s.nth(index)
		c.glyph, c.chances = new(*s.nth(from).glyph), chances
		return c.glyph
	}
	for name, spoil := range map[string]func(*survey){
		"a mine that is rather like the flags": func(s *survey) {
			g := mark(s, lastCover, firstFlag, Chances{board.Mine: 1})
			for i, c := range g.sketch {
				g.sketch[i] = colour{0.4 * c[0], 0.4 * c[1], 0.4 * c[2]}
			}
		},
		"a flag that is unlike the others": func(s *survey) {
			mark(s, lastCover, firstFlag, Chances{board.Flagged: 0.85, board.Hidden: 0.15}).sketch = sketch{}
		},
		"a mine that is likelier a number": func(s *survey) {
			g := mark(s, lastCover, firstFlag, Chances{8: 0.6, board.Mine: 0.4})
			g.sketch, g.ink = sketch{}, colour{}
		},
		"many smudges off centre": func(s *survey) {
			for i := range 5 {
				g := mark(s, lastCover-i, firstFlag, Chances{board.Hidden: 1})
				g.sketch, g.ink, g.offCentre = sketch{{g.contrast}}, colour{}, true
			}
		},
		"a side of flags": func(s *survey) {
			for i := range 8 {
				mark(s, lastCover-i, firstFlag, Chances{board.Flagged: 1})
			}
		},
	} {
		s := surveyed(t)
		spoil(s)
		if v, cause := s.read(nil); cause == nil {
			t.Errorf("%s: got %v", name, spelt(v))
		}
	}
}

func TestTwoBoardsAreRefused(t *testing.T) {
	for _, width := range []int{24, 31} {
		first := drawn(t, game)
		second := skin.New(rand.New(rand.NewPCG(1, 1)), fonts(t), width).Draw(strings.Fields(game)[:6], 20)
		img := image.NewRGBA(image.Rect(0, 0, 600, 260))
		draw.Draw(img, first.Rect, first, image.Point{}, draw.Src)
		draw.Draw(img, second.Rect.Add(image.Pt(273, 11)), second, image.Point{}, draw.Src)
		_, err := Read(bytes.NewReader(encoded(t, img, png.Encode)), nil)
		if !fault.Is(err, fault.BadFile) || !strings.Contains(err.Error(), "more than one board") {
			t.Errorf("beside cells of %d pixels: got %v", width, err)
		}
	}
}
