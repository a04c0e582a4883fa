package render

import (
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
)

// cellLetters leaves out the letters that a theme draws, and those that read as digits.
const cellLetters = "ABCDEGHJKLMNPQRSTUVYZ"

// mostNamed is the longest list of cells that a sentence spells out.
const mostNamed = 8

// wording puts the steps of proofs into sentences. A number is named by its digit
// and its place, so the board can go on showing it. With labels, each covered cell
// gets a letter as it is first named; without, its place.
type wording struct {
	Style
	view    board.View
	labels  map[board.Point]string
	letters int // how many are used
}

func isLetter(label string) bool { return label != "" && strings.Contains(cellLetters, label) }

func (w *wording) cellName(at board.Point) string {
	if !w.view.Contains(at) { // it lies past a cut, where no letter can be drawn
		return at.String()
	}
	if w.labels != nil && w.labels[at] == "" && w.letters < len(cellLetters) {
		w.labels[at] = cellLetters[w.letters : w.letters+1]
		w.letters++
	}
	if label := w.labels[at]; isLetter(label) {
		return label
	}
	return at.String()
}

func (w *wording) cellNames(cells []board.Point) string {
	if w.labels == nil {
		return w.cells(cells)
	}
	names := make([]string, len(cells))
	for i, at := range cells {
		if i < mostNamed-1 || len(cells) == mostNamed { // the others are only counted
			names[i] = w.cellName(at)
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return letterRank(a) - letterRank(b) })
	return w.listed(names)
}

// letterRank puts the letters in their order, and then any other name.
func letterRank(name string) int {
	if isLetter(name) {
		return strings.Index(cellLetters, name)
	}
	return len(cellLetters)
}

func (s Style) numberName(n explain.Number) string { return s.T("the %d at %v", n.Value, n.At) }

func (s Style) numberNames(numbers []explain.Number) string {
	if len(numbers) == 1 {
		return s.numberName(numbers[0])
	}
	return s.T("the numbers at %s", s.cells(placesOf(numbers)))
}

func placesOf(numbers []explain.Number) []board.Point {
	places := make([]board.Point, len(numbers))
	for i, n := range numbers {
		places[i] = n.At
	}
	return places
}
