package referee

import (
	"cmp"
	"os"
)

// pipes is our ends of a process's standard input and output.
type pipes struct{ in, out *os.File }

// openPipes also returns the process's ends, which the caller closes. The pipes
// must be closed even after an error.
func openPipes() (p *pipes, stdin, stdout *os.File, err error) {
	stdin, in, inErr := os.Pipe()
	out, stdout, outErr := os.Pipe()
	return &pipes{in, out}, stdin, stdout, cmp.Or(inErr, outErr)
}

func (p *pipes) Read(text []byte) (int, error) { return p.out.Read(text) }

func (p *pipes) send(text []byte) error {
	_, err := p.in.Write(text)
	return err
}

// interrupt has nothing to do: every wait ends with the job, which holds the
// other ends.
func (*pipes) interrupt() {}

func (p *pipes) close() { closeAll(p.in, p.out) }
