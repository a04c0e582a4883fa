//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// startJob types a line that runs play at a shell with job control, on a game
// under way, and returns play's process.
func (h home) startJob(line, ready string) (*terminal, int) {
	h.do("new expert")
	h.do("reveal 8 8")
	screen := h.start(h.command("sh", "-i"))
	screen.send(`sh -c 'echo $$ >pid; exec "$@"' - minesweeper ` + line + "\n")
	screen.expect(ready)
	text, err := os.ReadFile(filepath.Join(h.dir, "pid"))
	h.check(err)
	pid, err := strconv.Atoi(strings.TrimSpace(string(text)))
	h.check(err)
	return screen, pid
}

func TestAStopPausesAndGivesTheShellItsTerminal(t *testing.T) {
	for _, c := range []struct{ line, ready, back, quit string }{
		{"play", "Mines 99", "Paused", "q"},
		{"play --plain", "help or quit. >", "", "quit\n"},
		{"play | cat", "help or quit. >", "", "quit\n"},
	} {
		for how, stop := range map[string]func(*terminal, int){
			"Ctrl-Z": func(screen *terminal, _ int) { screen.send("\x1a") },
			"SIGTSTP": func(screen *terminal, pid int) {
				job, err := syscall.Getpgid(pid)
				screen.h.check(err)
				screen.h.check(syscall.Kill(-job, syscall.SIGTSTP))
			},
		} {
			t.Run(c.line+" "+how, func(t *testing.T) {
				h := newHome(t)
				screen, pid := h.startJob(c.line, c.ready)
				stop(screen, pid)
				screen.expect("Stopped")
				screen.expectRestored()
				if g := h.do("status"); !g.Paused || g.Status != "playing" {
					t.Errorf("the stopped game is %+v", g)
				}
				screen.send("fg\n")
				screen.expect(c.back)
				screen.send(c.quit)
				screen.expect("Game 1 is paused", "Go on with: minesweeper play")
				screen.send("exit\n")
				screen.expectExit()
			})
		}
	}
}

func TestAStoppedJobCanBeKilled(t *testing.T) {
	for line, ready := range map[string]string{"play": "Mines 99", "play --plain": "help or quit. >"} {
		h := newHome(t)
		screen, pid := h.startJob(line, ready)
		screen.send("\x1a")
		screen.expect("Stopped")
		h.check(syscall.Kill(pid, syscall.SIGTERM))
		h.check(syscall.Kill(pid, syscall.SIGCONT))
		eventually(t, func() bool {
			screen.send("\n")
			return strings.Contains(screen.text(), "Terminated")
		}, screen.text)
		screen.expectRestored()
	}
}

func TestCtrlZWithoutJobControlPausesAndGoesOn(t *testing.T) {
	h := newHome(t)
	screen := h.open("play expert")
	screen.expect("Mines 99")
	screen.send(" \x1a")
	eventually(t, func() bool {
		_, output, full := screen.state()
		return full && strings.Contains(output, "\x1b[?1049l")
	}, func() string { return "the screen did not come back" })
	screen.expect("Paused")
	screen.send("p")
	screen.expect("# #")
	screen.send("q")
	screen.expectExit()
}
