package solver

import (
	"math/bits"
	"reflect"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
)

func at(row, col int) board.Point { return board.Point{Row: row, Col: col} }

func advise(t *testing.T, v board.View) (Hint, Analysis) {
	t.Helper()
	hint, a, err := Advise(v, board.Safe)
	if err != nil {
		t.Fatalf("%v on\n%s", err, show(v))
	}
	return hint, a
}

func cellsAt(v board.View, points []board.Point) (cells uint64) {
	for _, p := range points {
		cells |= 1 << v.Index(p)
	}
	return cells
}

// couldBeMine tries every filling of the cells around the clues, with no regard
// to other numbers or to the total.
func couldBeMine(v board.View, clues []Clue, known uint64, target int) bool {
	var free uint64
	for _, c := range clues {
		free |= ring(v.Size, v.Index(c.At))
	}
	for i, c := range v.Cells {
		if c.IsNumber() {
			free &^= 1 << i
		}
	}
	known |= 1 << target
	free &^= known
	for mines := free; ; mines = (mines - 1) & free {
		if !slices.ContainsFunc(clues, func(c Clue) bool {
			return bits.OnesCount64((mines|known)&ring(v.Size, v.Index(c.At))) != int(v.At(c.At))
		}) {
			return true
		}
		if mines == 0 {
			return false
		}
	}
}

func checkClues(t *testing.T, v board.View, hint Hint, odds []float64) {
	t.Helper()
	r, target := hint.Reason, v.Index(hint.At)
	known := cellsAt(v, r.KnownMines)
	sound := !couldBeMine(v, r.Clues, known, target) && (r.Kind == Group || len(r.Clues) == int(r.Kind)+1)
	for _, p := range r.KnownMines {
		sound = sound && odds[v.Index(p)] == 1
	}
	for i, c := range r.Clues {
		sound = sound && c.Number == int(v.At(c.At)) && c.Needs == c.Number-bits.OnesCount64(known&ring(v.Size, v.Index(c.At)))
		if r.Kind == Group && !couldBeMine(v, slices.Delete(slices.Clone(r.Clues), i, i+1), known, target) {
			t.Fatalf("the clue at %v is not needed in %+v on\n%s", c.At, hint, show(v))
		}
	}
	if r.Kind == TwoNumbers {
		var covered uint64
		for i, c := range v.Cells {
			if !c.IsNumber() {
				covered |= 1 << i &^ known
			}
		}
		heavy, light := ring(v.Size, v.Index(r.Clues[0].At))&covered, ring(v.Size, v.Index(r.Clues[1].At))&covered
		sound = sound && cellsAt(v, r.Shared) == heavy&light && cellsAt(v, r.Outside) == heavy&^light &&
			r.SharedMines == r.Clues[0].Needs-len(r.Outside) && r.SharedMines == r.Clues[1].Needs
	}
	if !sound {
		t.Fatalf("%+v does not hold on\n%s", hint, show(v))
	}
}

func TestEveryReasonHolds(t *testing.T) {
	seen := map[ReasonKind]int{}
	for seed := range uint64(6000) {
		v := smallView(seed)
		hint, a := advise(t, v)
		odds := oddsOf(v, everyLayout(v))
		if hint.At.IsZero() {
			if len(a.Mines) != v.Mines || len(a.Safe) > 0 {
				t.Fatalf("no hint on\n%s", show(v))
			}
			continue
		}
		seen[hint.Reason.Kind]++
		var wrong []board.Point
		for _, i := range a.Safe {
			if v.Cells[i] == board.Flagged {
				wrong = append(wrong, v.Point(i))
			}
		}
		if hint.Reason.Kind != FirstReveal && (hint.Certain != (len(a.Safe) > 0) || hint.Certain != (odds[v.Index(hint.At)] == 0)) ||
			v.At(hint.At).IsNumber() || !slices.Equal(hint.WrongFlags, wrong) ||
			hint.Reason.Kind <= MineCount && v.At(hint.At) == board.Flagged && len(wrong) < len(a.Safe) {
			t.Fatalf("seed %d: %+v on\n%s", seed, hint, show(v))
		}
		if hint.Reason.Kind <= Group {
			checkClues(t, v, hint, odds)
		}
	}
	for kind := range FirstReveal + 1 {
		if seen[kind] < 10 {
			t.Errorf("only %d reasons of kind %d were tried", seen[kind], kind)
		}
	}
}

