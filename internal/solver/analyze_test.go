package solver

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
)

func TestReferencePositions(t *testing.T) {
	data, err := os.ReadFile("../../../shared/data/positions.jsonl")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("../shared/data/positions.jsonl is absent")
	}
	if err != nil || len(data) == 0 {
		t.Fatalf("read %d bytes: %v", len(data), err)
	}
	for line := range bytes.Lines(data) {
		var position struct {
			Name  string
			Mines int
			Board []string
			Odds  [][]float64 `json:"mine_probability"`
		}
		if err := json.Unmarshal(line, &position); err != nil {
			t.Fatal(err)
		}
		checkOdds(t, parseView(position.Mines, position.Board...), slices.Concat(position.Odds...))
	}
}

func checkOdds(t *testing.T, v board.View, want []float64) Analysis {
	t.Helper()
	a, err := analysisOf(v)
	if err != nil || !a.Exact {
		t.Fatalf("exact %v, error %v on\n%s", a.Exact, err, show(v))
	}
	for i, p := range a.Probability {
		if !(math.Abs(p-want[i]) <= 1e-9) {
			t.Fatalf("%v has the chance %v, want %v, on\n%s", v.Point(i), p, want[i], show(v))
		}
	}
	return a
}

func TestAgreesWithListingEveryLayout(t *testing.T) {
	impossible := 0
	for seed := range uint64(4000) {
		v := smallView(seed)
		if seed%3 == 0 {
			spoil(&v, seed)
		}
		layouts := everyLayout(v)
		if len(layouts) == 0 {
			impossible++
			var bad *ImpossibleError
			if _, err := analysisOf(v); !errors.As(err, &bad) || !bad.At.IsZero() && !v.At(bad.At).IsNumber() {
				t.Fatalf("seed %d: error %v on\n%s", seed, err, show(v))
			}
			continue
		}
		want := oddsOf(v, layouts)
		a := checkOdds(t, v, want)
		for i, p := range want {
			if slices.Contains(a.Safe, i) != (p == 0 && !v.Cells[i].IsNumber()) || slices.Contains(a.Mines, i) != (p == 1) {
				t.Fatalf("seed %d: safe %v, mines %v on\n%s", seed, a.Safe, a.Mines, show(v))
			}
		}
	}
	if impossible < 100 {
		t.Fatalf("only %d impossible positions were tried", impossible)
	}
}

func TestImpossibleNamesANumber(t *testing.T) {
	for name, c := range map[string]struct {
		view board.View
		at   []board.Point
	}{
		"too few neighbours": {parseView(4, "4##", "###"), []board.Point{{Row: 1, Col: 1}}},
		"no neighbours":      {parseView(1, "100#"), []board.Point{{Row: 1, Col: 1}}},
		"two that disagree":  {parseView(2, "##", "12", "##"), []board.Point{{Row: 2, Col: 1}, {Row: 2, Col: 2}}},
		"too many mines":     {parseView(4, "1##", "###"), []board.Point{{}}},
		"too few mines":      {parseView(1, "1###1", "#####"), []board.Point{{}}},
	} {
		var bad *ImpossibleError
		if _, err := analysisOf(c.view); !errors.As(err, &bad) || !slices.Contains(c.at, bad.At) {
			t.Errorf("%s: error %v, want one at any of %v", name, err, c.at)
		}
	}
}

// analysisOf is the half of Advise that gives the odds.
func analysisOf(v board.View) (Analysis, error) { return loadPlayer(v).analyze() }

// Analyze gives the proved cells and the odds of v. Its error is an *ImpossibleError.
func Analyze(v board.View) (Analysis, error) {
	p, err := Study(v)
	if err != nil {
		return Analysis{}, err
	}
	return p.Analyze()
}
