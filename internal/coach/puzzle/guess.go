package puzzle

import (
	"cmp"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/coach/review"
	"github.com/minesweeper/minesweeper/internal/solver/guess"
)

const (
	// goodShare is the share of the worth of the solver's guess that a right answer has.
	// A generated puzzle has no cell within clearMargin of it, so no verdict is a close call.
	goodShare, clearMargin = 0.9, 0.05
	// searchedLayouts is the most layouts of a position whose guesses are played to the end.
	searchedLayouts = 500
	// mostChoices keeps a generated puzzle small enough to work out by hand.
	mostChoices = 12
	rounding    = 1e-9
)

// Guess is a cell that could be opened where none is safe.
type Guess struct {
	At   board.Point
	Risk float64 // of a mine
	Wins int     // the layouts that perfect play wins from there, if they were counted
}

// Guesses rates the choices of a position with no safe cell.
type Guesses struct {
	Choices []Guess // the cells that are not proved mines, the safest first
	Solvers Guess   // the solver's choice
	Layouts int     // that fit the position; 0 if they are too many to play to the end
}

// RateGuesses is false unless a position has exact odds, and a guess is forced.
func RateGuesses(view board.View) (g Guesses, ok bool) {
	found, analysis, ok := exactly(view)
	if !ok || len(analysis.Safe) > 0 {
		return g, false
	}
	wins, layouts := guess.Wins(found, searchedLayouts)
	for cell, risk := range analysis.Probability {
		if !view.Cells[cell].IsNumber() && risk < 1 {
			g.Choices = append(g.Choices, Guess{view.Point(cell), risk, wins[cell]})
		}
	}
	slices.SortStableFunc(g.Choices, func(a, b Guess) int { return cmp.Compare(a.Risk, b.Risk) })
	hint, err := explain.Advise(view, board.Any)
	g.Solvers, g.Layouts = g.Of(hint.At), layouts
	return g, err == nil && len(g.Choices) > 0
}

// Of rates opening a cell. One that is no choice is a proved mine.
func (g Guesses) Of(at board.Point) Guess {
	if i := slices.IndexFunc(g.Choices, func(c Guess) bool { return c.At == at }); i >= 0 {
		return g.Choices[i]
	}
	return Guess{At: at, Risk: 1}
}

// share measures a guess against the solver's: by the games that it wins, or
// where those were not counted by its chance of surviving.
func (g Guesses) share(c Guess) float64 {
	if g.Layouts > 0 {
		return float64(c.Wins) / float64(g.Solvers.Wins)
	}
	return (1 - c.Risk) / (1 - g.Solvers.Risk)
}

func (g Guesses) isGood(c Guess) bool { return g.share(c) >= goodShare-rounding }

// NoRiskier reports whether c risks at most as much as the other.
func (c Guess) NoRiskier(other Guess) bool { return c.Risk <= other.Risk+rounding }

// Outdone returns the safest choice that risks no more than c, and yet wins less.
func (g Guesses) Outdone(c Guess) (Guess, bool) {
	for _, other := range g.Choices {
		if other.NoRiskier(c) && other.Wins < c.Wins {
			return other, true
		}
	}
	return Guess{}, false
}

// poseGuess flags the plain mines and finds the good guesses. It is false if the
// choice does not matter: the riskiest cell is good too. Nor may a good guess be one
// that a review would call poor.
func (d *draft) poseGuess() (Guesses, bool) {
	g, ok := RateGuesses(d.flagPlainMines())
	if !ok {
		return g, false
	}
	d.Drill = Guessing
	riskiest := g.Choices[len(g.Choices)-1]
	for _, c := range g.Choices {
		if !g.isGood(c) {
			continue
		}
		if riskiest.NoRiskier(c) || review.IsTooRisky(c.Risk, g.Solvers.Risk) {
			return g, false
		}
		d.Right = append(d.Right, c.At)
	}
	slices.SortFunc(d.Right, func(a, b board.Point) int { return d.Layout.Index(a) - d.Layout.Index(b) })
	return g, true
}

// playUntilGuess plays by logic until it must guess, and reports whether that is a
// good puzzle: small, clear-cut, and unlikely to be solved by luck. In the plainest
// form every right answer is among the safest cells.
func (d *draft) playUntilGuess(form Form) bool {
	if unsettled, stuck := d.playByLogic(); !stuck || unsettled > mostChoices || !d.isWellOpened() {
		return false
	}
	g, ok := d.poseGuess()
	return ok && g.Layouts > 0 && 2*len(d.Right) <= len(g.Choices) && !slices.ContainsFunc(g.Choices, func(c Guess) bool {
		closeCall := g.share(c) > goodShare-clearMargin && g.share(c) < goodShare+clearMargin
		return closeCall || form == Textbook && g.isGood(c) && !c.NoRiskier(g.Choices[0])
	})
}

// playByLogic opens safe cells until there is none, and counts the cells that are
// then unsettled. It is not stuck if the game was won.
func (d *draft) playByLogic() (unsettled int, stuck bool) {
	for !d.game.Status().Over() {
		view := d.game.View()
		if d.openPlainly(view) {
			continue
		}
		_, analysis, exact := exactly(view)
		if len(analysis.Safe) == 0 {
			return view.Area() - d.game.Tally().Revealed - len(analysis.Mines), exact
		}
		for _, cell := range analysis.Safe {
			d.play(board.Reveal, view.Point(cell))
		}
	}
	return 0, false
}
