package render

import (
	"fmt"
	"io"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/solver"
)

// Hint draws the board with the hint's cell marked, and gives the reason.
func (s Style) Hint(w io.Writer, advice app.Advice) {
	h := advice.Hint
	s.Board(w, advice.View, h.At)
	fmt.Fprintf(w, "\n%s\n", s.wrapped(s.Reason(advice)))
	command := fmt.Sprintf("minesweeper %v", board.Move{Action: h.Action, At: h.At})
	if advice.View.At(h.At) == board.Flagged {
		command = fmt.Sprintf("minesweeper %v && %s", board.Move{Action: board.FlagOff, At: h.At}, command)
	}
	fmt.Fprintln(w, s.T("Play it with: %s", s.Paint(Bold, command)))
}

// Reason says why a hint's cell was chosen, in steps that a beginner can
// check, and points out the flags that must be wrong.
func (s Style) Reason(advice app.Advice) string {
	h := advice.Hint
	reason := s.guess(advice)
	if h.Certain {
		reason = s.sentences(append(s.witnesses(advice), s.proof(h))...)
	}
	switch len(h.WrongFlags) {
	case 0:
		return reason
	case 1:
		return s.sentences(reason, s.T("The flag at %s is wrong: that cell is safe.", s.cells(h.WrongFlags)))
	default:
		return s.sentences(reason, s.T("The flags at %s are wrong: those cells are safe.", s.cells(h.WrongFlags)))
	}
}

func (s Style) proof(h solver.Hint) string {
	r := h.Reason
	switch r.Kind {
	case solver.OneNumber:
		clue := r.Clues[0]
		if clue.Number == 0 {
			return s.T("The 0 at %v touches no mine, so %v is safe.", clue.At, h.At)
		}
		return s.T("The %d at %v already touches %s, so %v is safe.", clue.Number, clue.At, s.minesAt(r.KnownMines), h.At)
	case solver.TwoNumbers:
		return s.givenMines(r, s.overlap(h))
	case solver.Group:
		return s.givenMines(r, s.T("Suppose that %v were a mine: then %s could not all be right. So %v is safe.", h.At, s.clues(r.Clues), h.At))
	case solver.MineCount:
		if r.MinesLeft == 0 {
			return s.T("The numbers account for every mine on the board, so %v is safe.", h.At)
		}
		return s.T("The mine count leaves %v to find, and no way of fitting that many to the numbers puts one at %v, so it is safe.",
			i18n.Count(r.MinesLeft, "%d mine", "%d mines"), h.At)
	default:
		return s.T("Nothing is open yet, and %v is a safe place to start.", h.At)
	}
}

// witnesses says how the player can see the mines that a proof leans on.
func (s Style) witnesses(advice app.Advice) (sentences []string) {
	const most = 3
	witnesses := advice.Hint.Reason.Witnesses(advice.View)
	for _, w := range witnesses[:min(len(witnesses), most)] {
		switch mines := s.cells(w.Mines); {
		case w.Number == 1:
			sentences = append(sentences, s.T("The 1 at %v has only one covered neighbour, so %s is a mine.", w.At, mines))
		case len(w.Mines) == 1:
			sentences = append(sentences, s.T("The %[1]d at %[2]v has only %[1]d covered neighbours, so %[3]s is a mine.", w.Number, w.At, mines))
		default:
			sentences = append(sentences, s.T("The %[1]d at %[2]v has only %[1]d covered neighbours, so %[3]s are mines.", w.Number, w.At, mines))
		}
	}
	return sentences
}

// overlap explains two numbers, the first of which uses up the second's mines.
func (s Style) overlap(h solver.Hint) string {
	r := h.Reason
	giver, taker := r.Clues[0], r.Clues[1]
	shared := i18n.Count(r.SharedMines, "%d mine", "%d mines")
	need := s.T("The %d at %v needs %v among %s.", giver.Number, giver.At, shared, s.cells(r.Shared))
	if len(r.Outside) > 0 {
		need = s.T("The %d at %v needs %v, and has room for only %d at %s, so it has at least %d among %s.",
			giver.Number, giver.At, i18n.Count(giver.Needs, "%d mine", "%d mines"), len(r.Outside), s.cells(r.Outside), r.SharedMines, s.cells(r.Shared))
	}
	return s.sentences(need, s.T("The %d at %v touches those cells too and needs no more, so %v is safe.", taker.Number, taker.At, h.At))
}

// givenMines puts the mines that an argument leans on before it.
func (s Style) givenMines(r solver.Reason, argument string) string {
	if len(r.KnownMines) == 0 {
		return argument
	}
	return s.sentences(s.T("Count %s first.", s.minesAt(r.KnownMines)), argument)
}

func (s Style) minesAt(mines []board.Point) string {
	if len(mines) == 1 {
		return s.T("the mine at %s", s.cells(mines))
	}
	return s.T("the mines at %s", s.cells(mines))
}

func (s Style) clues(clues []solver.Clue) string {
	names := make([]string, len(clues))
	for i, clue := range clues {
		names[i] = s.T("the %d at %v", clue.Number, clue.At)
	}
	return s.listedWith(s.T("; "), names)
}

func (s Style) guess(advice app.Advice) string {
	h := advice.Hint
	risk := Percent(h.Probability)
	switch {
	case h.Reason.Kind == solver.FirstReveal:
		return s.T("Nothing is open yet and nothing protects the first reveal. Start at %v, with a risk of %s.", h.At, risk)
	case h.FiftyFifty:
		return s.T("No cell is provably safe, and %v is a true 50/50: no later clue can settle it, so guess it now.", h.At)
	case !h.Exact:
		return s.T("No safe cell was found, and the position is too large to count exactly. The best guess is %v, with a risk of about %s.", h.At, risk)
	}
	guess := s.T("No cell is provably safe. The best guess is %v, with a risk of %s.", h.At, risk)
	if at, lowest := safestCell(advice); Percent(lowest) != risk {
		return s.sentences(guess, s.T("%v is safer (%s), but less likely to lead to a win.", at, Percent(lowest)))
	}
	return guess
}

// safestCell is the covered cell that is least likely to be a mine.
func safestCell(advice app.Advice) (at board.Point, risk float64) {
	at, risk = advice.Hint.At, advice.Hint.Probability
	for index, p := range advice.Analysis.Probability {
		if p < risk && !advice.View.Cells[index].IsNumber() {
			at, risk = advice.View.Point(index), p
		}
	}
	return at, risk
}
