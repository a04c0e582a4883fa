package screenshot

import (
	"image"
	"slices"
	"strconv"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/solver"
)

// total is the number of mines by the red counter above a board's left half, plus
// the flags. It is unknown unless the whole of a game under way is in view.
func (r *raster) total(v board.View, grid Box) int {
	n := tally(v)
	if v.Cut != 0 || n[board.Mine] > 0 || n[board.Hidden]+n[board.Marked] == 0 {
		return board.UnknownTotal
	}
	cell := grid.Height / float64(v.Rows)
	panel := Box{grid.X - cell/2, grid.Y - 5*cell, grid.Width/2 + cell/2, 5 * cell}
	left, ok := r.counter(panel.Pixels())
	total := left + n[board.Flagged]
	if !ok || total > v.Area()/2 || total <= v.Area()/25 {
		return board.UnknownTotal
	}
	// A few games have the clock on the left. A level's own total gives them away.
	panel.X += panel.Width
	right, ok := r.counter(panel.Pixels())
	isLevel := func(mines int) bool {
		return board.StandardLevels().NameOf(board.Spec{Size: v.Size, Mines: mines}) != board.CustomLevel
	}
	if ok && isLevel(right+n[board.Flagged]) && !isLevel(total) {
		return board.UnknownTotal
	}
	v.Mines = total
	if !fitsTotal(v) {
		return board.UnknownTotal
	}
	return total
}

func fitsTotal(v board.View) bool {
	glance, err := solver.Glance(v)
	if err == nil {
		_, err = glance.Analyze()
	}
	return err == nil
}

// counter reads three seven-segment digits, the lowest red thing in an area.
func (r *raster) counter(area image.Rectangle) (value int, ok bool) {
	lit := r.litBounds(area.Intersect(image.Rect(0, 0, r.width, r.height)))
	if lit.Dy() < 10 {
		return 0, false
	}
	// A digit is lit across this share of its place, and a leading 1 across far less.
	const filled = 0.85
	var values []int
	for _, places := range []float64{2 + filled, 2.22} {
		// Blur may have added a pixel to either end, or taken one away.
		for slip := range points(image.Rect(-1, -1, 2, 2)) {
			right := float64(lit.Max.X + slip.X)
			pitch := (right - float64(lit.Min.X+slip.Y)) / places
			if aspect := pitch / float64(lit.Dy()); aspect < 0.5 || aspect > 0.75 {
				continue
			}
			var digits []Box
			for i := 2.0; i >= 0; i-- {
				digits = append(digits, Box{right - (i+filled)*pitch, float64(lit.Min.Y), filled * pitch, float64(lit.Dy())})
			}
			if value, err := strconv.Atoi(r.spell(digits)); err == nil {
				values = append(values, value)
			}
		}
	}
	if len(slices.Compact(values)) != 1 {
		return 0, false
	}
	return values[0], true
}

// litBounds is the box round the lowest red thing in an area, without its blurred fringe.
func (r *raster) litBounds(area image.Rectangle) (box image.Rectangle) {
	const neutral, leastRed, dimmest, brightest = 128, 30, 48, 125
	redness := func(at image.Point) int {
		p := r.row(at.Y)[at.X]
		if p[0] < dimmest || p[0] > brightest {
			return 0
		}
		return int(p[2]) - neutral
	}
	least := leastRed
	for at := range points(area) {
		least = max(least, redness(at)/2)
	}
	for y := area.Max.Y - 1; y >= area.Min.Y && (box.Empty() || y >= box.Min.Y-3-box.Dy()/4); y-- {
		for x := area.Min.X; x < area.Max.X; x++ {
			if at := image.Pt(x, y); redness(at) >= least {
				box = box.Union(square(at))
			}
		}
	}
	return box
}

// spell returns what some digits show, or nothing if a segment is unclear.
func (r *raster) spell(digits []Box) (text string) {
	// The segments clockwise from the top, then the middle one and the two holes.
	spots := [...][2]float64{{0.5, 0.06}, {0.88, 0.28}, {0.88, 0.72}, {0.5, 0.94}, {0.12, 0.72}, {0.12, 0.28}, {0.5, 0.5}, {0.5, 0.28}, {0.5, 0.72}}
	symbols := map[string]string{
		"abcdef": "0", "bc": "1", "abdeg": "2", "abcdg": "3", "bcfg": "4", "acdfg": "5", "acdefg": "6", "cdefg": "6",
		"abc": "7", "abcf": "7", "abcdefg": "8", "abcdfg": "9", "abcfg": "9", "g": "-",
	}
	var levels []float32
	for _, d := range digits {
		for _, spot := range spots {
			levels = append(levels, r.at(d.X+spot[0]*d.Width, d.Y+spot[1]*d.Height)[0])
		}
	}
	dark, bright := slices.Min(levels), slices.Max(levels)
	for digit := range slices.Chunk(levels, len(spots)) {
		lit := ""
		for i, level := range digit {
			switch level = (level - dark) / (bright - dark); {
			case level > 0.58:
				lit += string(rune('a' + i))
			case level > 0.46:
				return ""
			}
		}
		if symbols[lit] == "" {
			return ""
		}
		text += symbols[lit]
	}
	return text
}
