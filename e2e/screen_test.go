//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
)

// withBoard writes a board whose bottom left corner opens all but the top row
// and 2,3 to 2,5.
func (h home) withBoard() home {
	h.check(os.WriteFile(filepath.Join(h.dir, "board.txt"), []byte("*.*..\n..*.*\n.....\n.....\n"), 0o600))
	return h
}

func TestKeysPlayAGame(t *testing.T) {
	h := newHome(t).withBoard()
	screen := h.open("play --board board.txt")
	screen.expect("Mines 4", "Cell 3,3")
	// Keys that come all at once are played in order.
	screen.send("j\r" + "kkf" + "\x1b[A\x1b[Cm")
	screen.expect("Mines 3", "Cell 1,4", "2 1 3 F # #", "1 # # # [?] #")
	if g := h.do("show"); !slices.Equal(g.Board, []string{"###?#", "13F##", "01121", "00000"}) {
		t.Errorf("the saved board is %v", g.Board)
	}

	screen.send("jjh ")
	screen.expect("2 1 3 F 3 #")
	screen.send("kkhh ")
	screen.expect("You lost", "mine at 1,1", "a true 50/50")
	screen.send("u" + "l ll l ")
	screen.expect("You won in", "3BV", "not counted")
	screen.send("q")
	screen.expectExit()
	screen.expect("Game 1 was won")
}

func TestTheMouseRevealsFlagsAndChords(t *testing.T) {
	h := newHome(t).withBoard()
	screen := h.open("play --board board.txt")
	screen.expect("4 # # # # #")
	screen.click(left, 4, 1)
	screen.click(right, 2, 3)
	screen.click(middle, 3, 3)
	screen.expect("2 1 3 F 3 #")
	if out, err := h.minesweeper("export --format moves").Output(); string(out) != "reveal 4 1\nflag 2 3\nchord 3 3\n" {
		t.Errorf("the moves are %q, %v", out, err)
	}
}

func TestItAsksBeforeEndingARankedGame(t *testing.T) {
	h := newHome(t)
	screen := h.open("play expert")
	// Expert fits, with its labels.
	screen.expect("ranked", "16 "+strings.Repeat("# ", 29)+"#", "? keys")
	screen.send(" ")
	for _, key := range []string{"i", "o", "u", "n"} {
		screen.send(key)
		screen.expect("(y/n)")
		screen.send("n?")
		screen.expect("middle click")
		screen.send(" ")
	}
	if g := h.do("status"); len(g.Practice) > 0 || g.Moves != 1 || g.ID != 1 {
		t.Fatalf("saying no left %+v", g)
	}

	screen.send("iy")
	screen.expect("game 1, practice", "safe")
}

func TestOddsScoresAndANewGame(t *testing.T) {
	h := newHome(t).withBoard()
	h.do("new --board board.txt")
	h.do("reveal 4 1")
	screen := h.open("play")
	screen.expect("game 1")
	screen.send("o")
	screen.expect("50% 50% !!", "Best move")
	screen.send("s")
	screen.expect("No finished games")
	screen.send(" nyg2")
	screen.expect("intermediate no-guess, game 2, ranked")
	if g := h.do("status --game 1"); !g.Paused {
		t.Error("the game that was left is not paused")
	}
}

func TestPauseHidesTheBoardAndLeavingPauses(t *testing.T) {
	for name, leave := range map[string]func(*terminal){
		"q":       func(s *terminal) { s.send("q") },
		"Ctrl-C":  func(s *terminal) { s.send("\x03") },
		"SIGHUP":  func(s *terminal) { s.h.check(s.cmd.Process.Signal(syscall.SIGHUP)) },
		"SIGTERM": func(s *terminal) { s.h.check(s.cmd.Process.Signal(syscall.SIGTERM)) },
	} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			screen := h.open("play expert")
			screen.expect("Mines 99")
			screen.send(" p")
			screen.expect("Paused")
			screen.expectGone("#")
			screen.send("p")
			screen.expect("# #")
			screen.expectGone("Time 0:00")
			leave(screen)
			screen.expectExit()
			if g := h.do("status"); !g.Paused || g.Status != "playing" || len(g.Practice) > 0 {
				t.Errorf("the game is %+v", g)
			}
		})
	}
}

func TestAnotherShellsMovesAppear(t *testing.T) {
	h := newHome(t)
	screen := h.open("play")
	screen.expect("Mines 10")
	h.do("flag 1 1")
	screen.expect("Mines 9", "1 F #")
	h.do("new intermediate")
	screen.expect("intermediate, game 2")
}

func TestQuittingDoesNotWaitForALockedFile(t *testing.T) {
	h := newHome(t)
	screen := h.open("play")
	screen.expect("Mines 10")
	release := h.holdLock()
	screen.send("f")
	screen.expect("Working", "Waiting for another process", "? keys")
	screen.send("q")
	screen.expectGone("Mines 10")
	release()
	screen.expectExit()
}

