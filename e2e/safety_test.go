//go:build unix

package e2e

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

const crowd = 64

func (h home) allAtOnce(line func(i int) string) {
	var running sync.WaitGroup
	for i := range crowd {
		running.Go(func() {
			if out, err := h.minesweeper(line(i)).CombinedOutput(); err != nil {
				h.t.Errorf("%s: %v: %s", line(i), err, out)
			}
		})
	}
	running.Wait()
}

func TestACrowdLosesNoMove(t *testing.T) {
	h := newHome(t)
	h.allAtOnce(func(int) string { return "new expert -q" })
	if got := ask[protocol.Check](h, "check"); got.Games != crowd {
		t.Errorf("the first users made %d games, want %d", got.Games, crowd)
	}
	if entries, _ := os.ReadDir(h.dir + "/minesweeper"); len(entries) != 1 {
		t.Errorf("the data folder holds %v", entries)
	}

	h.allAtOnce(func(i int) string { return fmt.Sprintf("flag %d %d -q", i/8+1, i%8+1) })
	if g := h.do("status"); g.Flags != crowd || g.Moves != crowd {
		t.Errorf("%d flags in %d moves, want %d", g.Flags, g.Moves, crowd)
	}
	ask[protocol.Check](h, "check")
}

func (h home) holdLock() (release func()) {
	file, err := os.Open(h.db())
	h.check(errors.Join(err, syscall.Flock(int(file.Fd()), syscall.LOCK_EX)))
	return func() { h.check(file.Close()) }
}

func TestAWaiterSleepsOnTheLockAndSaysSo(t *testing.T) {
	if _, err := os.Stat("/proc/locks"); err != nil {
		t.Skip("only Linux lists the waiters for a lock")
	}
	h := newHome(t)
	h.do("new")
	release := h.holdLock()
	waiter := h.minesweeper("flag 1 1")
	notes, err := waiter.StderrPipe()
	h.check(errors.Join(err, waiter.Start()))
	// A process that polled would never be in the kernel's queue.
	eventually(t, func() bool {
		locks, _ := os.ReadFile("/proc/locks")
		return strings.Contains(strings.Join(strings.Fields(string(locks)), " "), "-> FLOCK ADVISORY WRITE "+strconv.Itoa(waiter.Process.Pid)+" ")
	}, func() string { return "the move is not queued on the lock" })
	if note, _ := bufio.NewReader(notes).ReadString('\n'); !strings.Contains(strings.ToLower(note), "waiting") {
		t.Errorf("the waiter said %q", note)
	}
	release()
	h.check(waiter.Wait())
}

// endless repeats some lines for ever.
type endless string

func (lines endless) Read(p []byte) (int, error) { return copy(p, lines), nil }

func TestKillLosesNoAcknowledgedMove(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	h, acknowledged := newHome(t), 0
	for round := range 60 {
		if round%3 == 0 {
			h, acknowledged = newHome(t), 0 // so that some kills fall on the file's creation
		}
		cmd := h.minesweeper("batch --delta")
		// Three moves, of which the last wins.
		cmd.Stdin = endless("new --mines 0\nflag 1 1\nflag 1 1\nreveal 5 5\n")
		out, err := cmd.StdoutPipe()
		h.check(errors.Join(err, cmd.Start()))
		in := bufio.NewReader(out)
		if round%3 > 0 {
			_, err = in.Peek(1) // the other rounds all have replies to honour
			h.check(err)
		}
		time.AfterFunc(time.Duration(random.Int64N(int64(10*time.Millisecond))), func() { _ = cmd.Process.Kill() })
		replies, _ := io.ReadAll(in)
		_ = cmd.Wait()

		whole := replies[:bytes.LastIndexByte(replies, '\n')+1]
		acknowledged += bytes.Count(whole, []byte("\n"))
		stored, won := 0, 0
		for _, g := range ask[protocol.List](h, "list --limit 0").Games {
			stored += 1 + g.Moves
			if g.Status == "won" {
				won++
			}
		}
		if health := ask[protocol.Check](h, "check"); stored < acknowledged || health.Results != won || bytes.Contains(whole, []byte("error")) {
			t.Fatalf("round %d: %d of %d acknowledged commands are stored; %d results for %d wins", round, stored, acknowledged, health.Results, won)
		}
	}
}

