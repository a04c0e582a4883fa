package mouse

import (
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
)

// gesture plays steps such as "L1", a press of the left button on cell 1,1, and
// "l2", its release on 1,2. Cell 1,3 is open, and 0 is off the board.
func gesture(steps string) (mouse Mouse, clicks string) {
	var made []string
	for step := range strings.FieldsSeq(steps) {
		var at board.Point
		if col := int(step[1] - '0'); col > 0 {
			at = board.Point{Row: 1, Col: col}
		}
		var click board.Move
		var clicked bool
		if b := strings.IndexByte("LSRM", step[0]); b >= 0 {
			click, clicked = mouse.Press(Button(b), at, at.Col == 3)
		} else if b := strings.IndexByte("lsrm", step[0]); b >= 0 {
			click, clicked = mouse.Release(Button(b), at)
		} else {
			mouse.MoveTo(at)
		}
		if clicked {
			made = append(made, click.String())
		}
	}
	return mouse, strings.Join(made, "; ")
}

func TestMouseClicks(t *testing.T) {
	for steps, want := range map[string]string{
		"L1":                "",
		"l1":                "",
		"L1 l2":             "reveal 1 2",
		"L1 l0":             "reveal 0 0",
		"R1 r2":             "flag 1 1",
		"R3 r2":             "flag 1 3",
		"R0 r2":             "flag 0 0",
		"L3 R3 l3 r3":       "chord 1 3",
		"R3 L3 r3 l3":       "chord 1 3",
		"L1 R1 r1 l1":       "chord 1 1",
		"R1 L1 l3 r3":       "flag 1 1; chord 1 3",
		"R3 L3 l3 L2 l2 r2": "chord 1 3; chord 1 2",
		"M1 m3":             "chord 1 3",
		"S3 l3 L1 l1":       "chord 1 3; reveal 1 1",
	} {
		if _, got := gesture(steps); got != want {
			t.Errorf("%s: got %q, want %q", steps, got, want)
		}
	}
}

func TestMouseAim(t *testing.T) {
	for steps, want := range map[string]string{
		"L1 v2":    "reveal 1 2",
		"L1 v0":    "",
		"L1 l1":    "",
		"R3":       "",
		"R3 L3":    "chord 1 3",
		"R3 L3 r3": "",
		"S3":       "chord 1 3",
		"M1 v2":    "chord 1 2",
	} {
		mouse, _ := gesture(steps)
		got := ""
		if move, aiming := mouse.Aim(); aiming {
			got = move.String()
		}
		if got != want {
			t.Errorf("%s: aims at %q, want %q", steps, got, want)
		}
	}
}
