package solver

import "math"

const (
	manySafes   = 5 // with so many live safe cells, play flows on, and the next guess is far off
	nextBoxes   = 5 // the safest boxes, among which the next guess is sought
	cellsPerBox = 3
)

// worth is the chance of winning from the position that suppose set up. It also
// reports whether play flows on from there.
func (p *Player) worth(s spot, outcome int, chance float64) (worth float64, flowing bool) {
	l := &p.lookahead
	home := p.pocketOfProbe(s)
	after := p.sortBoxes(home)
	if after.least == 1 && (l.free.size == 0 || l.free.risk == 0 || l.free.risk == 1) {
		l.number = [NumberInputs]float32{}
		return 1, true
	}
	for _, cell := range l.proved {
		p.toggleAround(cell)
	}
	safes := l.sumUpSafes(&p.grid)
	var next nextGuess
	if safes.live < manySafes {
		next = l.findNextGuess(&p.grid, after.safest[:after.count])
	}
	room := p.cells[s].room()
	for _, cell := range l.proved {
		p.toggleAround(cell)
	}

	floatingRisk, denser := 0.5, 0.0
	if l.free.size > 0 {
		floatingRisk = min(l.free.risk, 0.5)
		denser = float64((l.free.risk - p.free.risk) * float64(l.free.size))
	}
	l.number = [...]float32{
		oneIf(safes.count > 0),
		level(safes.count, 2),
		oneIf(safes.live > 0),
		oneIf(safes.live > 1),
		level(safes.live, 3),
		float32(1 - safes.stall),
		float32(safes.bestClear),
		level(safes.floating, 4),
		level(safes.overlaps, 4),
		level(safes.narrow, 1),
		level(safes.full, 0.3),

		float32(2 * next.risks[0]),
		float32(2 * next.risks[1]),
		float32(2 * next.risks[2]),
		float32(next.first.clear),
		level(next.first.overlaps, 3),
		level(next.first.floating, 3),
		float32(next.secondProgress),
		float32(2 * next.shortfall),
		float32(4 * safes.fruitless * min(next.risks[0], floatingRisk)),

		float32(2 * min(after.least, floatingRisk)),
		float32(2 * min(after.leastInProbe, 0.5)),
		float32(2 * floatingRisk),
		level(denser, 2),
		level(after.mines, 2),
		level(after.probe.cells-l.before.cells, 6),
		level(after.probe.variance-l.before.variance, 1),
		level(after.probe.evens-l.before.evens, 4),
		level(after.evenPairs, 2),
		level(max(min(l.pockets.list[home].size, mostCells)-1-len(l.proved), 0), 6),
		level(max(l.layoutBits+roughLog2(chance), 0), 8),
		float32(math.Sqrt(chance)),
		level(int(room), 3) * level(outcome, 1),

		level(after.cramped.enclosed-l.crampedBefore.enclosed, 0.7),
		level(after.cramped.variance-l.crampedBefore.variance, 0.5),
		level(after.cramped.mines-l.crampedBefore.mines, 0.7),
		float32(1 - safes.fruitless),
		float32(next.first.pair),
		float32(safes.bestProgress),
	}
	sums := l.cellSums
	fitted.Add(&sums, PositionInputs+CellInputs, l.number[:])
	return fitted.Worth(&sums, &l.units), safes.live == manySafes
}

// boxesAfter sums up the boxes after a number.
type boxesAfter struct {
	safest              [nextBoxes]riskyCells
	count               int     // of safest, which holds doubtful boxes of one pocket
	least, leastInProbe float64 // risk, among doubtful boxes
	probe               doubt
	cramped             crampedDoubt
	mines, evenPairs    int
}

// sortBoxes also lists the safe cells, and those that the number proved.
func (p *Player) sortBoxes(home int32) (a boxesAfter) {
	l := &p.lookahead
	l.safes, l.proved = l.safes[:0], l.proved[:0]
	for _, s := range p.safes {
		if p.cells[s].state == safe {
			l.safes = append(l.safes, s)
		}
	}
	a.least = 1
	for n, part := range l.parts {
		near := n == 0 || l.pockets.of(part.cells[0]) == home
		for i := range part.boxes {
			b := &part.boxes[i]
			switch b.risk {
			case 0:
				l.safes, l.proved = append(l.safes, part.cellsOf(b)...), append(l.proved, part.cellsOf(b)...)
				continue
			case 1:
				a.mines, l.proved = a.mines+int(b.size), append(l.proved, part.cellsOf(b)...)
				continue
			}
			if b.risk < a.least {
				a.least = b.risk
			}
			if n == 0 {
				a.probe.add(b.risk, int(b.size))
				a.cramped.add(b.risk, l.cramps[i])
				if b.size == 2 && isEven(b.risk) {
					a.evenPairs++
				}
			}
			if near && (a.count < nextBoxes || b.risk < a.safest[nextBoxes-1].risk) {
				at := min(a.count, nextBoxes-1)
				for a.count = at + 1; at > 0 && b.risk < a.safest[at-1].risk; at-- {
					a.safest[at] = a.safest[at-1]
				}
				a.safest[at] = riskyCells{b.risk, part.cellsOf(b)}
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

func (l *lookahead) sumUpSafes(g *grid) safeCells {
	sum := safeCells{count: len(l.safes), stall: 1, fruitless: 1}
	if l.free.size > 0 && l.free.risk == 0 {
		sum.count, sum.live = sum.count+l.free.size, min(l.free.size, manySafes)
	}
	for _, s := range l.safes {
		if sum.live == manySafes {
			break
		}
		if g.cells[s].around == 0 {
			continue
		}
		if v := l.prospectOf(g, s); v.live() {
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

func (l *lookahead) findNextGuess(g *grid, safest []riskyCells) (next nextGuess) {
	if len(safest) == 0 {
		return next
	}
	next.risks = [...]float64{0.5, 0.5, 0.5}
	found, best := 0, 0.5
	for _, b := range safest {
		var likeliest prospect
		for _, s := range b.cells[:min(len(b.cells), cellsPerBox)] {
			if v := l.prospectOf(g, s); v.live() && v.progress() >= likeliest.progress() {
				likeliest = v
			}
		}
		if !likeliest.live() {
			continue
		}
		next.risks[found], best = min(b.risk, 0.5), max(best, promise(1-b.risk, likeliest.progress()))
		switch found++; found {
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
