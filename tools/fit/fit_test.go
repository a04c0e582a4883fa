package main

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/bots/simulate"
	"github.com/minesweeper/minesweeper/internal/solver/guess"
)

func samples(look bool, games uint64) (data []byte) {
	s := newSampler(look)
	for seed := range games {
		data = append(data, s.sample(seed)...)
	}
	return data
}

func groupsOf(t *testing.T, data []byte) []reader {
	t.Helper()
	groups, err := splitGroups(data)
	if err != nil {
		t.Fatal(err)
	}
	return groups
}

func loss(t *trainer, groups []reader) float64 {
	l := t.measure(groups)
	return (playedWeight*(l[0].rivals+worthWeight*l[0].worths) + lookedWeight*(l[1].rivals+worthWeight*l[1].worths)) / 2
}

func TestGradientIsTheSlopeOfTheLoss(t *testing.T) {
	groups := groupsOf(t, slices.Concat(samples(false, 4), samples(true, 4)))
	tr := newTrainer(groups, true)
	for _, group := range groups {
		tr.forward(group)
		tr.backward()
	}
	const step = 1e-3
	for row := 0; row < len(tr.network); row += 11 {
		weight, got := &tr.network[row][row%guess.BlockSize], float64(tr.gradient[row][row%guess.BlockSize])
		*weight += step
		above := loss(tr, groups)
		*weight -= 2 * step
		want := (above - loss(tr, groups)) / (2 * step)
		*weight += step
		if math.Abs(got-want) > 0.01+0.05*math.Abs(want) {
			t.Errorf("row %d: gradient %v, slope %v", row, got, want)
		}
	}
}

func TestTrainingLearns(t *testing.T) {
	groups := groupsOf(t, samples(true, 150))
	tr := newTrainer(slices.Repeat(groups, 20), true)
	before := loss(tr, groups)
	tr.epoch(0.1, 0.1)
	if loss(tr, groups) > before/2 {
		t.Errorf("the loss went from %v to %v", before, loss(tr, groups))
	}
}

func TestNoTrainingKeepsTheWeights(t *testing.T) {
	got, want := newTrainer(groupsOf(t, samples(true, 5)), false).weights(), guess.Fitted()
	for i := range got {
		for j := range got[i] {
			if math.Abs(float64(got[i][j]-want[i][j])) > 1e-4 {
				t.Fatalf("weight %d,%d went from %v to %v", i, j, want[i][j], got[i][j])
			}
		}
	}
}

func TestPlayIsSimulateWithLessNoise(t *testing.T) {
	const games = 2000
	spec := board.NewSpec(9, 9, 16)
	want, err := simulate.Run(t.Context(), simulate.Options{Spec: spec, FirstClick: board.Safe, Games: games, Strategy: guess.Fast})
	if err != nil {
		t.Fatal(err)
	}
	var scores pairedMeans
	trainee := guess.NewTrainee(spec, guess.Fast)
	for seed := range uint64(games) {
		s := newDeal(spec, board.Safe, seed).play(trainee)
		scores.add(s.won, s.adjusted)
	}
	if int(scores.first.sum) != want.Won || math.Abs(scores.gain.sum) > 4*math.Sqrt(scores.gain.squares) || scores.second.squares >= scores.first.squares {
		t.Errorf("%v, but simulate wins %d", scores, want.Won)
	}
}

func TestComparePairsBySeed(t *testing.T) {
	first, _ := readScores("1 0 0.2\n2 1 0.6\n3 1 1\n")
	second, _ := readScores("2 1 0.9\n1 1 0.3\n4 0 0\n")
	var out strings.Builder
	if err := compare(&out, first, second); err != nil || !strings.Contains(out.String(), "first 40.000 ±20.000, second 60.000 ±30.000, gain 20.000 ±10.000") {
		t.Errorf("got %q, %v", out.String(), err)
	}
	if _, err := readScores("1 0\n"); err == nil {
		t.Error("a short line was accepted")
	}
}

func FuzzSamples(f *testing.F) {
	f.Add(samples(true, 2))
	f.Add([]byte{4, 0, 1, 0})
	f.Fuzz(func(_ *testing.T, data []byte) {
		groups, _ := splitGroups(data)
		var p pass
		for _, group := range groups {
			p.forward(group)
		}
	})
}
