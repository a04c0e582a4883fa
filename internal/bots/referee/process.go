package referee

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	// farewell is the time that a process has to exit by itself once it has no
	// more to do, or has closed a pipe.
	farewell = time.Second
	// settling is the wait for what a process that has gone left in a pipe, which
	// one of its children may be holding open.
	settling = 250 * time.Millisecond
)

// process is a running program, with all that it starts.
type process struct {
	pipes   *pipes
	errors  *os.File // our end of its stderr
	answers *bufio.Reader
	stderr  tail
	alarm   *alarm
	kill    func() // ends the whole family, and any wait on the pipes
	forget  func() bool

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
	ours, stdin, stdout, err := openPipes()
	errs, stderr, errsErr := os.Pipe()
	defer closeAll(stdin, stdout, stderr)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdout, stderr
	var kin family
	if err = cmp.Or(err, errsErr); err == nil {
		kin, err = startFamily(cmd)
	}
	if err != nil {
		ours.close()
		closeAll(errs)
		return nil, err
	}

	p := &process{pipes: ours, errors: errs, answers: bufio.NewReader(ours), exited: make(chan struct{}), drained: make(chan struct{})}
	killFamily := sync.OnceFunc(kin.kill)
	p.kill = func() {
		killFamily()
		ours.interrupt()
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

// dismiss ends the input, and stops the process once it has had time to finish.
// It returns the first line that was written but never asked for, if there is one.
func (p *process) dismiss() (spare string) {
	closeAll(p.pipes.in)
	if await(p.exited, farewell) {
		line, _ := p.readLine() // the wait ends with the family, or soon after
		spare = string(line)
	}
	p.stop()
	return spare
}

// stop kills the family. After it, stderr can be read.
func (p *process) stop() {
	p.forget()
	p.alarm.stop()
	p.kill()
	p.pipes.close()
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
