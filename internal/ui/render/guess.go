package render

import (
	"fmt"
	"slices"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/puzzle"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// guessAnswer words the verdict on a guess, and why the good cell is good.
func (s Style) guessAnswer(g app.Game) Lesson {
	view := g.Position()
	rated, _ := puzzle.RateGuesses(view) // it was rated when the puzzle was made
	answer := rated.Of(g.Puzzle.Answer)
	good, wrong := rated.Solvers, answer.At
	if g.Status == board.Won {
		good, wrong = answer, board.Point{}
	}
	return s.buildLesson(view, good.At, wrong, func(t *lessonBuilder) {
		claim := t.T("%s is a good guess.", t.located(good.At))
		switch {
		case g.Status == board.Won && slices.Contains(g.Result.Exploded, good.At):
			t.Title = s.sentences(s.T("Right!"), claim, s.T("It hid a mine, but that was bad luck."))
		case g.Status == board.Won:
			t.Title = s.sentences(s.T("Right!"), claim)
		case wrong.IsZero():
			t.Title = s.sentences(s.T("Given up."), claim)
		case answer.NoRiskier(good):
			t.Title = s.sentences(s.T("Wrong: %s wins less often.", t.located(wrong)), claim)
		default:
			t.Title = s.sentences(s.T("Wrong: %s risks %s.", t.located(wrong), Percent(answer.Risk)), claim)
		}
		t.say(t.whyGood(rated, good, answer))
		if rated.Layouts == 0 {
			return
		}
		wins := t.T("The mines can lie in %d ways, and best play wins %d from %s.", rated.Layouts, good.Wins, t.cellName(good.At))
		if !wrong.IsZero() {
			wins = t.T("The mines can lie in %d ways; best play wins %d from %s, and %d from %s.", rated.Layouts, good.Wins, t.cellName(good.At), answer.Wins, t.cellName(wrong))
		}
		t.say(LessonLine{Text: wins})
	})
}

// whyGood sets a good guess beside a cell that looks as good: the answer, if it can.
func (t *lessonBuilder) whyGood(rated puzzle.Guesses, good, answer puzzle.Guess) LessonLine {
	name, risk, safest := t.cellName(good.At), Percent(good.Risk), rated.Choices[0]
	rival, outdone := rated.Outdone(good)
	if answer.NoRiskier(good) && answer.Wins < good.Wins {
		rival = answer
	}
	beside := func(other puzzle.Guess, format string) LessonLine {
		text := fmt.Sprintf(t.Text(format), name, risk, t.cellName(other.At), Percent(other.Risk))
		return LessonLine{Text: text, Others: []board.Point{other.At}}
	}
	switch {
	case outdone && good.NoRiskier(rival):
		text := t.T("%s risks %s, as %s does, but its number tells more.", name, risk, t.cellName(rival.At))
		return LessonLine{Text: text, Others: []board.Point{rival.At}}
	case outdone:
		return beside(rival, i18n.Key("%s risks %s, more than %s (%s), but its number tells more."))
	case good.NoRiskier(safest):
		return LessonLine{Text: t.T("%s risks %s, and no cell risks less.", name, risk)}
	case good == rated.Solvers:
		return beside(safest, i18n.Key("%s risks %s; %s is safer (%s), but no likelier to lead to a win."))
	default:
		return beside(rated.Solvers, i18n.Key("%s risks %s, and is about as good as the solver's guess, %s (%s)."))
	}
}
