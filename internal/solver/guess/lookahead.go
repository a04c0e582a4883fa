package guess

import "github.com/minesweeper/minesweeper/internal/solver"

// lookahead rates a cell by the numbers that it could show.
type lookahead struct {
	solver.Probe
	inputs
}

const (
	looseMines  = 8     // among the floating cells, and as many safe ones, for a loose probe
	rareOutcome = 0.004 // a rarer one is taken to be worth the mean of the others
)

// beginLooking must follow findLikelyFifties, and come before tryNumbers.
func (p *Planner) beginLooking() {
	p.describePosition()
	p.lookahead.Begin(p.Frontier, p.hasSlack())
}

// hasSlack reports whether so many cells float that a number barely sways the other parts.
func (p *Planner) hasSlack() bool {
	return min(p.Free.Risk, 1-p.Free.Risk)*float64(p.Free.Size-9) >= looseMines && p.Free.Size > 9
}

// forecast is what may come of opening a cell, if it is safe.
type forecast struct {
	outcomes int     // the numbers that it could show; 0 if looking was too much work
	flowing  [9]bool // so many safe cells follow that there is nothing to gain by playing on
	chance   [9]float64
	worth    [9]float64 // by the number, less the proved mines around the cell
}

func (f *forecast) meanWorth() (mean float64) {
	for i, chance := range &f.chance {
		mean += float64(chance * f.worth[i])
	}
	return mean
}

// tryNumbers tries each number that a covered cell could show. If see is not
// nil, it hears of each outcome while the inputs describe it.
func (p *Planner) tryNumbers(s spot, see func(outcome int)) (f forecast) {
	chances, ok := p.lookahead.Try(s)
	if !ok {
		return f
	}
	f.chance = chances
	p.describeCell(s, &f)
	var tried float64
	p.lookahead.EachOutcome(rareOutcome, func(i int) {
		f.worth[i], f.flowing[i] = p.worth(s, i, f.chance[i])
		tried += f.chance[i]
		if see != nil {
			see(i)
		}
	})
	mean := f.meanWorth() / tried
	for i, chance := range &f.chance {
		if chance > 0 {
			f.outcomes++
		}
		if 0 < chance && chance < rareOutcome {
			f.worth[i] = mean
		}
	}
	return f
}

const (
	manySafes   = 5 // with so many live safe cells, play flows on, and the next guess is far off
	nextBoxes   = 5 // the safest boxes, among which the next guess is sought
	cellsPerBox = 3
)

// boxesAfter sums up the boxes after a number.
type boxesAfter struct {
	safest              [nextBoxes]riskyCells
	count               int     // of safest, which holds doubtful boxes of one pocket
	least, leastInProbe float64 // risk, among doubtful boxes
	probe               doubt
	confined            confinedDoubt
	mines, evenPairs    int
}

// sortBoxes also lists the safe cells, and those that the number proved.
func (p *Planner) sortBoxes(home int32) (a boxesAfter) {
	l := &p.lookahead
	l.safes, l.proved = l.safes[:0], l.proved[:0]
	for _, s := range p.Safes {
		if p.Cells[s].State == solver.Safe {
			l.safes = append(l.safes, s)
		}
	}
	a.least = 1
	for n, part := range l.Parts {
		near := n == 0 || l.pockets.of(part.Cells[0]) == home
		for i := range part.Boxes {
			b := &part.Boxes[i]
			switch b.Risk {
			case 0:
				l.safes, l.proved = append(l.safes, part.CellsOf(b)...), append(l.proved, part.CellsOf(b)...)
				continue
			case 1:
				a.mines, l.proved = a.mines+int(b.Size), append(l.proved, part.CellsOf(b)...)
				continue
			}
			if b.Risk < a.least {
				a.least = b.Risk
			}
			if n == 0 {
				a.probe.add(b.Risk, int(b.Size))
				a.confined.add(b.Risk, l.confinements[i])
				if b.Size == 2 && solver.IsEven(b.Risk) {
					a.evenPairs++
				}
			}
			if near && (a.count < nextBoxes || b.Risk < a.safest[nextBoxes-1].risk) {
				at := min(a.count, nextBoxes-1)
				for a.count = at + 1; at > 0 && b.Risk < a.safest[at-1].risk; at-- {
					a.safest[at] = a.safest[at-1]
				}
				a.safest[at] = riskyCells{b.Risk, part.CellsOf(b)}
			}
		}
		if n == 0 {
			a.leastInProbe = a.least
		}
	}
	return a
}

type riskyCells struct {
	risk  float64
	cells []spot
}

// safeCells sums up the prospects of the safe cells.
type safeCells struct {
	count, live             int
	floating, overlaps      int
	stall, bestClear        float64 // stall is the chance that none clears its neighbours
	fruitless, bestProgress float64 // fruitless is the chance that none proves a cell safe
	narrow, full            float64 // narrow is large if they have few neighbours of their own
}

func (l *lookahead) sumUpSafes(f *solver.Frontier) safeCells {
	sum := safeCells{count: len(l.safes), stall: 1, fruitless: 1}
	if l.Free.Size > 0 && l.Free.Risk == 0 {
		sum.count, sum.live = sum.count+l.Free.Size, min(l.Free.Size, manySafes)
	}
	for _, s := range l.safes {
		if sum.live == manySafes {
			break
		}
		if f.Cells[s].Around == 0 {
			continue
		}
		if v := prospectOf(f, &l.Odds, s); v.live() {
			sum.live, sum.floating, sum.overlaps = sum.live+1, sum.floating+v.floating, sum.overlaps+v.overlaps
			sum.stall, sum.bestClear = float64(sum.stall*(1-v.clear)), max(sum.bestClear, v.clear)
			sum.fruitless, sum.bestProgress = float64(sum.fruitless*(1-v.progress())), max(sum.bestProgress, v.progress())
			sum.narrow, sum.full = sum.narrow+1/float64(v.own), sum.full+v.full
		}
	}
	return sum
}

// nextGuess describes the three safest boxes that have a live cell.
type nextGuess struct {
	risks          [3]float64
	first          prospect
	secondProgress float64
	shortfall      float64 // of the best promise, from 1
}

func (l *lookahead) findNextGuess(f *solver.Frontier, safest []riskyCells) (next nextGuess) {
	if len(safest) == 0 {
		return next
	}
	next.risks = [...]float64{0.5, 0.5, 0.5}
	found, best := 0, 0.5
	for _, b := range safest {
		var likeliest prospect
		for _, s := range b.cells[:min(len(b.cells), cellsPerBox)] {
			if v := prospectOf(f, &l.Odds, s); v.live() && v.progress() >= likeliest.progress() {
				likeliest = v
			}
		}
		if !likeliest.live() {
			continue
		}
		next.risks[found], best = min(b.risk, 0.5), max(best, promise(1-b.risk, likeliest.progress()))
		found++
		switch found {
		case 1:
			next.first = likeliest
		case 2:
			next.secondProgress = likeliest.progress()
		}
		if found == len(next.risks) {
			break
		}
	}
	next.shortfall = 1 - best
	return next
}
