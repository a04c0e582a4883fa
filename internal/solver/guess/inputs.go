package guess

import (
	"math"

	"github.com/minesweeper/minesweeper/internal/solver"
)

// inputs holds the network's inputs: facts about a position, a cell that might be
// opened in it, and the position after one number. Each is about 0 to 1, and
// levels off, so that a board unlike any that was fitted looks like the nearest.
// A change to any of them needs new weights from tools/fit.
type inputs struct {
	position [PositionInputs]float32
	cell     [CellInputs]float32
	number   [NumberInputs]float32

	positionSums, cellSums Sums
	units                  Units

	pockets        pockets
	leastRisk      float64
	layoutBits     float64       // the logarithm of the number of layouts
	before         doubt         // in the probe's cells
	confinedBefore confinedDoubt // in those and the cell itself
	confinements   []confinement // by box of the probe
	safes          []spot
	proved         []spot // by the number
}

// The inputs that describe the position, in the order of their weights.
const (
	posConstant     = iota // always 1, in place of a bias
	posCellsLeft           // unknown cells
	posFewCellsLeft        // the same, finer near the end
	posDensity             // of mines among them
	posDifficulty          // the cells times the square of the density
	posFloatingCells
	posLayoutBits    // the logarithm of the number of layouts
	posLikelyFifties // the expected number of 50/50s
	posPockets
	posFreeCorners   // floating cells in a corner
	posFreeEdges     // floating cells along a wall
	posFrontierCells // unknown cells that touch a number
	posEvenCells     // those that are an even chance
	posParts
	posLeastRisk
	posSettledCells // open or proved

	PositionInputs // how many there are
)

// The inputs that describe the cell that might be opened, in the order of their weights.
const (
	cellRisk = iota
	cellIsSafe
	cellIsFloating
	cellRoom            // unknown neighbours
	cellWalls           // neighbours that are mines or off the board
	cellFloatingTouched // floating cells among it and its neighbours
	cellInFifty         // the chance that it is in a 50/50
	cellBesideFifty     // or an onlooker of one
	cellClearChance     // that its own neighbours are all safe
	cellSameness        // the chance that two tries would show one number
	cellPocketSize
	cellSafetyElsewhere // of one guess in each other pocket
	cellCornerLeft      // another free corner remains
	cellDoubtfulCells   // in the parts that it touches
	cellFixedMines      // their number of mines is known
	cellIsEven
	cellTiedToFifties // how much likelier 50/50s are with a mine in it

	CellInputs // how many there are
)

// The inputs that describe the position after one number, in the order of their weights.
const (
	afterAnySafe = iota
	afterSafeCells
	afterAnyLive // a safe cell can show more than one number
	afterTwoLive
	afterLiveCells
	afterAnyClears     // the chance that a safe cell clears its neighbours
	afterBestClear     // that of the likeliest one
	afterSafesFloating // their floating neighbours
	afterSafesOverlaps // the clues that they share cells with
	afterSafesNarrow   // large if they have few neighbours of their own
	afterSafesFull     // the expected number whose own neighbours are all mines
	afterFirstRisk     // of the safest next guess
	afterSecondRisk
	afterThirdRisk
	afterFirstClear // the chance that the safest clears its neighbours
	afterFirstOverlaps
	afterFirstFloating
	afterSecondProgress // the chance that the second proves a cell safe
	afterShortfall      // of the best promise, from 1
	afterForcedRisk     // of a guess, times the chance that one is needed
	afterLeastRisk
	afterLeastRiskNear // in the parts that the cell touches
	afterFloatingRisk
	afterFloatingMines // the change in their expected number
	afterProvedMines
	afterDoubtfulCells // the change in those near the cell
	afterVariance      // in their variance
	afterEvenCells     // in those that are an even chance
	afterEvenPairs     // boxes of two cells with one mine
	afterPocketLeft    // unknown cells in the cell's pocket
	afterLayoutBits
	afterChance        // the square root of the number's chance
	afterCrowding      // the cell's unknown neighbours, times its mines among them
	afterEnclosedDoubt // the change in each figure of confinedDoubt
	afterConfinedVariance
	afterConfinedMines
	afterAnyProgress  // the chance that a safe cell proves another
	afterFirstPair    // that the safest guess and another number prove a cell safe
	afterBestProgress // that of the likeliest safe cell

	NumberInputs // how many there are
)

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
func (p *Planner) describePosition() {
	l := &p.lookahead
	l.pockets.find(p.Frontier)
	l.leastRisk, l.layoutBits = p.LowestRisk(), mostBits
	if p.UnknownCount < 2*mostBits {
		l.layoutBits = min(roughLog2(p.LayoutCount()), mostBits)
	}
	var frontier doubt
	for _, part := range p.Parts {
		for i := range part.Boxes {
			frontier.add(part.Boxes[i].Risk, int(part.Boxes[i].Size))
		}
	}
	cells := min(p.UnknownCount, mostCells)
	density := min(float64(p.MinesLeft)/float64(p.UnknownCount), mostDensity)
	l.position = [...]float32{
		posConstant:      1,
		posCellsLeft:     float32(cells) / mostCells,
		posFewCellsLeft:  level(cells, 30),
		posDensity:       float32(2 * density),
		posDifficulty:    float32(density * density * float64(cells) / 20),
		posFloatingCells: level(min(p.Free.Size, mostCells), 20),
		posLayoutBits:    level(l.layoutBits, 16),
		posLikelyFifties: level(min(p.fifties.total, 2), 1),
		posPockets:       level(min(len(l.pockets.list)-1, 4), 2),
		posFreeCorners:   level(min(p.fifties.freeCorners, 4), 2),
		posFreeEdges:     level(min(p.fifties.freeEdges, 100), 30),
		posFrontierCells: level(min(frontier.cells, 100), 25),
		posEvenCells:     level(min(frontier.evens, 24), 6),
		posParts:         level(min(len(p.Parts), 8), 3),
		posLeastRisk:     float32(2 * min(l.leastRisk, 0.5)),
		posSettledCells:  level(min(p.Spec.Area()-p.UnknownCount, mostCells), 10),
	}
	l.positionSums = Sums{}
	fitted.Add(&l.positionSums, 0, l.position[:])
}

