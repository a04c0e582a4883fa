package referee

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// From the corner this shows a 1 at 1,2, and keeps 1,4 and 1,5 hidden.
func strip() func(context.Context, int) (Deal, error) { return drawn("..*..") }

func TestHowGamesEnd(t *testing.T) {
	const brief = 200 * time.Millisecond
	idle := func(turns int) string { return strings.Repeat("reveal 1 1|", turns) }
	for _, c := range []struct {
		bot      Bot
		moveTime time.Duration
		want     Ending
		reason   string
	}{
		{testBot("script", "reveal 1 4|reveal 1,5"), 0, Won, ""},
		{testBot("script", "\ufeffREVEAL (1,4) (1,5) 1,3\r"), 0, Won, ""},
		{testBot("script", "flag 1 3|reveal 1 4|chord\t1 4"), 0, Won, ""},
		{testBot("script", "reveal 1 4\nreveal 1 5|hang"), 0, Won, ""},
		{testBot("script", idle(10)+"reveal 1 4|"+idle(10)+"reveal 1 5"), 0, Won, ""},
		{testBot("script", "reveal 1 3"), 0, Mistake, ""},
		{testBot("script", "close stderr"), 0, Resigned, ""},
		{testBot("script", "longest"), 0, Resigned, ""},
		{testBot("slow start", ""), brief, Mistake, ""},

		{testBot("script", idle(11)+"reveal 1 4 1 5"), 0, Illegal, "11 turns in a row"},
		{testBot("script", "flag 1 3"), 0, Illegal, "11 turns in a row"},
		{testBot("script", "too long"), 0, Illegal, "longer than 1 MB"},
		{testBot("repeat", strings.Repeat("flood", 1000)), 0, Illegal, "longer than 1 MB"},
		{testBot("script", ""), 0, Illegal, `answered ""`},
		{testBot("script", "solve"), 0, Illegal, `answered "solve"`},
		{testBot("script", "reveal 1 4 1 5 0 0"), 0, Illegal, "0,0 is off the 1x5 board"},

		{testBot("script", "exit"), 0, Crash, "exit status 0"},
		{testBot("script", "reveal 1 4|fail"), 0, Crash, "exit status 3"},
		{testBot("script", "flag 1 3|close stdout"), 0, Crash, "closed its standard output"},
		{testBot("script", "close stdin"), 0, Crash, "closed its standard input"},

		{testBot("script", "flag 1 3|hang"), brief, Timeout, "no answer within 200ms"},
		{testBot("script", "flag 1 3|no newline"), brief, Timeout, `wrote "resign", but no newline`},
	} {
		t.Run(fault.Clip(strings.Join(c.bot.Command[2:], " ")), func(t *testing.T) {
			_, games := run(t, Match{Bots: []Bot{c.bot}, Games: 1, MoveTime: c.moveTime, Deal: strip()})
			got := games[0].Results[0]
			if got.Ending != c.want || (got.Forfeit != nil) != (c.reason != "") || c.reason != "" && !strings.Contains(got.Forfeit.Reason.String(), c.reason) {
				t.Errorf("got %v and %v, want %v and %q", got.Ending, got.Forfeit, c.want, c.reason)
			}
		})
	}
}

func TestTheAllowanceForStartingEnds(t *testing.T) {
	_, games := run(t, Match{Bots: []Bot{testBot("script", "hang")}, Games: 2, MoveTime: time.Millisecond, StartUp: time.Millisecond, Deal: strip()})
	if got := endingsOf(games, 0); got != "timeout timeout" {
		t.Error(got)
	}
}

func TestABotThatNeverReadsCannotBlockTheReferee(t *testing.T) {
	large := seeded(board.NewSpec(200, 200, 8000), board.Safe, corner)
	_, games := run(t, Match{Bots: []Bot{testBot("repeat", "reveal 1 1\n")}, Games: 1, MoveTime: 200 * time.Millisecond, StartUp: time.Second, Deal: large})
	if f := games[0].Results[0].Forfeit; f == nil || f.Cause != Timeout || !strings.Contains(f.Reason.String(), "did not read its input") {
		t.Errorf("got %v", f)
	}
}

