package referee

import (
	"context"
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

	proven bool // it has answered, or passed checkStart

	process  *process // nil after a forfeit
	started  time.Time
	seasoned bool // the process has been through a game
	warm     bool // the process has answered, so it is past its start-up
	position position
}

func (p *program) play(ctx context.Context, t *table) (*Forfeit, error) {
	forfeit := p.takeTurns(ctx, t)
	if forfeit == nil || forfeit.Cause != Crash || p.proven || ctx.Err() != nil {
		return forfeit, nil
	}
	p.proven = true
	return forfeit, p.checkStart()
}

func (p *program) takeTurns(ctx context.Context, t *table) *Forfeit {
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
	p.warm, p.proven = true, p.proven || forfeit == nil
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
	_, wrong := parseAnswer(p.process.dismiss(), board.Size{Rows: board.MaxSide, Cols: board.MaxSide})
	p.process = nil
	return wrong.IsZero() // a goodbye is no answer
}
