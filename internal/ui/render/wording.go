package render

import (
	"slices"
	"strconv"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// mostSummed is the most numbers that a mine count gives a clause each.
const mostSummed = 3

// sentence gives a capital to one that opens with a number's name.
func sentence(text string) string {
	if rest, found := strings.CutPrefix(text, "the "); found {
		return "The " + rest
	}
	return text
}

// finding words what a step finds.
func (w *wording) finding(step explain.Step) string {
	var found []string
	mines := w.cellNames(step.Mines)
	if len(step.Mines) == 1 {
		found = append(found, w.T("%s is a mine", mines))
	} else if len(step.Mines) > 1 {
		found = append(found, w.T("%s are mines", mines))
	}
	safe := w.cellNames(step.Safe)
	if len(step.Safe) == 1 {
		found = append(found, w.T("%s is safe", safe))
	} else if len(step.Safe) > 1 {
		found = append(found, w.T("%s are safe", safe))
	}
	if len(found) == 1 {
		return found[0]
	}
	return w.T("%s; %s", found[0], found[1])
}

// step words one step in one sentence or two.
func (w *wording) step(step explain.Step) string {
	switch step.Rule {
	case explain.Fill:
		return sentence(w.fill(step))
	case explain.Clear:
		return sentence(w.clear(step))
	case explain.Compare:
		return sentence(w.compare(step))
	case explain.Line:
		return sentence(w.line(step))
	case explain.Suppose:
		if len(step.Safe) > 0 {
			return w.T("If %s were a mine, %s could not all be met: %s.", w.cellNames(step.Safe), w.numberNames(linked(step)), w.finding(step))
		}
		return w.T("If %s were safe, %s could not all be met: %s.", w.cellNames(step.Mines), w.numberNames(linked(step)), w.finding(step))
	case explain.Cases:
		return w.T("However the mines around %s lie, %s.", w.numberNames(step.Numbers), w.finding(step))
	case explain.Tally:
		return w.tally(step)
	default:
		return w.count(step)
	}
}

// linked lists a step's numbers in the order in which its links reach them.
func linked(step explain.Step) (numbers []explain.Number) {
	for _, link := range step.Links {
		if !slices.Contains(numbers, link.Number) {
			numbers = append(numbers, link.Number)
		}
	}
	return numbers
}

func (w *wording) fill(step explain.Step) string {
	n := step.Numbers[0]
	covered := i18n.Count(n.Value, "%d covered cell", "%d covered cells")
	if len(step.KnownSafe) == 0 {
		return w.T("%s touches only %v, so %s.", w.numberName(n), covered, w.finding(step))
	}
	return w.T("Apart from %s, %s touches only %v, so %s.", w.cellNames(step.KnownSafe), w.numberName(n), covered, w.finding(step))
}

func (w *wording) clear(step explain.Step) string {
	number := w.numberName(step.Numbers[0])
	switch len(step.KnownMines) {
	case 0:
		return w.T("%s touches no mine, so %s.", number, w.finding(step))
	case 1:
		return w.T("%s has its mine at %s, so %s.", number, w.cellNames(step.KnownMines), w.finding(step))
	default:
		return w.T("%s has its mines at %s, so %s.", number, w.cellNames(step.KnownMines), w.finding(step))
	}
}

func (w *wording) compare(step explain.Step) string {
	heavy, light := step.Numbers[:step.Heavy], step.Numbers[step.Heavy:]
	needs := w.needs(heavy)
	if len(step.Mines) == 0 {
		return w.T("%s, among %s. That fills %s, so %s.", needs, w.cellNames(step.Shared), w.numberNames(light), w.finding(step))
	}
	shared, _ := needsOf(light)
	return w.T("%s, but can share only %d with %s: %s.", needs, shared, w.numberNames(light), w.finding(step))
}

func (w *wording) line(step explain.Step) string {
	numbers := w.T("the line from %v to %v", step.Numbers[0].At, step.Numbers[len(step.Numbers)-1].At)
	if len(step.KnownMines) > 0 {
		return w.T("Minus known mines, %s is a %v: %s.", numbers, step.Pattern, w.finding(step))
	}
	return w.T("%s is a %v: %s.", numbers, step.Pattern, w.finding(step))
}

// needs says how many mines some numbers still need.
func (w *wording) needs(numbers []explain.Number) string {
	names := w.numberNames(numbers)
	switch needs, reduced := needsOf(numbers); {
	case len(numbers) > 1 && reduced:
		return w.T("%s need %d more", names, needs)
	case len(numbers) > 1:
		return w.T("%s need %v", names, mineCount(needs))
	case reduced:
		return w.T("%s needs %d more", names, needs)
	default:
		return w.T("%s needs %v", names, mineCount(needs))
	}
}

// needsOf adds up what numbers need, and says whether known mines were taken off.
func needsOf(numbers []explain.Number) (needs int, reduced bool) {
	for _, n := range numbers {
		needs, reduced = needs+n.Needs, reduced || n.Needs < n.Value
	}
	return needs, reduced
}

func (w *wording) tally(step explain.Step) string {
	mines := mineCount(len(step.Mines))
	text := w.T("The numbers show %v.", mines)
	if w.labels != nil {
		text = w.T("The numbers show %v, drawn as %s or %s.", mines, w.Theme.Symbol(board.Flagged), w.Theme.Symbol(board.Mine))
	}
	if len(step.Safe) == 0 {
		return text
	}
	return w.sentences(text, w.T("They also show that %s.", w.finding(explain.Step{Safe: step.Safe})))
}

func (w *wording) count(step explain.Step) string {
	needs, _ := needsOf(step.Numbers)
	switch {
	case step.Left == 0:
		return w.T("No mine is left to find, so %s.", w.finding(step))
	case step.Rule == explain.CountClear && step.Left == 1:
		return w.T("Only 1 mine is left, and it must touch %s, so %s.", w.numberNames(step.Numbers), w.finding(step))
	case step.Rule == explain.CountClear && len(step.Numbers) == 1:
		return w.T("Only %d mines are left, and they must touch %s, so %s.", step.Left, w.numberNames(step.Numbers), w.finding(step))
	case step.Rule == explain.CountClear:
		return w.sentences(w.T("Only %d mines are left.", step.Left), sentence(w.T("%s: all %d. So %s.", w.sum(step.Numbers), needs, w.finding(step))))
	case step.Rule == explain.CountCases:
		return w.T("With exactly %v left, however they fit the numbers, %s.", mineCount(step.Left), w.finding(step))
	case needs == 0:
		return w.T("As many mines are left as cells, so %s.", w.finding(step))
	default:
		return w.T("Of %v left, %s. That leaves %d for as many other cells, so %s.", mineCount(step.Left), w.sum(step.Numbers), step.Left-needs, w.finding(step))
	}
}

// sum says what each of some numbers needs, for the reader to add up.
func (w *wording) sum(numbers []explain.Number) string {
	terms := make([]string, len(numbers))
	if len(numbers) > mostSummed {
		for i, n := range numbers {
			terms[i] = strconv.Itoa(n.Needs)
		}
		return w.T("%s need %s", w.numberNames(numbers), strings.Join(terms, " + "))
	}
	for i := range numbers {
		terms[i] = w.needs(numbers[i : i+1])
	}
	return w.listed(terms)
}

// link words what a supposition does to one number, for a lesson.
func (w *wording) link(link explain.Link) string {
	number := w.numberName(link.Number)
	switch link.Effect {
	case explain.Clears:
		return sentence(w.T("%s would be full, which would clear %s.", number, w.cellNames(link.Cells)))
	case explain.Fills:
		return sentence(w.T("%s would need %v at %s.", number, mineCount(len(link.Cells)), w.cellNames(link.Cells)))
	case explain.Overflows:
		return w.T("But then %s would touch too many mines.", number)
	default:
		return w.T("But then %s would have too few cells for its mines.", number)
	}
}

// whyLine says why the mines of a 1-2-1 or a 1-2-2-1 lie where they do.
func (w *wording) whyLine(step explain.Step) string {
	if len(step.Numbers) == 3 {
		return w.T("Its middle number needs 2 mines, and can share only 1 with each end.")
	}
	return w.T("Each middle number needs 2 mines, and can share only 1 with its end.")
}
