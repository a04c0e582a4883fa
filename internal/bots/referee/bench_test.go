package referee

import (
	"bufio"
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
)

// answerFrom is a bot that takes no time: it reads its answers from a file.
func answerFrom(path string) {
	answers, err := os.ReadFile(path)
	in := bufio.NewReader(os.Stdin)
	for err == nil {
		var line []byte
		line, err = in.ReadSlice('\n')
		if bytes.Contains(line, []byte("playing")) {
			end := bytes.IndexByte(answers, '\n') + 1
			_, err = os.Stdout.Write(answers[:end])
			answers = answers[end:]
		}
	}
}

// rehearse returns the lines of a match, and writes the answers to a file. Knowing
// the mines, it wins each game or resigns it after some turns, so none is graded.
func rehearse(b *testing.B, m Match, turns int, answersFile string) (lines [][]byte) {
	var answers strings.Builder
	var g botGame
	for game := 1; game <= m.Games; game++ {
		deal, _ := m.Deal(b.Context(), game)
		spec := deal.Layout.Spec()
		g.begin(game, deal)
		for ; !g.over(); g.turns++ {
			lines = append(lines, g.line())
			if g.turns == turns {
				g.resigned = true
				answers.WriteString("resign\n")
				break
			}
			index := 0
			for deal.Layout.Mines.Has(index) || g.game.Position().Open.Has(index) {
				index++
			}
			move := board.Move{Action: board.Reveal, At: spec.Point(index)}
			answers.WriteString(move.String() + "\n")
			g.move(move)
		}
		lines = append(lines, g.line())
	}
	if err := os.WriteFile(answersFile, []byte(answers.String()), 0o600); err != nil {
		b.Fatal(err)
	}
	return lines
}

// exchangeBare sends lines that are ready made, and drops the answers.
func exchangeBare(b *testing.B, bot Bot, lines [][]byte) {
	cmd := exec.Command(bot.Command[0], bot.Command[1:]...)
	in, _ := cmd.StdinPipe()
	out, _ := cmd.StdoutPipe()
	answers := bufio.NewReader(out)
	err := cmd.Start()
	for i := 0; err == nil && i < len(lines); i++ {
		if _, err = in.Write(lines[i]); err == nil && bytes.Contains(lines[i][:40], []byte("playing")) {
			_, err = answers.ReadSlice('\n')
		}
	}
	if err := errors.Join(err, in.Close(), cmd.Wait()); err != nil {
		b.Fatal(err)
	}
}

// BenchmarkAgainstABarePipe runs a whole match and the bare exchange of its lines
// by turns, and reports the median ratio of their times.
func BenchmarkAgainstABarePipe(b *testing.B) {
	for _, c := range []struct {
		name         string
		spec         board.Spec
		games, turns int
	}{
		{"expert", expert, 50, expert.Area()},
		{"beginner", beginner, 500, beginner.Area()},
		{"expert resigned early", expert, 1000, 10},
	} {
		b.Run(c.name, func(b *testing.B) {
			answers := filepath.Join(b.TempDir(), "answers")
			m := Match{
				Bots: []Bot{testBot("instant", answers)}, Games: c.games, Jobs: 1, MoveTime: time.Minute,
				Deal: seeded(c.spec, board.Opening, board.Point{Row: 4, Col: 4}),
			}
			lines := rehearse(b, m, c.turns, answers)
			var ratios, bare []float64
			for b.Loop() {
				began := time.Now()
				exchangeBare(b, m.Bots[0], lines)
				between := time.Now()
				report, err := Run(b.Context(), m)
				if err != nil || report.Bots[0].Endings[Won]+report.Bots[0].Endings[Resigned] != m.Games {
					b.Fatal(report, err)
				}
				ratios = append(ratios, float64(time.Since(between))/float64(between.Sub(began)))
				bare = append(bare, float64(between.Sub(began))/float64(len(lines)))
			}
			median := func(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
			b.ReportMetric(median(ratios), "x-bare")
			b.ReportMetric(median(bare), "bare-ns/line")
		})
	}
}
