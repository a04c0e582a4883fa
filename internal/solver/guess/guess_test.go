package guess

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/solver"
	"github.com/minesweeper/minesweeper/internal/solver/solvertest"
)

// plannerAt returns a Planner that takes up v as a hint does.
func plannerAt(t *testing.T, v board.View) *Planner {
	t.Helper()
	found, err := solver.Study(v)
	if err != nil {
		t.Fatal(err)
	}
	return PlannerOn(found.Frontier, Best)
}

func analysisOf(v board.View) (solver.Analysis, error) {
	found, err := solver.Study(v)
	if err != nil {
		return solver.Analysis{}, err
	}
	return found.Analyze()
}

// toldInAnyOrder returns a Planner that heard the numbers of v shuffled, and
// spent some steps on a few of the positions on the way.
func toldInAnyOrder(v board.View, strategy Strategy, seed uint64, steps int) *Planner {
	p, random := NewPlanner(v.Spec, strategy), rand.New(rand.NewPCG(seed, 7))
	for _, i := range random.Perm(v.Area()) {
		if v.Cells[i].IsNumber() {
			p.Opened(i, int(v.Cells[i]))
		}
		if random.IntN(v.Area()) < 2 {
			p.Budget = steps
			p.Solve()
		}
	}
	return p
}

