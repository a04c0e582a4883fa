package picture

import (
	"image"
	"io"
	"math"
	"slices"
	"strconv"

	"github.com/minesweeper/minesweeper/internal/board"
)

// OddsPNG draws each covered cell's chance of holding a mine, which probability
// gives by the cell's index. Exactly 0 and exactly 1 are drawn as proved.
func OddsPNG(w io.Writer, v board.View, probability []float64) error {
	if err := CheckSize(v.Size); err != nil {
		return err
	}
	return writePNG(w, drawOdds(v, probability))
}

// OddsSVG draws the same picture as OddsPNG.
func OddsSVG(w io.Writer, v board.View, probability []float64) error {
	if err := CheckSize(v.Size); err != nil {
		return err
	}
	return writeSVG(w, drawOdds(v, probability))
}

const (
	paper      ink = 0xffffff
	openGround ink = 0xebedf0
	mineGround ink = 0xb4bcc6
	darkText   ink = 0x1f2328
	faintText  ink = 0x59636e
	safeBlue   ink = 0x1f6feb
)

// heatBands is the number of colours between safe and mine.
const heatBands = 10

// heat darkens steadily, so that it reads without telling one hue from another.
func heat(band int) (ground, text ink) {
	ground = [heatBands]ink{0xfff7c2, 0xfee695, 0xfdcd6e, 0xfbae56, 0xf58c4b, 0xe66a4d, 0xc9455a, 0xa52f66, 0x7d2169, 0x551963}[band]
	if band < 6 {
		return ground, darkText
	}
	return ground, white
}

// chance is a probability as it is shown.
type chance struct {
	percent int // rounded; 0 and 100 are "<1" and ">99" unless proved
	proved  bool
}

func newChance(p float64) chance {
	return chance{min(max(int(math.Round(100*p)), 0), 100), p == 0 || p == 1}
}

// figure is the percentage without its sign.
func (c chance) figure() string {
	switch {
	case !c.proved && c.percent == 0:
		return "<1"
	case !c.proved && c.percent == 100:
		return ">99"
	}
	return strconv.Itoa(c.percent)
}

func drawOdds(v board.View, probability []float64) *scene {
	const (
		left, top = 22, 18 // room for the labels
		right     = 10
		legendGap = 9
		bottom    = 4
	)
	cells := image.Pt(v.Cols, v.Rows).Mul(cellUnits)
	key := legend()
	inner := max(cells.X, key.size.X)
	s := &scene{size: image.Pt(left+inner+right, top+cells.Y+legendGap+key.size.Y+bottom), scale: 3}
	if v.Area() > largeBoard || max(v.Rows, v.Cols) > 100 {
		s.scale = 2
	}
	s.fill(image.Rectangle{Max: s.size}, paper)
	s.stamp(key, left+(inner-key.size.X)/2, top+cells.Y+legendGap)

	x := left + (inner-cells.X)/2
	for i := range max(v.Rows, v.Cols) {
		label := axisLabel(i + 1)
		if i < v.Cols {
			s.stamp(label, x+i*cellUnits, top-label.size.Y)
		}
		if i < v.Rows {
			s.stamp(label, x-cellUnits, top+i*cellUnits+(cellUnits-label.size.Y)/2)
		}
	}

	type look struct {
		cell board.Cell
		chance
	}
	tiles := map[look]*sprite{}
	for i, cell := range v.Cells {
		l := look{cell: cell}
		if !cell.IsNumber() {
			l.chance = newChance(probability[i])
		}
		if tiles[l] == nil {
			tiles[l] = oddsTile(l.cell, l.chance)
		}
		s.stamp(tiles[l], x+i%v.Cols*cellUnits, top+i/v.Cols*cellUnits)
	}
	return s
}

func oddsTile(cell board.Cell, c chance) *sprite {
	if cell == 0 {
		return tile(paper, square(openGround))
	}
	if cell.IsNumber() {
		return tile(paper, square(openGround), placed(number(int(cell), openGround), 2.0/3, 14.0/3, 14.0/3))
	}
	shapes := chanceShapes(c)
	if cell == board.Flagged {
		shapes = flaggedShapes(c)
	}
	art := tile(paper, shapes)
	art.title = c.figure() + "%"
	return art
}

