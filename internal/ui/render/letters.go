package render

import (
	"slices"
	"strconv"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
)

// The letters leave out those that a theme draws, and those that read as words or digits.
const (
	numberLetters  = "ABCDEGHJKLMNPQRSTUVWYZ"
	cellLetters    = "pqrstuvwybcdeghkmn"
	allCellLetters = targetLabel + openedLabel + cellLetters
)

// mostNamed is the longest list of cells or numbers that a sentence spells out.
const mostNamed = 8

// wording puts the steps of proofs into sentences. With labels it letters each
// cell as it first names it; without, it gives rows and columns.
type wording struct {
	Style
	labels         map[board.Point]string
	numbers, cells int // letters used
}

func (w *wording) cellName(at board.Point) string {
	if w.labels != nil && w.labels[at] == "" && w.cells < len(cellLetters) {
		w.labels[at] = cellLetters[w.cells : w.cells+1]
		w.cells++
	}
	if label := w.labels[at]; strings.ContainsAny(label, allCellLetters) {
		return label
	}
	return at.String()
}

func (w *wording) cellNames(cells []board.Point) string {
	if w.labels == nil {
		return w.Style.cells(cells)
	}
	names := named(cells, w.cellName)
	slices.SortStableFunc(names, func(a, b string) int { return letterRank(a) - letterRank(b) })
	return w.listed(names)
}

// letterRank puts a lesson's main cells first, then the other letters, then any other name.
func letterRank(name string) int {
	if i := strings.Index(allCellLetters, name); i >= 0 && name != "" {
		return i
	}
	return len(allCellLetters)
}

func (w *wording) numberName(n explain.Number) string {
	if w.labels != nil && w.labels[n.At] == "" && w.numbers < len(numberLetters) {
		w.labels[n.At] = numberLetters[w.numbers:w.numbers+1] + strconv.Itoa(n.Value)
		w.numbers++
	}
	if label := w.labels[n.At]; label != "" {
		return label
	}
	return w.T("the %d at %v", n.Value, n.At)
}

func (w *wording) numberNames(numbers []explain.Number) string {
	if w.labels == nil && len(numbers) > 1 {
		return w.T("the numbers at %s", w.Style.cells(placesOf(numbers)))
	}
	return w.listed(named(numbers, w.numberName))
}

// named names only those items that a list has room for.
func named[Item any](items []Item, name func(Item) string) []string {
	names := make([]string, len(items))
	for i, item := range items {
		if i < mostNamed-1 || len(items) == mostNamed {
			names[i] = name(item)
		}
	}
	return names
}

func placesOf(numbers []explain.Number) []board.Point {
	places := make([]board.Point, len(numbers))
	for i, n := range numbers {
		places[i] = n.At
	}
	return places
}
