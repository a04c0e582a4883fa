package explain

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
)

// check tries each step by brute force, with nothing but its numbers and the earlier steps.
func check(t *testing.T, v board.View, proof Proof) {
	t.Helper()
	known := facts{}
	for i, step := range proof.Steps {
		var numbers []board.Point
		for _, n := range step.Numbers {
			numbers = append(numbers, n.At)
		}
		found := facts{}
		for _, cell := range slices.Concat(step.Mines, step.Safe) {
			found[cell] = slices.Contains(step.Mines, cell)
			if v.At(cell).IsNumber() || !forces(v, numbers, known, step.Pattern == MineCount, cell, found[cell]) {
				t.Fatalf("step %d does not prove %v in %+v on\n%s", i+1, cell, proof, show(v))
			}
		}
		if len(found) == 0 || !isTrueToItsRule(v, step, known) {
			t.Fatalf("step %d is misdescribed in %+v on\n%s", i+1, proof, show(v))
		}
		if isMine, ok := found[proof.At]; i == len(proof.Steps)-1 && (!ok || isMine != proof.Mine) {
			t.Fatalf("the last step misses the cell in %+v on\n%s", proof, show(v))
		}
		maps.Copy(known, found)
	}
}

// isTrueToItsRule checks the facts from which a step is worded.
func isTrueToItsRule(v board.View, step Step, known facts) bool {
	given := facts{}
	for _, cell := range slices.Concat(step.KnownMines, step.KnownSafe) {
		isMine, ok := known[cell]
		given[cell] = isMine
		if !ok || isMine != slices.Contains(step.KnownMines, cell) {
			return false
		}
	}
	var needs []int
	for _, n := range step.Numbers {
		if left, _ := leftAround(v, n.At, given); n.Value != int(v.At(n.At)) || n.Needs != left {
			return false
		}
		needs = append(needs, n.Needs)
	}
	named := map[Pattern][]int{OneOne: {1, 1}, OneTwo: {2, 1}, OneTwoOne: {1, 2, 1}, OneTwoTwoOne: {1, 2, 2, 1}}[step.Pattern]
	if step.Rule != Tally && (named != nil && !slices.Equal(needs, named) || step.Pattern == Chain && len(needs) < 3) {
		return false
	}
	left := v.Mines
	for _, isMine := range known {
		if isMine {
			left--
		}
	}
	switch step.Rule {
	case Fill:
		_, room := leftAround(v, step.Numbers[0].At, given)
		return len(needs) == 1 && needs[0] == room
	case Clear:
		return slices.Equal(needs, []int{0})
	case Compare:
		return sum(needs[:step.Heavy])-sum(needs[step.Heavy:]) == len(step.Mines) && len(step.Shared) > 0
	case Suppose:
		given[slices.Concat(step.Mines, step.Safe)[0]] = len(step.Safe) > 0
		return linksHold(v, step.Links, given)
	case CountClear:
		return step.Left == left && sum(needs) == left
	case CountFill, CountCases:
		return step.Left == left
	default:
		return true
	}
}

func linksHold(v board.View, links []Link, supposed facts) bool {
	for i, l := range links {
		needs, room := leftAround(v, l.Number.At, supposed)
		if !map[Effect]bool{Clears: needs == 0, Fills: needs == room, Overflows: needs < 0, Starves: needs > room}[l.Effect] ||
			l.Effect >= Overflows != (i == len(links)-1) {
			return false
		}
		for _, cell := range l.Cells {
			if _, ok := supposed[cell]; ok || !slices.Contains(coveredAround(v, l.Number.At), cell) {
				return false
			}
			supposed[cell] = l.Effect == Fills
		}
	}
	return len(links) > 0
}

