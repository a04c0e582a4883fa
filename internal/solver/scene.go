package solver

import "math"

// scene holds the network's inputs: facts about a position, a cell that might be
// opened in it, and the position after one number. Each is about 0 to 1, and
// levels off, so that a board unlike any that was fitted looks like the nearest.
// A change to any of them needs new weights from tools/fit.
type scene struct {
	position [PositionInputs]float32
	cell     [CellInputs]float32
	number   [NumberInputs]float32

	positionSums, cellSums Sums
	units                  Units

	pockets       pockets
	leastRisk     float64
	layoutBits    float64      // the logarithm of the number of layouts
	before        doubt        // in the probe's cells
	crampedBefore crampedDoubt // in those and the cell itself
	cramps        []cramp      // by box of the probe
	safes         []spot
	proved        []spot // by the number
}

// level rises with x from -1 to 1, and is a half at half.
func level[T int | float64](x T, half float64) float32 {
	return float32(float64(x) / (math.Abs(float64(x)) + half))
}

func oneIf(b bool) float32 {
	if b {
		return 1
	}
	return 0
}

// roughLog2 is exact at powers of two, and straight between them.
func roughLog2(x float64) float64 {
	fraction, exponent := math.Frexp(x)
	return float64(exponent-2) + float64(2*fraction)
}

// The network was fitted on boards within these bounds.
const (
	mostCells   = 500
	mostDensity = 0.45
	mostBits    = 100
)

// describePosition sets the inputs that every cell shares.
func (p *Player) describePosition() {
	l := &p.lookahead
	l.pockets.find(&p.frontier)
	l.leastRisk, l.layoutBits = p.lowestRisk(), mostBits
	if p.unknownCount < 2*mostBits {
		l.layoutBits = min(roughLog2(p.layoutCount()), mostBits)
	}
	var frontier doubt
	for _, part := range p.parts {
		for i := range part.boxes {
			frontier.add(part.boxes[i].risk, int(part.boxes[i].size))
		}
	}
	cells := min(p.unknownCount, mostCells)
	density := min(float64(p.minesLeft)/float64(p.unknownCount), mostDensity)
	l.position = [...]float32{
		1,
		float32(cells) / mostCells,
		level(cells, 30),
		float32(2 * density),
		float32(density * density * float64(cells) / 20),
		level(min(p.free.size, mostCells), 20),
		level(l.layoutBits, 16),
		level(min(p.fifties.total, 2), 1),
		level(min(len(l.pockets.list)-1, 4), 2),
		level(min(p.fifties.freeCorners, 4), 2),
		level(min(p.fifties.freeEdges, 100), 30),
		level(min(frontier.cells, 100), 25),
		level(min(frontier.evens, 24), 6),
		level(min(len(p.parts), 8), 3),
		float32(2 * min(l.leastRisk, 0.5)),
		level(min(p.spec.Area()-p.unknownCount, mostCells), 10),
	}
	l.positionSums = Sums{}
	fitted.Add(&l.positionSums, 0, l.position[:])
}

// describeCell sets the inputs for the cell that was probed.
func (p *Player) describeCell(s spot, f *forecast) {
	l := &p.lookahead
	risk, corners := 0.0, p.fifties.freeCorners
	if p.cells[s].state == unknown {
		risk = p.risk(s)
	}
	walls := 0
	for _, step := range &p.steps {
		if state := p.cells[s+step].state; state == outside || state == mine {
			walls++
		}
	}
	isFloating := p.cells[s].state == unknown && p.partOf[s] == nil
	if isFloating && p.cells[s].room() <= 3 {
		corners--
	}
	p.describeProbe(s, risk)
	home, elsewhere := p.pocketOfProbe(s), 1.0
	for i, pocket := range l.pockets.list {
		if int32(i) != home && pocket.least < 1 {
			elsewhere *= 1 - pocket.least
		}
	}
	sameness := 0.0
	for _, chance := range &f.chance {
		sameness += float64(chance * chance)
	}
	fifty, safety := p.fifties.chances[s], float32(1-risk)
	l.cell = [...]float32{
		float32(2 * min(risk, 0.6)),
		oneIf(risk == 0),
		oneIf(isFloating),
		float32(p.cells[s].room()) / 8,
		float32(walls) / 8,
		float32(p.free.size-l.free.size) / 8,
		min(2*fifty.inside/safety, 2),
		min(4*fifty.beside/safety, 2),
		float32(p.prospectOf(&p.grid, s).clear),
		float32(sameness),
		level(min(l.pockets.list[home].size, mostCells), 15),
		float32(max(elsewhere, 0.1)),
		oneIf(corners > 0),
		level(min(l.before.cells, 100), 12),
		oneIf(l.probe.low == l.probe.high),
		oneIf(isEven(risk)),
		min(max(8*fifty.tied/safety, -2), 3),
	}
	l.cellSums = l.positionSums
	fitted.Add(&l.cellSums, PositionInputs, l.cell[:])
}

// describeProbe notes the doubt around a cell before it is opened.
func (p *Player) describeProbe(s spot, risk float64) {
	l := &p.lookahead
	l.before, l.crampedBefore, l.cramps = doubt{}, crampedDoubt{}, l.cramps[:0]
	l.crampedBefore.add(risk, p.crampOf(s))
	for i := range l.probe.boxes {
		cells := l.probe.cellsOf(&l.probe.boxes[i])
		l.cramps = append(l.cramps, p.crampOf(cells...))
		l.before.add(p.risk(cells[0]), len(cells))
		l.crampedBefore.add(p.risk(cells[0]), l.cramps[i])
	}
}

// pocketOfProbe is the pocket that the number under s bears on.
func (p *Player) pocketOfProbe(s spot) int32 {
	if around := p.cells[s].around; around != 0 && p.cells[s].state != unknown {
		s = p.toward(s, around)
	}
	return p.lookahead.pockets.of(s)
}
