package replayfile

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/fault"
)

const samples = "../../../../shared/data/replays/"

func readSample(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile(samples + name)
	if err != nil {
		tb.Skip("../shared/data/replays is absent")
	}
	return data
}

// eachSample gives each real file with the values that other tools found in it.
func eachSample(t *testing.T, check func(t *testing.T, name string, data []byte, want map[string]json.RawMessage)) {
	for line := range bytes.Lines(readSample(t, "expected.jsonl")) {
		var want map[string]json.RawMessage
		if err := json.Unmarshal(line, &want); err != nil {
			t.Fatal(err)
		}
		name := strings.Trim(string(want["file"]), `"`)
		t.Run(name, func(t *testing.T) { check(t, name, readSample(t, name), want) })
	}
}

func mustParse(t *testing.T, data []byte, name string) Replay {
	t.Helper()
	r, err := Parse(data, name)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestSamplesGiveTheirExpectedValues(t *testing.T) {
	eachSample(t, func(t *testing.T, name string, data []byte, want map[string]json.RawMessage) {
		r := mustParse(t, data, name)
		game := r.After(len(r.Moves))
		figures, outcome := game.Figures(), game.Status().String()
		if r.Resigned {
			outcome = "unfinished"
		}
		var mines [][2]int
		for i := range r.Layout.Mines.All() {
			mines = append(mines, [2]int{r.Layout.Point(i).Row, r.Layout.Point(i).Col})
		}
		zini, _ := engine.ZiNi(r.Layout)
		got := map[string]any{
			"file": name, "rows": r.Layout.Rows, "cols": r.Layout.Cols, "mines": len(mines), "mine_cells": mines,
			"outcome": outcome, "time_ms": r.ElapsedMS, "3bv": figures.BBBV, "solved_3bv": figures.SolvedBBBV,
			"openings": figures.Openings, "islands": figures.Islands, "zini": zini, "flags": game.Tally().Flags,
			"left": r.Clicks.Reveal, "right": r.Clicks.Flag, "chord": r.Clicks.Chord,
		}
		delete(want, "tools")
		delete(want, "hzini") // the engine's tests check it
		for key, value := range want {
			if spelt, _ := json.Marshal(got[key]); !bytes.Equal(spelt, value) {
				t.Errorf("%s is %s, want %s", key, spelt, value)
			}
		}
		if !strings.Contains(name, outcome) {
			t.Errorf("the game is %s", outcome)
		}
		if unnamed := mustParse(t, data, "-"); !reflect.DeepEqual(unnamed, r) {
			t.Error("it reads differently without its name")
		}
	})
}

func TestSamplesGiveDateNameAndMode(t *testing.T) {
	local := func(text string) int64 {
		date, _ := time.ParseInLocation(time.DateTime, text, time.Local)
		return date.UnixMilli()
	}
	for name, want := range map[string]Replay{
		"avf-expert-won-1.avf":            {StartedMS: local("2012-07-17 12:08:03"), Player: "player", Flagless: true},
		"avf-custom-won-2.avf":            {StartedMS: local("2025-09-03 17:00:08"), Player: "\ufffd\ufffd\ufffd\ufffd"},
		"evf0-expert-won-1.evf":           {StartedMS: 1738209872000, Player: "玩家"},
		"evf2-beginner-won-1.evf":         {StartedMS: 1723313188971, Player: "玩家", Flagless: true, NoGuess: true},
		"mvf096-expert-won-1.mvf":         {Player: "player"},
		"mvf097-intermediate-won-1.mvf":   {StartedMS: local("2013-05-01 11:55:13"), Player: "player"},
		"rawvf-custom-won-1.rawvf":        {StartedMS: local("2021-06-05 11:10:39"), Player: "player"},
		"rawvf-intermediate-lost-1.rawvf": {StartedMS: local("2021-05-23 17:55:44"), Player: "玩家"},
	} {
		r := mustParse(t, readSample(t, name), name)
		if got := (Replay{StartedMS: r.StartedMS, Player: r.Player, Flagless: r.Flagless, NoGuess: r.NoGuess}); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestEffectiveClicksOfALoss(t *testing.T) {
	const name = "avf-expert-lost-1.avf"
	if c := mustParse(t, readSample(t, name), name).Clicks; c.Total() != 255 || c.Total()-c.Wasted != 43 {
		t.Errorf("got %+v, want 43 effective of 255", c)
	}
}

func TestSamplesCutShortAreRefused(t *testing.T) {
	eachSample(t, func(t *testing.T, name string, data []byte, _ map[string]json.RawMessage) {
		// A cut in RAWVF's events leaves an unfinished game. The last bytes of AVF
		// and MVF have no stated length.
		end := len(data)
		switch filepath.Ext(name) {
		case ".rawvf":
			end = bytes.Index(data, []byte("Board:")) + 40
		case ".avf":
			end = bytes.LastIndex(data, []byte("Arbiter"))
		case ".mvf":
			end = len(data) * 9 / 10
		}
		for size := end - 1; size >= 0; size -= 1 + size/20 {
			if _, err := Parse(data[:size], name); !fault.Is(err, fault.BadFile) {
				t.Fatalf("the first %d bytes gave %v", size, err)
			}
		}
	})
}

// changes lists the moves that open a cell or move a flag.
func changes(r engine.Recording) (moves []engine.TimedMove) {
	game := engine.NewOn(r.Layout)
	for _, m := range r.Moves {
		if game.Replay(m.Move).Waste == engine.NotWasted && m.Action != board.Mark {
			if m.Action == board.FlagOn || m.Action == board.FlagOff {
				m.Action = board.Flag
			}
			moves = append(moves, m)
		}
	}
	return moves
}

func TestSamplesSurviveBeingWritten(t *testing.T) {
	eachSample(t, func(t *testing.T, name string, data []byte, _ map[string]json.RawMessage) {
		checkRoundTrips(t, mustParse(t, data, name))
	})
}

func BenchmarkParse(b *testing.B) {
	for _, name := range []string{
		"avf-expert-won-1.avf", "rmv1-expert-won-1.rmv", "mvf2006-expert-won-1.mvf", "evf4-expert-won-1.evf", "rawvf-intermediate-won-1.rawvf",
	} {
		data := readSample(b, name)
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(data)))
			b.ReportAllocs()
			for b.Loop() {
				if _, err := Parse(data, name); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
