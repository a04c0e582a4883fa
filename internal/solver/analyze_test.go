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
	"github.com/minesweeper/minesweeper/internal/solver/solvertest"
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
		checkOdds(t, solvertest.ParseView(position.Mines, position.Board...), slices.Concat(position.Odds...))
	}
}

func checkOdds(t *testing.T, v board.View, want []float64) Analysis {
	t.Helper()
	a, err := analysisOf(v)
	if err != nil || !a.Exact {
		t.Fatalf("exact %v, error %v on\n%s", a.Exact, err, solvertest.Show(v))
	}
	for i, p := range a.Probability {
		if !(math.Abs(p-want[i]) <= 1e-9) {
			t.Fatalf("%v has the chance %v, want %v, on\n%s", v.Point(i), p, want[i], solvertest.Show(v))
		}
	}
	return a
}

func TestAgreesWithListingEveryLayout(t *testing.T) {
	impossible := 0
	for seed := range uint64(4000) {
		v := solvertest.SmallView(seed)
		if seed%3 == 0 {
			solvertest.Spoil(&v, seed)
		}
		layouts := solvertest.EveryLayout(v)
		if len(layouts) == 0 {
			impossible++
			var bad *ImpossibleError
			if _, err := analysisOf(v); !errors.As(err, &bad) || !bad.At.IsZero() && !v.At(bad.At).IsNumber() {
				t.Fatalf("seed %d: error %v on\n%s", seed, err, solvertest.Show(v))
			}
			continue
		}
		want := solvertest.OddsOf(v, layouts)
		a := checkOdds(t, v, want)
		for i, p := range want {
			if slices.Contains(a.Safe, i) != (p == 0 && !v.Cells[i].IsNumber()) || slices.Contains(a.Mines, i) != (p == 1) {
				t.Fatalf("seed %d: safe %v, mines %v on\n%s", seed, a.Safe, a.Mines, solvertest.Show(v))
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
		"too few neighbours": {solvertest.ParseView(4, "4##", "###"), []board.Point{{Row: 1, Col: 1}}},
		"no neighbours":      {solvertest.ParseView(1, "100#"), []board.Point{{Row: 1, Col: 1}}},
		"two that disagree":  {solvertest.ParseView(2, "##", "12", "##"), []board.Point{{Row: 2, Col: 1}, {Row: 2, Col: 2}}},
		"too many mines":     {solvertest.ParseView(4, "1##", "###"), []board.Point{{}}},
		"too few mines":      {solvertest.ParseView(1, "1###1", "#####"), []board.Point{{}}},
	} {
		var bad *ImpossibleError
		if _, err := analysisOf(c.view); !errors.As(err, &bad) || !slices.Contains(c.at, bad.At) {
			t.Errorf("%s: error %v, want one at any of %v", name, err, c.at)
		}
	}
}

// analysisOf gives the odds without first studying the numbers alone.
func analysisOf(v board.View) (Analysis, error) { return loaded(v).analyze() }

// Analyze gives the proved cells and the odds of v. Its error is an *ImpossibleError.
func Analyze(v board.View) (Analysis, error) {
	p, err := Study(v)
	if err != nil {
		return Analysis{}, err
	}
	return p.Analyze()
}

func TestProbeAgreesWithAnalyze(t *testing.T) {
	outcomes := 0
	for seed := range uint64(1500) {
		v := solvertest.SmallView(seed)
		f := loaded(v)
		if f.solve(f.hasSafe) {
			continue
		}
		var probe Probe
		probe.Begin(f, false)
		for s := range f.Unknown.All() {
			chances, ok := probe.Try(Spot(s))
			if !ok {
				t.Fatalf("seed %d: could not probe", seed)
			}
			var after [9]Analysis
			for outcome, chance := range chances {
				next := board.View{Spec: v.Spec, Cells: slices.Clone(v.Cells)}
				number := outcome - int(f.Cells[s].Need)
				if number > 8 {
					break
				}
				next.Cells[f.IndexOf(Spot(s))] = board.Cell(number)
				a, err := analysisOf(next)
				if (chance == 0) != (err != nil) {
					t.Fatalf("seed %d: the probe disagrees with the error %v on\n%s", seed, err, solvertest.Show(next))
				}
				after[outcome] = a
			}
			probe.EachOutcome(0, func(outcome int) {
				outcomes++
				for _, p := range probe.Parts {
					for _, b := range p.Boxes {
						if math.Abs(b.Risk-after[outcome].Probability[f.IndexOf(p.CellsOf(&b)[0])]) > 1e-9 {
							t.Fatalf("seed %d: other odds after outcome %d at %v on\n%s", seed, outcome, f.pointOf(Spot(s)), solvertest.Show(v))
						}
					}
				}
			})
		}
	}
	if outcomes < 1000 {
		t.Errorf("only %d outcomes were tried", outcomes)
	}
}

// loaded knows the numbers of v, and has worked nothing out.
func loaded(v board.View) *Frontier {
	f := NewFrontier(v.Spec)
	f.load(v)
	f.Budget = PositionSteps
	return f
}
