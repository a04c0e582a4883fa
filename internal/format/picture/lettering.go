package picture

import "slices"

// A glyph is drawn with a pen in a box of this size, so that no picture
// depends on the fonts of the machine that shows it.
const (
	glyphWidth   = 6
	glyphHeight  = 10
	glyphAdvance = 8.6
)

// lettering draws text from the origin, with a pen of this width.
func lettering(text string, c ink, pen float64) []shape {
	var shapes []shape
	for i, r := range text {
		var glyph []shape
		for _, stroke := range strokes(r) {
			glyph = append(glyph, shape{c, pen, stroke})
		}
		shapes = append(shapes, placed(glyph, 1, float64(i)*glyphAdvance, 0)...)
	}
	return shapes
}

func letteringWidth(text string) float64 { return float64(len(text)-1)*glyphAdvance + glyphWidth }

// strokes knows the digits and % < > ?.
func strokes(r rune) [][]point {
	switch r {
	case '0':
		return [][]point{slices.Concat(arc(3, 3.4, 3, 3.4, 180, 360), arc(3, 6.6, 3, 3.4, 0, 180), path(0, 3.4))}
	case '1':
		return [][]point{path(1, 2, 3.8, 0, 3.8, 10)}
	case '2':
		return [][]point{slices.Concat(arc(3, 2.8, 2.8, 2.8, 190, 395), path(0.2, 10, 6, 10))}
	case '3':
		return [][]point{arc(2.9, 2.35, 2.7, 2.35, 205, 460), arc(2.9, 7.35, 3, 2.65, 260, 520)}
	case '4':
		return [][]point{path(4.6, 10, 4.6, 0, -0.2, 7.2, 6.3, 7.2)}
	case '5':
		return [][]point{slices.Concat(path(5.4, 0, 1, 0), arc(2.8, 6.85, 3.1, 3.15, 225, 510))}
	case '6':
		return [][]point{arc(3, 6.9, 3, 3.1, 0, 360), arc(4.6, 6.5, 4.6, 6.5, 177, 272)}
	case '7':
		return [][]point{path(0, 0, 6, 0, 2, 10)}
	case '8':
		return [][]point{arc(3, 2.3, 2.55, 2.3, 0, 360), arc(3, 7.3, 3, 2.7, 0, 360)}
	case '9':
		return [][]point{arc(3, 3.1, 3, 3.1, 0, 360), arc(1.4, 3.5, 4.6, 6.5, -3, 92)}
	case '%':
		return [][]point{arc(1, 2, 1.7, 2, 0, 360), arc(7, 8, 1.7, 2, 0, 360), path(7, 0, 1, 10)}
	case '<':
		return [][]point{path(5.5, 2, 0.5, 5, 5.5, 8)}
	case '>':
		return [][]point{path(0.5, 2, 5.5, 5, 0.5, 8)}
	case '?':
		return [][]point{slices.Concat(arc(3, 2.5, 2.8, 2.5, 185, 410), path(3, 5.6, 3, 6.6)), path(3, 10)}
	}
	return nil
}
