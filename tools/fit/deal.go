package main

import (
	"hash/maphash"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/solver/guess"
)

// deal is one seeded board, with its first move.
type deal struct {
	layout  board.Layout
	numbers []uint8
	start   int
}

func newDeal(spec board.Spec, rule board.FirstClick, seed uint64) deal {
	start := guess.FirstMove(spec, rule)
	layout := engine.Generate(spec, rule, seed, start)
	return deal{layout, layout.Numbers(), spec.Index(start)}
}

func (d deal) open(s guess.Trainee, index int) { s.Opened(index, int(d.numbers[index])) }

// openSafes plays on until the game is won or a guess is due.
func (d deal) openSafes(s guess.Trainee) {
	for index, ok := s.Safe(); ok; index, ok = s.Safe() {
		d.open(s, index)
	}
}

// luck is how much better a guess turned out than the network expected. Its mean
// is zero however wrong the network is, so a result corrected for it is still
// an unbiased measure of the chance of winning, with far less noise.
func (d deal) luck(index int, r *guess.Rating) float64 {
	if d.layout.Mines.Has(index) {
		return -r.Score()
	}
	return r.Numbers[d.numbers[index]].Worth - r.Score()
}

// positionKey tells apart the positions of one deal at which a guess is due.
func positionKey(seed maphash.Seed, s guess.Trainee) uint64 {
	var key uint64
	for _, word := range s.Unknown() {
		key = maphash.Comparable(seed, [2]uint64{key, word})
	}
	return key
}
