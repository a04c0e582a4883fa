package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
)

func TestMarksCoverOnlyTheCellsThatHaveAnAnswer(t *testing.T) {
	const side = 32
	v := board.NewView(board.NewSpec(2, 4, 3))
	v.Cells[0], v.Cells[4], v.Cells[5] = 2, board.Flagged, board.Flagged
	place := func(at board.Point) image.Rectangle {
		return image.Rect(0, 0, side, side).Add(image.Pt(at.Col, at.Row).Mul(side))
	}
	shot := image.NewGray(image.Rect(0, 0, 6*side, 4*side))
	var file bytes.Buffer
	answer := Answer{Safe: []int{5}, Mines: []int{1, 4}, Probability: []float64{0, 1, 0.25, 0.25, 1, 0, 0.25, 0.25}, Best: board.Point{Row: 1, Col: 4}}
	if err := MarkedPNG(&file, shot, place, v, answer); err != nil {
		t.Fatal(err)
	}
	marked, err := png.Decode(&file)
	if err != nil || marked.Bounds() != shot.Rect {
		t.Fatal(err, marked.Bounds())
	}
	risk, _ := heat(2)
	for i, want := range []ink{black, mineGround, black, risk, black, safeBlue, black, black} {
		corner := place(v.Point(i)).Min.Add(image.Pt(5, 5))
		if got := color.RGBAModel.Convert(marked.At(corner.X, corner.Y)); got != want.rgba() {
			t.Errorf("cell %v is %v, not %v", v.Point(i), got, want.rgba())
		}
	}
	if ring := place(answer.Best).Min; color.RGBAModel.Convert(marked.At(ring.X-1, ring.Y-1)) != yellow.rgba() {
		t.Error("the best move has no ring")
	}
}