func TestAForfeitCostsOneGame(t *testing.T) {
	bots := []Bot{testBot("plain", ""), testBot("game 2", "fail"), testBot("game 2", "exit"), testBot("game 2", "hello"), testBot("one game", ""), testBot("noisy", "")}
	for _, jobs := range []int{1, 2} {
		report, games := run(t, Match{Bots: bots, Games: 4, Jobs: jobs, Deal: strip()})
		for bot, second := range []string{"mistake", "crash", "crash", "illegal", "mistake", "mistake"} {
			if got, want := endingsOf(games, bot), "mistake "+second+" mistake mistake"; got != want {
				t.Errorf("%v with %d jobs: %s, want %s", bots[bot].Command[2:], jobs, got, want)
			}
		}
		want := []string{"early", "early", "early", "early", "early", `"\x1b[2Jlast    words"`}
		if got := report.Bots[1].FirstForfeits; len(got) != 1 || got[0].Game != 2 || !slices.Equal(got[0].Stderr, want) {
			t.Errorf("the forfeits are %+v", got)
		}
	}
}

// transcript plays a match with one job, and returns what the bot read, with a
// blank line wherever it was started afresh.
func transcript(t *testing.T, games int, deal func(context.Context, int) (Deal, error)) string {
	log := filepath.Join(t.TempDir(), "log")
	run(t, Match{Bots: []Bot{testBot("log", log)}, Games: games, Jobs: 1, Deal: deal})
	text, err := os.ReadFile(log)
	if err != nil {
		t.Fatal(err)
	}
	var lines strings.Builder
	var last string
	for line := range strings.Lines(string(text)) {
		pid, line, _ := strings.Cut(line, " ")
		if pid != last {
			lines.WriteString("\n")
		}
		lines.WriteString(line)
		last = pid
	}
	return lines.String()
}

func TestWhatABotReads(t *testing.T) {
	layouts := [][]string{{"...", "..*", "..."}, {"..", "*."}, {"..*"}, {"*."}, {"..*"}}
	got := transcript(t, len(layouts), func(ctx context.Context, game int) (Deal, error) {
		deal, err := drawn(layouts[game-1]...)(ctx, game)
		deal.Repeat = game == 5
		return deal, err
	})
	const want = `
{"game":1,"status":"playing","rows":3,"cols":3,"mines":1,"board":["01#","01#","01#"]}
{"game":1,"status":"playing","rows":3,"cols":3,"mines":1,"board":["011","01#","01#"]}
{"game":1,"status":"lost","rows":3,"cols":3,"mines":1,"board":["011","01*","01#"]}
{"game":2,"status":"playing","rows":2,"cols":2,"mines":1,"board":["1#","##"]}
{"game":2,"status":"playing","rows":2,"cols":2,"mines":1,"board":["11","##"]}
{"game":2,"status":"lost","rows":2,"cols":2,"mines":1,"board":["11","*#"]}
{"game":3,"status":"won","rows":1,"cols":3,"mines":1,"board":["01*"]}
{"game":4,"status":"lost","rows":1,"cols":2,"mines":1,"board":["*#"]}

{"game":5,"status":"won","rows":1,"cols":3,"mines":1,"board":["01*"]}
`
	if got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestABotThatCannotStartIsAnError(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("notes", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"./absent": "cannot start", "notes": filepath.FromSlash(`write "./notes"`), "sovler": `did you mean "solver"`,
	} {
		_, err := Run(t.Context(), Match{Bots: []Bot{builtInBot("solver"), {Name: name, Command: []string{name}}}, Games: 1,
			Deal: func(context.Context, int) (Deal, error) { panic("a game began") }})
		if !fault.Is(err, fault.BadFile) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestABotThatEndsUnaskedCannotStart(t *testing.T) {
	// The first reveal wins the first game, so the bot is not asked until the second.
	deal := func(ctx context.Context, game int) (Deal, error) {
		return drawn([]string{"..*", "..*.."}[min(game-1, 1)])(ctx, game)
	}
	for step, want := range map[string]string{"exit": "(exit status 0); it must stay running", "fail": `(exit status 3); it said: early | early`} {
		for _, jobs := range []int{1, 2} {
			_, err := Run(t.Context(), Match{Bots: []Bot{builtInBot("solver"), testBot("at once", step)}, Games: 1000, Jobs: jobs, MoveTime: time.Minute, StartUp: time.Minute, Deal: deal})
			if !fault.Is(err, fault.BadFile) || !strings.Contains(err.Error(), want) {
				t.Errorf("%s with %d jobs: %v", step, jobs, err)
			}
		}
	}
}

func TestAnAnswerLeftOverIsReported(t *testing.T) {
	bots := []Bot{testBot("plain", ""), testBot("last word", "reveal 1 4"), testBot("last word", "goodbye")}
	report, _ := run(t, Match{Bots: bots, Games: 1, Deal: strip()})
	for i, want := range []bool{false, true, false} {
		if got := report.Bots[i].OutOfStep; got != want {
			t.Errorf("%v: got %v", bots[i].Command[2:], got)
		}
	}
}
