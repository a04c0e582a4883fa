package main

import "github.com/minesweeper/minesweeper/internal/solver/guess"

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
