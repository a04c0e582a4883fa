package render

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/solver"
)

// FigurePitch is the columns that a cell needs for its risk in figures. In a
// narrower one they would run into the numbers, so a letter stands for them.
const FigurePitch = 4

// WordPitch is the columns in which every covered cell can spell its risk out, so
// that a map needs no key.
const WordPitch = 6

// riskLetters go from the least risk up. Their key fits one line of 80 columns.
const riskLetters = "abcdefgh"

// OddsMap says what to draw on a position's covered cells. It does not depend
// on the flags.
type OddsMap struct {
	risk  []float64 // 0 and 1 are proved; NaN for a cell with nothing to draw
	away  float64   // the one risk of the cells that touch no number, or NaN
	bands []band    // one for each letter in use
}

// band is a range of whole percentages.
type band struct{ low, high int }

// NewOddsMap picks the cells that are proved or that touch a number.
func NewOddsMap(view board.View, odds solver.Analysis) OddsMap {
	m := OddsMap{risk: slices.Repeat([]float64{math.NaN()}, len(view.Cells)), away: math.NaN()}
	var seen [100]bool
	for index, p := range odds.Probability {
		switch {
		case view.Cells[index].IsNumber() || p <= 0 || p >= 1:
		case view.TouchesNumber(index):
			m.risk[index], seen[wholePercent(p)] = p, true
		default:
			m.away = p
		}
	}
	for _, index := range odds.Safe {
		m.risk[index] = 0
	}
	for _, index := range odds.Mines {
		m.risk[index] = 1
	}
	for percent, inUse := range seen {
		if inUse {
			m.bands = append(m.bands, band{percent, percent})
		}
	}
	for len(m.bands) > len(riskLetters) {
		m.bands = joinClosest(m.bands)
	}
	return m
}

// wholePercent never rounds a doubt away.
func wholePercent(p float64) int { return min(max(int(math.Round(100*p)), 1), 99) }

// joinClosest joins the two bands whose risks differ least in proportion, so
// the low risks, among which a player chooses, stay apart longest.
func joinClosest(bands []band) []band {
	spread := func(i int) float64 { return float64(bands[i+1].high) / float64(bands[i].low) }
	closest := 0
	for i := range len(bands) - 1 {
		if spread(i) < spread(closest) {
			closest = i
		}
	}
	bands[closest].high = bands[closest+1].high
	return slices.Delete(bands, closest+1, closest+2)
}

// label spells a risk for a cell of this pitch, leaving a gap. No label is a
// bare digit, which only an open cell shows.
func (m OddsMap) label(risk float64, pitch int) string {
	safe, mine := "+", "X"
	if pitch >= FigurePitch {
		safe, mine = "ok", "!!"
	}
	switch percent := wholePercent(risk); {
	case risk <= 0:
		return safe
	case risk >= 1:
		return mine
	case pitch >= FigurePitch:
		return strconv.Itoa(percent) + "%"
	default:
		return string(riskLetters[slices.IndexFunc(m.bands, func(b band) bool { return percent <= b.high })])
	}
}

// OddsLabel is what to draw for a cell, with an ink if the map marks it. A flag
// stands for the proved mine under it; any other is put before the label.
func (s Style) OddsLabel(m OddsMap, index int, cell board.Cell, pitch int) (string, Ink) {
	risk := m.risk[index]
	switch {
	case math.IsNaN(risk) && cell == board.Hidden && pitch >= WordPitch && !math.IsNaN(m.away):
		return Percent(m.away), ""
	case math.IsNaN(risk) && cell == board.Hidden:
		return s.unmarked(), ""
	case math.IsNaN(risk):
		return s.Theme.Symbol(cell), ""
	}
	label := m.label(risk, pitch)
	if pitch >= WordPitch {
		label = s.riskInWords(risk)
	}
	if cell == board.Flagged {
		if risk >= 1 {
			label = ""
		}
		label = s.Theme.Symbol(cell) + label
	}
	return label, s.heatInk(risk)
}

func (s Style) riskInWords(risk float64) string {
	switch {
	case risk <= 0:
		return s.T("safe")
	case risk >= 1:
		return s.T("mine")
	}
	return Percent(risk)
}

// unmarked is a covered cell that the map says nothing of. With no colour to dim
// it, a # or a * would drown the labels, and the key could not show a blank.
func (s Style) unmarked() string {
	if symbol := s.Theme.Symbol(board.Hidden); s.Color && symbol != " " || len(symbol) > 1 {
		return symbol
	}
	return "."
}

// OddsKey explains the labels that a map has at this pitch, in a line or two.
func (s Style) OddsKey(m OddsMap, pitch int) []string {
	if pitch >= WordPitch {
		return nil
	}
	entry := func(risk float64, meaning string) string {
		return s.Paint(s.heatInk(risk), m.label(risk, pitch)) + " " + meaning
	}
	marks := []string{entry(0, "= "+s.T("safe")), entry(1, "= "+s.T("mine"))}
	if !math.IsNaN(m.away) {
		marks = append(marks, s.T("%s = away from the numbers, %s risk", s.unmarked(), Percent(m.away)))
	}
	lines := []string{strings.Join(marks, "   ")}
	if pitch >= FigurePitch || len(m.bands) == 0 {
		return lines
	}
	risks := make([]string, len(m.bands))
	for i, b := range m.bands {
		figures := strconv.Itoa(b.low)
		if b.high > b.low {
			figures += "-" + strconv.Itoa(b.high)
		}
		risks[i] = entry(float64(b.low)/100, figures+"%")
	}
	if line := s.T("Risk: %s", strings.Join(risks, "  ")); len(Wrap(line, UsualWidth-2)) == 1 {
		return append(lines, line)
	}
	return append(lines, strings.Join(risks, "  "))
}

// heatInk is blue for a safe cell, and darkens from yellow to a mine's dark red,
// so that it needs no telling of red from green.
func (s Style) heatInk(risk float64) Ink {
	shade := 0
	for _, limit := range [...]float64{0, 0.1, 0.2, 0.35, 0.55, 0.75, math.Nextafter(1, 0)} {
		if risk > limit {
			shade++
		}
	}
	if s.FewColors {
		return [...]Ink{"1;37;42", "30;46", "30;46", "1;37;43", "1;37;43", "1;37;45", "1;37;45", "1;37;41"}[shade]
	}
	const black, white = "38;5;16;48;5;", "1;38;5;231;48;5;"
	return [...]Ink{white + "26", black + "229", black + "227", black + "221", black + "215", black + "209", black + "203", white + "52"}[shade]
}
