package engine_test

import (
	"crypto/sha256"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
)

// Players share seeds. If a digest moves, mend the code and not the digest.
func TestSeedsKeepTheirLayouts(t *testing.T) {
	beginner, expert := board.NewSpec(9, 9, 10), board.NewSpec(16, 30, 99)
	for _, c := range []struct {
		spec   board.Spec
		rule   board.FirstClick
		seed   uint64
		start  board.Point
		digest string
	}{
		{beginner, board.Opening, 0, at(5, 5), "118fe0127b92e7e9"},
		{beginner, board.Safe, 1, at(1, 1), "0c07a45468a19765"},
		{beginner, board.Any, math.MaxUint64, at(9, 1), "92eb39a312c2181c"},
		{expert, board.Opening, 42, at(8, 15), "4f55dad634796798"},
		{expert, board.Safe, 42, at(8, 15), "e7741ee8fd4265cf"},
		{expert, board.Any, 42, at(8, 15), "06057fb68316926c"},
		{board.NewSpec(5, 5, 20), board.Opening, 7, at(3, 3), "aa553467dd963bed"},
		{board.NewSpec(1000, 1000, 200_000), board.Opening, 3, at(1, 1000), "de0b126d6dcc499d"},
	} {
		sum := sha256.Sum256([]byte(strings.Join(engine.Generate(c.spec, c.rule, c.seed, c.start).Lines(), "\n")))
		if got := fmt.Sprintf("%x", sum[:8]); got != c.digest {
			t.Errorf("%v, %v, seed %d: digest %s, want %s", c.spec, c.rule, c.seed, got, c.digest)
		}
	}
}

func TestLayoutsAreUniform(t *testing.T) {
	const drawsEach = 400
	for _, c := range []struct {
		spec    board.Spec
		rule    board.FirstClick
		layouts int
	}{
		{board.NewSpec(3, 4, 3), board.Opening, 56}, // 3 of the 8 cells away from the corner
		{board.NewSpec(3, 4, 10), board.Opening, 3}, // those 8, and 2 of the 3 neighbours
		{board.NewSpec(3, 3, 2), board.Safe, 28},
		{board.NewSpec(3, 3, 2), board.Any, 36},
	} {
		seen := map[uint64]float64{}
		for seed := range uint64(c.layouts * drawsEach) {
			seen[engine.Generate(c.spec, c.rule, seed, at(1, 1)).Mines[0]]++
		}
		chiSquare := 0.0
		for _, n := range seen {
			chiSquare += (n - drawsEach) * (n - drawsEach) / drawsEach
		}
		freedom := float64(c.layouts - 1)
		if limit := freedom + 4*math.Sqrt(2*freedom); len(seen) != c.layouts || chiSquare > limit {
			t.Errorf("%v, %v: %d layouts of %d, chi-square %.1f against %.1f", c.spec, c.rule, len(seen), c.layouts, chiSquare, limit)
		}
	}
}

func TestTheFullestBoardIsWonAtOnce(t *testing.T) {
	spec := board.NewSpec(5, 5, 24)
	for _, rule := range []board.FirstClick{board.Opening, board.Safe} {
		for i := range spec.Area() {
			g := engine.NewOn(engine.Generate(spec, rule, 1, spec.Point(i)))
			play(t, g, "reveal "+spec.Point(i).String())
			if g.Status() != board.Won {
				t.Errorf("%v from %v: %v", rule, spec.Point(i), g.Status())
			}
		}
	}
}

func TestStreamsOfOneSeedDiffer(t *testing.T) {
	seen := map[uint64]bool{}
	for seed := range uint64(30) {
		for stream := range uint64(30) {
			random := engine.NewRand(seed, stream)
			seen[random.Uint64()] = true
		}
	}
	if len(seen) != 30*30 {
		t.Errorf("%d different streams, want 900", len(seen))
	}
}

func BenchmarkGenerateExpert(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		engine.Generate(board.NewSpec(16, 30, 99), board.Opening, seed, at(8, 15))
	}
}
