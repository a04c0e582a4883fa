//go:build unix

package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

func benchMerges(l *lab) error {
	const few, many, rounds = 1000, 10_000, 9
	fmt.Fprintln(l.table, "Merging\tCPU for 10,000\tfor 1,000\tRatio\tAt most")
	for _, c := range []struct{ what, each string }{
		{"players", "new --seed 1 --player p%[1]d\nreveal 5 5 --player p%[1]d\nresign --player p%[1]d\n"},
		{"saves of one game", toggle + "save s%d\n"},
	} {
		var trials []trial
		for _, count := range [...]int{many, few} {
			lines := []byte(startExpert)
			for i := range count {
				lines = fmt.Appendf(lines, c.each, i)
			}
			source := fmt.Sprint(c.what, count, ".db")
			if err := l.feed(source, bytes.NewReader(lines)); err != nil {
				return err
			}
			trials = append(trials, l.merge(source))
		}
		costs, err := interleave(rounds, trials...)
		if err != nil {
			return fmt.Errorf("%s: %w", c.what, err)
		}
		fmt.Fprintf(l.table, "%s\t%s\t%s\t%.1fx\t12x\n", c.what, milliseconds(costs[0]), milliseconds(costs[1]), float64(costs[0])/float64(costs[1]))
	}
	return nil
}

// merge is the CPU time of merging a file twice into one that has a game: when all of
// it is new, and when none is.
func (l *lab) merge(source string) trial {
	const target = "merged.db"
	return func() (time.Duration, error) {
		if err := l.on(target, "new").Run(); err != nil {
			return 0, err
		}
		first, firstErr := cpuTime(l.on(target, "import", source))
		again, againErr := cpuTime(l.on(target, "import", source))
		return first + again, errors.Join(firstErr, againErr, os.Remove(filepath.Join(l.dir, target)))
	}
}
