package referee

import (
	"context"
	"errors"
	"reflect"
	"runtime"
	"testing"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/bots/simulate"
	"github.com/minesweeper/minesweeper/internal/coach/review"
	"github.com/minesweeper/minesweeper/internal/solver/guess"
)

func TestSimulatePlaysTheSameGames(t *testing.T) {
	for strategy, name := range BuiltInNames() {
		for _, o := range []simulate.Options{
			{Spec: expert, FirstClick: board.Opening, Games: 60},
			{Spec: expert, FirstClick: board.Safe, Games: 60},
			{Spec: board.NewSpec(6, 6, 8), FirstClick: board.Any, Games: 200},
		} {
			o.Strategy, o.Start = guess.Strategy(strategy), guess.FirstMove(o.Spec, o.FirstClick)
			_, games := run(t, Match{Bots: []Bot{builtInBot(name)}, Games: o.Games, Record: true, Deal: seeded(o.Spec, o.FirstClick, o.Start)})
			o.Played = func(game int, fast simulate.Result) error {
				checked := games[game-1].Results[0]
				if (checked.Ending == Won) != (fast.Won == 1) || checked.Ending != Won && (checked.Ending != Luck || guessesIn(checked) != fast.Guesses) {
					t.Errorf("%s on %v, seed %d: %v after %d guesses; simulate has %+v", name, o.Spec, game-1, checked.Ending, guessesIn(checked), fast)
				}
				return nil
			}
			if _, err := simulate.Run(t.Context(), o); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func guessesIn(r Result) (guesses int) {
	for _, m := range review.Of(r.Recording).Moves {
		if m.Grade != review.Safe {
			guesses++
		}
	}
	return guesses
}

func TestJobsDoNotMatter(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	play := func(jobs int) []Game {
		_, games := run(t, Match{Bots: []Bot{builtInBot("fast"), testBot("plain", "")}, Games: 60, Jobs: jobs, Record: true, Deal: seeded(beginner, board.Any, corner)})
		for _, g := range games {
			g.Results[0].Time, g.Results[1].Time = 0, 0
		}
		return games
	}
	if !reflect.DeepEqual(play(1), play(3)) {
		t.Error("three jobs play other games than one")
	}
}

func TestVerdictsAndTheirCounts(t *testing.T) {
	// The 1 in the corner has one mine among three cells, and the other mine is in
	// one of 16: the cells further off are far safer.
	layouts := [][]string{
		{".*...", ".....", ".....", "....*"},
		{".....", "*....", ".....", "....*"},
		{"*....", ".....", ".....", "....*"},
	}
	report, games := run(t, Match{
		Bots: []Bot{testBot("script", "reveal 1 2 4 5"), testBot("script", "reveal 4 5")}, Games: 3,
		Deal: func(ctx context.Context, game int) (Deal, error) { return drawn(layouts[game-1]...)(ctx, game) },
	})
	if got := endingsOf(games, 0) + "; " + endingsOf(games, 1); got != "poor_guess mistake luck; luck luck luck" {
		t.Error(got)
	}
	if s := report.Bots[0]; s.Endings != [endings]int{Luck: 1, PoorGuess: 1, Mistake: 1} || s.Turns != 2 || report.EndedAtOnce != 1 {
		t.Errorf("got %+v", report)
	}
}

func TestAnInterruptionCostsNoBotAGame(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	report, err := Run(ctx, Match{
		Bots: []Bot{builtInBot("solver"), testBot("game 2", "hang")}, Games: 100, MoveTime: time.Hour, Deal: strip(),
		Played: func(Game) error {
			time.AfterFunc(50*time.Millisecond, cancel)
			return nil
		},
	})
	if err != nil || report.Games != 1 || report.Bots[0].Games != 1 || report.Bots[1].Forfeits() != 0 {
		t.Errorf("got %+v and %v", report, err)
	}
}

func TestAnErrorEndsTheMatch(t *testing.T) {
	failure := errors.New("the disk is full")
	for _, m := range []Match{
		{Deal: strip(), Played: func(Game) error { return failure }},
		{Deal: func(context.Context, int) (Deal, error) { return Deal{}, failure }},
	} {
		m.Bots, m.Games = []Bot{builtInBot("safest")}, 1000
		if _, err := Run(t.Context(), m); !errors.Is(err, failure) {
			t.Errorf("got %v", err)
		}
	}
}

// The value is from: printf 'minesweeper match\0\0\0\0\0\0\0\7\0\0\0\0\0\0\0\2' | sha256sum
func TestGameSeedsNeverChange(t *testing.T) {
	if got := GameSeed(7, 2); got != 0x3c2f568510088d3f {
		t.Errorf("got %#x", got)
	}
}

func TestALateTimerLeavesTimeToRead(t *testing.T) {
	killed, began := make(chan time.Time, 1), time.Now()
	cancel := killAt(began.Add(-time.Minute), func() { killed <- time.Now() }) // as if the referee had been suspended
	if waited := (<-killed).Sub(began); waited < drainTime || cancel() {
		t.Errorf("it killed after %v", waited)
	}
}