// onFullDisk runs a command that cannot make any file longer than this many
// blocks of 512 bytes.
func (h home) onFullDisk(blocks int64, line string, in io.Reader) (string, error) {
	cmd := h.command("sh", "-c", fmt.Sprintf("ulimit -f %d && exec minesweeper %s --json", blocks, line))
	cmd.Stdin = in
	out, err := cmd.Output()
	return string(out), err
}

func TestAFullDiskLosesNothing(t *testing.T) {
	const huge, failure = "new --rows 1000 --cols 1000", `"code":"io"`
	h := newHome(t)
	for _, blocks := range []int64{0, 8, 20} {
		if out, err := h.onFullDisk(blocks, "new", nil); err == nil || !strings.Contains(out, failure) {
			t.Fatalf("creating with room for %d blocks: %v: %s", blocks, err, out)
		}
	}
	h.do("new --seed 1")
	before := h.do("reveal 5 5")
	info, err := os.Stat(h.db())
	h.check(err)
	if out, err := h.onFullDisk(info.Size()/512, huge, nil); err == nil || !strings.Contains(out, failure) {
		t.Fatalf("growing: %v: %s", err, out)
	}
	if after := h.do("show"); after.ID != before.ID || after.Revealed != before.Revealed {
		t.Fatalf("the game was %+v and is %+v", before, after)
	}

	// Of lines that came together, only the one that does not fit fails.
	out, err := h.onFullDisk(info.Size()/512, "batch --delta", strings.NewReader("mark 1 1\n"+huge+"\nmark 1 1\n"))
	if replies := strings.Split(out, "\n"); err != nil || strings.Count(out, failure) != 1 || !strings.Contains(replies[1], failure) || h.do("status").Moves != 3 {
		t.Fatalf("in a batch: %v: %s", err, out)
	}
	h.do(huge + " --delta")
	ask[protocol.Check](h, "check")

	h.check(os.WriteFile(h.dir+"/old.txt", []byte("old"), 0o600))
	err = h.command("sh", "-c", "ulimit -f 1 && minesweeper export --format png -o old.txt --game 1").Run()
	if kept, _ := os.ReadFile(h.dir + "/old.txt"); err == nil || string(kept) != "old" {
		t.Errorf("a failed export gave %v, and left %.20q", err, kept)
	}
}

func TestADamagedFileIsRefusedAndSalvaged(t *testing.T) {
	h := newHome(t)
	for _, line := range []string{"new --mines 0", "reveal 1 1", "new --seed 1", "reveal 5 5", "save precious", "new"} {
		h.do(line)
	}
	data, err := os.ReadFile(h.db())
	h.check(err)
	data = bytes.ReplaceAll(data, []byte("Sdefault\x00precious"), []byte("Sdefault\x00preciouS"))
	h.check(os.WriteFile(h.db(), data, 0o600))

	out, err := h.minesweeper("flag 1 1").CombinedOutput()
	if now, _ := os.ReadFile(h.db()); err == nil || !bytes.Contains(out, []byte("check --salvage")) || !bytes.Equal(now, data) {
		t.Fatalf("a move gave %v: %s", err, out)
	}
	out, err = h.minesweeper("check --salvage new.db").Output()
	if err == nil || !bytes.Contains(out, []byte(`the save "precious" is lost`)) || !bytes.Contains(out, []byte("Rescued 3 games, 0 saves and 1 result")) {
		t.Fatalf("salvage gave %v: %s", err, out)
	}
	if g := h.do("flag 1 1 --db new.db"); g.ID != 3 || !ask[protocol.Check](h, "check --db new.db").OK {
		t.Errorf("the new file has game %d as current", g.ID)
	}
}

func TestAFailedWriteOfTheReplyIsAnError(t *testing.T) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil {
		t.Skip("this system has no /dev/full")
	}
	h := newHome(t)
	cmd := h.minesweeper("new")
	cmd.Stdout = full
	if err := errors.Join(cmd.Run(), full.Close()); err == nil || h.do("status").ID != 1 {
		t.Errorf("got %v; want a failure, and the game saved", err)
	}
}
