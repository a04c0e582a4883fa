package puzzle

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/coach/review"
	"github.com/minesweeper/minesweeper/internal/engine"
)

func around(v board.View, cell int) []int { return v.Neighbours(cell, new([8]int)) }

func cellsWhere(v board.View, is func(cell int) bool) (cells []int) {
	for cell := range v.Cells {
		if is(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

func coveredAround(v board.View, cell int) []int {
	return slices.DeleteFunc(around(v, cell), func(n int) bool { return v.Cells[n].IsNumber() })
}

// clues lists the numbers that touch a covered cell.
func clues(v board.View) []int {
	return cellsWhere(v, func(cell int) bool { return v.Cells[cell].IsNumber() && len(coveredAround(v, cell)) > 0 })
}

// safeByListing lists every way to lay mines around some numbers, and returns the
// covered cells that have a mine in none. It takes the given mines for granted.
func safeByListing(v board.View, numbers, given []int, withTotal bool) []int {
	var edge []int
	for _, n := range numbers {
		edge = append(edge, coveredAround(v, n)...)
	}
	slices.Sort(edge)
	edge = slices.Compact(edge)
	rest := cellsWhere(v, func(cell int) bool { return !v.Cells[cell].IsNumber() && !slices.Contains(edge, cell) })

	mine, canBeMine := make([]bool, v.Area()), make([]bool, v.Area())
	fits := func(next int) bool {
		return !slices.ContainsFunc(numbers, func(n int) bool {
			laid, room := 0, 0
			for _, cell := range around(v, n) {
				if mine[cell] {
					laid++
				} else if slices.Contains(edge[next:], cell) {
					room++
				}
			}
			return laid > int(v.Cells[n]) || laid+room < int(v.Cells[n])
		})
	}
	var lay func(next, left int)
	lay = func(next, left int) {
		switch {
		case !fits(next):
		case next < len(edge):
			if !slices.Contains(given, edge[next]) {
				lay(next+1, left)
			}
			mine[edge[next]] = true
			lay(next+1, left-1)
			mine[edge[next]] = false
		case !withTotal || left >= 0 && left <= len(rest):
			for cell := range canBeMine {
				canBeMine[cell] = canBeMine[cell] || mine[cell] || (!withTotal || left > 0) && slices.Contains(rest, cell)
			}
		}
	}
	lay(0, v.Mines)
	return cellsWhere(v, func(cell int) bool { return !v.Cells[cell].IsNumber() && !canBeMine[cell] })
}

// checkPuzzle holds a puzzle to the promises that every puzzle makes.
func checkPuzzle(t *testing.T, p Puzzle) (v board.View, flags []int) {
	t.Helper()
	g := engine.NewOn(p.Layout)
	for _, m := range p.Setup {
		if outcome, err := g.Apply(m); err != nil || outcome.Waste != engine.NotWasted || g.Status() != board.Playing {
			t.Fatalf("the setup's %v gave %v, %v, %v", m, outcome.Waste, err, g.Status())
		}
	}
	v = g.View()
	picture := strings.Join(v.Lines(), "\n")

	flags = cellsWhere(v, func(cell int) bool { return v.Cells[cell] == board.Flagged })
	plain := cellsWhere(v, func(cell int) bool {
		return !v.Cells[cell].IsNumber() && slices.ContainsFunc(around(v, cell), func(n int) bool {
			return v.Cells[n].IsNumber() && len(coveredAround(v, n)) == int(v.Cells[n])
		})
	})
	if !slices.Equal(flags, plain) {
		t.Fatalf("the flags are %v, and single numbers show %v, in\n%s", flags, plain, picture)
	}

	safe := safeByListing(v, clues(v), nil, true)
	choices := cellsWhere(v, func(cell int) bool { return v.Cells[cell] == board.Hidden })
	if len(safe) == 0 || len(safe) == len(choices) {
		t.Fatalf("%d of %d answers are right in\n%s", len(safe), len(choices), picture)
	}
	for _, cell := range choices {
		if _, right := Judge(p.Right, []board.Point{v.Point(cell)}); right != slices.Contains(safe, cell) {
			t.Fatalf("%v is judged %v in\n%s", v.Point(cell), right, picture)
		}
	}
	single := slices.ContainsFunc(clues(v), func(n int) bool { return len(safeByListing(v, []int{n}, flags, false)) > 0 })
	if p.Drill.Pattern() == explain.Basic && !single {
		t.Fatalf("no number gives a safe cell in this basic puzzle\n%s", picture)
	}
	return v, flags
}

// needs is a number less the flags around it, or -1 for any other cell.
func needs(v board.View, at board.Point) int {
	if !v.Contains(at) || !v.At(at).IsNumber() {
		return -1
	}
	cell := v.Index(at)
	return int(v.At(at)) - len(slices.DeleteFunc(around(v, cell), func(n int) bool { return v.Cells[n] != board.Flagged }))
}

// workingPairs lists what each two numbers that give a safe cell need, the less first.
func workingPairs(v board.View, flags []int) (pairs [][2]int) {
	numbers := clues(v)
	for i, a := range numbers {
		for _, b := range numbers[:i] {
			shares := slices.ContainsFunc(coveredAround(v, a), func(cell int) bool { return slices.Contains(around(v, b), cell) })
			if shares && len(safeByListing(v, []int{a, b}, flags, false)) > 0 {
				x, y := needs(v, v.Point(a)), needs(v, v.Point(b))
				pairs = append(pairs, [2]int{min(x, y), max(x, y)})
			}
		}
	}
	return pairs
}

func hasLine(v board.View, reads func(board.Point) int, line ...int) bool {
	for cell := range v.Cells {
		var across, down []int
		for i, at := 0, v.Point(cell); i < len(line); i++ {
			across = append(across, reads(board.Point{Row: at.Row, Col: at.Col + i}))
			down = append(down, reads(board.Point{Row: at.Row + i, Col: at.Col}))
		}
		if slices.Equal(across, line) || slices.Equal(down, line) {
			return true
		}
	}
	return false
}

func needsItsPattern(pattern explain.Pattern, v board.View, flags []int) bool {
	pairs := workingPairs(v, flags)
	single := slices.ContainsFunc(clues(v), func(n int) bool { return len(safeByListing(v, []int{n}, flags, false)) > 0 })
	oneOne, oneTwo := slices.Contains(pairs, [2]int{1, 1}), slices.Contains(pairs, [2]int{1, 2})
	byNumbers := len(safeByListing(v, clues(v), nil, false)) > 0
	reduced := func(at board.Point) int { return needs(v, at) }
	return map[explain.Pattern]bool{
		explain.Basic:        true, // checkPuzzle has seen to it
		explain.OneOne:       oneOne,
		explain.OneTwo:       oneTwo && !oneOne,
		explain.OneTwoOne:    !oneOne && hasLine(v, reduced, 1, 2, 1),
		explain.OneTwoTwoOne: !oneOne && hasLine(v, reduced, 1, 2, 2, 1),
		explain.Pair:         len(pairs) > 0 && !oneOne && !oneTwo,
		explain.Chain:        len(pairs) == 0 && byNumbers,
		explain.MineCount:    !byNumbers,
	}[pattern] && (pattern == explain.Basic) == single
}

func TestGeneratedPuzzlesAgreeWithBruteForce(t *testing.T) {
	const seeds = 25
	for _, pattern := range explain.Patterns() {
		t.Run(pattern.String(), func(t *testing.T) {
			t.Parallel()
			positions, luckyButWrong := map[uint64]bool{}, 0
			for seed := range uint64(seeds) {
				p := Generate(Drill(pattern), Form(seed%3 == 0), seed)
				v, flags := checkPuzzle(t, p)
				if p.Drill.Pattern() != pattern || !needsItsPattern(pattern, v, flags) || v.Rows > mostRows || v.Cols > mostCols {
					t.Fatalf("seed %d gave this %v:\n%s", seed, p.Drill.Pattern(), strings.Join(v.Lines(), "\n"))
				}
				positions[digest(v)] = true
				if v.Area()-p.Game().Tally().Revealed-v.Mines > len(p.Right) {
					luckyButWrong++
				}
			}
			if len(positions) < seeds {
				t.Errorf("%d seeds gave %d positions", seeds, len(positions))
			}
			if luckyButWrong == 0 {
				t.Error("no puzzle had a wrong answer without a mine, so logic was never told from layout")
			}
		})
	}
}

func TestASetupNeedsNoGuess(t *testing.T) {
	for i, pattern := range explain.Patterns() {
		p := Generate(Drill(pattern), AnyForm, uint64(i))
		g := engine.NewOn(p.Layout)
		g.Replay(p.Setup[0])
		for _, m := range p.Setup[1:] {
			if v := g.View(); m.Action == board.Reveal && !slices.Contains(safeByListing(v, clues(v), nil, true), v.Index(m.At)) {
				t.Fatalf("%v: %v is a guess", pattern, m)
			}
			g.Replay(m)
		}
	}
}

func TestATextbookLineReadsAsItsName(t *testing.T) {
	for pattern, line := range map[explain.Pattern][]int{explain.OneTwoOne: {1, 2, 1}, explain.OneTwoTwoOne: {1, 2, 2, 1}} {
		for seed := range uint64(10) {
			v := Generate(Drill(pattern), Textbook, seed).Game().View()
			shown := func(at board.Point) int {
				if !v.Contains(at) {
					return -1
				}
				return int(v.At(at))
			}
			if !hasLine(v, shown, line...) {
				t.Errorf("seed %d has no plain %v:\n%s", seed, pattern, strings.Join(v.Lines(), "\n"))
			}
		}
	}
}

func TestASolutionExplainsEveryAnswer(t *testing.T) {
	for i, pattern := range explain.Patterns() {
		p := Generate(Drill(pattern), AnyForm, uint64(i))
		v := p.Game().View()
		if s := Solve(v, board.Point{}, board.Point{}); s.Right.Pattern() != pattern {
			t.Errorf("giving up a %v shows a %v", pattern, s.Right.Pattern())
		}
		for _, cell := range cellsWhere(v, func(cell int) bool { return v.Cells[cell] == board.Hidden }) {
			at := v.Point(cell)
			s := Solve(v, board.Point{}, at)
			last := s.Right.Steps[len(s.Right.Steps)-1]
			if !slices.Contains(p.Right, s.Right.At) || !slices.Contains(last.Safe, s.Right.At) || (s.Right.At == at) != slices.Contains(p.Right, at) {
				t.Errorf("%v: the answer %v is shown %+v", pattern, at, s.Right)
			}
			if s.Wrong.Mine && (s.Wrong.At != at || !p.Layout.Mines.Has(cell)) {
				t.Errorf("%v: the answer %v is shown %+v", pattern, at, s.Wrong)
			}
		}
	}
}

func TestTheSafeCellOnTheWayToAMineHasItsOwnProof(t *testing.T) {
	// It takes a count of all the mines to show the one at 6,5, and one of them to show 6,3 safe.
	v := board.NewView(board.NewSpec(6, 7, 6))
	for i, symbol := range "0001FF#" + "000123#" + "000002#" + "011102#" + "01F212#" + "01#####" {
		v.Cells[i] = board.Cell(strings.IndexRune("012345678#F", symbol))
	}
	tried := 0
	for _, cell := range cellsWhere(v, func(cell int) bool { return v.Cells[cell] == board.Hidden }) {
		if s := Solve(v, board.Point{}, v.Point(cell)); s.Wrong.Pattern() == explain.MineCount {
			tried++
			if s.Right.Pattern() != explain.Basic || s.Right.Steps[0].Rule != explain.Fill {
				t.Errorf("the answer %v is shown %+v", v.Point(cell), s.Right)
			}
		}
	}
	if tried == 0 {
		t.Error("no mine took a count")
	}
}

func TestAChordIsAsGoodAsItsWorstCell(t *testing.T) {
	a, b, c := board.Point{Row: 1, Col: 1}, board.Point{Row: 1, Col: 2}, board.Point{Row: 1, Col: 3}
	if at, right := Judge([]board.Point{a, b}, []board.Point{a, b}); at != a || !right {
		t.Errorf("two safe cells gave %v, %v", at, right)
	}
	if at, right := Judge([]board.Point{a, b}, []board.Point{a, c, b}); at != c || right {
		t.Errorf("an unproved cell gave %v, %v", at, right)
	}
}

// carelessGame opens safe cells at random with flags and chords, and at last a mine.
func carelessGame(seed uint64) engine.Recording {
	spec, start, random := board.NewSpec(6, 6, 7), board.Point{Row: 1, Col: 1}, engine.NewRand(seed, 1)
	r := engine.Recording{Layout: engine.Generate(spec, board.Opening, seed, start), SafeStart: start}
	g := engine.NewOn(r.Layout)
	for m := (board.Move{At: start}); !g.Status().Over(); {
		g.Replay(m)
		r.Moves = append(r.Moves, engine.TimedMove{Move: m})
		cell := random.Below(spec.Area())
		switch m = (board.Move{At: spec.Point(cell)}); {
		case g.Cell(cell).IsNumber():
			m.Action = board.Chord
		case r.Layout.Mines.Has(cell) && len(r.Moves) < 20:
			m.Action = board.FlagOn
		case g.Cell(cell) == board.Flagged:
			m.Action = board.FlagOff
		}
	}
	return r
}

func TestAMistakeComesBackAsThePlayerSawIt(t *testing.T) {
	total := 0
	for seed := range uint64(25) {
		r := carelessGame(seed)
		found := Mistakes(7, r, review.Of(r))
		total += len(found)
		if len(found) > mostPerGame {
			t.Errorf("seed %d gave %d mistakes", seed, len(found))
		}
		for _, m := range found {
			p, ok := FromGame(r, m)
			told := review.Of(r).Explain(m.Move, r.After(m.Move).View())
			better, missed := told.Instead.Proof.Pattern(), told.Missed(told.View)
			if !ok || m.Game != 7 || p.Drill.Pattern() != better || Drill(m.Drill).Pattern() != missed {
				t.Fatalf("seed %d: %+v gave a %v, %v; the review shows a %v, and insights count a %v", seed, m, p.Drill, ok, better, missed)
			}
			if !told.Poor {
				checkPuzzle(t, p)
			}
			if !slices.Equal(p.Game().Position().Open, r.After(m.Move).Position().Open) {
				t.Errorf("seed %d: other cells are open than before move %d", seed, m.Move+1)
			}
			if slices.Contains(p.Right, m.At) != told.WrongFlag {
				t.Errorf("seed %d: the mistake at %v is a right answer", seed, m.At)
			}
		}
	}
	if total < 25 {
		t.Errorf("only %d mistakes were tried", total)
	}
}

func TestARushGrowsHarderAndLarger(t *testing.T) {
	var last Puzzle
	for points := 0; points < 8*pointsPerStage; points += pointsPerStage {
		p := ForRush(points, uint64(points))
		if p.Drill != last.Drill+1 || p.Layout.Rows < fewestRows+min(points/pointsPerStage, mostGrowth) {
			t.Errorf("at %d points comes a %v of %v", points, p.Drill, p.Layout.Size)
		}
		last = p
	}
}

func TestAFirstChainIsOfAKindThatItsLessonTells(t *testing.T) {
	for seed := range uint64(15) {
		p := Generate(Drill(explain.Chain), Textbook, seed)
		for _, answer := range append(p.Right, board.Point{}) {
			steps := Solve(p.Game().View(), board.Point{}, answer).Right.Steps
			step := steps[slices.IndexFunc(steps, func(s explain.Step) bool { return s.Rule != explain.Fill })]
			if step.Rule != explain.Suppose && (step.Rule != explain.Compare || len(step.Numbers) != 3) || len(step.Mines) > 0 {
				t.Errorf("seed %d: the answer %v is shown %+v", seed, answer, step)
			}
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, drill := range Drills() {
		for form, name := range []string{"any", "textbook"} {
			b.Run(drill.String()+"/"+name, func(b *testing.B) {
				for seed := uint64(0); b.Loop(); seed++ {
					Generate(drill, form == 1, seed)
				}
			})
		}
	}
}

func BenchmarkForRush(b *testing.B) {
	for points := 0; points < 8*pointsPerStage; points += pointsPerStage {
		b.Run(strconv.Itoa(points), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				ForRush(points, seed)
			}
		})
	}
}
