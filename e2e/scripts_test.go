//go:build unix

package e2e

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

func TestBatchAnswersAtOnceAndStaysOnItsGame(t *testing.T) {
	h := newHome(t)
	h.do("new")
	c := h.batch("--delta")
	c.do("flag 1 1")

	// The batch is waiting now, so the file is free, and its move is there.
	if g := h.do("status"); g.Flags != 1 {
		t.Errorf("another process sees %d flags", g.Flags)
	}
	h.do("new")
	if g := c.do("flag 1 2"); g.ID != 1 || g.Flags != 2 {
		t.Errorf("the batch moved on game %d", g.ID)
	}
	if reply := c.do("flag" + strings.Repeat(" 1", 600_000)); reply.Error.Code != "too_large" {
		t.Errorf("a line over 1 MB gave %+v", reply.Failure)
	}
	if g := c.do("status"); g.Flags != 2 {
		t.Errorf("after the long line: %+v", g)
	}
	h.check(c.in.Close())
	h.check(c.cmd.Wait())
}

func (h home) example(name string, args ...string) string {
	script, err := filepath.Abs(filepath.Join("..", "examples", name))
	h.check(err)
	out, err := h.command("sh", append([]string{script}, args...)...).CombinedOutput()
	if err != nil {
		h.t.Fatalf("%v: %s", err, out)
	}
	return string(out)
}

func TestTheShellBotPlaysWholeGames(t *testing.T) {
	h := newHome(t)
	if out := h.example("bot.sh", "--seed", "4"); !strings.Contains(out, "You won") {
		t.Errorf("got %s", out)
	}
	if out := h.example("bot.sh", "expert", "--seed", "1"); !strings.Contains(out, "You lost") {
		t.Errorf("got %s", out)
	}
}

func TestTheLockStepBotWinsANoGuessGame(t *testing.T) {
	if out := newHome(t).example("lockstep.sh", "intermediate", "--no-guess"); !strings.HasPrefix(out, "Game 1: won in ") {
		t.Errorf("got %s", out)
	}
}

func TestCtrlCGivesAPartialSimulation(t *testing.T) {
	h := newHome(t)
	var out bytes.Buffer
	cmd := h.minesweeper("simulate --games 2000000000 --seed 1 --json")
	cmd.Stdout = &out
	screen := h.start(cmd)
	screen.expect("Playing [")
	screen.send("\x03")
	screen.expectExit()

	var partial protocol.Simulation
	h.check(json.Unmarshal(out.Bytes(), &partial))
	if again := ask[protocol.Simulation](h, "simulate --seed 1 --games "+strconv.Itoa(partial.Games)); !partial.Interrupted || again.Won != partial.Won {
		t.Errorf("got %+v; those games alone give %+v", partial, again)
	}
}

func TestAReleaseArchivePlaysAGame(t *testing.T) {
	h := newHome(t)
	release := exec.Command("go", "run", "./tools/release", "-version", "v9.8.7", "-out", h.dir, "-targets", runtime.GOOS+"/"+runtime.GOARCH)
	release.Dir, release.Stderr = "..", os.Stderr
	h.check(release.Run())

	out, err := h.command("sh", "-ec", `tar xzf minesweeper_*.tar.gz; cd minesweeper_*/
		ls man/minesweeper-reveal.1 completions/minesweeper.bash LICENSE
		./minesweeper --version; ./minesweeper new --no-guess -q; ./minesweeper solve`).CombinedOutput()
	if err != nil || !bytes.Contains(out, []byte("version v9.8.7")) || !bytes.Contains(out, []byte("You won")) {
		t.Errorf("%v: %s", err, out)
	}
}
