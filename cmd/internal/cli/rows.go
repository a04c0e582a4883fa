package cli

import (
	"fmt"
	"io"
)

// RowPrinter prints a run's CSV as its games end. The header waits for the first
// row, so that a run that cannot begin prints nothing.
type RowPrinter struct {
	in       *Invocation
	bar      *Progress
	header   string // "" once it is out
	onScreen bool
}

// NewRowPrinter returns a RowPrinter that keeps the bar out of its rows.
func NewRowPrinter(in *Invocation, bar *Progress, header string) *RowPrinter {
	return &RowPrinter{in, bar, header + "\n", in.Env.OnScreen(in.Env.Out)}
}

// Print writes some rows, or with nil only a header that is still due.
func (p *RowPrinter) Print(write func(io.Writer) error) (err error) {
	if p.in.Options.Quiet {
		return nil
	}
	if p.header != "" {
		fmt.Fprint(p.in.Out, p.header)
		p.header = ""
	}
	if p.onScreen {
		p.bar.Erase()
	}
	if write != nil {
		err = write(p.in.Out)
	}
	if p.onScreen && err == nil {
		err = p.in.Out.Flush()
	}
	return OutputFailure(err)
}
