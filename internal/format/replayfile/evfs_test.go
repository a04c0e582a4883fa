package replayfile

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
)

// evfStarted is a game of one click, which its date tells from others.
func evfStarted(tb testing.TB, day int64) []byte {
	start := board.Point{Row: 1, Col: 1}
	game := engine.Recording{
		Layout: engine.Generate(board.NewSpec(8, 8, 10), board.Safe, 1, start),
		Moves:  []engine.TimedMove{{Move: board.Move{Action: board.Reveal, At: start}}},
	}
	var file bytes.Buffer
	if err := WriteEVF(&file, game, About{StartedMS: 1e12 + day}); err != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}

func setOf(games ...[]byte) []byte {
	set := []byte{0, 0, 3}
	for _, evf := range games {
		set = binary.BigEndian.AppendUint32(append(set, "game.evf\x00"...), uint32(len(evf)))
		set = append(append(set, evf...), "sum"...)
	}
	return set
}

func TestASetGivesEveryGameThatCanBeRead(t *testing.T) {
	one, two := evfStarted(t, 1), evfStarted(t, 2)
	whole := setOf(one, two)
	for _, c := range []struct {
		name    string
		data    []byte
		days    []int64
		problem string
	}{
		{"a.EVFS", whole, []int64{1, 2}, ""},
		{"-", whole, []int64{1, 2}, ""},
		{"a.evfs", whole[:len(whole)-1], []int64{1}, "game 2 of the set: it is cut short"},
		{"a.evfs", setOf(one[:20], two, one[:9]), []int64{2}, "game 1 of the set: this EVF file cannot be played: it is cut short (and 1 more"},
		{"a.evfs", append([]byte{1}, whole[1:]...), nil, "version 1"},
		{"a.evfs", setOf(), nil, "no game"},
		{"a.evfs", make([]byte, 1<<20), nil, "cut short"},
	} {
		var days []int64
		var problem string
		for replay, err := range Games(c.data, c.name) {
			if err != nil {
				problem += err.Error()
			} else {
				days = append(days, replay.StartedMS-1e12)
			}
		}
		if !slices.Equal(days, c.days) || !strings.Contains(problem, c.problem) || (problem == "") != (c.problem == "") {
			t.Errorf("got %v and %q, want %v and %q", days, problem, c.days, c.problem)
		}
	}
	if _, err := Parse(setOf(one), "a.evfs"); err != nil {
		t.Errorf("a set of one game: %v", err)
	}
	if _, err := Parse(whole, "a.evfs"); err == nil || !strings.Contains(err.Error(), "import it") {
		t.Errorf("a set of two games: %v", err)
	}
}

func FuzzSet(f *testing.F) {
	f.Add(setOf(evfStarted(f, 1), evfStarted(f, 2)))
	f.Fuzz(func(t *testing.T, data []byte) {
		games, failures := 0, 0
		for replay, err := range Games(data, "a.evfs") {
			if err != nil {
				failures++
			} else if len(replay.Moves) > 0 {
				games++
			}
		}
		if failures > 1 || games+failures == 0 {
			t.Errorf("%d games and %d failures", games, failures)
		}
	})
}
