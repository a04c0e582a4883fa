//go:build unix

package e2e

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/term"
)

// terminal is a program on a pseudo-terminal, with an emulator for its screen.
type terminal struct {
	h      home
	cmd    *exec.Cmd
	pty    *os.File
	before *term.State

	mutex  sync.Mutex
	screen *vt.Emulator
	output []byte
}

// open runs the program without colour, so that the screen's text shows the covered cells.
func (h home) open(line string) *terminal { return h.start(h.minesweeper(line + " --color never")) }

func (h home) start(cmd *exec.Cmd) *terminal {
	const cols, rows = 80, 24
	master, slave, err := pty.Open()
	h.check(err)
	t := &terminal{h: h, cmd: cmd, pty: master, screen: vt.NewEmulator(cols, rows)}
	t.resize(cols, rows)
	t.before, err = term.GetState(int(master.Fd()))
	cmd.Stdin, cmd.Stderr = slave, slave
	if cmd.Stdout == nil {
		cmd.Stdout = slave
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	h.check(errors.Join(err, cmd.Start(), slave.Close()))
	h.t.Cleanup(func() { _ = master.Close() })
	go func() { _, _ = io.Copy(t, master) }()
	go func() { _, _ = io.Copy(master, t.screen) }() // its answers to the program's questions
	return t
}

func (t *terminal) Write(p []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.output = append(t.output, p...)
	return t.screen.Write(p)
}

func (t *terminal) resize(cols, rows int) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.screen.Resize(cols, rows)
	t.h.check(pty.Setsize(t.pty, &pty.Winsize{Cols: uint16(cols), Rows: uint16(rows)}))
}

// state returns the screen's text, all that was sent to it, and whether it is
// the full screen.
func (t *terminal) state() (text, output string, full bool) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.screen.String(), string(t.output), t.screen.IsAltScreen()
}

func (t *terminal) text() string {
	text, _, _ := t.state()
	return text
}

func (t *terminal) send(keys string) {
	_, err := t.pty.WriteString(keys)
	t.h.check(err)
}

// expect waits until the screen shows all the texts, whatever the spacing.
func (t *terminal) expect(texts ...string) {
	t.h.t.Helper()
	eventually(t.h.t, func() bool {
		shown := strings.Join(strings.Fields(t.text()), " ")
		return !slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(shown, text) })
	}, func() string { return fmt.Sprintf("want %q on the screen:\n%s", texts, t.text()) })
}

func (t *terminal) expectGone(text string) {
	t.h.t.Helper()
	eventually(t.h.t, func() bool { return !strings.Contains(t.text(), text) },
		func() string { return fmt.Sprintf("%q is still on the screen:\n%s", text, t.text()) })
}

// expectExit waits for a clean exit that leaves the terminal as it was.
func (t *terminal) expectExit() {
	t.h.t.Helper()
	defer time.AfterFunc(patience, func() { _ = t.cmd.Process.Kill() }).Stop()
	t.h.check(t.cmd.Wait())
	t.expectRestored()
}

func (t *terminal) expectRestored() {
	t.h.t.Helper()
	after, err := term.GetState(int(t.pty.Fd()))
	t.h.check(err)
	eventually(t.h.t, func() bool {
		_, output, full := t.state()
		mouseOn := strings.LastIndex(output, "\x1b[?1002h") > strings.LastIndex(output, "\x1b[?1002l")
		return !full && !mouseOn && *after == *t.before
	}, func() string { return "the terminal was not restored" })
}

// The mouse's buttons.
const (
	left = iota
	middle
	right
)

// click presses a button on a cell, which it finds by the labels on the screen.
// The board must have under ten rows and columns.
func (t *terminal) click(button, row, col int) {
	t.h.t.Helper()
	lines := strings.Split(t.text(), "\n")
	labels := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(strings.Join(strings.Fields(line), " "), "1 2 3") })
	if labels < 0 {
		t.h.t.Fatalf("no column labels on the screen:\n%s", t.text())
	}
	down := slices.IndexFunc(lines[labels+1:], func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), fmt.Sprint(row)) })
	t.clickAt(button, strings.Index(lines[labels], fmt.Sprint(col)), labels+1+down)
}

// clickOn presses the left button on a text, once the screen shows it.
func (t *terminal) clickOn(text string) {
	t.h.t.Helper()
	t.expect(text)
	before, _, _ := strings.Cut(t.text(), text)
	lines := strings.Split(before, "\n")
	t.clickAt(left, len([]rune(lines[len(lines)-1])), len(lines)-1)
}

func (t *terminal) clickAt(button, x, y int) {
	t.send(fmt.Sprintf("\x1b[<%[1]d;%[2]d;%[3]dM\x1b[<%[1]d;%[2]d;%[3]dm", button, x+1, y+1))
}