func chanceShapes(c chance) []shape {
	switch {
	case c.proved && c.percent == 0:
		return append(square(safeBlue), line(white, 1.6, 4.6, 8.4, 7, 10.8, 11.5, 5.4))
	case c.proved:
		return append(square(mineGround), placed(mine(darkText), 0.76, 1.54, 1.54)...)
	}
	ground, text := heat(min(c.percent*heatBands/100, heatBands-1))
	return append(square(ground), percentage(c.figure(), text, cellUnits/2, cellUnits/2)...)
}

// flaggedShapes gives a proved mine to its flag. Any other flag is a badge in
// the corner: red, on white and with no foot, since a small one in the ink of the
// figures reads as a 1.
func flaggedShapes(c chance) []shape {
	if c.proved && c.percent == 100 {
		return append(square(mineGround), placed(flag(red, darkText), 0.9, 0.9, 1)...)
	}
	shapes := chanceShapes(c)
	ground := len(square(paper))
	return slices.Concat(shapes[:ground], placed(shapes[ground:], 0.9, 0.8, 3.6), []shape{
		line(white, 1, 1, 1, 7.4, 1, 7.4, 6.6, 1, 6.6, 1, 1), box(white, 1, 1, 6.4, 5.6),
		polygon(red, 2.2, 0.9, 7.2, 2.9, 2.2, 4.9), box(darkText, 1.6, 0.9, 0.7, 5.6),
	})
}

// square is a cell's colour, with round corners and a gap around it.
func square(c ink) []shape {
	const gap, radius = 0.5, 1.5
	const near, far = gap + radius, cellUnits - gap - radius
	return []shape{box(c, near, near, far-near, far-near), line(c, 2*radius, near, near, far, near, far, far, near, far, near, near)}
}

// percentage is a figure and a small per cent sign, centred on x, y and no
// wider than a cell.
func percentage(figure string, c ink, x, y float64) []shape {
	const signScale, signGap, signWidth = 0.58, 2.8, 4.5
	width := letteringWidth(figure) + signGap + signWidth
	sign := placed(lettering("%", c, 1.6), signScale, width-signWidth, glyphHeight*(1-signScale))
	scale := min(0.52, 12.2/width)
	return placed(append(lettering(figure, c, 1.65), sign...), scale, x-scale*width/2, y-scale*glyphHeight/2)
}

// caption is small grey text, centred on x, y.
func caption(text string, x, y float64) []shape {
	const scale = 0.42
	return placed(lettering(text, faintText, 1.5), scale, x-scale*letteringWidth(text)/2, y-scale*glyphHeight/2)
}

func axisLabel(n int) *sprite {
	const height = 10
	return &sprite{size: image.Pt(cellUnits, height), ground: paper, shapes: caption(strconv.Itoa(n), cellUnits/2, height/2)}
}

// legend runs from proved safe, through the heat, to proved mine. It has no
// words, so it suits any language.
func legend() *sprite {
	const (
		width, height      = 9 * cellUnits, 22
		barLeft, bandWidth = 22, 10
		swatch             = 0.75
		captionY           = 17
	)
	art := &sprite{size: image.Pt(width, height), ground: paper}
	add := func(shapes ...shape) { art.shapes = append(art.shapes, shapes...) }
	for p, x := range [...]float64{8, width - 9} {
		add(placed(chanceShapes(newChance(float64(p))), swatch, x-swatch*cellUnits/2, 0)...)
		add(caption(strconv.Itoa(100*p)+"%", x, captionY)...)
	}
	for band := range heatBands {
		ground, _ := heat(band)
		x := float64(barLeft + band*bandWidth)
		add(box(ground, x, 2, bandWidth, 8))
		if band > 0 && band%2 == 0 {
			add(caption(strconv.Itoa(100*band/heatBands)+"%", x, captionY)...)
		}
	}
	return art
}
