package puzzle

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
)

// everyLayout lists the layouts that fit a small view, each as its mines.
func everyLayout(v board.View) (layouts [][]int) {
	covered := cellsWhere(v, func(cell int) bool { return !v.Cells[cell].IsNumber() })
	var lay func(mines, rest []int)
	lay = func(mines, rest []int) {
		for _, n := range clues(v) {
			if laid := minesAround(v, mines, n); laid > int(v.Cells[n]) || laid+minesAround(v, rest, n) < int(v.Cells[n]) {
				return
			}
		}
		if len(rest) > 0 {
			lay(append(slices.Clip(mines), rest[0]), rest[1:])
			lay(mines, rest[1:])
		} else if len(mines) == v.Mines {
			layouts = append(layouts, mines)
		}
	}
	lay(nil, covered)
	return layouts
}

func minesAround(v board.View, mines []int, cell int) int {
	return len(slices.DeleteFunc(around(v, cell), func(n int) bool { return !slices.Contains(mines, n) }))
}

// winsFrom counts the layouts that are won by opening a cell, and then the best of the others.
func winsFrom(v board.View, layouts [][]int, cell int, covered []int) (wins int) {
	byNumber := map[int][][]int{}
	for _, mines := range layouts {
		if !slices.Contains(mines, cell) {
			byNumber[minesAround(v, mines, cell)] = append(byNumber[minesAround(v, mines, cell)], mines)
		}
	}
	rest := slices.DeleteFunc(slices.Clone(covered), func(other int) bool { return other == cell })
	for alike := range maps.Values(byNumber) {
		choices, best := rest, 1
		isSafe := func(cell int) bool {
			return !slices.ContainsFunc(alike, func(mines []int) bool { return slices.Contains(mines, cell) })
		}
		if safe := slices.IndexFunc(rest, isSafe); safe >= 0 {
			choices = rest[safe : safe+1]
		}
		for i := 0; i < len(choices) && best < len(alike); i++ {
			best = max(best, winsFrom(v, alike, choices[i], rest))
		}
		wins += best
	}
	return wins
}

func TestGuessesAreJudgedAsPlayingEveryLayoutJudgesThem(t *testing.T) {
	subtle := 0
	for seed := range uint64(30) {
		p := Generate(Guessing, Form(seed%3 == 0), seed)
		v := p.Game().View()
		layouts, covered := everyLayout(v), cellsWhere(v, func(cell int) bool { return v.Cells[cell] == board.Hidden })
		rated, _ := RateGuesses(v)
		hint, _ := explain.Advise(v, board.Any)
		riskiest := rated.Choices[len(rated.Choices)-1]
		if rated.Layouts != len(layouts) || hint.Certain || !slices.Contains(p.Right, hint.At) || slices.Contains(p.Right, riskiest.At) {
			t.Fatalf("seed %d: %v are right of %+v in\n%s", seed, p.Right, rated, strings.Join(v.Lines(), "\n"))
		}
		if len(layouts) > 40 {
			continue
		}
		for _, cell := range covered {
			at, wins := v.Point(cell), winsFrom(v, layouts, cell, covered)
			if rated.Of(at).Wins != wins || slices.Contains(p.Right, at) != (10*wins >= 9*rated.Solvers.Wins) {
				t.Fatalf("seed %d: %v wins %d, but %v are right of %+v", seed, at, wins, p.Right, rated)
			}
		}
		if _, outdone := rated.Outdone(rated.Solvers); outdone {
			subtle++
		}
	}
	if subtle == 0 {
		t.Error("the least risk was always enough")
	}
}

func TestAMinePuzzleTakesEveryProvableMineAndNoOther(t *testing.T) {
	for seed := range uint64(20) {
		p := Generate(Mines, Form(seed%2 == 0), seed)
		v := p.Game().View()
		if slices.Contains(v.Cells, board.Flagged) || len(p.Right) == 0 {
			t.Fatalf("seed %d: %v are right in\n%s", seed, p.Right, strings.Join(v.Lines(), "\n"))
		}
		for _, cell := range cellsWhere(v, func(cell int) bool { return v.Cells[cell] == board.Hidden }) {
			at := v.Point(cell)
			s := SolveMine(v, at)
			if right := slices.Contains(p.Right, at); right != (s.Right.At == at) || right && !p.Layout.Mines.Has(cell) || !s.Right.Mine || s.Wrong.Mine {
				t.Errorf("seed %d: the answer %v is shown %+v", seed, at, s)
			}
		}
	}
}
