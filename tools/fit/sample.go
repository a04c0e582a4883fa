package main

import (
	"bufio"
	"errors"
	"flag"
	"hash/maphash"
	"os"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/solver/guess"
)

// mostRivals is how many guesses are played out from one position.
const mostRivals = 4

// A game played out is unbiased but noisy. A further look has almost no noise, but
// knows only what the network does of the far future.
const (
	playedWeight = 1
	lookedWeight = 12
)

func runSample(args []string) error {
	flags := flag.NewFlagSet("sample", flag.ExitOnError)
	seed, games := flags.Uint64("seed", 0, "the first seed"), flags.Uint64("games", 10_000, "how many games to play")
	look := flags.Bool("look", false, "learn from looking one move further, not from playing out")
	_ = flags.Parse(args)
	if flags.NArg() != 1 {
		return errors.New("name one file to write")
	}
	if *seed >= fittingSeeds || *games > fittingSeeds-*seed {
		return errors.New("seeds from 100,000,000 are kept for comparing and reporting")
	}
	file, err := os.Create(flags.Arg(0))
	if err != nil {
		return err
	}
	out, s := bufio.NewWriter(file), newSampler(*look)
	for i := range *games {
		if _, err := out.Write(s.sample(*seed + i)); err != nil {
			break // Flush reports it
		}
	}
	return errors.Join(out.Flush(), file.Close())
}

// boardFor mixes the boards that are fitted: mostly expert, but enough others
// that the network holds up on any.
func boardFor(random *engine.Rand) (board.Spec, board.FirstClick) {
	rule := board.Safe
	if random.Below(5) == 0 {
		rule = board.Opening
	}
	switch n := random.Below(100); {
	case n < 82:
		return board.NewSpec(16, 30, 99), rule
	case n < 88:
		return board.NewSpec(16, 16, 40), rule
	case n < 94:
		return board.NewSpec(9, 9, 10), rule
	}
	rows, cols := 6+5*random.Below(4), 8+7*random.Below(4)
	return board.NewSpec(rows, cols, rows*cols*(14+3*random.Below(6))/100), rule
}

// sampler plays games, and at each guess also plays out some of its rivals on the
// same layout. Those games mostly meet again, so their later luck cancels.
type sampler struct {
	deal
	look     bool // learn from looking further, not from playing out
	spec     board.Spec
	random   engine.Rand
	trainees map[board.Spec][]guess.Trainee // one for each guess of the game
	results  map[uint64]float64             // by positionKey
	keySeed  maphash.Seed
	out      []byte
}

func newSampler(look bool) *sampler {
	return &sampler{look: look, trainees: map[board.Spec][]guess.Trainee{}, results: map[uint64]float64{}, keySeed: maphash.MakeSeed()}
}

// sample returns the encoded groups of one game. They last until the next call.
func (s *sampler) sample(seed uint64) []byte {
	const stream = 7 // apart from the layout's
	s.random = engine.NewRand(seed, stream)
	spec, rule := boardFor(&s.random)
	s.spec, s.deal, s.out = spec, newDeal(spec, rule, seed), s.out[:0]
	clear(s.results)
	s.trainee(0).Reset()
	s.open(s.trainee(0), s.start)
	if s.look {
		s.playLooking()
	} else {
		s.playWithRivals(0)
	}
	return s.out
}

func (s *sampler) trainee(depth int) guess.Trainee {
	if depth == len(s.trainees[s.spec]) {
		s.trainees[s.spec] = append(s.trainees[s.spec], guess.NewHastyTrainee(s.spec))
	}
	return s.trainees[s.spec][depth]
}

