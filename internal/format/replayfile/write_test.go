package replayfile

import (
	"bytes"
	"encoding/hex"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/fault"
)

func move(action board.Action, row, col int, ms int64) engine.TimedMove {
	return engine.TimedMove{Move: board.Move{Action: action, At: board.Point{Row: row, Col: col}}, ElapsedMS: ms}
}

// smallGame is won on 2x4 with a mine at 1,3, unless other moves are given.
func smallGame(moves ...engine.TimedMove) engine.Recording {
	layout := board.NewLayout(board.Size{Rows: 2, Cols: 4})
	layout.Mines.Set(2)
	if moves == nil {
		moves = []engine.TimedMove{move(board.Reveal, 1, 1, 0), move(board.Flag, 1, 3, 400), move(board.Chord, 2, 2, 700), move(board.Chord, 2, 3, 800)}
	}
	return engine.Recording{Layout: layout, Moves: moves}
}

type writer func(io.Writer, engine.Recording, About) error

func written(tb testing.TB, write writer, r engine.Recording) []byte {
	tb.Helper()
	var out bytes.Buffer
	if err := write(&out, r, About{Program: "mines", Version: "1.0", Player: "player"}); err != nil {
		tb.Fatal(err)
	}
	return out.Bytes()
}

// unhex reads bytes in hexadecimal, with spaces anywhere.
func unhex(text string) string {
	data, err := hex.DecodeString(strings.Join(strings.Fields(text), ""))
	if err != nil {
		panic(err)
	}
	return string(data)
}

func TestEVFBytes(t *testing.T) {
	want := unhex("04 80 00 0204 0001 10 0000 0004 00000320 5858 0000000000000000 00000000000c3500") +
		"mines 1.0\x00player\x00" + unhex(`00 00 0000 20 0000
		02 00 0008 0008  03 00 0000 0000
		ff 0190  04 00 0020 0000  05 00 0000 0000
		ff 012c  06 00 fff0 0010  07 00 0000 0000
		06 64 0010 0000  07 00 0000 0000
		00 0000`)
	if got := written(t, WriteEVF, smallGame()); string(got) != want {
		t.Errorf("got  % x\nwant % x", got, want)
	}
}

const smallRAWVF = `RawVF_Version: Rev6
Program: mines
Version: 1.0
Player: player
Level: Custom
Width: 4
Height: 2
Mines: 1
Marks: Off
Time: 0.800
BBBV: 4
Mode: Classic
Board:
00*0
0000
Events:
0.000 lc 1 1 (8 8)
0.000 lr 1 1 (8 8)
0.400 rc 3 1 (40 8)
0.400 rr 3 1 (40 8)
0.700 mc 2 2 (24 24)
0.700 mr 2 2 (24 24)
0.800 mc 3 2 (40 24)
0.800 mr 3 2 (40 24)
`

func TestRAWVFText(t *testing.T) {
	if got := written(t, WriteRAWVF, smallGame()); string(got) != smallRAWVF {
		t.Errorf("got\n%s", got)
	}
}

func TestOnlyWhatAMouseCanDoIsWritten(t *testing.T) {
	game := smallGame(
		move(board.Chord, 1, 1, 10), move(board.FlagOn, 1, 3, 20), move(board.Reveal, 1, 3, 30), move(board.Reveal, 1, 1, 1000),
		move(board.Mark, 1, 4, 1100), move(board.FlagOn, 1, 3, 1200), move(board.FlagOff, 2, 4, 1300),
		move(board.Flag, 1, 1, 1500), move(board.FlagOff, 1, 3, 1400), move(board.Reveal, 1, 3, 201_000),
	)
	want := []engine.TimedMove{
		move(board.Flag, 1, 3, 0), move(board.Reveal, 1, 1, 0), move(board.Flag, 1, 1, 500), move(board.Flag, 1, 3, 500), move(board.Reveal, 1, 3, 200_000),
	}
	for _, write := range []writer{WriteEVF, WriteRAWVF} {
		if got := mustParse(t, written(t, write, game), "-").Moves; !slices.Equal(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestWhatCannotBeWritten(t *testing.T) {
	unopened := smallGame(move(board.Flag, 1, 1, 0))
	endless := smallGame(move(board.Reveal, 1, 1, 0), move(board.Reveal, 1, 4, maxElapsedMS+1))
	wide := func(cols int) engine.Recording {
		return engine.Recording{Layout: board.NewLayout(board.Size{Rows: 1, Cols: cols}), Moves: []engine.TimedMove{move(board.Reveal, 1, cols, 0)}}
	}
	for i, c := range []struct {
		err  error
		want fault.Code
	}{
		{WriteEVF(io.Discard, unopened, About{}), fault.NotStarted},
		{WriteRAWVF(io.Discard, unopened, About{}), fault.NotStarted},
		{WriteEVF(io.Discard, endless, About{}), fault.TooLarge},
		{WriteEVF(io.Discard, wide(256), About{}), fault.TooLarge},
	} {
		if !fault.Is(c.err, c.want) {
			t.Errorf("case %d: got %v, want %s", i, c.err, c.want)
		}
	}
	checkRoundTrips(t, Replay{Recording: wide(255), Flagless: true})
	checkRoundTrips(t, Replay{Recording: wide(board.MaxSide), Flagless: true})
}

// checkRoundTrips writes a game in each format that can hold it, and reads it back.
func checkRoundTrips(t *testing.T, r Replay) {
	t.Helper()
	writers := map[string]writer{"game.rawvf": WriteRAWVF}
	if max(r.Layout.Rows, r.Layout.Cols) <= 255 {
		writers["game.evf"] = WriteEVF
	}
	for name, write := range writers {
		back := mustParse(t, written(t, write, r.Recording), name)
		if !reflect.DeepEqual(back.Layout, r.Layout) || !slices.Equal(changes(back.Recording), changes(r.Recording)) ||
			back.Resigned != r.Resigned || back.Flagless != r.Flagless || !r.Resigned && back.ElapsedMS != r.ElapsedMS {
			t.Errorf("%s holds another game: %+v, want %+v", name, back, r)
		}
	}
}