func TestHints(t *testing.T) {
	for name, c := range map[string]struct {
		view board.View
		want Hint
	}{
		"one number": {parseView(1, "1#1#"), Hint{At: at(1, 4), Certain: true, Reason: Reason{
			Kind: OneNumber, Clues: []Clue{{at(1, 3), 1, 0}}, KnownMines: []board.Point{at(1, 2)},
		}}},
		"two numbers": {parseView(2, "####", "11##"), Hint{At: at(1, 3), Certain: true, Reason: Reason{
			Kind: TwoNumbers, Clues: []Clue{{at(2, 1), 1, 1}, {at(2, 2), 1, 1}}, Shared: []board.Point{at(1, 1), at(1, 2)}, SharedMines: 1,
		}}},
		"mine count behind a wrong flag": {parseView(1, "#1#F"), Hint{
			At: at(1, 4), Certain: true, Reason: Reason{Kind: MineCount, MinesLeft: 1}, WrongFlags: []board.Point{at(1, 4)},
		}},
		"a 50/50 is taken at once": {parseView(5, "1#3#######", "1#3#######"), Hint{
			At: at(1, 2), Probability: 0.5, FiftyFifty: true, Reason: Reason{Kind: Guess},
		}},
		"first reveal": {parseView(2, "###", "###"), Hint{At: at(1, 1), Certain: true, Reason: Reason{Kind: FirstReveal}}},
		"all open":     {parseView(1, "1#"), Hint{}},
	} {
		c.want.Exact = true
		if got, _ := advise(t, c.view); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestSquareFiftyFiftyIsTakenAtOnce(t *testing.T) {
	v := parseView(11,
		"01##102#######",
		"12##213#######",
		"1#22#13#######",
		"1111112#######",
	)
	if hint, _ := advise(t, v); !hint.FiftyFifty || hint.At.Row > 2 || hint.At.Col > 4 {
		t.Errorf("got %+v on\n%s", hint, show(v))
	}
}

func TestUnprotectedFirstRevealIsARisk(t *testing.T) {
	hint, _, err := Advise(board.NewView(board.NewSpec(4, 4, 4)), board.Any)
	if err != nil || hint.Certain || hint.Probability != 0.25 || hint.Reason.Kind != FirstReveal {
		t.Errorf("got %+v, %v", hint, err)
	}
}

// An even chance is beyond any clue if every layout has a twin, with the cell
// the other way, that differs only in cells that could not be opened safely.
func TestFiftyFiftiesCannotBeSettled(t *testing.T) {
	found := 0
	for seed := range uint64(12000) {
		v := smallView(seed)
		hint, _ := advise(t, v)
		if !hint.FiftyFifty {
			continue
		}
		found++
		layouts := everyLayout(v)
		for _, a := range layouts {
			if !slices.ContainsFunc(layouts, func(b uint64) bool {
				for i := range v.Cells {
					if r := ring(v.Size, i); (a|b)>>i&1 == 0 && bits.OnesCount64(a&r) != bits.OnesCount64(b&r) {
						return false
					}
				}
				return (a^b)>>v.Index(hint.At)&1 == 1
			}) || hint.Probability != 0.5 {
				t.Fatalf("seed %d: %+v can be settled on\n%s", seed, hint, show(v))
			}
		}
	}
	if found < 20 {
		t.Errorf("only %d 50/50s were found", found)
	}
}
