package render

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/solver"
)

// randomOdds is an expert position with a number in every fourth row, and any
// risks beside them.
func randomOdds(random *rand.Rand) app.Advice {
	view := board.NewView(board.NewSpec(16, 30, 99))
	odds := solver.Analysis{Exact: true, Probability: slices.Repeat([]float64{0.2}, view.Area())}
	for index := range view.Cells {
		switch row := index / view.Cols % 4; {
		case row == 1:
			view.Cells[index] = board.Cell(1 + random.IntN(8))
		case row == 3:
		case index%7 == 0:
			odds.Probability[index], odds.Safe = 0, append(odds.Safe, index)
		case index%7 == 1:
			odds.Probability[index], odds.Mines = 1, append(odds.Mines, index)
		default:
			odds.Probability[index] = random.Float64()
		}
	}
	advice := app.Advice{View: view, Analysis: odds}
	advice.Hint.At, advice.Hint.Certain = view.Point(0), true
	return advice
}

func TestExpertsOddsFitAUsualTerminal(t *testing.T) {
	advice := randomOdds(rand.New(rand.NewPCG(1, 2)))
	for _, style := range []Style{{Width: 80}, {Width: 80, Color: true, Lang: i18n.Chinese}, {}} {
		var text strings.Builder
		style.Theme = ThemeNamed("classic")
		style.Odds(&text, advice)
		lines := strings.Split(text.String(), "\n") // the last is the shell's prompt
		if len(lines) > 24 || slices.ContainsFunc(lines, func(line string) bool { return ansi.StringWidth(line) > 80 }) {
			t.Errorf("the odds take more than 80x24:\n%s", text.String())
		}
	}
}

func TestALettersKeyHoldsItsRisk(t *testing.T) {
	random, style := rand.New(rand.NewPCG(3, 4)), Style{Theme: ThemeNamed("classic")}
	for range 20 {
		advice := randomOdds(random)
		m := NewOddsMap(advice.View, advice.Analysis)
		ranges := map[string][2]int{}
		for _, entry := range regexp.MustCompile(`([a-z]) (\d+)(?:-(\d+))?%`).FindAllStringSubmatch(style.OddsKey(m, 2)[1], -1) {
			low, _ := strconv.Atoi(entry[2])
			high, _ := strconv.Atoi(entry[3])
			ranges[entry[1]] = [2]int{low, max(low, high)}
		}
		for index, cell := range advice.View.Cells {
			label, ink := style.OddsLabel(m, index, cell, 2)
			risk := advice.Analysis.Probability[index]
			if len(label) != 1 || board.AllDigits(label) != cell.IsNumber() || (label == "+") != (risk == 0) || (label == "X") != (risk == 1) {
				t.Fatalf("cell %v, with a risk of %v, is %q", cell, risk, label)
			}
			if r := ranges[label]; ink != "" && risk > 0 && risk < 1 && (wholePercent(risk) < r[0] || wholePercent(risk) > r[1]) {
				t.Fatalf("a risk of %v is %q, which the key gives as %v", risk, label, r)
			}
		}
	}
}

func TestASmallRiskIsNeverShownAsNone(t *testing.T) {
	view := board.NewView(board.NewSpec(1, 3, 1))
	view.Cells[1] = 1
	m := NewOddsMap(view, solver.Analysis{Probability: []float64{0.03, 0, 0.001}})
	style := Style{Theme: ThemeNamed("classic")}
	if label, _ := style.OddsLabel(m, 0, board.Hidden, FigurePitch); label != "3%" || style.OddsKey(m, 2)[1] != "Risk: a 1%  b 3%" {
		t.Errorf("3%% is %q, and the key %q", label, style.OddsKey(m, 2))
	}
}

func TestWhichTerminalsHaveFewColours(t *testing.T) {
	for term, want := range map[string]bool{
		"linux": true, "linux-16color": true, "screen.linux": true, "vt220": true,
		"xterm": false, "xterm-256color": false, "vte-256color": false, "tmux-256color": false, "": false,
	} {
		if HasFewColors(term) != want {
			t.Errorf("TERM=%s: want %v", term, want)
		}
	}
}

func TestWithoutATotalOnlyProofsAreDrawn(t *testing.T) {
	view := board.NewView(board.NewSpec(1, 4, board.UnknownTotal))
	view.Cells[0] = 1
	var text strings.Builder
	Style{Theme: ThemeNamed("classic")}.Odds(&text, app.Advice{View: view, Analysis: solver.Analysis{Mines: []int{1}}})
	if got := text.String(); !strings.Contains(got, "1  !!   .   .") || strings.Contains(got, "%") || !strings.Contains(got, "--mines N") {
		t.Errorf("the odds are\n%s", got)
	}
}
