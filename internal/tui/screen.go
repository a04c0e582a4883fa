// Package tui is the full-screen front end: a game to play with keys and the
// mouse, and a replay to watch. Every move goes through package app, as a
// one-shot command's does.
package tui

import (
	"context"
	"io"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/render"
)

// Screen is a terminal, and how text should look on it.
type Screen struct {
	In    io.Reader
	Out   io.Writer
	Style render.Style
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
		tea.WithColorProfile(profile), tea.WithoutSignalHandler())
	if _, err := program.Run(); err != nil && ctx.Err() == nil {
		return fault.New(fault.IO, "cannot use this terminal (%v)", fault.Reason(err)).Then(fault.UsePrompt).Wrapping(err)
	}
	return nil
}

// suspend gives the terminal back while the job is stopped. tea.Suspend would
// wait for good where there is no job control.
func suspend() tea.Cmd { return tea.Exec(suspension{}, nil) }

type suspension struct{}

func (suspension) Run() error          { Suspend(); return nil }
func (suspension) SetStdin(io.Reader)  {}
func (suspension) SetStdout(io.Writer) {}
func (suspension) SetStderr(io.Writer) {}

// window is the size of the terminal.
type window struct{ width, height int }

// usualWindow stands in for a terminal that does not tell its size.
func usualWindow() window { return window{80, 24} }

func (w *window) resize(size tea.WindowSizeMsg) {
	if size.Width > 0 && size.Height > 0 {
		*w = window{size.Width, size.Height}
	}
}

// view makes a full screen of lines, with a footer on the last row.
func (w window) view(lines []string, footer string) tea.View {
	rows := make([]string, w.height)
	copy(rows, lines)
	if w.height > 1 {
		rows[w.height-1] = w.centred(footer)
	}
	for i, row := range rows {
		rows[i] = ansi.Truncate(row, w.width, "")
	}
	view := tea.NewView(strings.Join(rows, "\n"))
	view.AltScreen, view.MouseMode = true, tea.MouseModeCellMotion
	return view
}

func (w window) centred(text string) string {
	return render.PadLeft(text, (w.width+ansi.StringWidth(text))/2)
}

// block centres lines as one, keeping their left edges together.
func (w window) block(lines []string) []string {
	indent, placed := strings.Repeat(" ", max(w.width-widest(lines), 0)/2), make([]string, len(lines))
	for i, line := range lines {
		placed[i] = indent + line
	}
	return placed
}

// fitting returns the first of the texts that fits a row, else the last.
func (w window) fitting(texts ...string) string {
	for _, text := range texts {
		if ansi.StringWidth(text) <= w.width {
			return text
		}
	}
	return texts[len(texts)-1]
}

// textWidth is the longest line that is comfortable to read.
func (w window) textWidth() int { return min(w.width, 80) }

func (w window) wrapped(texts []string) (lines []string) {
	for _, text := range texts {
		lines = append(lines, render.Wrap(text, w.textWidth())...)
	}
	return lines
}

// paragraphs wraps texts into centred lines.
func (w window) paragraphs(texts []string) []string {
	lines := w.wrapped(texts)
	for i, line := range lines {
		lines[i] = w.centred(line)
	}
	return lines
}

// aligned wraps texts into lines of one width, whose left edges stay together
// when they are centred.
func (w window) aligned(texts []string) []string {
	lines := w.wrapped(texts)
	width := widest(lines)
	for i, line := range lines {
		lines[i] = render.PadRight(line, width)
	}
	return lines
}

func widest(lines []string) (width int) {
	for _, line := range lines {
		width = max(width, ansi.StringWidth(line))
	}
	return width
}

// keyList joins the parts of a footer, of which some may be empty.
func keyList(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "  ")
}
