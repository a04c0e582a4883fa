package render

import (
	"cmp"
	"slices"

	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Outcome words the end of a game in two lines: what happened, and its figures.
// It is empty until then.
func (s Style) Outcome(g app.Game, view board.View) []string {
	switch g.Status {
	case board.Won:
		return []string{s.sentences(s.Paint(Accent, s.T("You won in %s!", s.Seconds(g.ElapsedMS))), s.place(g)), cmp.Or(s.Share(g.Summary), s.winFigures(g.Summary))}
	case board.Lost:
		return []string{s.defeat(g, view), cmp.Or(s.Share(g.Summary), s.fairLoss(g.Result.FairLoss), s.lossFigures(g.Summary))}
	default:
		return nil
	}
}

// addIfFits adds a sentence to a line, if it still fits the classic 80 columns.
func (s Style) addIfFits(line, more string) string {
	if longer := s.sentences(line, more); ansi.StringWidth(longer) <= max(s.Width, UsualWidth) {
		return longer
	}
	return line
}

func (s Style) winFigures(g app.Summary) string {
	p := g.Performance()
	efficiency, _ := p.Efficiency()
	line := s.T("3BV %d, efficiency %.0f%%.", p.BBBV, 100*efficiency)
	if rate, defined := p.BBBVPerSecond(); defined && g.Practice&score.Solved == 0 {
		line = s.T("3BV %d, %.2f 3BV/s, efficiency %.0f%%.", p.BBBV, rate, 100*efficiency)
	}
	if g.Practice.Ranked() || g.Practice&score.Solved != 0 {
		return line
	}
	return s.addIfFits(line, s.T("Practice: %s.", s.Reasons(g.Practice)))
}

func (s Style) defeat(g app.Game, view board.View) string {
	if g.Resigned() {
		return s.Paint(Alert, s.T("You resigned after %s.", s.Seconds(g.ElapsedMS)))
	}
	line := s.Paint(Alert, s.T("You lost after %s: you hit a mine at %s.", s.Seconds(g.ElapsedMS), s.cells(g.Result.Exploded)))
	var wrong []board.Point
	for index, cell := range view.Cells {
		if cell == board.WrongFlag {
			wrong = append(wrong, view.Point(index))
		}
	}
	symbol := s.Theme.Symbol(board.WrongFlag)
	switch len(wrong) {
	case 0:
		return line
	case 1:
		return s.addIfFits(line, s.T("%s at %v is a wrong flag.", symbol, wrong[0]))
	default:
		return s.addIfFits(line, s.T("Each %s is a wrong flag.", symbol))
	}
}

func (s Style) lossFigures(g app.Summary) string {
	p := g.Performance()
	if ms, defined := p.EstimatedMS(); defined && ms > 0 {
		return s.T("3BV %d of %d, estimated time %.1f s.", p.SolvedBBBV, p.BBBV, float64(ms)/1000)
	}
	return s.T("3BV %d of %d.", p.SolvedBBBV, p.BBBV)
}

func (s Style) place(g app.Game) string {
	isNew := slices.ContainsFunc(g.Notes, func(n app.Note) bool { return n.Code == app.NewBest })
	switch rank, ranked := g.Result.Rank, g.Practice.Ranked(); {
	case g.Practice&score.Solved != 0:
		return s.T("The solver played, so the time has no place.")
	case !g.Result.Counted:
		return s.T("It is not counted: only a game's first ending is.")
	case g.Practice&score.Imported != 0 && rank > 0:
		return s.T("Place %d among your imported times.", rank)
	case isNew && ranked:
		return s.Paint(Bold, s.T("A new best time: place 1."))
	case isNew:
		return s.Paint(Bold, s.T("A new best practice time: place 1."))
	case rank == 0:
		return s.T("That is outside your best %d.", score.BestKept)
	case ranked:
		return s.T("Place %d among your ranked times.", rank)
	default:
		return s.T("Place %d among your practice times.", rank)
	}
}

// Share is the one line that tells others of a first try at a daily board, and
// gives none of the board away. It is empty for any other game.
func (s Style) Share(g app.Summary) string {
	if !g.Shareable() {
		return ""
	}
	p, level := g.Performance(), s.BoardName(g.Level, score.Category{Spec: g.Spec})
	result := s.T("lost at %d%% in %s", 100*p.SolvedBBBV/p.BBBV, s.Seconds(g.ElapsedMS))
	if g.Status == board.Won {
		result = s.T("won in %s, %v", s.Seconds(g.ElapsedMS), i18n.Count(p.Clicks, "%d click", "%d clicks"))
	}
	if !g.Practice.Ranked() {
		result = s.T("%s (%s)", result, s.T("practice"))
	}
	return s.T("Minesweeper daily %s, %s: %s", g.Daily, level, result)
}
