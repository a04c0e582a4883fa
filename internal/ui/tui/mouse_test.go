package tui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
)

// gesture plays events such as "L+ 2 3": a button, and + down, - up or > moved.
// C and S are the left button with Ctrl and Shift, B a side button, and N one without a name.
func (p tester) gesture(events string) {
	for event := range strings.SplitSeq(events, ", ") {
		var name, way rune
		var row, col int
		if _, err := fmt.Sscanf(event, "%c%c %d %d", &name, &way, &row, &col); err != nil {
			p.t.Fatal(err)
		}
		mouse := p.over(map[rune]tea.MouseButton{'L': tea.MouseLeft, 'C': tea.MouseLeft, 'S': tea.MouseLeft, 'R': tea.MouseRight, 'M': tea.MouseMiddle, 'B': tea.MouseBackward}[name], row, col)
		mouse.Mod = map[rune]tea.KeyMod{'C': tea.ModCtrl, 'S': tea.ModShift}[name]
		p.deliver(map[rune]tea.Msg{'+': tea.MouseClickMsg(mouse), '-': tea.MouseReleaseMsg(mouse), '>': tea.MouseMotionMsg(mouse)}[way])
	}
}

func (p tester) moves() (moves []string) {
	playback, err := p.shell.Playback()
	if err != nil {
		p.t.Fatal(err)
	}
	for played := range playback.Len() {
		moves = append(moves, playback.Seek(played+1).Move.String())
	}
	return moves
}

func TestTheMouseIsTheClassics(t *testing.T) {
	for name, c := range map[string]struct{ events, want string }{
		"a press opens nothing":            {"L+ 1 1", ""},
		"a release opens where it is":      {"L+ 1 1, L> 1 2, L- 1 2", "reveal 1 2"},
		"a slip is dragged away":           {"L+ 1 1, L> 0 1, L- 0 1", ""},
		"past the right edge":              {"L+ 2 5, L- 2 6", ""},
		"dragged in from outside":          {"L+ 0 2, L- 1 2", "reveal 1 2"},
		"both buttons on a mine":           {"L+ 1 1, R+ 1 1, R- 1 1, L- 1 1", "chord 1 1"},
		"both buttons, left up first":      {"L+ 1 1, R+ 1 1, L- 1 1, R- 1 1", "chord 1 1"},
		"both buttons on a flag":           {"R+ 2 3, R- 2 3, R+ 2 3, L+ 2 3, L- 2 3, R- 2 3", "flag 2 3, flag 2 3, chord 2 3"},
		"both on a number record no flag":  {"R+ 3 3, L+ 3 3, R- 3 3, L- 3 3", "chord 3 3"},
		"flag, slide and chord":            {"R+ 2 3, L+ 3 3, L- 3 3, R- 3 3", "flag 2 3, chord 3 3"},
		"right on a number":                {"R+ 3 3, R- 2 4", ""},
		"left on a number chords":          {"L+ 3 3, L- 3 3", "chord 3 3"},
		"middle chords on release":         {"M+ 3 4, M- 3 3", "chord 3 3"},
		"Shift-click chords":               {"S+ 1 1, S- 1 1", "chord 1 1"},
		"Ctrl-click flags":                 {"C+ 1 1, C- 1 1", "flag 1 1"},
		"Ctrl is let go first":             {"C+ 1 1, L- 1 2", "flag 1 1"},
		"a release with no press":          {"L- 1 1, M- 3 3", ""},
		"a release that names no button":   {"L+ 1 1, N- 1 2", "reveal 1 2"},
		"a side button lets go of nothing": {"L+ 1 1, B+ 1 1, B- 1 1", ""},
		"a release that was not reported":  {"S+ 3 3, L+ 1 2, L- 1 2", "reveal 1 2"},
		"the game is over before the next": {"L+ 1 1, L- 1 1, L+ 1 2, L- 1 2", "reveal 1 1"},
	} {
		p := opened(t)
		p.gesture(c.events)
		if got := strings.Join(p.moves()[1:], ", "); got != c.want {
			t.Errorf("%s: the moves are %q, want %q", name, got, c.want)
		}
	}
}

func TestCellsLookPressedWhileHeld(t *testing.T) {
	p := opened(t)
	p.gesture("L+ 1 1")
	p.sees("1 [ ] # # # # 2")
	p.gesture("L> 1 3")
	p.sees("1 # # [ ] # # 2")
	p.gesture("L> 3 4")
	p.sees("2 1 3 3 1 1 [2] 1")
	p.gesture("L> 9 9")
	p.sees("1 # # # # # 2 1 3 # # #")
}

func TestTheClickThatEndsAPauseOpensNothing(t *testing.T) {
	p := opened(t)
	p.keys("p")
	p.gesture("L+ 1 1, L- 1 1")
	if p.game.Paused || !slices.Equal(p.moves(), []string{"reveal 4 1"}) {
		t.Errorf("paused: %v, moves: %v", p.game.Paused, p.moves())
	}
}