// describeCell sets the inputs for the cell that was probed.
func (p *Planner) describeCell(s spot, f *forecast) {
	l := &p.lookahead
	risk, corners := 0.0, p.fifties.freeCorners
	if p.Cells[s].State == solver.Unknown {
		risk = p.Risk(s)
	}
	walls := 0
	for _, step := range &p.Offsets {
		if state := p.Cells[s+step].State; state == solver.Outside || state == solver.Mine {
			walls++
		}
	}
	isFloating := p.Cells[s].State == solver.Unknown && p.PartOf[s] == nil
	if isFloating && p.Cells[s].Room() <= 3 {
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
		cellRisk:            float32(2 * min(risk, 0.6)),
		cellIsSafe:          oneIf(risk == 0),
		cellIsFloating:      oneIf(isFloating),
		cellRoom:            float32(p.Cells[s].Room()) / 8,
		cellWalls:           float32(walls) / 8,
		cellFloatingTouched: float32(p.Free.Size-l.Free.Size) / 8,
		cellInFifty:         min(2*fifty.inside/safety, 2),
		cellBesideFifty:     min(4*fifty.beside/safety, 2),
		cellClearChance:     float32(prospectOf(p.Frontier, &p.Odds, s).clear),
		cellSameness:        float32(sameness),
		cellPocketSize:      level(min(l.pockets.list[home].size, mostCells), 15),
		cellSafetyElsewhere: float32(max(elsewhere, 0.1)),
		cellCornerLeft:      oneIf(corners > 0),
		cellDoubtfulCells:   level(min(l.before.cells, 100), 12),
		cellFixedMines:      oneIf(l.Joined.Low == l.Joined.High),
		cellIsEven:          oneIf(solver.IsEven(risk)),
		cellTiedToFifties:   min(max(8*fifty.tied/safety, -2), 3),
	}
	l.cellSums = l.positionSums
	fitted.Add(&l.cellSums, PositionInputs, l.cell[:])
}

// describeProbe notes the doubt around a cell before it is opened.
func (p *Planner) describeProbe(s spot, risk float64) {
	l := &p.lookahead
	l.before, l.confinedBefore, l.confinements = doubt{}, confinedDoubt{}, l.confinements[:0]
	l.confinedBefore.add(risk, p.confinementOf(s))
	for i := range l.Joined.Boxes {
		cells := l.Joined.CellsOf(&l.Joined.Boxes[i])
		l.confinements = append(l.confinements, p.confinementOf(cells...))
		l.before.add(p.Risk(cells[0]), len(cells))
		l.confinedBefore.add(p.Risk(cells[0]), l.confinements[i])
	}
}

// pocketOfProbe is the pocket that the number under s bears on.
func (p *Planner) pocketOfProbe(s spot) int32 {
	if around := p.Cells[s].Around; around != 0 && p.Cells[s].State != solver.Unknown {
		s = p.Toward(s, around)
	}
	return p.lookahead.pockets.of(s)
}

