package render

import (
	"fmt"
	"io"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/solver"
)

// Hint draws the board with the hint's cell marked, and gives the reason.
func (s Style) Hint(w io.Writer, game uint64, advice app.Advice) {
	h := advice.Hint
	s.Board(w, advice.View, h.At)
	fmt.Fprintf(w, "\n%s\n", s.wrapped(s.Reason(advice)))
	command := func(action board.Action) string {
		return s.Paint(Bold, s.Shell.CommandOn(game, board.Move{Action: action, At: h.At}.String()))
	}
	if advice.View.At(h.At) == board.Flagged {
		fmt.Fprintln(w, s.T("Take the flag off with: %s", command(board.FlagOff)))
	}
	fmt.Fprintln(w, s.T("Play it with: %s", command(h.Action)))
}

// Reason says why a hint's cell was chosen, in steps that a beginner can
// check, and points out the flags that must be wrong.
func (s Style) Reason(advice app.Advice) string {
	h := advice.Hint
	var reason string
	if h.Certain {
		reason = s.sentences(append(s.witnesses(advice), s.proof(advice))...)
	} else {
		reason = s.guess(advice)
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

func (s Style) proof(advice app.Advice) string {
	h, r := advice.Hint, advice.Hint.Reason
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
		return s.givenMines(r, s.sentences(s.T("Suppose that %v were a mine.", h.At), s.refutation(advice), s.T("So %v is safe.", h.At)))
	case solver.MineCount:
		return s.byMineCount(advice)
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
		case !w.Beside.At.IsZero():
			sentences = append(sentences, s.T("The %d at %v still needs %v and can share only %d with the %d at %v, which forces %s.",
				w.Number, w.At, mineCount(w.Needs), w.Beside.Needs, w.Beside.Number, w.Beside.At, s.minesAt(w.Mines)))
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

// refutation follows a supposed mine to a contradiction.
func (s Style) refutation(advice app.Advice) string {
	const mostSteps = 6
	r := advice.Hint.Reason
	steps := r.Refutation(advice.View, advice.Hint.At)
	if steps == nil || len(steps) > mostSteps {
		return s.T("Then no way of placing the rest could satisfy %s together.", s.clues(r.Clues))
	}
	sentences := make([]string, len(steps))
	for i, step := range steps {
		switch step.Effect {
		case solver.Clears:
			sentences[i] = s.T("The %d at %v would then be full, clearing %s.", step.Number, step.At, s.cells(step.Cells))
		case solver.Fills:
			sentences[i] = s.T("The %d at %v would then need %v, at %s.", step.Number, step.At, mineCount(len(step.Cells)), s.cells(step.Cells))
		case solver.Overflows:
			sentences[i] = s.T("But then the %d at %v would touch too many mines.", step.Number, step.At)
		case solver.Starves:
			sentences[i] = s.T("But then the %d at %v would have no room for its mines.", step.Number, step.At)
		}
	}
	return s.sentences(sentences...)
}

func (s Style) byMineCount(advice app.Advice) string {
	view, at, left := advice.View, advice.Hint.At, advice.Hint.Reason.MinesLeft
	count := s.T("The board has %v, and the numbers prove where to find %d.", mineCount(view.Mines), view.Mines-left)
	switch {
	case left == 0:
		return s.sentences(count, s.T("That leaves none, so %v is safe.", at))
	case !view.TouchesNumber(view.Index(at)):
		return s.sentences(count, s.T("They need the other %d beside them too, so %v, which touches no number, is safe.", left, at))
	default:
		return s.sentences(count, s.T("With a mine at %v they could not be satisfied by exactly %d more, so it is safe.", at, left))
	}
}

// overlap explains two numbers, the first of which uses up the second's mines.
func (s Style) overlap(h solver.Hint) string {
	r := h.Reason
	giver, taker := r.Clues[0], r.Clues[1]
	shared := mineCount(r.SharedMines)
	need := s.T("The %d at %v needs %v among %s.", giver.Number, giver.At, shared, s.cells(r.Shared))
	if len(r.Outside) > 0 {
		need = s.T("The %d at %v needs %v, and has room for only %d at %s, so it has at least %d among %s.",
			giver.Number, giver.At, mineCount(giver.Needs), len(r.Outside), s.cells(r.Outside), r.SharedMines, s.cells(r.Shared))
	}
	return s.sentences(need, s.T("The %d at %v touches those cells too and needs no more, so %v is safe.", taker.Number, taker.At, h.At))
}

// givenMines puts the mines that an argument leans on before it.
func (s Style) givenMines(r solver.Reason, argument string) string {
	if len(r.KnownMines) == 0 {
		return argument
	}
	return s.sentences(s.T("Take %s as given.", s.minesAt(r.KnownMines)), argument)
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
		return s.sentences(guess, s.T("%v is safer (%s), but the solver finds it less promising.", at, Percent(lowest)))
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
