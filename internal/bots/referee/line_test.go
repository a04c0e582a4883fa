package referee

import (
	"slices"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
)

// Wild moves, most of them flags, check the view and the compacted recording against the game.
func TestTheViewAndTheRecordingFollowTheGame(t *testing.T) {
	var g botGame
	for seed := range uint64(200) {
		random := engine.NewRand(seed, 1)
		spec := board.Spec{Size: board.Size{Rows: 1 + random.Below(4), Cols: 2 + random.Below(4)}}
		spec.Mines = 1 + random.Below(spec.Area()/2)
		g.begin(int(seed), Deal{Layout: engine.Generate(spec, board.Safe, seed, corner), Start: corner})
		for !g.over() {
			action := board.Flag
			if roll := random.Below(50); roll < 2 {
				action = [...]board.Action{board.Reveal, board.Chord}[roll]
			}
			g.move(board.Move{Action: action, At: spec.Point(random.Below(spec.Area()))})
			if !slices.Equal(g.view.Lines(), g.game.View().Lines()) {
				t.Fatalf("seed %d: got %s, want %v", seed, g.line(), g.game.View().Lines())
			}
			replayed := engine.Recording{Layout: g.deal.Layout, Moves: g.moves}.After(len(g.moves))
			if !replayed.Position().Equal(g.game.Position()) || len(g.moves)-g.opened > 2*spec.Area() {
				t.Fatalf("seed %d: the recording is %v", seed, g.moves)
			}
		}
	}
}

func TestAResignedGameEndsAsLost(t *testing.T) {
	deal, _ := strip()(t.Context(), 1)
	var g botGame
	g.begin(1, deal)
	g.resigned = true
	if string(g.line()) != `{"game":1,"status":"lost","rows":1,"cols":5,"mines":1,"board":["01*##"]}`+"\n" {
		t.Errorf("got %s", g.line())
	}
}

func TestOtherLinesAreIllegal(t *testing.T) {
	for _, line := range []string{
		"reveal", "reveal 1", "reveal 1 2 3", "reveal1 1", "reveal 1.0 2", "reveal -1 1", "reveal 10 1", "reveal 1 99999999999",
		"resign now", "mark 1 1", "flag --on 1 1", "undo", "show --peek", "# reveal 1 1", "1 1", "\x00",
	} {
		if _, wrong := parseAnswer(line, beginner.Size); wrong.IsZero() {
			t.Errorf("%q was accepted", line)
		}
	}
}

func FuzzParseAnswer(f *testing.F) {
	for _, line := range []string{"reveal 1 2", "flag 1,2 (3,4)", "chord ９，９", "resign", "\x1b[2J"} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		a, wrong := parseAnswer(line, beginner.Size)
		if strings.ContainsAny(wrong.String(), "\x1b\r\n\u009b") {
			t.Fatalf("the reason is %q", wrong)
		}
		if wrong.IsZero() && len(a.cells) == 0 && !strings.Contains(strings.ToLower(line), "resign") {
			t.Fatal("it resigns")
		}
		if slices.ContainsFunc(a.cells, func(p board.Point) bool { return !beginner.Contains(p) }) {
			t.Fatalf("the cells are %v", a.cells)
		}
	})
}
