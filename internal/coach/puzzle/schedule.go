package puzzle

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/score"
)

const (
	minuteMS = 60_000
	dayMS    = 24 * 60 * minuteMS

	// learnedStreak is how many right answers in a row put a mistake to rest.
	learnedStreak = 4
	// mostMistakes bounds the record. The learned go first, and then the oldest.
	mostMistakes = 200
)

// waitMS is how long a mistake rests after so many right answers in a row.
func waitMS(streak int) int64 {
	return [learnedStreak + 1]int64{10 * minuteMS, dayMS, 3 * dayMS, 7 * dayMS, 0}[streak]
}

// Learned reports whether a mistake has been solved reliably, and so stays away.
func Learned(m score.Mistake) bool { return m.Streak >= learnedStreak }

// Collect adds the Mistakes of one game, ahead of all others and due at once. Each
// of their drills counts as missed.
func (t *Training) Collect(found []score.Mistake) {
	var missed []uint8
	for _, m := range slices.Backward(found) {
		t.Mistakes = slices.DeleteFunc(t.Mistakes, func(old score.Mistake) bool { return old.Position == m.Position })
		t.Mistakes = slices.Insert(t.Mistakes, 0, m)
		if !slices.Contains(missed, m.Drill) {
			missed = append(missed, m.Drill)
			remember(t.skill(Drill(m.Drill)), Wrong)
		}
	}
	if len(t.Mistakes) > mostMistakes {
		t.Mistakes = slices.DeleteFunc(t.Mistakes, Learned)
		t.Mistakes = t.Mistakes[:min(len(t.Mistakes), mostMistakes)]
	}
}

// OutdatedGames lists the games whose mistakes an earlier release found.
func (t *Training) OutdatedGames() (games []uint64) {
	for _, m := range t.Mistakes {
		if t.Outdated && !slices.Contains(games, m.Game) {
			games = append(games, m.Game)
		}
	}
	return games
}

// Revise replaces the mistakes of a game that was graded again. One that is still
// among those found keeps its place and its schedule.
func (t *Training) Revise(game uint64, found []score.Mistake) {
	t.Mistakes = slices.DeleteFunc(t.Mistakes, func(old score.Mistake) bool {
		return old.Game == game && !slices.ContainsFunc(found, func(m score.Mistake) bool { return m.Origin == old.Origin })
	})
	for _, m := range found {
		switch kept := t.Mistake(m.Origin); {
		case kept != nil:
			kept.Drill = m.Drill
		case len(t.Mistakes) < mostMistakes && !slices.ContainsFunc(t.Mistakes, func(old score.Mistake) bool { return old.Position == m.Position }):
			t.Mistakes = append(t.Mistakes, m)
		}
	}
}

// HasSeen reports whether a game's mistakes have been collected.
func (t *Training) HasSeen(game uint64) bool {
	return slices.Contains(t.Reviewed, game) || slices.ContainsFunc(t.Mistakes, func(m score.Mistake) bool { return m.Game == game })
}

// Soonest returns the mistake that is due first, or nil. If a game is named, it
// keeps to that game's, and once all of those are learned it takes a learned one.
func (t *Training) Soonest(game uint64) (soonest *score.Mistake) {
	sooner := func(m score.Mistake) bool {
		if Learned(m) != Learned(*soonest) {
			return !Learned(m)
		}
		return m.DueMS < soonest.DueMS
	}
	for i, m := range t.Mistakes {
		if (m.Game == game || game == 0 && !Learned(m)) && (soonest == nil || sooner(m)) {
			soonest = &t.Mistakes[i]
		}
	}
	return soonest
}

// Mistake returns the mistake with this origin, or nil if it is not kept.
func (t *Training) Mistake(origin score.Origin) *score.Mistake {
	if i := slices.IndexFunc(t.Mistakes, func(m score.Mistake) bool { return m.Origin == origin }); i >= 0 {
		return &t.Mistakes[i]
	}
	return nil
}

// Forget drops the mistakes of a game.
func (t *Training) Forget(game uint64) {
	t.Mistakes = slices.DeleteFunc(t.Mistakes, func(m score.Mistake) bool { return m.Game == game })
}

// schedule sets when a mistake comes back. An answer ahead of time, as to a
// second copy of the puzzle, shows nothing about memory unless it is wrong.
func schedule(m *score.Mistake, outcome Outcome, nowMS int64) {
	switch {
	case outcome == Wrong:
		m.Streak, m.DueMS = 0, nowMS
	case m.DueMS > nowMS || Learned(*m):
	case outcome == Helped:
		m.Streak, m.DueMS = 0, nowMS+waitMS(0)
	default:
		m.Streak++
		m.DueMS = nowMS + waitMS(m.Streak)
	}
}
