package solver

import "github.com/minesweeper/minesweeper/internal/board"

// Strategy is a way of guessing when no cell is provably safe.
type Strategy uint8

// The strategies.
const (
	Best   Strategy = iota // looks ahead, and searches endgames, for the best chance of winning
	Safest                 // opens the cell least likely to be a mine
	Fast                   // is Best with a short look ahead
)

// StrategyNames lists the strategies' names, in the order of their values.
func StrategyNames() []string { return []string{"best", "safest", "fast"} }

func (s Strategy) String() string { return StrategyNames()[s] }

// FirstMove is the best cell to open first: a corner, which is the likeliest to
// show a zero; or, where a zero is promised, a cell that has room to spread.
func FirstMove(spec board.Spec, rule board.FirstClick) board.Point {
	if rule != board.Opening {
		return board.Point{Row: 1, Col: 1}
	}
	inset := 4
	if spec.Mines*100 < spec.Area()*18 {
		inset = 3
	}
	return board.Point{Row: min(inset, (spec.Rows+1)/2), Col: min(inset, (spec.Cols+1)/2)}
}

// Player follows one game at a time, and keeps what it has worked out from move
// to move. It is not safe for concurrent use.
type Player struct {
	frontier
	strategy Strategy
	effort   effort
	followed bool // some of what it knows was worked out in an earlier position

	earlyGuesses map[earlyPosition]spot
	candidates   []candidate
	fifties      fifties
	chain        []spot // see isTrueFifty
	lookahead    lookahead
	endgame      endgame
	imagination  imagination
}

// NewPlayer returns a Player at the start of a game.
func NewPlayer(spec board.Spec, strategy Strategy) *Player {
	p := &Player{strategy: strategy, effort: bestEffort, earlyGuesses: map[earlyPosition]spot{}}
	if strategy == Fast {
		p.effort = fastEffort
	}
	p.init(newGrid(spec))
	return p
}

// Reset starts another game of the same spec. The Player keeps its memory, and
// plays just as a new one would.
func (p *Player) Reset() {
	p.reset()
	p.followed = false
}

// Opened tells the Player the number of a cell that opened. It must hear of
// every such cell; hearing of one twice does no harm.
func (p *Player) Opened(index, number int) {
	p.open(p.spotOf(index), number)
	p.hasOdds, p.followed = false, true
}

// Choice is a cell to reveal.
type Choice struct {
	Index       int     // -1 if every safe cell is open, or no layout fits
	Certain     bool    // proved safe
	Probability float64 // of a mine
}

// Next chooses a covered cell: a safe one if any can be proved so, else a guess.
// The guess depends on the position alone, not on the moves that led to it.
func (p *Player) Next() Choice {
	if !p.hasSafe() {
		p.budget = positionSteps
		p.solve(p.hasSafe)
	}
	if p.strained && p.followed && !p.broken && !p.hasSafe() {
		p.startAfresh()
	}
	if s := p.safeCell(); s != 0 && !p.broken {
		return Choice{Index: p.indexOf(s), Certain: true}
	}
	if p.broken || p.unknownCount == 0 {
		return Choice{Index: -1}
	}
	s := p.guess()
	return Choice{Index: p.indexOf(s), Probability: unproved(p.risk(s))}
}

// startAfresh forgets all but the numbers, and solves the position as a hint
// does. Near the limits, what can be proved and counted depends on what was known before.
func (p *Player) startAfresh() {
	v := board.NewView(p.spec)
	for i := range v.Cells {
		if s := p.spotOf(i); p.cells[s].state == open {
			v.Cells[i] = board.Cell(p.numberAt(s))
		}
	}
	p.Reset()
	p.load(v)
	p.budget, p.strained = positionSteps, true
	p.solve(never)
}

// numberAt is the number that an open cell shows.
func (g *grid) numberAt(s spot) int8 {
	number := g.cells[s].need
	for _, step := range &g.steps {
		if g.cells[s+step].state == mine {
			number++
		}
	}
	return number
}

func (g *grid) hasSafe() bool { return g.safeCell() != 0 }