func TestScrollingAndTinyTerminals(t *testing.T) {
	h := newHome(t)
	screen := h.open("play --rows 200 --cols 300 --mines 9000")
	screen.expect("Cell 101,151")
	screen.send(strings.Repeat("\x1b[1;2B\x1bl", 40) + "f")
	screen.expect("Cell 200,300", "200 # #", "# F")
	for _, size := range [][2]int{{20, 5}, {3, 2}, {1, 1}, {200, 60}, {20, 5}} {
		screen.resize(size[0], size[1])
		screen.send("?xsx")
	}
	screen.send("kf")
	screen.expect("8998", "199,300", "# F", "q quit")
	screen.send("i")
	screen.expect("Practice? (y/n)")
	screen.send("q")
	screen.expectExit()
}

func TestAScreenThatGrowsIsDrawnWhole(t *testing.T) {
	screen := newHome(t).open("play")
	screen.expect("Cell 5,5")
	screen.resize(20, 12)
	screen.expectGone("Cell")
	screen.expect("0:00 5,5", "# # # # # # # # #")
	screen.resize(200, 40)
	screen.expect("Cell 5,5", "9 # # #", "q quit")
}

func TestNoColorAndChinese(t *testing.T) {
	h := newHome(t)
	cmd := h.minesweeper("play")
	cmd.Env = append(cmd.Env, "NO_COLOR=1", "LANG=zh_CN.UTF-8")
	screen := h.start(cmd)
	screen.expect("雷数 10", "[#]")
	screen.send("f?")
	screen.expect("最佳成绩")
	if _, output, _ := screen.state(); regexp.MustCompile(`\x1b\[([0-9;]*;)?(3[0-8]|4[0-8]|9[0-7])[;m]`).MatchString(output) {
		t.Errorf("there is colour in %q", output)
	}
}

func TestReplayPlaysPausesAndSteps(t *testing.T) {
	h := newHome(t).withBoard()
	for _, line := range []string{"new --board board.txt", "reveal 4 1", "flag 2 3", "reveal 1 1"} {
		h.do(line)
	}
	screen := h.open("replay --speed 10")
	screen.expect("Move 3 of 3", "reveal 1 1 (lost)", "[*]")
	screen.send("\x1b[D")
	screen.expect("Move 2 of 3", "[F]", "paused")
	screen.expectGone("*")
	screen.send(" ")
	screen.expect("Move 3 of 3")
	screen.send("q")
	screen.expectExit()
}

func TestASignalToReplayRestoresTheTerminal(t *testing.T) {
	h := newHome(t)
	h.do("new")
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT, syscall.SIGQUIT} {
		screen := h.open("replay")
		screen.expect("Move 0 of 0")
		h.check(screen.cmd.Process.Signal(signal))
		screen.expectExit()
	}
}

func TestAClosedPipePauses(t *testing.T) {
	h := newHome(t)
	h.do("new expert")
	h.do("reveal 8 8")
	h.check(h.command("sh", "-c", "yes show | minesweeper play | head -1").Run())
	if !h.do("status").Paused {
		t.Error("the clock is still running")
	}
}

func TestAfterAFinishedGameComesOneOfItsKind(t *testing.T) {
	h := newHome(t)
	h.do("new intermediate --no-guess")
	h.do("solve")
	screen := h.open("play")
	screen.expect("intermediate no-guess, game 2, ranked")
}

func TestAReplayFileCanBeReviewed(t *testing.T) {
	h := newHome(t).withBoard()
	for _, line := range []string{"new --board board.txt", "reveal 4 1", "reveal 2 3"} {
		h.do(line)
	}
	h.check(h.minesweeper("export -o game.evf").Run())
	screen := h.open("replay game.evf")
	screen.expect("Move 2 of 2", "v review")
	screen.send("v")
	screen.expect("turning point 1 of 1", "blunder", "[A]")
	screen.send("q")
	screen.expectExit()
}

func TestTheDailyLineIsLeftToCopy(t *testing.T) {
	h := newHome(t)
	screen := h.open("play --daily")
	screen.expect("daily beginner")
	screen.send("gy")
	screen.expect("You resigned", "Minesweeper daily")
	screen.send("q")
	screen.expectExit()
	screen.expect("Game 1 was", "Minesweeper daily")
}

func TestThePromptLoopRedrawsOnATerminal(t *testing.T) {
	h := newHome(t)
	screen := h.open("play --plain")
	screen.expect("Mines left: 10", ">")
	screen.send("1 1 f\n")
	screen.expect("Mines left: 9")
	screen.expectGone("Mines left: 10")
	screen.send("\x03")
	screen.expectExit()
	if !h.do("status").Paused {
		t.Error("Ctrl-C did not pause the game")
	}
}

func TestChosenKeysAndAClickOnTheKeyBar(t *testing.T) {
	h := newHome(t)
	h.check(os.WriteFile(filepath.Join(h.dir, "config.yaml"), []byte("timer: false\nkeys:\n  flag: X\n  quit: Ctrl-Q\n"), 0o600))
	screen := h.start(h.minesweeper("play"))
	screen.expect("Mines 10", "x flag", "▄▄▄")
	screen.send("qfx")
	screen.expect("Mines 9")
	if text := screen.text(); strings.Contains(text, "Time") || strings.Contains(text, "#") {
		t.Errorf("the screen has a clock or a #:\n%s", text)
	}
	screen.clickOn("Ctrl-Q quit")
	screen.expectExit()
}