// worth is the chance of winning from the position that suppose set up. It also
// reports whether play flows on from there.
func (p *Planner) worth(s spot, outcome int, chance float64) (worth float64, flowing bool) {
	l := &p.lookahead
	home := p.pocketOfProbe(s)
	after := p.sortBoxes(home)
	if after.least == 1 && (l.Free.Size == 0 || l.Free.Risk == 0 || l.Free.Risk == 1) {
		l.number = [NumberInputs]float32{}
		return 1, true
	}
	for _, cell := range l.proved {
		p.ToggleAround(cell)
	}
	safes := l.sumUpSafes(p.Frontier)
	var next nextGuess
	if safes.live < manySafes {
		next = l.findNextGuess(p.Frontier, after.safest[:after.count])
	}
	room := p.Cells[s].Room()
	for _, cell := range l.proved {
		p.ToggleAround(cell)
	}

	floatingRisk, denser := 0.5, 0.0
	if l.Free.Size > 0 {
		floatingRisk = min(l.Free.Risk, 0.5)
		denser = float64((l.Free.Risk - p.Free.Risk) * float64(l.Free.Size))
	}
	l.number = [...]float32{
		afterAnySafe:       oneIf(safes.count > 0),
		afterSafeCells:     level(safes.count, 2),
		afterAnyLive:       oneIf(safes.live > 0),
		afterTwoLive:       oneIf(safes.live > 1),
		afterLiveCells:     level(safes.live, 3),
		afterAnyClears:     float32(1 - safes.stall),
		afterBestClear:     float32(safes.bestClear),
		afterSafesFloating: level(safes.floating, 4),
		afterSafesOverlaps: level(safes.overlaps, 4),
		afterSafesNarrow:   level(safes.narrow, 1),
		afterSafesFull:     level(safes.full, 0.3),

		afterFirstRisk:      float32(2 * next.risks[0]),
		afterSecondRisk:     float32(2 * next.risks[1]),
		afterThirdRisk:      float32(2 * next.risks[2]),
		afterFirstClear:     float32(next.first.clear),
		afterFirstOverlaps:  level(next.first.overlaps, 3),
		afterFirstFloating:  level(next.first.floating, 3),
		afterSecondProgress: float32(next.secondProgress),
		afterShortfall:      float32(2 * next.shortfall),
		afterForcedRisk:     float32(4 * safes.fruitless * min(next.risks[0], floatingRisk)),

		afterLeastRisk:     float32(2 * min(after.least, floatingRisk)),
		afterLeastRiskNear: float32(2 * min(after.leastInProbe, 0.5)),
		afterFloatingRisk:  float32(2 * floatingRisk),
		afterFloatingMines: level(denser, 2),
		afterProvedMines:   level(after.mines, 2),
		afterDoubtfulCells: level(after.probe.cells-l.before.cells, 6),
		afterVariance:      level(after.probe.variance-l.before.variance, 1),
		afterEvenCells:     level(after.probe.evens-l.before.evens, 4),
		afterEvenPairs:     level(after.evenPairs, 2),
		afterPocketLeft:    level(max(min(l.pockets.list[home].size, mostCells)-1-len(l.proved), 0), 6),
		afterLayoutBits:    level(max(l.layoutBits+roughLog2(chance), 0), 8),
		afterChance:        float32(math.Sqrt(chance)),
		afterCrowding:      level(int(room), 3) * level(outcome, 1),

		afterEnclosedDoubt:    level(after.confined.enclosed-l.confinedBefore.enclosed, 0.7),
		afterConfinedVariance: level(after.confined.variance-l.confinedBefore.variance, 0.5),
		afterConfinedMines:    level(after.confined.mines-l.confinedBefore.mines, 0.7),
		afterAnyProgress:      float32(1 - safes.fruitless),
		afterFirstPair:        float32(next.first.pair),
		afterBestProgress:     float32(safes.bestProgress),
	}
	sums := l.cellSums
	fitted.Add(&sums, PositionInputs+CellInputs, l.number[:])
	return fitted.Worth(&sums, &l.units), safes.live == manySafes
}

// doubt sums up some cells that could be safe or mines.
type doubt struct {
	cells, evens    int // evens are as likely one as the other
	mines, variance float64
}

func (d *doubt) add(risk float64, cells int) {
	mines := float64(risk * float64(cells))
	d.cells, d.mines, d.variance = d.cells+cells, d.mines+mines, d.variance+float64(mines*(1-risk))
	if solver.IsEven(risk) {
		d.evens += cells
	}
}

// confinement is how hard some cells will be to settle later, for lack of covered neighbours.
type confinement struct {
	enclosed float64 // the cells with no floating neighbour
	tight    float64 // larger the fewer unknown neighbours they have
}

func (p *Planner) confinementOf(cells ...spot) (c confinement) {
	for _, s := range cells {
		around := p.Cells[s].Around
		c.tight += 4 / float64(4+int(p.Cells[s].Room())*int(p.Cells[s].Room()))
		for around != 0 && p.PartOf[p.Toward(s, around)] != nil {
			around &= around - 1
		}
		if around == 0 {
			c.enclosed++
		}
	}
	return c
}

// confinedDoubt is doubt, with each cell weighed by its confinement.
type confinedDoubt struct{ enclosed, variance, mines float64 }

func (d *confinedDoubt) add(risk float64, c confinement) {
	variance := float64(risk * (1 - risk))
	d.enclosed += float64(variance * c.enclosed)
	d.variance += float64(variance * c.tight)
	d.mines += float64(risk * c.tight)
}
