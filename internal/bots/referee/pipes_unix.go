//go:build unix

package referee

import (
	"cmp"
	"errors"
	"io"
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

// pipes is our ends of a process's standard input and output. They are kept from
// the runtime's poller: a wait there, with a timer pending, takes the referee
// past its budget (see BenchmarkAgainstABarePipe).
type pipes struct {
	in, out *os.File
	bell    [2]*os.File // a pipe whose closing ends every wait

	inFD, outFD, bellFD int
}

// openPipes also returns the process's ends, which the caller closes. The pipes
// must be closed even after an error.
func openPipes() (p *pipes, stdin, stdout *os.File, err error) {
	var errs [3]error
	p = new(pipes)
	stdin, p.in, errs[0] = plainPipe()
	p.out, stdout, errs[1] = plainPipe()
	p.bell[0], p.bell[1], errs[2] = plainPipe()
	p.inFD, p.outFD, p.bellFD = int(p.in.Fd()), int(p.out.Fd()), int(p.bell[0].Fd())
	return p, stdin, stdout, cmp.Or(errs[0], errs[1], errs[2], unix.SetNonblock(p.inFD, true))
}

func plainPipe() (r, w *os.File, err error) {
	syscall.ForkLock.RLock() // so that no other bot inherits it
	defer syscall.ForkLock.RUnlock()
	var fds [2]int
	if err := unix.Pipe(fds[:]); err != nil {
		return nil, nil, err
	}
	unix.CloseOnExec(fds[0])
	unix.CloseOnExec(fds[1])
	return os.NewFile(uintptr(fds[0]), "pipe"), os.NewFile(uintptr(fds[1]), "pipe"), nil
}

func (p *pipes) Read(text []byte) (int, error) {
	if err := p.await(p.outFD, unix.POLLIN); err != nil {
		return 0, err
	}
	n, err := unix.Read(p.outFD, text)
	if n <= 0 {
		return 0, cmp.Or(err, io.EOF)
	}
	return n, nil
}

func (p *pipes) send(text []byte) error {
	for len(text) > 0 {
		n, err := unix.Write(p.inFD, text)
		if errors.Is(err, unix.EAGAIN) {
			n, err = 0, p.await(p.inFD, unix.POLLOUT)
		}
		if err != nil {
			return err
		}
		text = text[n:]
	}
	return nil
}

func (p *pipes) await(fd int, event int16) error {
	for {
		waits := [...]unix.PollFd{{Fd: int32(fd), Events: event}, {Fd: int32(p.bellFD), Events: unix.POLLIN}}
		switch _, err := unix.Poll(waits[:], -1); {
		case errors.Is(err, unix.EINTR):
		case waits[1].Revents != 0:
			return os.ErrClosed
		default:
			return err
		}
	}
}

// interrupt ends every wait, now and later. Any goroutine may call it.
func (p *pipes) interrupt() { closeAll(p.bell[1]) }

func (p *pipes) close() { closeAll(p.in, p.out, p.bell[0], p.bell[1]) }
