package referee

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
)

// The test program is also each of the bots: "PROGRAM bot KIND ARGUMENT".
func TestMain(m *testing.M) {
	if len(os.Args) == 4 && os.Args[1] == "bot" {
		beBot(os.Args[2], os.Args[3])
		return
	}
	// The race detector would make each bot sleep for a second as it exits.
	if err := os.Setenv("GORACE", "atexit_sleep_ms=0"); err != nil {
		panic(err)
	}
	m.Run()
}

func testBot(kind, argument string) Bot {
	return Bot{Name: kind, Command: []string{os.Args[0], "bot", kind, argument}}
}

func builtInBot(name string) Bot { return Bot{Name: name, Command: []string{name}} }

func (t turnLine) firstHidden() string {
	at := strings.IndexByte(strings.Join(t.Board, ""), '#')
	return fmt.Sprintf("reveal %d %d", at/t.Cols+1, at%t.Cols+1)
}

func hang() { time.Sleep(time.Hour) }

func beBot(kind, argument string) {
	switch kind {
	case "instant":
		answerFrom(argument)
		return
	case "repeat": // without ever reading
		for {
			fmt.Print(argument)
		}
	case "at once":
		act(argument)
	case "slow start":
		time.Sleep(600 * time.Millisecond)
	}
	script := strings.Split(argument, "|")
	in := bufio.NewScanner(os.Stdin)
	in.Buffer(nil, 2<<20)
	for in.Scan() {
		var t turnLine
		if err := json.Unmarshal(in.Bytes(), &t); err != nil {
			panic(err)
		}
		if kind == "log" {
			file, _ := os.OpenFile(argument, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
			fmt.Fprintln(file, os.Getpid(), in.Text())
			_ = file.Close()
		}
		switch {
		case t.Status != "playing" && kind == "one game":
			return
		case t.Status != "playing" && kind == "last word":
			fmt.Println(argument)
		case t.Status != "playing":
		case kind == "script":
			act(script[0])
			script = script[min(1, len(script)-1):]
		case kind == "game 2" && t.Game == 2:
			act(argument)
		case kind == "noisy":
			fmt.Fprint(os.Stderr, strings.Repeat("noise\n", 50_000))
			fallthrough
		default:
			fmt.Println(t.firstHidden())
		}
	}
}

// act prints an answer, or does what the words say.
func act(step string) {
	switch step {
	case "exit":
		os.Exit(0)
	case "fail":
		fmt.Fprint(os.Stderr, strings.Repeat("early\n", 9000), "\n\x1b[2Jlast\twords\r\n")
		os.Exit(3)
	case "hang":
		hang()
	case "no newline":
		fmt.Print("resign")
		hang()
	case "close stdout":
		_ = os.Stdout.Close()
		hang()
	case "close stdin":
		_ = os.Stdin.Close()
		fmt.Println("flag 1 1")
		hang()
	case "close stderr":
		_ = os.Stderr.Close()
		fmt.Println("resign")
	case "longest":
		fmt.Print("resign", strings.Repeat(" ", maxAnswer-len("resign")), "\r\n")
	case "too long":
		fmt.Println("resign" + strings.Repeat(" ", maxAnswer-len("resign")+1))
	default:
		fmt.Println(step)
	}
}

var (
	beginner = board.NewSpec(9, 9, 10)
	expert   = board.NewSpec(16, 30, 99)
	corner   = board.Point{Row: 1, Col: 1}
)

// seeded deals the boards of the seeds 0, 1 and so on, as simulate does.
func seeded(spec board.Spec, rule board.FirstClick, start board.Point) func(context.Context, int) (Deal, error) {
	return func(_ context.Context, game int) (Deal, error) {
		return Deal{Layout: engine.Generate(spec, rule, uint64(game-1), start), Start: start, Protected: rule != board.Any}, nil
	}
}

// drawn deals one layout again and again, from the top left corner.
func drawn(rows ...string) func(context.Context, int) (Deal, error) {
	layout := board.NewLayout(board.Size{Rows: len(rows), Cols: len(rows[0])})
	for i, cell := range strings.Join(rows, "") {
		if cell == '*' {
			layout.Mines.Set(i)
		}
	}
	return func(context.Context, int) (Deal, error) { return Deal{Layout: layout, Start: corner}, nil }
}

// run fills in generous times, and returns the games too.
func run(t testing.TB, m Match) (report Report, games []Game) {
	t.Helper()
	if m.MoveTime == 0 {
		m.MoveTime = time.Minute
	}
	if m.StartUp == 0 {
		m.StartUp = time.Minute
	}
	m.Played = func(g Game) error {
		games = append(games, g)
		return nil
	}
	report, err := Run(t.Context(), m)
	if err != nil || report.Games != m.Games {
		t.Fatalf("%d games of %d, and %v", report.Games, m.Games, err)
	}
	return report, games
}

// endingsOf spells how a bot's games ended.
func endingsOf(games []Game, bot int) string {
	var names []string
	for _, g := range games {
		names = append(names, g.Results[bot].Ending.String())
	}
	return strings.Join(names, " ")
}
