package render

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/review"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// hesitations shows where a game's time went. Any game but a win has more to teach
// than speed, so it gets boards only while they fit in so many lines, and none for
// a move that is drawn already.
func (s Style) hesitations(page *bytes.Buffer, r app.Review, drawn []int, room int) {
	slow := r.Hesitations()
	if len(slow) == 0 {
		return
	}
	end := lineCount(page) + room
	fmt.Fprintf(page, "\n%s\n", s.Paint(Bold, s.T("Where the time went, of %s in all:", s.roughSeconds(r.Game.ElapsedMS))))
	for i, index := range slow {
		h := r.ExplainTime(index)
		l := s.HesitationLesson(h)
		var lesson bytes.Buffer
		s.titledBoard(&lesson, h.View, l, false)
		fits := lineCount(page)+lineCount(&lesson)+len(slow)-i <= end
		if r.Verdict == review.Won || fits && !slices.Contains(drawn, index) {
			_, _ = lesson.WriteTo(page)
		} else {
			fmt.Fprintln(page, s.wrapped(s.sentences(s.took(h), s.patternSeen(h))))
		}
	}
}

// HesitationLesson words a slow move, and what there was to see.
func (s Style) HesitationLesson(h review.Hesitation) Lesson {
	if h.Proof.At.IsZero() {
		return s.buildLesson(h.View, cmp.Or(h.Cell, h.Move.At), board.Point{}, func(t *lessonBuilder) {
			t.Title = s.sentences(s.took(h), s.patternSeen(h))
			clear(t.Labels)
		})
	}
	return s.buildLesson(h.View, h.Proof.At, board.Point{}, func(t *lessonBuilder) {
		t.Title = s.sentences(s.took(h), t.claim(h.Proof))
		t.proof(h.Proof)
	})
}

func (s Style) took(h review.Hesitation) string {
	return s.T("Move %d, %v, took %s.", h.Number, h.Move, s.roughSeconds(h.ThinkMS))
}

func (s Style) patternSeen(h review.Hesitation) string {
	if h.Proof.At.IsZero() {
		return s.T("The solver finds no safe cell there either.")
	}
	return s.T("Pattern: %s.", s.PatternName(h.Proof.Pattern()))
}

func (s Style) roughSeconds(ms int64) string {
	return s.T("%s s", strconv.FormatFloat(float64(ms)/1000, 'f', 1, 64))
}

// clickCounts sets a win's clicks beside ZiNi, and says which were not needed.
func (s Style) clickCounts(r app.Review) string {
	result := r.Game.Result
	clicks := i18n.Count(result.Clicks.Total(), "%d click", "%d clicks")
	text := s.T("%s.", s.Say(clicks))
	if result.ZiNi.Known {
		text = s.T("%v, where ZiNi needs %d.", clicks, result.ZiNi.Value)
	}
	var unneeded []string
	if result.Clicks.Wasted > 0 {
		unneeded = append(unneeded, s.T("%d that changed nothing", result.Clicks.Wasted))
	}
	flags := slices.DeleteFunc(slices.Clone(r.Moves), func(m review.GradedMove) bool { return !m.Unneeded || m.Grade != review.Flagging })
	if len(flags) > 0 {
		unneeded = append(unneeded, s.T("%d on flags that no chord used", len(flags)))
	}
	if len(unneeded) == 0 {
		return text
	}
	return s.sentences(text, s.T("Not needed: %s.", s.clauses(unneeded)))
}
