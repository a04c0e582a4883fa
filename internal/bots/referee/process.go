package referee

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

const (
	// exitGrace is the time that a process has to exit by itself once it has no
	// more to do, or has closed a pipe.
	exitGrace = time.Second
	// drainTime is the wait for what a process that has gone left in a pipe, which
	// one of its children may be holding open.
	drainTime = 250 * time.Millisecond
)

// process is a running program, with all that it starts.
type process struct {
	input, errorOutput *os.File // our ends of its pipes
	answers            *bufio.Reader
	stderr             tail
	kill               func() // ends the whole group, and any wait to write or to read an answer
	forget             func() bool

	exited        chan struct{}    // closed once state is set
	drained       chan struct{}    // closed once stderr has ended
	state         *os.ProcessState // nil if the system would not say
	exitedCleanly bool             // an exchange found that it had exited with status 0
}

// startProcess runs a command until it is stopped, or ctx ends.
func startProcess(ctx context.Context, command []string) (*process, error) {
	cmd := exec.Command(command[0], command[1:]...)
	// These repeat the referee's own command line, and so its seed.
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool {
		return strings.HasPrefix(v, "SUDO_COMMAND=") || strings.HasPrefix(v, "SSH_ORIGINAL_COMMAND=")
	})
	// The pipes are our own, because Wait would close those of exec, unread.
	stdin, input, inErr := os.Pipe()
	output, stdout, outErr := os.Pipe()
	errorOutput, stderr, err := os.Pipe()
	defer closeAll(stdin, stdout, stderr)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdout, stderr
	var group processGroup
	err = cmp.Or(inErr, outErr, err)
	if err == nil {
		group, err = startGroup(cmd)
	}
	if err != nil {
		closeAll(input, output, errorOutput)
		return nil, err
	}

	killGroup := sync.OnceFunc(group.kill)
	p := &process{
		input: input, errorOutput: errorOutput,
		answers: bufio.NewReaderSize(output, maxAnswer+len("\r\n")),
		exited:  make(chan struct{}), drained: make(chan struct{}),
	}
	p.kill = func() {
		killGroup()
		closeAll(input, output)
	}
	p.forget = context.AfterFunc(ctx, p.kill)
	go func() {
		_, _ = io.Copy(&p.stderr, errorOutput)
		close(p.drained)
	}()
	go func() {
		_ = cmd.Wait() // the state tells how it ended
		p.state = cmd.ProcessState
		killGroup()
		close(p.exited)
		time.AfterFunc(drainTime, p.kill)
		group.reap()
	}()
	return p, nil
}

func closeAll(files ...*os.File) {
	for _, file := range files {
		_ = file.Close() // harmless on nil, and a second time
	}
}

// finish ends the input, and stops the process once it has had time to finish.
// It returns the first line that was written but never asked for, if there is one.
func (p *process) finish() (spare string) {
	closeAll(p.input)
	if await(p.exited, exitGrace) {
		spare, _ = p.readLine() // the wait ends with the group, or soon after
	}
	p.stop()
	return spare
}

// stop kills the group. After it, stderr can be read.
func (p *process) stop() {
	p.forget()
	p.kill()
	await(p.exited, exitGrace)
	await(p.drained, drainTime)
	closeAll(p.errorOutput)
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

// maxAnswer is the length of the longest answer, in bytes.
const maxAnswer = 1_000_000

var errTooLong = errors.New("referee: the answer is too long")

// exchange sends a line and reads one. Answers count in the order in which they
// were written, however early.
func (p *process) exchange(line []byte, limit time.Duration) (answer string, took time.Duration, _ *Forfeit) {
	began := time.Now()
	cancel := killAt(began.Add(limit), p.kill)
	_, unsent := p.input.Write(line)
	closedInput := unsent != nil && cancel()
	if closedInput {
		cancel = killAt(time.Now().Add(exitGrace), p.kill) // it may have answered before it went
	}
	text, err := p.readLine()
	late := !cancel()
	took = time.Since(began)

	forfeit := func(cause Ending, reason i18n.Message) (string, time.Duration, *Forfeit) {
		return "", took, &Forfeit{Cause: cause, Reason: reason}
	}
	switch {
	case errors.Is(err, errTooLong):
		return forfeit(Illegal, i18n.M("it wrote a line longer than 1 MB"))
	case late && closedInput:
		return forfeit(Crash, i18n.M("it closed its standard input"))
	case late && unsent != nil:
		return forfeit(Timeout, i18n.M("it did not read its input for %v", limit))
	case late && err != nil && len(text) > 0:
		return forfeit(Timeout, i18n.M("it wrote %q, but no newline within %v", fault.Clip(text), limit))
	case late:
		return forfeit(Timeout, i18n.M("it gave no answer within %v; if it printed one, it must flush its output", limit))
	case err == nil:
		return text, took, nil
	case !await(p.exited, exitGrace) || p.state == nil:
		return forfeit(Crash, i18n.M("it closed its standard output"))
	default:
		p.exitedCleanly = p.state.Success()
		return forfeit(Crash, i18n.M("it ended without an answer (%s)", p.state.String()))
	}
}

// readLine returns a line without its ending or, with an error, what came of one.
// Each is decoded by itself: as a stream, the decoder would wait for three bytes.
func (p *process) readLine() (string, error) {
	line, err := p.answers.ReadSlice('\n')
	line = bytes.TrimSuffix(bytes.TrimSuffix(line, []byte("\n")), []byte("\r"))
	if len(line) > maxAnswer {
		return "", errTooLong
	}
	line, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), line) // it replaces what it cannot read
	return string(line), err
}

// tell sends a line that has no answer, and reports whether the process is fit
// for more. If it has gone, the next exchange finds out how.
func (p *process) tell(line []byte, limit time.Duration) bool {
	cancel := killAt(time.Now().Add(limit), p.kill)
	_, _ = p.input.Write(line)
	return cancel()
}

// killAt stands in for a deadline, which a Windows pipe cannot have. The function
// that it returns calls the kill off, and reports whether that was in time.
func killAt(due time.Time, kill func()) (cancel func() bool) {
	var decided atomic.Bool
	timer := time.AfterFunc(time.Until(due), func() {
		if time.Since(due) > drainTime {
			time.Sleep(drainTime) // the referee itself was held up, as by Ctrl-Z, and an answer may be waiting
		}
		if !decided.Swap(true) {
			kill()
		}
	})
	return func() bool {
		timer.Stop()
		return !decided.Swap(true)
	}
}

// How much of a bot's stderr is kept, and shown.
const (
	tailBytes     = 8 << 10
	tailLines     = 6
	tailLineRunes = 200
)

// tail keeps the end of what is written to it.
type tail struct{ text []byte }

func (t *tail) Write(more []byte) (int, error) {
	t.text = append(t.text, more[max(len(more)-tailBytes, 0):]...)
	t.text = slices.Delete(t.text, 0, max(len(t.text)-tailBytes, 0))
	return len(more), nil
}

// lines returns the last lines that are not blank, each safe to print on a terminal.
func (t *tail) lines() (lines []string) {
	for line := range strings.Lines(string(t.text)) {
		if line = strings.TrimRight(line, " \t\r\n"); line != "" {
			lines = append(lines, strings.ReplaceAll(line, "\t", "    "))
		}
	}
	lines = lines[max(len(lines)-tailLines, 0):]
	for i, line := range lines {
		if runes := []rune(line); len(runes) > tailLineRunes {
			line = string(runes[:tailLineRunes/2]) + "…" + string(runes[len(runes)-tailLineRunes/2:])
		}
		lines[i] = fault.Inert(line)
	}
	return lines
}
