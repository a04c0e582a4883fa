package render

import (
	"strings"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/coach/puzzle"
)

// courseWidth fits the full screen's margins on 80 columns.
const courseWidth = 76

func (s Style) courseLines(text string, indent int) []string {
	width := courseWidth
	if s.Width > 0 {
		width = min(width, s.Width)
	}
	return Wrap(text, max(width-indent, 1))
}

// courseText gives the lines that are taught with a puzzle, if any are.
func (s Style) courseText(p *app.Puzzle) []string {
	switch p.Lesson {
	case puzzle.OfRules:
		rules := s.courseLines(s.T("Some covered cells hide mines. Open one and you lose; open the rest to win.")+"\n"+
			s.T("A number counts the mines in the 8 cells around it. An empty cell has none."), 0)
		if p.Drill.Pattern() != explain.NoPattern {
			return append(rules, s.drillLesson(puzzle.Drill(explain.Basic))...)
		}
		return append(rules, s.drillLesson(p.Drill)...)
	case puzzle.OfDrill:
		return s.drillLesson(p.Drill)
	case puzzle.OfChording:
		return s.courseLines(s.T("When a number touches as many flags as it shows, a chord on that number opens all its other neighbours at once. That saves clicks, but a chord trusts your flags: if one is wrong, it opens a mine."), 0)
	default:
		return nil
	}
}

func (s Style) drillLesson(drill puzzle.Drill) []string {
	switch drill {
	case puzzle.Mines:
		return s.courseLines(s.T("When a number touches only as many covered cells as it shows, they are all mines. A flag marks a mine that you have found."), 0)
	case puzzle.Guessing:
		return s.courseLines(s.T("Sometimes you must guess. Count the ways in which the mines left can lie, and take a cell that is a mine in few of them. Between equally safe cells, take one whose number will tell you something new."), 0)
	default:
		return s.patternLesson(drill.Pattern())
	}
}

func (s Style) patternLesson(pattern explain.Pattern) []string {
	switch pattern {
	case explain.Basic:
		return s.courseLines(s.T("A flag marks a mine that has been found. So when a number touches as many flags as it shows, its other covered neighbours are safe."), 0)
	case explain.OneOne:
		return s.illustrated("| A B C", "| 1 1", s.T("The left 1 touches only A and B, so its mine is there. That is the right 1's mine too, so C is safe."))
	case explain.OneTwo:
		return s.illustrated("A B C D", "  1 2", s.T("The 1 allows only one mine in B and C, so the 2's other mine is D. The one in B or C fills the 1, so A is safe."))
	case explain.OneTwoOne:
		return s.illustrated("A B C D E", "  1 2 1", s.T("This is a 1-2 from each end. The mines are B and D, facing the 1s, so A, C and E are safe."))
	case explain.OneTwoTwoOne:
		return s.illustrated("A B C D E G", "  1 2 2 1", s.T("This is a 1-2 from each end. The mines are C and D, facing the 2s, so A, B, E and G are safe."))
	case explain.Pair:
		return s.courseLines(s.T("Any two numbers that share cells can work like a 1-1 or a 1-2: a 2-2, a 1-3, a 2-3. Ask how many mines one number must put in the shared cells. If that is all that the other needs, the other's remaining cells are safe."), 0)
	case explain.Chain:
		return s.courseLines(s.T("Sometimes it takes three numbers or more. Two together may fill a third, or one may fill two, as in a 1-1. Or suppose that a cell is a mine, and follow what that forces: if a number ends up with too many mines or too few, the cell is safe."), 0)
	default:
		return s.courseLines(s.T("Near the end, use the count of mines left. Find numbers that share no covered cell, and add up the mines that they still need. If that is all the mines left, every cell that they do not touch is safe."), 0)
	}
}

// illustrated sets text beside a sketch: a row of covered cells, over a row of numbers.
func (s Style) illustrated(cells, numbers, text string) []string {
	indent := len(cells) + 4
	lines := append(s.courseLines(text, indent), "")
	for i, line := range lines {
		sketch := [...]string{cells, numbers, ""}[min(i, 2)]
		lines[i] = strings.TrimRight(PadRight(" "+s.Paint(Accent, sketch), indent)+line, " ")
	}
	if last := len(lines) - 1; lines[last] == "" {
		lines = lines[:last]
	}
	return append(lines, s.courseLines(s.T("Any direction works. Subtract flags first: a 2 beside a flag acts as a 1."), 0)...)
}
