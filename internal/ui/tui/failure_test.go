package tui

import (
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

func TestANextStepIsAKeyAndNeverACommand(t *testing.T) {
	style := render.Style{Shell: render.Shell{Program: "minesweeper "}}
	for step := fault.StartGame; step <= fault.NameNewFile; step++ {
		text := newConsole(Screen{Style: style}).failureText(fault.New(fault.IO, "it failed").Then(step))
		if strings.Contains(text, "minesweeper") || strings.Contains(text, "--") || strings.Contains(text, "press ") == (step == fault.ShowGame) {
			t.Errorf("step %d is worded %q", step, text)
		}
	}
}
