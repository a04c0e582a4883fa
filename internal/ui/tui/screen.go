// Package tui is the full-screen front end: a game to play with keys and the
// mouse, and a replay to watch. Every move goes through package app, as a
// one-shot command's does.
package tui

import (
	"context"
	"io"
	"os"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/minesweeper/minesweeper/internal/config/keymap"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// Screen is a terminal, and how text should look on it.
type Screen struct {
	In    *os.File
	Out   io.Writer
	Style render.Style
	Keys  keymap.Map
	// Stops are the StopRequests, which the screen treats as Ctrl-Z.
	Stops <-chan struct{}
}

// run shows a model until it quits or ctx ends, and restores the terminal.
//
// A suspension ends bubbletea's program, and a new one takes the model up again.
// tea.Suspend would wait for good where there is no job control, and a program
// that is restarted, as by tea.Exec, may never draw again: its old renderer stops
// the frame ticker late, when the new one has already reset it.
func (s Screen) run(ctx context.Context, model tea.Model) error {
	for {
		suspended, err := s.show(ctx, model)
		if err != nil || !suspended {
			return err
		}
		Suspend(ctx, s.In)
	}
}

// show runs a model until it quits or asks to be suspended.
func (s Screen) show(ctx context.Context, model tea.Model) (suspended bool, err error) {
	quitToSuspend := func(_ tea.Model, msg tea.Msg) tea.Msg {
		if msg == (tea.SuspendMsg{}) {
			suspended = true
			return tea.QuitMsg{}
		}
		return msg
	}
	// Naming the profile spares bubbletea asking tmux for it. Without colour the
	// screen uses only bold, underline and reverse.
	profile := colorprofile.ANSI256
	if s.Style.FewColors {
		profile = colorprofile.ANSI
	}
	program := tea.NewProgram(model, tea.WithContext(ctx), tea.WithInput(s.In), tea.WithOutput(s.Out),
		tea.WithColorProfile(profile), tea.WithoutSignalHandler(), tea.WithFilter(quitToSuspend))
	ended := make(chan struct{})
	defer close(ended)
	go func() {
		for {
			select {
			case <-s.Stops:
				program.Send(tea.KeyPressMsg{Code: 'z', Mod: tea.ModCtrl})
			case <-ended:
				return
			}
		}
	}()
	if _, err := program.Run(); err != nil && ctx.Err() == nil {
		return false, fault.New(fault.IO, "cannot use this terminal (%v)", fault.Reason(err)).Then(fault.UsePrompt).Wrapping(err)
	}
	return suspended, nil
}
