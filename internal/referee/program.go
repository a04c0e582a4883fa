package referee

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// program is a player that speaks the line protocol, from one process after another.
type program struct {
	match             context.Context // its end kills the process
	command           []string
	moveTime, startUp time.Duration

	process  *process // nil after a forfeit
	seasoned bool     // the process has been through a game
	warm     bool     // the process has answered, so it is past its start-up
	position position
}

func (p *program) start() (err error) {
	p.seasoned, p.warm = false, false
	if p.process, err = startProcess(p.match, p.command); err != nil {
		return cannotStart(p.command[0], err)
	}
	return nil
}

func cannotStart(name string, err error) error {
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

func (p *program) play(ctx context.Context, t *table) *Forfeit {
	if t.deal.Repeat && p.seasoned {
		p.leave()
	}
	spec := t.game.Spec()
	p.position.begin(t.number, spec)
	p.position.follow(t)
	for idle := 0; !t.over() && ctx.Err() == nil; {
		line, forfeit := p.ask(t)
		if forfeit != nil {
			return p.disqualify(forfeit)
		}
		a, wrong := parseAnswer(line, spec.Size)
		if !wrong.IsZero() {
			return p.disqualify(&Forfeit{Cause: Illegal, Reason: wrong})
		}
		revealed := t.game.Tally().Revealed
		p.carryOut(a, t)
		if idle++; t.over() || t.game.Tally().Revealed > revealed {
			idle = 0
		} else if idle > 2*spec.Area() {
			return p.disqualify(&Forfeit{Cause: Illegal, Reason: i18n.M("it took %d turns in a row without opening a cell; the last was %q", idle, fault.Clip(line))})
		}
	}
	if t.over() {
		p.tellEnd(t)
	}
	return nil
}

// ask sends the position, and waits for the answer.
func (p *program) ask(t *table) (string, *Forfeit) {
	if p.process == nil {
		if err := p.start(); err != nil {
			return "", &Forfeit{Cause: Crash, Reason: fault.From(err).Message}
		}
	}
	line, took, forfeit := p.process.exchange(p.position.text, p.limit())
	t.thought += took
	if forfeit != nil && p.seasoned && t.turns == 0 && p.process.retired {
		// It left in good order after its last game. Which game would pay for that
		// depends on the jobs, so none does.
		p.leave()
		return p.ask(t)
	}
	p.warm = true
	t.turns++
	return line, forfeit
}

func (p *program) limit() time.Duration {
	if p.warm {
		return p.moveTime
	}
	return p.moveTime + p.startUp
}

func (p *program) carryOut(a answer, t *table) {
	t.resigned = len(a.cells) == 0
	for _, at := range a.cells {
		if t.over() {
			return
		}
		t.move(board.Move{Action: a.action, At: at})
		p.position.follow(t)
	}
}

// tellEnd sends a game's last line. The result stands, whatever comes of that.
func (p *program) tellEnd(t *table) {
	if p.process == nil && p.start() != nil {
		return
	}
	p.position.end(t)
	if p.seasoned = true; !p.process.tell(p.position.text, p.limit()) {
		p.process.stop()
		p.process = nil
	}
}

// disqualify ends the process, and adds its last words to the forfeit.
func (p *program) disqualify(f *Forfeit) *Forfeit {
	if p.process != nil {
		p.process.stop()
		f.Stderr, p.process = p.process.stderr.lines(), nil
	}
	return f
}

func (p *program) leave() {
	if p.process != nil {
		p.process.dismiss()
		p.process = nil
	}
}
