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

	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// Screen is a terminal, and how text should look on it.
type Screen struct {
	In    *os.File
	Out   io.Writer
	Style render.Style
	// Stops are the StopRequests, which the screen treats as Ctrl-Z.
	Stops <-chan struct{}
}

// run shows a model until it quits or ctx ends, and restores the terminal.
func (s Screen) run(ctx context.Context, model tea.Model) error {
	// Naming the profile spares bubbletea asking tmux for it. Without colour the
	// screen uses only bold, underline and reverse.
	profile := colorprofile.ANSI256
	if s.Style.FewColors {
		profile = colorprofile.ANSI
	}
	program := tea.NewProgram(model, tea.WithContext(ctx), tea.WithInput(s.In), tea.WithOutput(s.Out),
		tea.WithColorProfile(profile), tea.WithoutSignalHandler(), tea.WithFilter(suspension{ctx, s.In}.replace))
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
		return fault.New(fault.IO, "cannot use this terminal (%v)", fault.Reason(err)).Then(fault.UsePrompt).Wrapping(err)
	}
	return nil
}

// suspension is a command for bubbletea to give the terminal to.
type suspension struct {
	ctx      context.Context
	terminal *os.File
}

// replace puts it in the place of tea.Suspend, which would wait for good where
// there is no job control.
func (s suspension) replace(_ tea.Model, msg tea.Msg) tea.Msg {
	if _, suspends := msg.(tea.SuspendMsg); suspends {
		return tea.Exec(s, nil)()
	}
	return msg
}

func (s suspension) Run() error        { Suspend(s.ctx, s.terminal); return nil }
func (suspension) SetStdin(io.Reader)  {}
func (suspension) SetStdout(io.Writer) {}
func (suspension) SetStderr(io.Writer) {}
