package render

import (
	"fmt"
	"io"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
)

// Rules explains the game to someone who has never played it.
func (s Style) Rules(w io.Writer) {
	for _, paragraph := range []string{
		s.T("Some covered cells hide mines. Open one and you lose; open the rest to win."),
		s.T("A number counts the mines in the 8 cells around it. An empty cell has none."),
		s.T("The first cell that you open is safe, unless you chose a board or a first-click rule that says otherwise. The clock starts there."),
		s.T("When a number touches only as many covered cells as it shows, they are all mines. A flag marks a mine that you have found."),
		s.T("When a number touches as many flags as it shows, its other covered neighbours are safe, and a chord on the number opens them all. You can win without flags."),
		s.T("Sometimes no cell can be proved safe, and you must guess. A board that is made with --no-guess never comes to that."),
		s.T("%s is covered and %s is a flag. ROW is down the left side, COL along the top.", s.Theme.Symbol(board.Hidden), s.Theme.Symbol(board.Flagged)),
	} {
		fmt.Fprintf(w, "%s\n\n", strings.Join(Wrap(paragraph, UsualWidth), "\n"))
	}
	fmt.Fprintln(w, s.T("Start with a puzzle: %s", s.Paint(Bold, s.Shell.Command("train"))))
}

// Terms explains the words and the figures that the program prints.
func (s Style) Terms(w io.Writer) {
	const indent = 16
	for _, entry := range []struct{ term, meaning string }{
		{s.T("chord"), s.T("Opening all the other neighbours of a number that touches as many flags as it shows.")},
		{s.T("opening"), s.T("A patch of empty cells and the numbers around it, which one click opens.")},
		{s.T("island"), s.T("A group of touching numbers that no opening reaches.")},
		{s.T("pattern"), s.T("A way to prove a cell safe: basic takes one number; 1-1, 1-2 and pair take two; 1-2-1, 1-2-2-1 and chain take more; mine-count takes the mines left.")},
		{s.T("forced guess"), s.T("A risk taken when no cell was provably safe, or on a true 50/50.")},
		{s.T("poor guess"), s.T("A forced guess that was far riskier than the solver's.")},
		{s.T("needless guess"), s.T("A risk taken while another cell was provably safe.")},
		{s.T("blunder"), s.T("Opening a cell that the numbers proved a mine.")},
		{s.T("true 50/50"), s.T("An even chance that no later number can settle.")},
		{s.T("no-guess"), s.T("A board that logic alone can clear.")},
		{s.T("ranked"), s.T("A game on an unknown board, played without help. It counts for your best times.")},
		{s.T("practice"), s.T("Any other game: after a hint, an undo or a chosen seed, say. It has records of its own.")},
		{"3BV", s.T("The fewest clicks that clear a board without chords. 3BV 20/31 means that you cleared 20 of them.")},
		{"3BV/s", s.T("Your speed: the 3BV that you cleared in a second.")},
		{"ZiNi", s.T("An estimate of the fewest clicks that clear a board with flags and chords.")},
		{s.T("efficiency"), s.T("3BV cleared for each click; also called IOE. Chords can take it over 100%%.")},
		{s.T("correctness"), s.T("The share of your clicks that changed something.")},
		{s.T("throughput"), s.T("3BV cleared for each click that changed something.")},
		{"RQP", s.T("The time divided by 3BV/s. Lower is better.")},
		{"IOS", s.T("log 3BV divided by log time. Higher is better.")},
		{"STNB", s.T("A speed score that is scaled to compare the classic levels. Higher is better.")},
	} {
		lead := s.Paint(Bold, entry.term)
		for _, line := range Wrap(entry.meaning, UsualWidth-indent) {
			fmt.Fprintln(w, PadRight(lead, indent)+line)
			lead = ""
		}
	}
}
