package engine_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/fault"
)

func at(row, col int) board.Point { return board.Point{Row: row, Col: col} }

func gameOn(rows ...string) *engine.Game {
	layout := board.NewLayout(board.Size{Rows: len(rows), Cols: len(rows[0])})
	for i, symbol := range strings.Join(rows, "") {
		if symbol == '*' {
			layout.Mines.Set(i)
		}
	}
	return engine.NewOn(layout)
}

// play makes moves such as "reveal 3 4", and returns the last one's outcome.
func play(t *testing.T, g *engine.Game, moves ...string) (last engine.Outcome) {
	t.Helper()
	actions := map[string]board.Action{
		"reveal": board.Reveal, "flag": board.Flag, "mark": board.Mark, "chord": board.Chord, "on": board.FlagOn, "off": board.FlagOff,
	}
	for _, move := range moves {
		word, cell, _ := strings.Cut(move, " ")
		action, known := actions[word]
		p, err := board.ParsePoint(cell)
		if !known || err != nil {
			t.Fatalf("%q is no move", move)
		}
		last, err = g.Apply(board.Move{Action: action, At: p})
		if err != nil {
			t.Fatalf("%s: %v", move, err)
		}
	}
	return last
}

func TestRules(t *testing.T) {
	for _, c := range []struct {
		name, layout, moves, view string
		status                    board.Status
	}{
		{"a flood alone wins", "... ... ..*", "reveal 1 1", "000 011 01*", board.Won},
		{"a cell between two floods counts once", "..* ... *.. ...", "reveal 1 1", "01# 12# ### ###", board.Playing},
		{"two floods that share cells win together", "..* ... *..", "reveal 1 1,reveal 3 3", "01* 121 *10", board.Won},
		{"a cell revealed twice counts once", ".*.", "reveal 1 1,reveal 1 1", "1##", board.Playing},
		{"flags on every mine do not win", ".*.", "reveal 1 1,flag 1 2", "1F#", board.Playing},
		{"flags on everything do not win", ".*", "flag 1 1,flag 1 2", "FF", board.Ready},
		{"a tall board's row comes first", ".. .. .. *. ..", "reveal 5 2,flag 4 1,reveal 1 2", "00 00 11 F# #1", board.Playing},
		{"a flag stops a flood and a mark does not", "....*", "mark 1 2,flag 1 3,reveal 1 1", "00F##", board.Playing},
		{"a chord on a zero goes on with the flood", "....*", "flag 1 3,reveal 1 1,flag 1 3,chord 1 2", "0001*", board.Won},
		{"a wrong chord loses and opens the safe cells", "*.. ...", "reveal 2 2,flag 2 1,chord 2 2", "*10 F10", board.Lost},
		{"a chord can win", "*..*", "reveal 1 2,flag 1 1,chord 1 2", "*11*", board.Won},
		{"a mark protects nothing", ".*.", "mark 1 2,reveal 1 2", "#*#", board.Lost},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := gameOn(strings.Fields(c.layout)...)
			play(t, g, strings.Split(c.moves, ",")...)
			if view := strings.Join(g.View().Lines(), " "); view != c.view || g.Status() != c.status {
				t.Errorf("%s, %v; want %s, %v", view, g.Status(), c.view, c.status)
			}
		})
	}
}

func TestWastedMovesSayWhy(t *testing.T) {
	for move, want := range map[string]engine.Waste{
		"reveal 1 1": engine.AlreadyOpen, "flag 1 1": engine.AlreadyOpen, "mark 1 1": engine.AlreadyOpen,
		"reveal 1 2": engine.UnderFlag, "mark 1 2": engine.UnderFlag,
		"on 1 2": engine.AlreadyFlagged, "off 1 5": engine.NotFlagged,
		"chord 1 5": engine.NotOpen, "chord 1 3": engine.FlagsDiffer, "chord 1 1": engine.NothingToOpen,
	} {
		outcome := play(t, gameOn(".*.*."), "reveal 1 1", "flag 1 2", "reveal 1 3", move)
		if outcome.Waste != want || len(outcome.Changed) != 0 {
			t.Errorf("%s: %+v, want waste %d", move, outcome, want)
		}
	}
}

func TestBeforeTheMinesAreLaid(t *testing.T) {
	g := engine.New(board.NewSpec(3, 2, 1))
	play(t, g, "flag 1 1", "reveal 1 1", "mark 1 2", "chord 2 2")
	before := g.Tally()
	if _, err := g.Apply(board.Move{Action: board.Reveal, At: at(3, 2)}); !errors.Is(err, engine.ErrNoLayout) {
		t.Errorf("a reveal gave %v", err)
	}
	if _, err := g.Apply(board.Move{Action: board.Flag, At: at(2, 3)}); !fault.Is(err, fault.OffBoard) {
		t.Errorf("a flag off the board gave %v", err)
	}
	if g.Tally() != before || g.Status() != board.Ready || !slices.Equal(g.Peek().Lines(), []string{"F?", "##", "##"}) {
		t.Errorf("got %+v, %q", g.Tally(), g.Peek().Lines())
	}
}

func TestGamesThatPeoplePlayed(t *testing.T) {
	const path = "../../../shared/data/games.jsonl"
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		t.Skipf("%s is absent", path)
	}
	if err != nil || len(data) == 0 {
		t.Fatalf("read %d bytes: %v", len(data), err)
	}
	for line := range strings.Lines(string(data)) {
		var want struct {
			Name, Status            string
			Layout, Moves           []string
			BBBV, Openings, Islands int
			Solved                  int `json:"bbbv_solved"`
			Clicks                  *engine.Clicks
		}
		if err := json.Unmarshal([]byte(line), &want); err != nil {
			t.Fatal(err)
		}
		t.Run(want.Name, func(t *testing.T) {
			g := gameOn(want.Layout...)
			play(t, g, want.Moves...)
			figures := engine.Figures{BBBV: want.BBBV, SolvedBBBV: want.Solved, Openings: want.Openings, Islands: want.Islands}
			if g.Status().String() != want.Status || g.Figures() != figures {
				t.Errorf("%v with %+v, want %s with %+v", g.Status(), g.Figures(), want.Status, figures)
			}
			clicks := g.Tally().Clicks
			clicks.Wasted = 0 // the data does not state it
			if want.Clicks != nil && clicks != *want.Clicks {
				t.Errorf("clicks %+v, want %+v", clicks, *want.Clicks)
			}
		})
	}
}

// The time and memory for each cell should be alike at both sizes.
func BenchmarkFlood(b *testing.B) {
	for _, side := range []int{100, 1000} {
		b.Run(fmt.Sprintf("%dx%[1]d", side), func(b *testing.B) {
			layout := board.NewLayout(board.Size{Rows: side, Cols: side})
			layout.Mines.Set(0)
			b.ReportAllocs()
			for b.Loop() {
				g := engine.NewOn(layout)
				if _, err := g.Apply(board.Move{Action: board.Reveal, At: layout.Middle()}); err != nil || g.Status() != board.Won {
					b.Fatal(g.Status(), err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*layout.Area()), "ns/cell")
		})
	}
}