func TestGuessDependsOnThePositionAlone(t *testing.T) {
	for _, strategy := range []Strategy{Best, Fast, Safest} {
		p, guesses := NewPlanner(expert, strategy), 0
		for seed := range uint64(25) {
			playThrough(p, solvertest.RandomLayout(expert, seed, solvertest.None), func(v board.View, c Choice) {
				if c.Certain {
					return
				}
				guesses++
				if other := toldInAnyOrder(v, strategy, seed, solver.PositionSteps).Next(); other != c {
					t.Fatalf("%v, seed %d: %+v in play, but %+v in another order, on\n%s", strategy, seed, c, other, solvertest.Show(v))
				}
				if strategy != Best {
					return
				}
				if hinted, _ := bestGuess(t, v); hinted != c.Index {
					t.Fatalf("seed %d: the hint is not %+v on\n%s", seed, c, solvertest.Show(v))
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
	v, _ := solvertest.Lattice(side, side, seed)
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
		fresh := plannerAt(t, v)
		want := fresh.Next()
		if want.Certain || fresh.Exact != exact {
			t.Fatalf("side %d: chose %+v, with exact %v", side, want, fresh.Exact)
		}
		// Short of steps, it gives up on parts that could be counted.
		p := toldInAnyOrder(v, Best, 1, 0)
		p.Budget = 0
		p.Solve()
		if p.Exact {
			t.Fatalf("side %d: the steps did not run out", side)
		}
		if got := p.Next(); got != want {
			t.Errorf("side %d: chose %+v, want %+v", side, got, want)
		}
	}
}

func TestGuessLeavesThePositionAsItWas(t *testing.T) {
	p := NewPlanner(expert, Best)
	for seed := range uint64(20) {
		playThrough(p, solvertest.RandomLayout(expert, seed, solvertest.None), func(v board.View, c Choice) {
			if c.Certain {
				return
			}
			fresh := plannerAt(t, v)
			fresh.Solve()
			for s := range p.Unknown.All() {
				if p.Cells[s].Around != fresh.Cells[s].Around || p.Risk(spot(s)) != fresh.Risk(spot(s)) {
					t.Fatalf("seed %d: guessing changed %v on\n%s", seed, v.Point(p.IndexOf(spot(s))), solvertest.Show(v))
				}
			}
		})
	}
}

func TestChancesOfNumbersAddUpToTheOdds(t *testing.T) {
	p, loose := NewPlanner(expert, Safest), 0
	for seed := range uint64(20) {
		playThrough(p, solvertest.RandomLayout(expert, seed, solvertest.None), func(v board.View, c Choice) {
			if c.Certain {
				return
			}
			trainee := Trainee{plannerAt(t, v)}
			trainee.Safe()
			rating, want := trainee.Rate(c.Index), 0.0
			if trainee.hasSlack() {
				loose++
			}
			// The mean number is the sum of the neighbours' risks, given that the cell is safe.
			var mean, total float64
			for number, o := range &rating.Numbers {
				mean, total = mean+o.Chance*float64(number), total+o.Chance
				next := board.View{Spec: v.Spec, Cells: slices.Clone(v.Cells)}
				next.Cells[c.Index] = board.Cell(number)
				if _, err := analysisOf(next); (err == nil) != (o.Chance > 0) || o.Worth < 0 || o.Worth > 1 {
					t.Fatalf("seed %d: %+v with the error %v on\n%s", seed, o, err, solvertest.Show(next))
				}
			}
			var buf [8]int
			for _, n := range v.Neighbours(c.Index, &buf) {
				switch s := p.SpotOf(n); p.Cells[s].State {
				case solver.Mine:
					want += total
				case solver.Unknown:
					fresh := plannerAt(t, v)
					fresh.Solve()
					want += fresh.ChanceOf([]spot{s}, []spot{p.SpotOf(c.Index)})
				default:
				}
			}
			// chanceOf takes the parts to be independent, which is near enough when they are loose.
			if math.Abs(total-(1-c.Probability)) > 1e-9 || trainee.hasSlack() && math.Abs(mean-want) > 0.05 {
				t.Fatalf("seed %d: chances total %v with mean %v, want %v, for %+v on\n%s", seed, total, mean, want, c, solvertest.Show(v))
			}
		})
	}
	if loose < 20 {
		t.Errorf("only %d positions were loose", loose)
	}
}

// The mines are at 2,1 and 2,4, or at 2,2 and 2,5. Opening the second pair wins 3 layouts of 6, and the first 2.
func TestFiftyFiftyIsOpenedOnItsBetterSide(t *testing.T) {
	v := solvertest.ParseView(5, "2####", "#####", "12221", "00000")
	for name, e := range map[string]effort{"a search": bestEffort, "looking ahead": {candidates: 1}} {
		p := plannerAt(t, v)
		p.Solve()
		if got := v.Point(p.IndexOf(p.choose(e))); got.Row != 2 || got.Col != 2 && got.Col != 5 {
			t.Errorf("%s chose %v", name, got)
		}
	}
}

// bestGuess is -1 where a cell is safe.
func bestGuess(t *testing.T, v board.View) (index int, fiftyFifty bool) {
	t.Helper()
	p, err := solver.Study(v)
	if err != nil {
		t.Fatalf("%v on\n%s", err, solvertest.Show(v))
	}
	if a, err := p.Analyze(); err != nil || len(a.Safe) > 0 {
		return -1, false
	}
	return BestCell(p)
}

func TestSquareFiftyFiftyIsTakenAtOnce(t *testing.T) {
	v := solvertest.ParseView(11,
		"01##102#######",
		"12##213#######",
		"1#22#13#######",
		"1111112#######",
	)
	if index, fiftyFifty := bestGuess(t, v); !fiftyFifty || v.Point(index).Row > 2 || v.Point(index).Col > 4 {
		t.Errorf("got %v on\n%s", v.Point(index), solvertest.Show(v))
	}
}

// An even chance is beyond any clue if every layout has a twin, with the cell
// the other way, that differs only in cells that could not be opened safely.
func checkFiftyFifty(t *testing.T, v board.View, cell int) {
	t.Helper()
	layouts := solvertest.EveryLayout(v)
	for _, a := range layouts {
		if !slices.ContainsFunc(layouts, func(b uint64) bool {
			for i := range v.Cells {
				if r := solvertest.Ring(v.Size, i); (a|b)>>i&1 == 0 && bits.OnesCount64(a&r) != bits.OnesCount64(b&r) {
					return false
				}
			}
			return (a^b)>>cell&1 == 1
		}) || solvertest.OddsOf(v, layouts)[cell] != 0.5 {
			t.Fatalf("%v can be settled on\n%s", v.Point(cell), solvertest.Show(v))
		}
	}
}

func TestFiftyFiftiesCannotBeSettled(t *testing.T) {
	guessed, judged := 0, 0
	for seed := range uint64(8000) {
		v := solvertest.SmallView(seed)
		if cell, fiftyFifty := bestGuess(t, v); fiftyFifty {
			guessed++
			checkFiftyFifty(t, v, cell)
		}
		judge := solver.NewJudge(v.Spec)
		for cell, shown := range v.Cells {
			if shown.IsNumber() {
				judge.Opened(cell, int(shown))
			}
		}
		for cell, shown := range v.Cells {
			if !shown.IsNumber() && judge.Judge([]int{cell}).FiftyFifty {
				judged++
				checkFiftyFifty(t, v, cell)
			}
		}
	}
	if guessed < 20 || judged < 2*guessed {
		t.Errorf("only %d 50/50s were guessed, and %d judged", guessed, judged)
	}
}
