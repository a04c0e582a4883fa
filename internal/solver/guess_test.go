package solver

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
)

// toldInAnyOrder returns a Player that heard the numbers of v shuffled, and
// spent some steps on a few of the positions on the way.
func toldInAnyOrder(v board.View, strategy Strategy, seed uint64, steps int) *Player {
	p, random := NewPlayer(v.Spec, strategy), rand.New(rand.NewPCG(seed, 7))
	for _, i := range random.Perm(v.Area()) {
		if v.Cells[i].IsNumber() {
			p.Opened(i, int(v.Cells[i]))
		}
		if random.IntN(v.Area()) < 2 {
			p.budget = steps
			p.solve(never)
		}
	}
	return p
}

func hintedGuess(t *testing.T, v board.View) int {
	t.Helper()
	position, err := Study(v)
	if err == nil {
		_, err = position.Analyze()
	}
	if err != nil {
		t.Fatal(err)
	}
	index, _ := position.BestGuess()
	return index
}

func TestGuessDependsOnThePositionAlone(t *testing.T) {
	for _, strategy := range []Strategy{Best, Fast, Safest} {
		p, guesses := NewPlayer(expert, strategy), 0
		for seed := range uint64(25) {
			playThrough(p, randomLayout(expert, seed, none), func(v board.View, c Choice) {
				if c.Certain {
					return
				}
				guesses++
				if other := toldInAnyOrder(v, strategy, seed, positionSteps).Next(); other != c {
					t.Fatalf("%v, seed %d: %+v in play, but %+v in another order, on\n%s", strategy, seed, c, other, show(v))
				}
				if strategy == Best && hintedGuess(t, v) != c.Index {
					t.Fatalf("seed %d: the hint is not %+v on\n%s", seed, c, show(v))
				}
			})
		}
		if guesses < 60 {
			t.Errorf("%v: only %d guesses were tried", strategy, guesses)
		}
	}
}

// tangledWithNoSafeCell is a lattice whose numbers are all 2 to 4, which prove nothing.
func tangledWithNoSafeCell(side int, seed uint64) board.View {
	v, _ := lattice(side, side, seed)
	for i, c := range v.Cells {
		if c.IsNumber() && (c < 2 || c > 4 || i/side == side-1 || i%side == side-1) {
			v.Cells[i] = board.Hidden
		}
	}
	return v
}

func TestGuessNearTheLimitsDependsOnThePositionAlone(t *testing.T) {
	for side, exact := range map[int]bool{13: true, 41: false} {
		v := tangledWithNoSafeCell(side, 1)
		fresh := loadPlayer(v)
		want := fresh.Next()
		if want.Certain || fresh.exact != exact {
			t.Fatalf("side %d: chose %+v, with exact %v", side, want, fresh.exact)
		}
		// Short of steps, it gives up on parts that could be counted.
		p := toldInAnyOrder(v, Best, 1, 0)
		p.budget = 0
		if p.solve(never); p.exact {
			t.Fatalf("side %d: the steps did not run out", side)
		}
		if got := p.Next(); got != want {
			t.Errorf("side %d: chose %+v, want %+v", side, got, want)
		}
	}
}

func TestGuessLeavesThePositionAsItWas(t *testing.T) {
	p := NewPlayer(expert, Best)
	for seed := range uint64(20) {
		playThrough(p, randomLayout(expert, seed, none), func(v board.View, c Choice) {
			if c.Certain {
				return
			}
			fresh := loadPlayer(v)
			fresh.solve(never)
			for s := range p.unknown.All() {
				if p.cells[s].around != fresh.cells[s].around || p.risk(spot(s)) != fresh.risk(spot(s)) {
					t.Fatalf("seed %d: guessing changed %v on\n%s", seed, p.pointOf(spot(s)), show(v))
				}
			}
		})
	}
}

func TestChancesOfNumbersAddUpToTheOdds(t *testing.T) {
	p, loose := NewPlayer(expert, Safest), 0
	for seed := range uint64(20) {
		playThrough(p, randomLayout(expert, seed, none), func(v board.View, c Choice) {
			if c.Certain {
				return
			}
			trainee := Trainee{loadPlayer(v)}
			trainee.Safe()
			rating, want := trainee.Rate(c.Index), 0.0
			if trainee.lookahead.loose {
				loose++
			}
			// The mean number is the sum of the neighbours' risks, given that the cell is safe.
			var mean, total float64
			for number, o := range &rating.Numbers {
				mean, total = mean+o.Chance*float64(number), total+o.Chance
				next := board.View{Spec: v.Spec, Cells: slices.Clone(v.Cells)}
				next.Cells[c.Index] = board.Cell(number)
				if _, err := Analyze(next); (err == nil) != (o.Chance > 0) || o.Worth < 0 || o.Worth > 1 {
					t.Fatalf("seed %d: %+v with the error %v on\n%s", seed, o, err, show(next))
				}
			}
			var buf [8]int
			for _, n := range v.Neighbours(c.Index, &buf) {
				switch s := p.spotOf(n); p.cells[s].state {
				case mine:
					want += total
				case unknown:
					fresh := loadPlayer(v)
					fresh.solve(never)
					want += fresh.chanceOf([]spot{s}, []spot{p.spotOf(c.Index)})
				default:
				}
			}
			// chanceOf takes the parts to be independent, which is near enough when they are loose.
			if math.Abs(total-(1-c.Probability)) > 1e-9 || trainee.lookahead.loose && math.Abs(mean-want) > 0.05 {
				t.Fatalf("seed %d: chances total %v with mean %v, want %v, for %+v on\n%s", seed, total, mean, want, c, show(v))
			}
		})
	}
	if loose < 20 {
		t.Errorf("only %d positions were loose", loose)
	}
}

// The mines are at 2,1 and 2,4, or at 2,2 and 2,5. Opening the second pair wins 3 layouts of 6, and the first 2.
func TestFiftyFiftyIsOpenedOnItsBetterSide(t *testing.T) {
	v := parseView(5, "2####", "#####", "12221", "00000")
	for name, e := range map[string]effort{"a search": bestEffort, "looking ahead": {candidates: 1}} {
		p := loadPlayer(v)
		p.solve(never)
		if got := p.pointOf(p.choose(e)); got.Row != 2 || got.Col != 2 && got.Col != 5 {
			t.Errorf("%s chose %v", name, got)
		}
	}
}
