package skin

import (
	"os"
	"strings"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// lettered are the symbols that a Font has.
const lettered = "012345678?"

// Font is the outlines of the digits and the question mark, about 10 units high.
type Font map[byte]outline

// LoadFonts reads four fonts that come with Go, and some TrueType or OpenType files.
func LoadFonts(paths []string) (fonts []Font, err error) {
	files := [][]byte{goregular.TTF, gomedium.TTF, gobold.TTF, gomonobold.TTF}
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	for _, file := range files {
		parsed, err := sfnt.Parse(file)
		if err != nil {
			return nil, err
		}
		font := Font{}
		for _, symbol := range []byte(lettered) {
			font[symbol], err = trace(parsed, symbol)
			if err != nil {
				return nil, err
			}
		}
		fonts = append(fonts, font)
	}
	return fonts, nil
}

func trace(font *sfnt.Font, symbol byte) (o outline, err error) {
	index, err := font.GlyphIndex(nil, rune(symbol))
	if err != nil {
		return nil, err
	}
	segments, err := font.LoadGlyph(nil, index, fixed.I(14), nil)
	for _, s := range segments {
		if s.Op == sfnt.SegmentOpMoveTo {
			o = append(o, nil)
		}
		line := &o[len(o)-1]
		var controls []point
		for _, p := range s.Args[:max(s.Op, 1)] {
			controls = append(controls, point{float64(p.X) / 64, float64(p.Y) / 64})
		}
		if len(controls) > 1 {
			*line = append(*line, curveMiddle(append([]point{(*line)[len(*line)-1]}, controls...)))
		}
		*line = append(*line, controls[len(controls)-1])
	}
	return o, err
}

// curveMiddle is the point half way along a Bézier curve.
func curveMiddle(controls []point) point {
	for n := len(controls) - 1; n > 0; n-- {
		for i := range n {
			controls[i] = between(controls[i], controls[i+1], 0.5)
		}
	}
	return controls[0]
}

// skeletons are ways to draw each symbol in a pixel font. A pair of digits is a
// point in a box 6 wide and 8 high, and a comma lifts the pen.
var skeletons = map[byte][]string{
	'0': {"10 50 61 67 58 18 07 01 10", "00 60 68 08 00"},
	'1': {"30 38", "12 30 38", "12 30 38,18 58", "12 32,21 30 38,18 58", "10 30 38,08 68", "20 30 38", "11 31,30 38,18 58"},
	'2': {"01 10 50 61 63 06 08 68", "02 01 10 50 61 63 44 25 07 08 68", "00 60 64 04 08 68", "00 50 61 63 54 14 05 08 68", "02 20 40 62 08 68"},
	'3': {"00 50 61 63 54 65 67 58 08,24 54", "01 10 50 61 63 54 65 67 58 18 07,34 54", "00 60 68 08,14 64", "00 60 33 54 65 67 58 18 07"},
	'4': {"20 04 64,50 58", "10 04 64,50 58", "00 04 64,60 68", "00 05 65,50 58", "58 50 40 05 06 66", "48 40 05 65", "30 05 65,53 58"},
	'5': {"60 00 04 54 65 67 58 08", "60 00 03 53 64 67 58 18 07", "60 00 04 64 68 08"},
	'6': {"50 10 01 07 18 58 67 65 54 04", "61 50 10 01 07 18 58 67 64 53 03", "60 00 08 68 64 04", "40 20 02 07 18 58 67 65 54 04"},
	'7': {"00 60 62 38", "00 60 68", "01 00 60 61 25 28", "00 60 62 35 38", "00 60 28"},
	'8': {"14 03 01 10 50 61 63 54 14 05 07 18 58 67 65 54", "00 60 68 08 00,04 64"},
	'?': {"02 01 10 50 61 62 34 35,38", "11 20 40 51 53 34 35,38", "00 60 63 33 35,38"},
}

// pixelFont makes up a blocky font.
func (d dice) pixelFont() Font {
	font := Font{}
	width, height := d.between(1, 3), d.between(1, 2.1)
	for _, symbol := range []byte(lettered) {
		for pen := range strings.SplitSeq(pick(d, skeletons[symbol]...), ",") {
			var line []point
			for xy := range strings.FieldsSeq(pen) {
				line = append(line, point{float64(xy[0] - '0'), float64(xy[1] - '0')})
			}
			font[symbol] = append(font[symbol], stroke(line, width, height)...)
		}
	}
	return font
}
