package cmd

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/ui/shellwords"
)

func runIn(t testing.TB, folder string, in io.Reader, args ...string) string {
	defaults, err := os.ReadFile("../config.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	status := Run(Env{
		In: in, Out: &out, Err: &out, Defaults: defaults, NewSeed: func() uint64 { return 9 },
		Now:    func() time.Time { return time.Unix(1_800_000_000, 0) },
		Getenv: func(name string) string { return map[string]string{"HOME": folder, "XDG_DATA_HOME": folder}[name] },
	}, args)
	if status != 0 {
		t.Fatalf("%v exited %d: %s", args, status, &out)
	}
	return out.String()
}

func randomLines(seed uint64, count int) string {
	random := rand.New(rand.NewPCG(seed, 0))
	var lines strings.Builder
	for range count {
		cell, name := fmt.Sprint(1+random.IntN(4), " ", 1+random.IntN(6)), string(rune('a'+random.IntN(3)))
		id := fmt.Sprint(1 + random.IntN(12))
		choices := []string{
			"new --rows 4 --cols 5 --mines 3", "new --rows 4 --cols 6 --mines 4 --no-guess --seed " + id, "new --again",
			"reveal " + cell, "reveal " + cell, "reveal " + cell + " 1 1", "flag " + cell, "mark " + cell, "chord " + cell, "undo",
			"save --force " + name, "load " + name, "load " + id, "delete " + name, "delete --force " + id, "flag 2 2 --game " + id,
			"pause", "show --peek", "list", "stats", "hint", "solve --safe-only", "review",
		}
		fmt.Fprintln(&lines, choices[random.IntN(len(choices))])
	}
	return lines.String()
}

// Committing lines together, one by one or not at all must not show in the
// replies, and any run of commands must leave a file that passes check.
func TestGroupingDoesNotChangeTheReplies(t *testing.T) {
	for seed := range uint64(6) {
		lines, together, singly := randomLines(seed, 250), t.TempDir(), t.TempDir()
		want := runIn(t, singly, iotest.OneByteReader(strings.NewReader(lines)), "batch")
		if got := runIn(t, together, strings.NewReader(lines), "batch"); got != want {
			t.Errorf("seed %d: the replies differ when the lines come together", seed)
		}
		if got := runIn(t, t.TempDir(), strings.NewReader(lines), "batch", "--no-save"); got != want {
			t.Errorf("seed %d: the replies differ with --no-save", seed)
		}
		if a, b := runIn(t, singly, nil, "check"), runIn(t, together, nil, "check"); a != b {
			t.Errorf("seed %d: %s differs from %s", seed, a, b)
		}
	}
}

// Every example in the help must at least parse.
func TestEveryCommandHasExamplesThatParse(t *testing.T) {
	for _, listed := range Commands().Commands() {
		if !strings.Contains(listed.Example, "minesweeper "+listed.Name()) {
			t.Errorf("%s has no example", listed.Name())
		}
		for example := range strings.SplitSeq(listed.Example, "\n") {
			if strings.Contains(example, "'") {
				t.Errorf("%s: cmd.exe knows only double quotes", example)
			}
			rest := example[strings.LastIndex(example, "minesweeper ")+len("minesweeper "):]
			if end := strings.IndexAny(rest, "|<>)"); end >= 0 {
				rest = rest[:end]
			}
			words, splitting := shellwords.Split(rest)
			cmd, args, err := Commands().Find(words)
			if err = errors.Join(splitting, err, parse(cmd, args)); err != nil {
				t.Errorf("%s: %v", example, err)
			}
		}
	}
}

func parse(cmd *cobra.Command, args []string) error {
	if err := cmd.ParseFlags(args); err != nil {
		return err
	}
	return cmd.ValidateArgs(cmd.Flags().Args())
}

func BenchmarkPipedMove(b *testing.B) {
	lines := "new expert\nreveal 8 15\n" + strings.Repeat("flag 1 1\n", b.N)
	runIn(b, b.TempDir(), strings.NewReader(lines), "batch", "--delta", "--db", filepath.Join(b.TempDir(), "games.db"))
}
