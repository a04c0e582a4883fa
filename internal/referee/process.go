package referee

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

const (
	// maxAnswer is the length of the longest answer, in bytes.
	maxAnswer = 1_000_000
	// farewell is the time that a process has to exit by itself once it has no
	// more to do, or has closed a pipe.
	farewell = time.Second
	// settling is the wait for what a process that has gone left in a pipe, which
	// one of its children may be holding open.
	settling = 250 * time.Millisecond
)

var errTooLong = errors.New("referee: the answer is too long")

// process is a running program, with all that it starts.
type process struct {
	in, out, errors *os.File // our ends of its pipes
	answers         *bufio.Reader
	stderr          tail
	alarm           *alarm
	kill            func() // ends the whole family, and any wait on in or out
	forget          func() bool

	exited  chan struct{}    // closed once state is set
	drained chan struct{}    // closed once stderr has ended
	state   *os.ProcessState // nil if the system would not say
	retired bool             // an exchange found that it had exited with status 0
}

// startProcess runs a command until it is stopped, or ctx ends.
func startProcess(ctx context.Context, command []string) (*process, error) {
	cmd := exec.Command(command[0], command[1:]...)
	// These repeat the referee's own command line, and so its seed.
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool {
		return strings.HasPrefix(v, "SUDO_COMMAND=") || strings.HasPrefix(v, "SSH_ORIGINAL_COMMAND=")
	})
	// The pipes are our own, because Wait would close those of exec, unread.
	stdin, in, inErr := os.Pipe()
	out, stdout, outErr := os.Pipe()
	errs, stderr, errsErr := os.Pipe()
	defer closeAll(stdin, stdout, stderr)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdout, stderr
	var kin family
	err := errors.Join(inErr, outErr, errsErr)
	if err == nil {
		kin, err = startFamily(cmd)
	}
	if err != nil {
		closeAll(in, out, errs)
		return nil, err
	}

	p := &process{in: in, out: out, errors: errs, answers: bufio.NewReader(out), exited: make(chan struct{}), drained: make(chan struct{})}
	killFamily := sync.OnceFunc(kin.kill)
	p.kill = func() {
		killFamily()
		closeAll(in, out)
	}
	p.alarm, p.forget = newAlarm(p.kill), context.AfterFunc(ctx, p.kill)
	go func() {
		_, _ = io.Copy(&p.stderr, errs)
		close(p.drained)
	}()
	go func() {
		_ = cmd.Wait() // the state tells how it ended
		p.state = cmd.ProcessState
		killFamily()
		close(p.exited)
		time.AfterFunc(settling, p.kill)
		kin.reap()
	}()
	return p, nil
}

func closeAll(files ...*os.File) {
	for _, file := range files {
		_ = file.Close() // harmless on nil, and a second time
	}
}

// exchange sends a line and reads one. Answers count in the order in which they
// were written, however early.
func (p *process) exchange(line []byte, limit time.Duration) (answer string, took time.Duration, _ *Forfeit) {
	began := time.Now()
	p.alarm.set(began, limit)
	_, unsent := p.in.Write(line)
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
	_, _ = p.in.Write(line)
	return !p.alarm.clear()
}

// dismiss ends the input, and stops the process once it has had time to finish.
func (p *process) dismiss() {
	closeAll(p.in)
	await(p.exited, farewell)
	p.stop()
}

// stop kills the family. After it, stderr can be read.
func (p *process) stop() {
	p.forget()
	p.alarm.stop()
	p.kill()
	await(p.exited, farewell)
	await(p.drained, settling)
	closeAll(p.errors)
	<-p.drained
}

// await reports whether a channel closed in time.
func await(closed <-chan struct{}, limit time.Duration) bool {
	select {
	case <-closed:
		return true
	case <-time.After(limit):
		return false
	}
}
