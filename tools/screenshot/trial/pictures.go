package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/draw"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/tools/screenshot/skin"
)

func loadSamples(folder string) (samples []picture, err error) {
	if folder == "" {
		return nil, nil
	}
	list, err := os.ReadFile(filepath.Join(folder, "expected.jsonl"))
	if err != nil {
		return nil, err
	}
	for line := range bytes.Lines(list) {
		var sample struct {
			File    string
			Board   []string
			Counter int
			Grid    [4]int
		}
		if err := json.Unmarshal(line, &sample); err != nil {
			return nil, err
		}
		file, err := os.ReadFile(filepath.Join(folder, sample.File))
		if err != nil {
			return nil, err
		}
		img, _, err := image.Decode(bytes.NewReader(file))
		if err != nil {
			return nil, err
		}
		cells, g := strings.ReplaceAll(strings.Join(sample.Board, " "), "*", "#"), sample.Grid
		samples = append(samples, picture{
			name: sample.File, image: img, rows: strings.Fields(cells),
			grid: image.Rect(g[0], g[1], g[2], g[3]), total: sample.Counter + strings.Count(cells, "F"),
		})
	}
	return samples, nil
}

// draw makes up a desktop with a board on it, whose cells are 12 to 200 pixels wide.
func (t *trial) draw(number int, fonts []skin.Font) picture {
	width := int(12 * math.Pow(200.0/12, math.Pow(t.random.Float64(), 2)))
	size := board.Size{Rows: 6 + t.random.IntN(min(12, 400/width)), Cols: 6 + t.random.IntN(min(25, 600/width))}
	p := picture{name: fmt.Sprintf("drawing %d, of %d-pixel cells", number, width), rows: skin.Position(t.random, size)}
	p.image, p.grid = skin.New(t.random, fonts, width).Desktop(p.rows, image.Pt(size.Cols*width+200, size.Rows*width+200))
	return p
}

func (p picture) worn(scale float64) (worn picture, err error) {
	p.name += fmt.Sprintf(" at %.2f", scale)
	p.image, err = skin.Worn(p.image, scale, 70)
	return p, err
}

// cropped cuts up to a quarter off some sides, through a cell or between two.
func (p picture) cropped(random *rand.Rand) picture {
	p.cut = board.Sides(1 + random.IntN(int(board.AllSides)))
	p.name += " cut " + p.cut.String()
	size := board.Size{Rows: len(p.rows), Cols: len(p.rows[0])}
	// lose returns the cells lost on a side, and how many pixels inside the grid it is cut.
	lose := func(side board.Sides, cells, pixels int) (lost, inset int) {
		if p.cut&side == 0 {
			return 0, math.MinInt16
		}
		lost = 1 + random.IntN(cells/4)
		return lost, int(math.Round((float64(lost) - max(0.9*random.Float64()-0.2, 0)) * float64(pixels) / float64(cells)))
	}
	top, y0 := lose(board.Top, size.Rows, p.grid.Dy())
	bottom, y1 := lose(board.Bottom, size.Rows, p.grid.Dy())
	left, x0 := lose(board.Left, size.Cols, p.grid.Dx())
	right, x1 := lose(board.Right, size.Cols, p.grid.Dx())
	area := image.Rectangle{p.grid.Min.Add(image.Pt(x0, y0)), p.grid.Max.Sub(image.Pt(x1, y1))}.Intersect(p.image.Bounds())
	part := image.NewRGBA(image.Rectangle{Max: area.Size()})
	draw.Draw(part, part.Rect, p.image, area.Min, draw.Src)
	var rows []string
	for _, row := range p.rows[top : size.Rows-bottom] {
		rows = append(rows, row[left:size.Cols-right])
	}
	p.image, p.rows = part, rows
	return p
}
