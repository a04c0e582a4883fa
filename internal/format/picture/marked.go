package picture

import (
	"image"
	"image/color"
	"image/png"
	"io"

	"golang.org/x/image/draw"

	"github.com/minesweeper/minesweeper/internal/board"
)

// Answer is what is known of a position's covered cells, by their indexes.
type Answer struct {
	Safe, Mines []int
	Probability []float64   // nil if there are no odds
	Best        board.Point // zero if there is no best move
}

// MarkedPNG draws an answer on a screenshot, in which place gives each cell's area.
// It marks the proved cells, gives the risk of those beside a number, and rings the
// best move. A flag stays in view unless it is proved wrong.
func MarkedPNG(w io.Writer, shot image.Image, place func(board.Point) image.Rectangle, v board.View, answer Answer) error {
	canvas := image.NewRGBA(image.Rectangle{Max: shot.Bounds().Size()})
	draw.Draw(canvas, canvas.Rect, shot, shot.Bounds().Min, draw.Src)

	chances := map[int]chance{}
	for i, p := range answer.Probability {
		if !v.Cells[i].IsNumber() && (v.TouchesNumber(i) || v.Point(i) == answer.Best) {
			chances[i] = newChance(p)
		}
	}
	for p, cells := range [...][]int{answer.Safe, answer.Mines} {
		for _, i := range cells {
			chances[i] = newChance(float64(p))
		}
	}
	badges := map[chance]image.Image{}
	for i, c := range chances {
		if v.Cells[i] == board.Flagged && c != newChance(0) {
			continue
		}
		area := place(v.Point(i))
		if badges[c] == nil {
			badges[c] = badge(c, area.Dx())
		}
		draw.BiLinear.Scale(canvas, area.Inset(max(area.Dx()/14, 1)), badges[c], badges[c].Bounds(), draw.Src, nil)
	}
	if !answer.Best.IsZero() {
		ring(canvas, place(answer.Best))
	}
	return png.Encode(w, canvas)
}

// badge is the mark for a cell about so many pixels wide. A small one has no room for
// the per cent sign.
func badge(c chance, pixels int) image.Image {
	const roomy = 28
	shapes := chanceShapes(c)
	art := tile(shapes[0].ink, shapes)
	if pixels < roomy && !c.proved {
		width := letteringWidth(c.figure())
		scale := min(0.9, 12.5/width)
		figure := lettering(c.figure(), shapes[len(shapes)-1].ink, 1.7)
		art = tile(art.ground, placed(figure, scale, (cellUnits-scale*width)/2, (cellUnits-scale*glyphHeight)/2))
	}
	scale := min(pixels/cellUnits+2, 6)
	img := image.NewRGBA(image.Rectangle{Max: art.size.Mul(scale)})
	for i, c := range rasterize(art, scale) {
		img.SetRGBA(i%img.Rect.Dx(), i/img.Rect.Dx(), c.rgba())
	}
	return img
}

// ring frames a cell in two colours, so that it shows on any skin.
func ring(canvas *image.RGBA, cell image.Rectangle) {
	thick := max(cell.Dx()/12, 2)
	for _, band := range []struct {
		reach int
		color.RGBA
	}{{thick + 1, black.rgba()}, {thick, yellow.rgba()}} {
		outer, inner := cell.Inset(-band.reach), cell.Inset(band.reach-thick)
		for y := outer.Min.Y; y < outer.Max.Y; y++ {
			for x := outer.Min.X; x < outer.Max.X; x++ {
				if !image.Pt(x, y).In(inner) {
					canvas.SetRGBA(x, y, band.RGBA)
				}
			}
		}
	}
}
