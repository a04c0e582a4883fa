//go:build unix

package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"text/tabwriter"
	"time"
)

// lab is a scratch folder with the programs built in it, all with the same flags.
type lab struct {
	dir   string
	table *tabwriter.Writer
}

func newLab() (*lab, error) {
	dir, err := os.MkdirTemp("", "minesweeper-bench-")
	if err != nil {
		return nil, err
	}
	l := &lab{dir: dir}
	// A program that was just linked starts more slowly than a copy, by up to 0.1x in a move's ratio.
	linked := filepath.Join(dir, "linked")
	build := exec.Command("go", "build", "-o", linked+"/", ".", "./tools/bench/baseline")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	if err := cmp.Or(build.Run(), os.CopyFS(dir, os.DirFS(linked))); err != nil {
		l.close()
		return nil, fmt.Errorf("building: %w", err)
	}
	return l, nil
}

func (l *lab) close() { _ = os.RemoveAll(l.dir) }

// command prepares a program, out of reach of the user's settings and games. It
// keeps TMUX, so that a run inside tmux is measured as one.
func (l *lab) command(program string, args ...string) *exec.Cmd {
	if !filepath.IsAbs(program) {
		program = filepath.Join(l.dir, program)
	}
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Stderr = l.dir, os.Stderr
	cmd.Env = []string{"HOME=" + l.dir, "PATH=" + os.Getenv("PATH"), "TERM=" + os.Getenv("TERM"), "TMUX=" + os.Getenv("TMUX")}
	return cmd
}

// on prepares a minesweeper command on a data file.
func (l *lab) on(db string, args ...string) *exec.Cmd {
	return l.command("minesweeper", append(args, "--db", db)...)
}

// feed plays lines through batch, and fails if any is refused.
func (l *lab) feed(db string, lines io.Reader) error {
	cmd := l.on(db, "batch", "--quiet")
	cmd.Stdin = lines
	refusals, err := cmd.Output()
	if err == nil && len(refusals) > 0 {
		err = fmt.Errorf("batch refused a line: %.200s", refusals)
	}
	return err
}

// trial does something once, and returns what it cost.
type trial func() (time.Duration, error)

func wallTime(cmd *exec.Cmd) (time.Duration, error) {
	began := time.Now()
	err := cmd.Run()
	return time.Since(began), err
}

func cpuTime(cmd *exec.Cmd) (time.Duration, error) {
	if err := cmd.Run(); err != nil {
		return 0, err
	}
	return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime(), nil
}

// peakMegabytes is the most memory that a finished command had resident.
func peakMegabytes(cmd *exec.Cmd) float64 {
	peak := cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" {
		peak *= 1024 // only macOS counts it in bytes
	}
	return float64(peak) / 1e6
}

// cpuTimeEach is the trial of a command that makes count things.
func (l *lab) cpuTimeEach(count int, program string, args ...string) trial {
	return func() (time.Duration, error) {
		cost, err := cpuTime(l.command(program, args...))
		return cost / time.Duration(count), err
	}
}

// interleave runs the trials by turns, so that a change in the machine's load
// falls on all alike, and returns the median cost of each.
func interleave(rounds int, trials ...trial) ([]time.Duration, error) {
	samples := make([][]time.Duration, len(trials))
	for round := range rounds {
		for turn := range trials {
			i := (round + turn) % len(trials)
			cost, err := trials[i]()
			if err != nil {
				return nil, err
			}
			samples[i] = append(samples[i], cost)
		}
	}
	medians := make([]time.Duration, len(trials))
	for i, costs := range samples {
		slices.Sort(costs)
		medians[i] = costs[len(costs)/2]
	}
	return medians, nil
}

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.3f ms", d.Seconds()*1000) }
