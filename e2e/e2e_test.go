//go:build unix

// Package e2e tests the built program as real processes: many at once, killed,
// short of disk, and on a pseudo-terminal.
package e2e

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	_ "github.com/minesweeper/minesweeper/cmd" // so that a change to the program reruns cached tests
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

// patience is how long a test waits for something that should happen at once.
const patience = 20 * time.Second

var program string

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "minesweeper-e2e-")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(folder) }()
	program = filepath.Join(folder, "minesweeper")
	if out, err := exec.Command("go", "build", "-o", program, "..").CombinedOutput(); err != nil {
		panic(string(out))
	}
	m.Run()
}

// home is a new user's home folder.
type home struct {
	t   *testing.T
	dir string
}

func newHome(t *testing.T) home { return home{t, t.TempDir()} }

func (h home) db() string { return filepath.Join(h.dir, "minesweeper", "games.db") }

func (h home) check(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

func (h home) command(name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(h.t.Context(), name, args...)
	cmd.Dir = h.dir
	cmd.Env = []string{"HOME=" + h.dir, "XDG_DATA_HOME=" + h.dir, "TERM=xterm-256color", "PATH=" + filepath.Dir(program) + ":" + os.Getenv("PATH")}
	return cmd
}

func (h home) minesweeper(line string) *exec.Cmd { return h.command(program, strings.Fields(line)...) }

// game is the reply to a command that acts on a game.
type game struct {
	protocol.Game
	protocol.Failure
	Cells json.RawMessage `json:"cells"`
}

// ask runs a command that must succeed, and decodes its reply.
func ask[Reply any](h home, line string) (reply Reply) {
	h.t.Helper()
	out, err := h.minesweeper(line + " --json").Output()
	if err := errors.Join(err, json.Unmarshal(out, &reply)); err != nil {
		h.t.Fatalf("%s: %v: %s", line, err, out)
	}
	return reply
}

func (h home) do(line string) game {
	h.t.Helper()
	return ask[game](h, line)
}

// client talks to a batch in lock step.
type client struct {
	h       home
	cmd     *exec.Cmd
	in      io.WriteCloser
	replies *bufio.Scanner
}

func (h home) batch(flags string) client {
	cmd := h.minesweeper("batch " + flags)
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	h.check(errors.Join(inErr, outErr, cmd.Start()))
	return client{h, cmd, in, bufio.NewScanner(out)}
}

func (c client) do(line string) (reply game) {
	c.h.t.Helper()
	fmt.Fprintln(c.in, line)
	c.replies.Scan()
	c.h.check(json.Unmarshal(c.replies.Bytes(), &reply))
	return reply
}

func eventually(t *testing.T, happened func() bool, complaint func() string) {
	t.Helper()
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal(complaint())
		}
	}
}