// playWithRivals returns the result of the game, corrected for its luck from here on.
func (s *sampler) playWithRivals(depth int) float64 {
	here, next := s.trainee(depth), s.trainee(depth+1)
	s.openSafes(here)
	if s.skipsEarly(here) {
		index := here.Next().Index
		return s.playOutAfter(here, index, func() float64 { return s.playWithRivals(depth) })
	}
	rivals := here.Rivals()
	if len(rivals) == 0 {
		return s.playOut(here)
	}
	var group []trial
	var rating guess.Rating
	var mainResult float64
	for rank, index := range s.pick(rivals) {
		rating = here.Rate(index)
		shown, result := -1, 0.0
		if !s.layout.Mines.Has(index) {
			next.CopyOf(here)
			s.open(next, index)
			shown = int(s.numbers[index])
			if rank == 0 {
				result = s.playWithRivals(depth + 1)
			} else {
				result = s.playOutFromSafe(next)
			}
		}
		group = append(group, playedTrial(&rating, shown, result))
		if rank == 0 {
			mainResult = result - s.luck(index, &rating)
		}
	}
	s.out = appendGroup(s.out, playedWeight, &rating.Position, group...)
	s.results[positionKey(s.keySeed, here)] = mainResult
	return mainResult
}

// pick keeps the best rival, and a few others that are mostly near the top.
func (s *sampler) pick(rivals []int) (picked []int) {
	for rank, index := range rivals {
		if len(picked) < mostRivals && (rank == 0 || s.random.Below(5) >= 2) {
			picked = append(picked, index)
		}
	}
	return picked
}

// skipsEarly passes over most of the first few positions, which are always much the same.
func (s *sampler) skipsEarly(here guess.Trainee) bool {
	return s.spec.Area()-here.Unknown().Count() <= 3 && s.random.Below(5) > 0
}

// playOutFromSafe is playOut, but may first sample the opening of a safe cell,
// which the solver rates when it plays on.
func (s *sampler) playOutFromSafe(here guess.Trainee) float64 {
	index, ok := here.LeadingSafe()
	if !ok {
		return s.playOut(here)
	}
	return s.playOutAfter(here, index, func() float64 { return s.playOut(here) })
}

// playOut is playWithRivals without the rivals.
func (s *sampler) playOut(here guess.Trainee) float64 {
	s.openSafes(here)
	key := positionKey(s.keySeed, here)
	if result, ok := s.results[key]; ok {
		return result
	}
	index := here.Next().Index
	result, solved := here.Solved()
	if index < 0 {
		result = 1
	} else if !solved {
		result = s.playOutAfter(here, index, func() float64 { return s.playOut(here) })
	}
	s.results[key] = result
	return result
}

// playOutAfter opens a cell, and samples how the rest of the game goes.
func (s *sampler) playOutAfter(here guess.Trainee, index int, rest func() float64) float64 {
	rating, result := here.Rate(index), 0.0
	if !s.layout.Mines.Has(index) {
		s.open(here, index)
		result = rest()
		s.out = appendGroup(s.out, playedWeight, &rating.Position, playedTrial(&rating, int(s.numbers[index]), result))
	}
	return result - s.luck(index, &rating)
}

// playLooking plays a game, and samples a further look at the rivals of each guess.
func (s *sampler) playLooking() {
	here, next := s.trainee(0), s.trainee(1)
	for {
		s.openSafes(here)
		if !s.skipsEarly(here) {
			rivals := s.pick(here.Rivals())
			s.lookInto(here, rivals...)
			// Best also rates the moves that follow a rival.
			if last := len(rivals) - 1; last >= 0 && !s.layout.Mines.Has(rivals[last]) {
				next.CopyOf(here)
				s.open(next, rivals[last])
				if index, ok := next.LeadingSafe(); ok {
					s.lookInto(next, index)
				}
			}
		}
		index := here.Next().Index
		if _, solved := here.Solved(); solved || index < 0 || s.layout.Mines.Has(index) {
			return
		}
		s.open(here, index)
	}
}

func (s *sampler) lookInto(here guess.Trainee, indexes ...int) {
	var group []trial
	var rating guess.Rating
	for _, index := range indexes {
		rating = here.Rate(index)
		group = append(group, lookedTrial(here, index, &rating))
	}
	if len(group) > 0 {
		s.out = appendGroup(s.out, lookedWeight, &rating.Position, group...)
	}
}
