package screenshot

import (
	"cmp"
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

const (
	// leastChance is what a symbol needs to be proposed for a group.
	leastChance = 0.05
	// leastMarkChance takes its place among the things on a covered cell, on which no proof depends.
	leastMarkChance = 0.2
	// mostGroups is more than any board has kinds of glyph, however worn.
	mostGroups = 400
)

// group is the cells that show one glyph. Naming them together outvotes the noise
// on any one.
type group struct {
	first   *glyph
	members []int   // indexes of cells
	votes   Chances // the sum of the members' logarithms
}

// groupGlyphs returns false for a clutter that cannot be a board.
func groupGlyphs(cells []*cell) (groups []*group, ok bool) {
	unsure := 0
	for i, c := range cells {
		chances := c.chances
		if slices.Max(chances[:]) < 0.5 {
			unsure++
		}
		if chances[board.Hidden] > sure {
			continue
		}
		n := slices.IndexFunc(groups, func(g *group) bool { return chances[g.likeliest()] >= leastChance && g.first.resembles(c.glyph) })
		if n < 0 {
			n, groups = len(groups), append(groups, &group{first: c.glyph})
		}
		if len(groups) > mostGroups {
			return nil, false
		}
		groups[n].members = append(groups[n].members, i)
		for k, chance := range chances {
			groups[n].votes[k] += float32(math.Log(float64(chance) + 1e-6))
		}
	}
	return groups, unsure <= len(cells)/8
}

func (g *glyph) hasInkOf(h *glyph) bool { return g.ink.distance(h.ink) <= 0.3*sqrt(g.ink.dot(g.ink)) }

func (g *glyph) resembles(h *glyph) bool {
	if !g.hasInkOf(h) {
		return false
	}
	var apart, size float32
	for i, a := range g.features[:shapeSide*shapeSide] {
		b := h.features[i]
		apart, size = apart+(a-b)*(a-b), size+a*a+b*b
	}
	return apart < 0.07*size
}

func (g *group) likeliest() board.Cell {
	return board.Cell(slices.Index(g.votes[:], slices.Max(g.votes[:])))
}

// symbols lists what the group may be, the likeliest first.
func (g *group) symbols() (symbols []board.Cell) {
	for k, votes := range g.votes {
		least := leastChance
		if !board.Cell(k).IsNumber() && !g.likeliest().IsNumber() {
			least = leastMarkChance
		}
		if math.Exp(float64(votes-g.votes[g.likeliest()])/float64(len(g.members))) >= least {
			symbols = append(symbols, board.Cell(k))
		}
	}
	slices.SortFunc(symbols, func(a, b board.Cell) int { return cmp.Compare(g.votes[b], g.votes[a]) })
	return symbols
}

// The most ways to name the groups that are worth checking, and the most cells in them all.
const mostNamings, mostNamedCells = 200, 200_000

// proposeNamings returns a view for each way to name the groups, the likeliest
// first, with every blank Hidden. If they are too many it returns only the first,
// and the index of a cell that is unclear; otherwise that is -1.
func proposeNamings(empty board.View, groups []*group) (views []board.View, unclear int) {
	name := func(v board.View, g *group, symbol board.Cell) {
		for _, i := range g.members {
			v.Cells[i] = symbol
		}
	}
	for _, g := range groups {
		name(empty, g, g.likeliest())
	}
	views = []board.View{empty}
	for _, g := range groups {
		symbols := g.symbols()
		if len(views)*len(symbols) > min(mostNamings, 2+mostNamedCells/empty.Area()) {
			return views[:1], g.members[0]
		}
		before := views
		for _, symbol := range symbols[1:] {
			for _, v := range before {
				v.Cells = slices.Clone(v.Cells)
				name(v, g, symbol)
				views = append(views, v)
			}
		}
	}
	return views, -1
}
