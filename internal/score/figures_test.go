package score

import (
	"fmt"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
)

// figuresOf spells the estimated time, 3BV/s, efficiency, correctness,
// throughput, RQP, IOS and STNB.
func figuresOf(p Performance) string {
	figures := []string{"-"}
	if ms, defined := p.EstimatedMS(); defined {
		figures[0] = fmt.Sprint(ms)
	}
	for _, figure := range []func() (float64, bool){p.BBBVPerSecond, p.Efficiency, p.Correctness, p.Throughput, p.RQP, p.IOS, p.STNB} {
		text := "-"
		if value, defined := figure(); defined {
			text = fmt.Sprintf("%.3f", value)
		}
		figures = append(figures, text)
	}
	return strings.Join(figures, " ")
}

func TestFigures(t *testing.T) {
	expert, classic := board.NewSpec(16, 30, 99), board.NewSpec(8, 8, 10)
	for _, c := range []struct {
		name string
		Performance
		want string
	}{
		{"a loss", Performance{expert, 65620, 180, 11, 255, 43}, "1073782 0.168 0.043 0.169 0.256 391.453 0.573 0.964"},
		{"one click", Performance{classic, 0, 1, 1, 1, 1}, "0 - 1.000 1.000 1.000 0.000 - -"},
		{"one second", Performance{classic, 1000, 2, 2, 2, 2}, "1000 2.000 1.000 1.000 1.000 0.500 - 72.000"},
		{"intermediate", Performance{board.NewSpec(16, 16, 40), 1000, 4, 1, 2, 2}, "4000 1.000 0.500 1.000 0.500 1.000 - 81.000"},
		{"9x9", Performance{board.NewSpec(9, 9, 10), 2000, 4, 4, 4, 4}, "2000 2.000 1.000 1.000 1.000 1.000 2.000 -"},
		{"nothing solved", Performance{expert, 5000, 180, 0, 2, 2}, "- 0.000 0.000 1.000 0.000 - - -"},
		{"no click", Performance{Spec: expert, BBBV: 180}, "- - - - - - - -"},
	} {
		if got := figuresOf(c.Performance); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}
