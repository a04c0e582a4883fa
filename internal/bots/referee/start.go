package referee

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/minesweeper/minesweeper/internal/fault"
)

func (p *program) start() (err error) {
	p.seasoned, p.warm, p.started = false, false, time.Now()
	if p.process, err = startProcess(p.match, p.command); err != nil {
		return cannotRun(p.command[0], err)
	}
	return nil
}

// checkStart is for a program that has crashed before its first answer. It may
// have failed on what it read, which only forfeits, or be unable to run at all, as
// an interpreter is without its script. So its next process is left unasked for a
// while, and cannot start if it ends even so.
func (p *program) checkStart() error {
	patience := min(2*time.Since(p.started)+farewell, p.startUp)
	if err := p.start(); err != nil || !await(p.process.exited, patience) {
		return err
	}
	name, status := fault.Clip(strings.Join(p.command, " ")), p.process.state.String()
	said := p.abandon()
	if len(said) == 0 {
		return fault.New(fault.BadFile, "cannot start the bot %q, which ends before it is asked anything (%s); it must stay running, and read its standard input", name, status)
	}
	for i, line := range said {
		said[i] = strings.TrimSpace(line)
	}
	return fault.New(fault.BadFile, "cannot start the bot %q, which ends before it is asked anything (%s); it said: %s", name, status, strings.Join(said, " | "))
}

func cannotRun(name string, err error) error {
	shown := fault.Clip(name)
	if !errors.Is(err, exec.ErrNotFound) && !errors.Is(err, exec.ErrDot) {
		if named, ok := errors.AsType[*exec.Error](err); ok {
			err = named.Err
		}
		return fault.New(fault.BadFile, "cannot start the bot %q (%v); check that it is a program that can be run, or put its interpreter before it", shown, fault.Reason(err)).Wrapping(err)
	}
	if _, err := os.Stat(name); err == nil {
		return fault.New(fault.BadFile, "cannot start the bot %q, which is not on the PATH; write %q, or put its interpreter before it", shown, "."+string(filepath.Separator)+shown)
	}
	if nearest, near := fault.Nearest(name, BuiltInNames()); near && nearest != name {
		return fault.New(fault.BadFile, "cannot start the bot %q, which is not on the PATH; did you mean %q?", shown, nearest)
	}
	return fault.New(fault.BadFile, "cannot start the bot %q, which is not on the PATH; give a program's path, or a built-in bot such as solver", shown)
}
