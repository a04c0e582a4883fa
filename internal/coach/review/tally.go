package review

import (
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/engine"
)

// MostCells is the largest board on which moves are traced to their patterns. Each
// proof takes time in proportion to the board.
const MostCells = 10_000

// TallyOf reviews a finished game. If it is timed, the time from one opening move
// to the next, flags and all, goes to the pattern that the later one rested on.
func TallyOf(r engine.Recording, timed bool) Tally {
	graded := Of(r)
	t := Tally{Games: 1}
	t.countVerdict(graded.Verdict)
	if r.Layout.IsZero() {
		return t
	}

	playback := engine.NewPlayback(r.Layout.Spec(), r)
	traced, sinceMS := r.Layout.Area() <= MostCells, int64(0)
	for i, m := range graded.Moves {
		t.countMistake(m)
		if traced && m.Avoidable() {
			p := &t.Patterns[m.Missed(playback.Seek(i).View)]
			p.Missed++
			if m.Fatal || m.WrongFlag {
				p.Fatal++
			}
		}
		if !m.Opens() {
			continue
		}
		// The clock starts at the first reveal.
		if traced && timed && t.Moves > 0 {
			p := &t.Patterns[patternUsed(playback.Seek(i).View, m)]
			p.Timed++
			p.MS += max(r.Moves[i].ElapsedMS-sinceMS, 0)
		}
		t.Moves++
		sinceMS = r.Moves[i].ElapsedMS
	}
	return t
}

func (t *Tally) countVerdict(v Verdict) {
	switch v {
	case Won:
		t.Won++
	case Luck:
		t.Luck++
	case Mistake:
		t.Mistake++
	case PoorGuess:
		t.PoorGuess++
	case Resigned:
		t.Resigned++
	}
}

func (t *Tally) countMistake(m GradedMove) {
	switch {
	case m.Grade == Blunder:
		t.Blunders++
	case m.Grade == NeedlessGuess:
		t.NeedlessGuesses++
	case m.Poor:
		t.PoorGuesses++
	}
}

// patternUsed is the one that proves a move safe, or NoPattern.
func patternUsed(before board.View, m GradedMove) explain.Pattern {
	if m.Grade != Safe {
		return explain.NoPattern
	}
	at := firstOpened(before, m.Move)
	if explain.IsPlainlySafe(before, before.Index(at)) {
		return explain.Basic
	}
	proof, _ := explain.Prove(before, at)
	return proof.Pattern()
}
