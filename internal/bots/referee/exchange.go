package referee

import (
	"bufio"
	"bytes"
	"errors"
	"slices"
	"time"

	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// maxAnswer is the length of the longest answer, in bytes.
const maxAnswer = 1_000_000

var errTooLong = errors.New("referee: the answer is too long")

// exchange sends a line and reads one. Answers count in the order in which they
// were written, however early.
func (p *process) exchange(line []byte, limit time.Duration) (answer string, took time.Duration, _ *Forfeit) {
	began := time.Now()
	p.alarm.set(began, limit)
	unsent := p.pipes.send(line)
	deaf := unsent != nil && !p.alarm.hasRung()
	if deaf {
		p.alarm.set(time.Now(), farewell) // it may have answered before it went
	}
	text, err := p.readLine()
	late := p.alarm.clear()
	took = time.Since(began)

	forfeit := func(cause Ending, reason i18n.Message) (string, time.Duration, *Forfeit) {
		return "", took, &Forfeit{Cause: cause, Reason: reason}
	}
	switch {
	case errors.Is(err, errTooLong):
		return forfeit(Illegal, i18n.M("it wrote a line longer than 1 MB"))
	case late && deaf:
		return forfeit(Crash, i18n.M("it closed its standard input"))
	case late && unsent != nil:
		return forfeit(Timeout, i18n.M("it did not read its input for %v", limit))
	case late && err != nil && len(text) > 0:
		return forfeit(Timeout, i18n.M("it wrote %q, but no newline within %v", fault.Clip(string(text)), limit))
	case late:
		return forfeit(Timeout, i18n.M("it gave no answer within %v; if it printed one, it must flush its output", limit))
	case err == nil:
		return string(text), took, nil
	case !await(p.exited, farewell) || p.state == nil:
		return forfeit(Crash, i18n.M("it closed its standard output"))
	default:
		p.retired = p.state.Success()
		return forfeit(Crash, i18n.M("it ended without an answer (%s)", p.state.String()))
	}
}

// readLine returns a line without its ending or, with an error, what came of one.
func (p *process) readLine() ([]byte, error) {
	text, err := p.answers.ReadSlice('\n')
	if errors.Is(err, bufio.ErrBufferFull) {
		for text = slices.Clone(text); errors.Is(err, bufio.ErrBufferFull) && len(text) <= maxAnswer+len("\r"); {
			var more []byte
			more, err = p.answers.ReadSlice('\n')
			text = append(text, more...)
		}
	}
	if text = bytes.TrimSuffix(bytes.TrimSuffix(text, []byte("\n")), []byte("\r")); len(text) > maxAnswer {
		return nil, errTooLong
	}
	return text, err
}

// tell sends a line that has no answer, and reports whether the process is fit
// for more. If it has gone, the next exchange finds out how.
func (p *process) tell(line []byte, limit time.Duration) bool {
	p.alarm.set(time.Now(), limit)
	_ = p.pipes.send(line)
	return !p.alarm.clear()
}