func leftAround(v board.View, number board.Point, known facts) (needs, room int) {
	needs = int(v.At(number))
	for _, cell := range coveredAround(v, number) {
		if isMine, ok := known[cell]; !ok {
			room++
		} else if isMine {
			needs--
		}
	}
	return needs, room
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// hardestNeeded gives each settled cell the easiest of Basic, Pair, Chain and MineCount that settles it.
func hardestNeeded(v board.View) (facts, map[board.Point]Pattern) {
	numbers := numbersOf(v)
	var singles, pairs [][]board.Point
	for i, a := range numbers {
		singles = append(singles, []board.Point{a})
		for _, b := range numbers[:i+1] {
			if max(a.Row-b.Row, a.Col-b.Col, b.Col-a.Col) <= 2 {
				pairs = append(pairs, []board.Point{a, b})
			}
		}
	}
	whole := [][]board.Point{numbers}
	settled, needed := closure(v, whole, v.Mines != board.UnknownTotal), map[board.Point]Pattern{}
	for pattern, known := range map[Pattern]facts{Basic: closure(v, singles, false), Pair: closure(v, pairs, false), Chain: closure(v, whole, false), MineCount: settled} {
		for cell := range known {
			if needed[cell] == NoPattern || pattern < needed[cell] {
				needed[cell] = pattern
			}
		}
	}
	return settled, needed
}

func kindOf(p Pattern) Pattern {
	if p > Basic && p < Pair {
		return Pair
	}
	return p
}

func TestEverySettledCellHasItsEasiestProof(t *testing.T) {
	patterns, rules := map[Pattern]int{}, map[Rule]int{}
	for seed := range uint64(900) {
		v := smallView(seed)
		settled, needed := hardestNeeded(v)
		easiest := map[bool]Pattern{} // among the safe cells, flagged or not
		for i, c := range v.Cells {
			cell := v.Point(i)
			proof, ok := Prove(v, cell)
			isMine, want := settled[cell]
			if ok != want || proof.Mine != isMine || kindOf(proof.Pattern()) != needed[cell] {
				t.Fatalf("seed %d: %v needs %q, and has the proof %+v on\n%s", seed, cell, needed[cell], proof, show(v))
			}
			check(t, v, proof)
			for _, step := range proof.Steps {
				patterns[step.Pattern]++
				rules[step.Rule]++
			}
			if flagged := c == board.Flagged; want && !isMine && (easiest[flagged] == NoPattern || needed[cell] < easiest[flagged]) {
				easiest[flagged] = needed[cell]
			}
		}
		flagged := easiest[false] == NoPattern
		proof, ok := Easiest(v)
		if kindOf(proof.Pattern()) != easiest[flagged] || proof.Mine || ok && flagged != (v.At(proof.At) == board.Flagged) {
			t.Fatalf("seed %d: the easiest is %q, not %+v on\n%s", seed, easiest[flagged], proof, show(v))
		}
		check(t, v, proof)
	}
	// Cases takes a larger board; see the next test.
	if len(patterns) != len(Patterns()) || len(rules) < int(CountCases) {
		t.Errorf("not all were tried: patterns %v, rules %v", patterns, rules)
	}
}

// positions yields the views of a game that is played by hints, and by luck where they guess.
func positions(spec board.Spec, seed uint64, yield func(board.View, Hint)) {
	game := engine.NewOn(engine.Generate(spec, board.Opening, seed, spec.Middle()))
	for next := spec.Middle(); !game.Layout().Mines.Has(spec.Index(next)); {
		if _, err := game.Apply(board.Move{At: next}); err != nil || game.Status().Over() {
			return
		}
		hint, _ := Advise(game.View(), board.Opening)
		yield(game.View(), hint)
		next = hint.At
	}
}

func TestHintsOfRealGamesHoldAndAreShort(t *testing.T) {
	hints, steps, cases := 0, 0, 0
	for seed := range uint64(300) {
		positions(board.NewSpec(12, 12, 28), seed, func(v board.View, hint Hint) {
			check(t, v, hint.Proof)
			if hint.Certain {
				hints, steps = hints+1, steps+len(hint.Proof.Steps)
			}
			if slices.ContainsFunc(hint.Proof.Steps, func(s Step) bool { return s.Rule == Cases }) {
				cases++
			}
		})
	}
	if hints < 1000 || steps > 3*hints || cases == 0 || cases > hints/100 {
		t.Errorf("%d hints took %d steps, and %d took cases", hints, steps, cases)
	}
}

func TestPatternsAreNamed(t *testing.T) {
	for _, c := range []struct {
		name string
		view board.View
		safe board.Point
	}{
		{"basic", parseView(1, "1#1#"), at(1, 4)},
		{"1-1", parseView(2, "####", "11##"), at(1, 3)},
		{"1-1", parseView(3, "####", "22##", "#3##", "12##"), at(1, 3)},
		{"1-2", parseView(2, "#####", "#122#"), at(1, 1)},
		{"1-2-1", parseView(2, "###", "121"), at(1, 2)},
		{"1-2-1", parseView(2, "#1", "#2", "#1"), at(2, 1)},
		{"1-2-2-1", parseView(2, "####", "1221"), at(1, 1)},
		{"pair", parseView(3, "####", "22##", "####"), at(1, 3)},
		{"mine-count", parseView(1, "#1##"), at(1, 4)},
	} {
		proof, _ := Easiest(c.view)
		if proof.Pattern().String() != c.name || proof.At != c.safe {
			t.Errorf("want %s at %v, got %+v on\n%s", c.name, c.safe, proof, show(c.view))
		}
	}
}

func TestACountLeansOnlyOnWhatItNeeds(t *testing.T) {
	// A pair finds the mine at 3,7, but that is in the share of the 3 at 4,6 either way.
	v := parseView(7, "#2#2#2#1", "1212#3##", "000113##", "0001#3##", "0001####")
	proof, _ := Prove(v, at(3, 8))
	check(t, v, proof)
	if proof.Pattern() != MineCount || slices.ContainsFunc(proof.Steps, func(s Step) bool { return s.Rule == Compare }) {
		t.Errorf("got %+v", proof)
	}
}

// lattice has every other cell of every other row open, which tangles all its numbers.
func lattice(side int) (board.View, board.Layout) {
	return randomView(board.NewSpec(side, side, side*side*35/100), rand.New(rand.NewPCG(1, 1)), func(p board.Point) bool { return p.Row%2+p.Col%2 == 0 })
}

func TestASimpleHintLeavesTheSolverAlone(t *testing.T) {
	v, layout := lattice(100)
	p := adviser{View: v}
	hint, err := p.advise(board.Safe)
	if err != nil || !hint.Certain || layout.Mines.Has(v.Index(hint.At)) || p.studied != nil {
		t.Errorf("got %+v, %v; the solver was asked: %v", hint, err, p.studied != nil)
	}
}

func BenchmarkExpert(b *testing.B) {
	var views []board.View
	var targets []board.Point
	for seed := range uint64(10) {
		positions(board.NewSpec(16, 30, 99), seed, func(v board.View, hint Hint) { views, targets = append(views, v), append(targets, hint.At) })
	}
	for name, prove := range map[string]func(int){
		"easiest": func(i int) { Easiest(views[i]) },
		"prove":   func(i int) { Prove(views[i], targets[i]) },
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				prove(i % len(views))
			}
		})
	}
}

func BenchmarkTangled(b *testing.B) {
	v, _ := lattice(1000)
	b.ReportAllocs()
	for b.Loop() {
		Easiest(v)
	}
}
