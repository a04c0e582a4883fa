package cmd

import (
	"errors"
	"fmt"
	"io"
	"math"
	"syscall"

	"github.com/spf13/pflag"

	"github.com/minesweeper/minesweeper/internal/i18n"
)

// runFlags are seriesFlags for boards that are played: by simulate, or in a match.
type runFlags struct {
	seriesFlags
	games int
	csv   bool
}

func (r *runFlags) register(flags *pflag.FlagSet) {
	r.games = 1000
	r.seriesFlags.register(flags, i18n.Key("the first reveal (default: the solver's choice)"))
	flags.Var(number(&r.games, "N", 1, math.MaxInt32), "games", i18n.Key("how many games (default 1000)"))
	flags.BoolVar(&r.csv, "csv", false, i18n.Key("print CSV, a row for each game and bot"))
}

// rowPrinter prints a run's CSV as its games end. The header waits for the first
// row, so that a run that cannot begin prints nothing.
type rowPrinter struct {
	in       *invocation
	bar      *progress
	header   string // "" once it is out
	onScreen bool
}

func newRowPrinter(in *invocation, bar *progress, header string) *rowPrinter {
	return &rowPrinter{in, bar, header + "\n", in.env.onScreen(in.env.Out)}
}

// print writes some rows, or with nil only a header that is still due.
func (p *rowPrinter) print(write func(io.Writer) error) (err error) {
	if p.in.options.quiet {
		return nil
	}
	if p.header != "" {
		fmt.Fprint(p.in.out, p.header)
		p.header = ""
	}
	if p.onScreen {
		p.bar.erase()
	}
	if write != nil {
		err = write(p.in.out)
	}
	if p.onScreen && err == nil {
		err = p.in.out.Flush()
	}
	return outputFailure(err)
}

// quietIfPipeClosed lets a closed pipe end the program without a word, as it does
// any other command, once SIGPIPE is no longer caught.
func quietIfPipeClosed(in *invocation, err error) error {
	if errors.Is(err, syscall.EPIPE) {
		fmt.Fprintln(in.env.Out)
	}
	return err
}
