package paste_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/boardfile"
)

// reference is a line of cases.jsonl.
type reference struct {
	File, Command, Flags, Refused string
	Layout                        []string
	Start                         [2]int
	Safe                          [][2]int
	CertainMines                  [][2]int `json:"certain_mines"`
	Mines                         *int
}

func TestReferencePastes(t *testing.T) {
	for _, set := range []string{"pasted", "spellings", "reported"} {
		folder := filepath.Join("../../../../shared/data", set)
		cases, err := os.ReadFile(filepath.Join(folder, "cases.jsonl"))
		if err != nil {
			t.Skip("the reference data is absent:", err)
		}
		for line := range bytes.Lines(cases) {
			var c reference
			if err := json.Unmarshal(line, &c); err != nil {
				t.Fatal(err)
			}
			t.Run(set+"/"+c.File, func(t *testing.T) {
				file, err := os.ReadFile(filepath.Join(folder, c.File))
				if err != nil {
					t.Fatal(err)
				}
				if c.Command == "analyze" {
					c.checkPosition(t, file)
				} else {
					c.checkLayout(t, file)
				}
			})
		}
	}
}

func (c reference) checkLayout(t *testing.T, file []byte) {
	b, err := boardfile.ReadBoard(bytes.NewReader(file), "-")
	if c.Refused != "" {
		checkFault(t, err, fault.Code(c.Refused), "")
	} else if err != nil || !slices.Equal(b.Layout.Lines(), c.Layout) || b.Start != (board.Point{Row: c.Start[0], Col: c.Start[1]}) {
		t.Errorf("got %v from %v, %v", b.Layout.Spec(), b.Start, err)
	}
}

func (c reference) checkPosition(t *testing.T, file []byte) {
	given := board.UnknownTotal
	if c.Flags != "" {
		given, _ = strconv.Atoi(strings.TrimPrefix(c.Flags, "--mines "))
	}
	want := given
	if c.Mines != nil {
		want = *c.Mines
	}
	p, err := boardfile.ReadView(bytes.NewReader(file), "-", given, 0)
	if err != nil {
		t.Fatal(err)
	}
	advice, err := app.Question{View: p.View}.Analyze()
	isAt := func(index int, at [2]int) bool { return p.View.Point(index) == board.Point{Row: at[0], Col: at[1]} }
	if odds := advice.Analysis; err != nil || p.View.Mines != want || !slices.EqualFunc(odds.Safe, c.Safe, isAt) || !slices.EqualFunc(odds.Mines, c.CertainMines, isAt) {
		t.Errorf("got %s with %d mines, %v", p.View.Lines(), p.View.Mines, err)
	}
}
