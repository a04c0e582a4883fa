package boardfile

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
)

func TestReferencePastes(t *testing.T) {
	const folder = "../../../../shared/data/pasted"
	cases, err := os.ReadFile(filepath.Join(folder, "cases.jsonl"))
	if err != nil {
		t.Skip("the reference data is absent:", err)
	}
	// Every position there is this one, with or without its flags.
	const position = "############ #2222####### #1001####### 11001####### 000011###### 000001###### 000001######"
	for line := range bytes.Lines(cases) {
		var c struct {
			File, Command, Flags, Refused string
			Layout                        []string
			Start                         [2]int
			Mines                         *int
		}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		t.Run(c.File, func(t *testing.T) {
			file, err := os.ReadFile(filepath.Join(folder, c.File))
			if err != nil {
				t.Fatal(err)
			}
			if c.Command != "analyze" {
				b, err := ReadBoard(bytes.NewReader(file), "-")
				if c.Refused != "" {
					checkFault(t, err, fault.Code(c.Refused), "line ")
				} else if err != nil || !slices.Equal(b.Layout.Lines(), c.Layout) || b.Start != (board.Point{Row: c.Start[0], Col: c.Start[1]}) {
					t.Errorf("got %v from %v, %v", b.Layout.Spec(), b.Start, err)
				}
				return
			}
			given, want := board.UnknownTotal, board.UnknownTotal
			if c.Flags != "" {
				given, _ = strconv.Atoi(strings.TrimPrefix(c.Flags, "--mines "))
			}
			if c.Mines != nil {
				want = *c.Mines
			}
			p, err := ReadView(bytes.NewReader(file), "-", given, 0)
			if got := strings.ReplaceAll(strings.Join(p.View.Lines(), " "), "F", "#"); err != nil || got != position || p.View.Mines != want {
				t.Errorf("got %s with %d mines, %v", got, p.View.Mines, err)
			}
		})
	}
}
