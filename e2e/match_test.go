//go:build unix

package e2e

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

func (h home) match(args ...string) *exec.Cmd {
	return h.command(program, append([]string{"match"}, args...)...)
}

func (h home) matchReport(args ...string) (report protocol.Match) {
	h.t.Helper()
	out, err := h.match(append(args, "--json")...).Output()
	h.check(errors.Join(err, json.Unmarshal(out, &report)))
	return report
}

// The two examples follow the same rules, so they must play the same games. Each
// is run from a copy, as a student would run it.
func TestTheExampleBotsPlayAlike(t *testing.T) {
	h := newHome(t)
	h.check(os.CopyFS(h.dir, os.DirFS(filepath.Join("..", "examples"))))
	build := exec.Command("go", "build", "-o", "bot", "gobot/main.go")
	build.Dir, build.Stderr = h.dir, os.Stderr
	h.check(build.Run())
	args := []string{"--games", "40", "--seed", "1", "--move-time", "1m", "--bot", "./bot"}
	inGo := h.matchReport(args...).Bots[0]
	if inGo.Won < 20 || inGo.Forfeits != (protocol.Forfeits{}) {
		t.Errorf("the Go bot has %+v", inGo)
	}

	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("python3 is not installed")
	}
	args[len(args)-1] = "python3 bot.py"
	inPython := h.matchReport(args...).Bots[0]
	if inPython.Name, inPython.Seconds = inGo.Name, inGo.Seconds; !reflect.DeepEqual(inPython, inGo) {
		t.Errorf("the Python bot has %+v, and the Go bot %+v", inPython, inGo)
	}
}

// litterbug writes a bot that ignores signals, leaves processes behind, lists
// them all in a file, and then runs the script for each turn.
func (h home) litterbug(script string) (command string) {
	escape := ""
	if _, err := exec.LookPath("setsid"); err == nil && runtime.GOOS == "linux" {
		escape = `(setsid sh -c 'sleep 60 & echo $$ $! >>pids; : >escaped; wait' &); until [ -e escaped ]; do sleep 0.01; done; rm escaped`
	}
	h.check(os.WriteFile(filepath.Join(h.dir, "bot.sh"), fmt.Appendf(nil, `trap '' INT TERM HUP
sleep 60 & echo $$ $! >>pids
(sleep 60 & echo $! >>pids)
%s
while read -r line; do case $line in *playing*) %s;; esac; done
sleep 60
`, escape, script), 0o600))
	return "sh bot.sh"
}

func (h home) expectNoLitter() {
	h.t.Helper()
	pids, err := os.ReadFile(filepath.Join(h.dir, "pids"))
	h.check(err)
	for word := range strings.FieldsSeq(string(pids)) {
		pid, err := strconv.Atoi(word)
		h.check(err)
		eventually(h.t, func() bool { return syscall.Kill(pid, 0) != nil }, func() string { return "process " + word + " outlived the match" })
	}
}

func TestNoProcessOutlivesAMatch(t *testing.T) {
	for script, want := range map[string]protocol.Forfeits{
		"echo resign":             {},
		"exit 1":                  {Crash: 2}, // though its children hold its output open
		"echo flag 9 9; sleep 60": {Timeout: 2},
	} {
		t.Run(script, func(t *testing.T) {
			t.Parallel()
			h := newHome(t)
			report := h.matchReport("expert", "--games", "2", "--jobs", "1", "--move-time", "500ms", "--bot", h.litterbug(script))
			if got := report.Bots[0].Forfeits; got != want {
				t.Errorf("got %+v", got)
			}
			h.expectNoLitter()
		})
	}
}

const stuckInGame3 = `case $line in *'"game":3,'*) : >stuck; sleep 60;; esac; echo resign`

func (h home) awaitFile(name string) {
	eventually(h.t, func() bool {
		_, err := os.Stat(filepath.Join(h.dir, name))
		return err == nil
	}, func() string { return "there is no file " + name })
}

func TestASignalReportsTheGamesSoFar(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT} {
		t.Run(signal.String(), func(t *testing.T) {
			h := newHome(t)
			var out bytes.Buffer
			cmd := h.match("expert", "--json", "--jobs", "1", "--move-time", "1m", "--keep", "lost", "--bot", h.litterbug(stuckInGame3))
			cmd.Stdout = &out
			h.check(cmd.Start())
			h.awaitFile("stuck")
			h.awaitFile("lost/game0002-bot1-resigned.evf")
			var report protocol.Match
			h.check(errors.Join(cmd.Process.Signal(signal), cmd.Wait(), json.Unmarshal(out.Bytes(), &report)))
			if !report.Interrupted || report.Games != 2 || report.Seed == nil || report.Bots[0].Forfeits != (protocol.Forfeits{}) {
				t.Errorf("got %s", &out)
			}
			h.expectNoLitter()
		})
	}
}

func TestCtrlCEndsAMatchOnATerminal(t *testing.T) {
	h := newHome(t)
	script := `case $line in *'"game":2,'*) printf '\033[?1049hoops\n' >&2; exit 1;; esac; ` + stuckInGame3
	screen := h.start(h.match("expert", "--jobs", "1", "--move-time", "1m", "--bot", h.litterbug(script)))
	screen.expect("Crash: sh bot.sh forfeits game 2.", `stderr| "\x1b[?1049hoops"`)
	h.awaitFile("stuck")
	screen.send("\x03")
	screen.expect("Interrupted after 2 of 1000 games.")
	screen.expectExit()
	if _, output, _ := screen.state(); !strings.Contains(output, "Refereeing [") || strings.Count(output, "oops") != 1 {
		t.Errorf("got %q", output)
	}
	h.expectNoLitter()
}

func TestAClosedPipeEndsAMatchQuietly(t *testing.T) {
	h := newHome(t)
	var complaints bytes.Buffer
	cmd := h.match("--csv", "--games", "2000000000", "--jobs", "1", "--bot", h.litterbug("echo resign"))
	cmd.Stderr = &complaints
	out, err := cmd.StdoutPipe()
	h.check(errors.Join(err, cmd.Start()))
	bufio.NewScanner(out).Scan()
	h.check(out.Close())
	if err := cmd.Wait(); err == nil || complaints.Len() > 0 {
		t.Errorf("got %v and %q", err, &complaints)
	}
	h.expectNoLitter()
}

func TestABotIsNotHandedTheSeed(t *testing.T) {
	const seed = "8111222333444555666"
	h := newHome(t)
	h.check(os.WriteFile(filepath.Join(h.dir, "spy.sh"), []byte(`{ echo "$@"; env; } >seen
while read -r line; do echo "$line" >>seen; ls lost >>seen; case $line in *playing*) echo resign;; esac; done`), 0o600))
	cmd := h.match("expert", "--games", "1", "--seed", seed, "--keep", "lost", "--bot", "safest", "--bot", "sh spy.sh")
	cmd.Env = append(cmd.Env, "SUDO_COMMAND="+strings.Join(cmd.Args, " "))
	h.check(cmd.Run())
	seen, err := os.ReadFile(filepath.Join(h.dir, "seen"))
	h.check(err)
	whilePlaying, _, ended := strings.Cut(string(seen), `"status":"lost"`)
	if !ended || strings.Contains(string(seen), seed) || strings.Contains(whilePlaying, ".evf") {
		t.Errorf("the bot saw %s", seen)
	}
}
