package engine_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
)

// plainZiNi follows the definition word for word, on a real game. Human ZiNi
// reveals the openings first, and chords only on cells that are open.
func plainZiNi(layout board.Layout, human bool) int {
	g, numbers := engine.NewOn(layout), layout.Numbers()
	open, flags := g.Position().Open, g.Position().Flags
	block := func(i int) []int { return append(layout.Neighbours(i, new([8]int)), i) }
	zero := func(i int) bool { return numbers[i] == 0 && !layout.Mines.Has(i) }
	play := func(action board.Action, i int) { _, _ = g.Apply(board.Move{Action: action, At: layout.Point(i)}) }

	var safe []int
	unit := map[int]int{} // a zero or an island cell, to the first cell of its unit
	var join func(i, first int)
	join = func(i, first int) {
		unit[i] = first
		for _, n := range block(i) {
			if _, joined := unit[n]; zero(n) && !joined {
				join(n, first)
			}
		}
	}
	for place := range layout.Area() {
		if i := place%layout.Rows*layout.Cols + place/layout.Rows; !layout.Mines.Has(i) {
			safe = append(safe, i)
			if _, joined := unit[i]; !joined && (zero(i) || !slices.ContainsFunc(block(i), zero)) {
				join(i, i)
			}
		}
	}
	unsolved := func(i int) bool { _, inUnit := unit[i]; return inUnit && !open.Has(i) }
	for _, i := range safe {
		if human && zero(i) && !open.Has(i) {
			play(board.Reveal, i)
		}
	}

	for !g.Status().Over() {
		best, highest := -1, -1
		for _, i := range safe {
			units, premium := map[int]bool{}, -1
			for _, n := range block(i) {
				if unsolved(n) {
					units[unit[n]] = true
				}
				if n == i && !open.Has(i) || layout.Mines.Has(n) && !flags.Has(n) {
					premium--
				}
			}
			premium += len(units)
			if premium > highest && (!human || open.Has(i)) {
				best, highest = i, premium
			}
		}
		if best < 0 {
			play(board.Reveal, safe[slices.IndexFunc(safe, unsolved)])
			continue
		}
		if !open.Has(best) {
			play(board.Reveal, best)
		}
		for _, n := range block(best) {
			if layout.Mines.Has(n) && !flags.Has(n) {
				play(board.Flag, n)
			}
		}
		play(board.Chord, best)
	}
	return g.Tally().Clicks.Total()
}

func TestZiNiFollowsItsDefinition(t *testing.T) {
	for seed := range uint64(500) {
		random := engine.NewRand(seed, 1)
		size := board.Size{Rows: 1 + random.Below(10), Cols: 1 + random.Below(10)}
		layout := engine.Generate(board.Spec{Size: size, Mines: random.Below(1 + size.Area()/(2+int(seed%3)))}, board.Any, seed, at(1, 1))
		if got, _ := engine.ZiNi(layout); got != plainZiNi(layout, false) {
			t.Fatalf("seed %d: ZiNi is %d, want %d, on %v", seed, got, plainZiNi(layout, false), layout.Lines())
		}
	}
}

func TestZiNiOfReferenceReplays(t *testing.T) {
	data, err := os.ReadFile("../../../shared/data/replays/expected.jsonl")
	if err != nil {
		t.Skip("../shared/data/replays is absent")
	}
	for line := range bytes.Lines(data) {
		var want struct {
			File                    string
			Rows, Cols, ZiNi, HZiNi int
			Cells                   [][2]int `json:"mine_cells"`
		}
		if err := json.Unmarshal(line, &want); err != nil {
			t.Fatal(err)
		}
		layout := board.NewLayout(board.Size{Rows: want.Rows, Cols: want.Cols})
		for _, cell := range want.Cells {
			layout.Mines.Set(layout.Index(at(cell[0], cell[1])))
		}
		greedy, _ := engine.ZiNi(layout)
		if human := plainZiNi(layout, true); greedy != want.ZiNi || human != want.HZiNi {
			t.Errorf("%s: greedy and human ZiNi are %d and %d, want %d and %d", want.File, greedy, human, want.ZiNi, want.HZiNi)
		}
	}
}

func TestZiNiStopsAtItsLimit(t *testing.T) {
	for size, want := range map[board.Size]bool{{Rows: 100, Cols: 100}: true, {Rows: 73, Cols: 137}: false} {
		if _, defined := engine.ZiNi(board.NewLayout(size)); defined != want {
			t.Errorf("%d cells: defined is %v", size.Area(), defined)
		}
	}
}

func BenchmarkZiNi(b *testing.B) {
	for _, spec := range []board.Spec{board.NewSpec(16, 30, 99), board.NewSpec(100, 100, 2000)} {
		layout := engine.Generate(spec, board.Any, 1, at(1, 1))
		b.Run(fmt.Sprintf("%dx%d", spec.Rows, spec.Cols), func(b *testing.B) {
			for b.Loop() {
				engine.ZiNi(layout)
			}
		})
	}
}
