package referee

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// program is a contestant that speaks the line protocol, from one process after another.
type program struct {
	match             context.Context // its end kills the process
	command           []string
	moveTime, startUp time.Duration

	canStart bool // it has answered, or passed checkStart

	process     *process // nil after a forfeit
	started     time.Time
	hasPlayed   bool // the process has been through a game
	hasAnswered bool // the process has answered, so it is past its start-up
}

func (p *program) play(ctx context.Context, g *botGame) (*Forfeit, error) {
	forfeit := p.takeTurns(ctx, g)
	if forfeit == nil || forfeit.Cause != Crash || p.canStart || ctx.Err() != nil {
		return forfeit, nil
	}
	p.canStart = true
	return forfeit, p.checkStart()
}

func (p *program) takeTurns(ctx context.Context, g *botGame) *Forfeit {
	if g.deal.Repeat && p.hasPlayed {
		p.leave()
	}
	spec := g.game.Spec()
	for idle := 0; !g.over() && ctx.Err() == nil; {
		line, forfeit := p.ask(g)
		if forfeit != nil {
			return p.disqualify(forfeit)
		}
		a, wrong := parseAnswer(line, spec.Size)
		if !wrong.IsZero() {
			return p.disqualify(&Forfeit{Cause: Illegal, Reason: wrong})
		}
		revealed := g.game.Tally().Revealed
		g.carryOut(a)
		idle++
		if g.over() || g.game.Tally().Revealed > revealed {
			idle = 0
		} else if idle > 2*spec.Area() {
			return p.disqualify(&Forfeit{Cause: Illegal, Reason: i18n.M("it took %d turns in a row without opening a cell; the last was %q", idle, fault.Clip(line))})
		}
	}
	if g.over() {
		p.tellEnd(g)
	}
	return nil
}

// ask sends the position, and waits for the answer.
func (p *program) ask(g *botGame) (string, *Forfeit) {
	if p.process == nil {
		if err := p.start(); err != nil {
			return "", &Forfeit{Cause: Crash, Reason: fault.From(err).Message}
		}
	}
	line, took, forfeit := p.process.exchange(g.line(), p.limit())
	g.waited += took
	if forfeit != nil && p.hasPlayed && g.turns == 0 && p.process.exitedCleanly {
		// It left in good order after its last game. Which game would pay for that
		// depends on the jobs, so none does.
		p.leave()
		return p.ask(g)
	}
	p.hasAnswered, p.canStart = true, p.canStart || forfeit == nil
	g.turns++
	return line, forfeit
}

func (p *program) limit() time.Duration {
	if p.hasAnswered {
		return p.moveTime
	}
	return p.moveTime + p.startUp
}

// tellEnd sends a game's last line. The result stands, whatever comes of that.
func (p *program) tellEnd(g *botGame) {
	if p.process == nil && p.start() != nil {
		return
	}
	p.hasPlayed = true
	if !p.process.tell(g.line(), p.limit()) {
		p.abandon()
	}
}

// disqualify ends the process, and adds its last words to the forfeit.
func (p *program) disqualify(f *Forfeit) *Forfeit {
	if p.process != nil {
		f.Stderr = p.abandon()
	}
	return f
}

// abandon kills the process, and returns the end of its stderr.
func (p *program) abandon() (stderr []string) {
	p.process.stop()
	stderr, p.process = p.process.stderr.lines(), nil
	return stderr
}

func (p *program) leave() (outOfStep bool) {
	if p.process == nil {
		return false
	}
	_, wrong := parseAnswer(p.process.finish(), board.Size{Rows: board.MaxSide, Cols: board.MaxSide})
	p.process = nil
	return wrong.IsZero() // a goodbye is no answer
}

func (p *program) start() (err error) {
	p.hasPlayed, p.hasAnswered, p.started = false, false, time.Now()
	p.process, err = startProcess(p.match, p.command)
	if err != nil {
		return cannotRun(p.command[0], err)
	}
	return nil
}

// checkStart is for a program that has crashed before its first answer. It may
// have failed on what it read, which only forfeits, or be unable to run at all, as
// an interpreter is without its script. So its next process is left unasked for a
// while, and cannot start if it ends even so.
func (p *program) checkStart() error {
	patience := min(2*time.Since(p.started)+exitGrace, p.startUp)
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
