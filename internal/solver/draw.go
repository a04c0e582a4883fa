package solver

import "github.com/minesweeper/minesweeper/internal/board"

// Random is where a draw takes its chances from.
type Random interface {
	Uint64() uint64
	Below(n int) int
}

// DrawSafe draws a layout uniformly from those that fit v and have no mine in
// some of its covered cells. It is zero if there is none, or the position is too
// tangled to count.
func DrawSafe(v board.View, cells []int, random Random) board.Layout {
	f := NewFrontier(v.Spec)
	f.load(v)
	for _, index := range cells {
		f.settle(f.SpotOf(index), Safe)
	}
	return f.draw(random)
}

// DrawMined is DrawSafe for the layouts with at least one mine in the cells,
// which are one cell or neighbours of one number.
func DrawMined(v board.View, cells []int, random Random) board.Layout {
	f := NewFrontier(v.Spec)
	f.load(v)
	if !f.countExactly() {
		return board.Layout{}
	}
	var doubtful []Spot
	for _, index := range cells {
		switch s := f.SpotOf(index); f.Cells[s].State {
		case Mine:
			return f.draw(random)
		case Unknown:
			doubtful = append(doubtful, s)
		default:
		}
	}
	if len(doubtful) == 0 {
		return board.Layout{}
	}

	// Each layout has one of the cells as its first mine among them.
	chances := make([]wide, len(doubtful))
	for i := range doubtful {
		chances[i] = widen(f.ChanceOf(doubtful[i:i+1], doubtful[:i]))
	}
	first := pick(chances, random)
	f.settleAll(doubtful[:first], Safe)
	f.settle(doubtful[first], Mine)
	return f.draw(random)
}

// countExactly works out the odds anew, and reports whether they are exact.
func (f *Frontier) countExactly() bool {
	f.Budget, f.HasOdds = PositionSteps, false
	return f.Solve() && f.Exact
}

// draw goes back through the counts that gave the odds, and makes each choice in
// proportion to the layouts that it leaves.
func (f *Frontier) draw(random Random) board.Layout {
	if !f.countExactly() {
		return board.Layout{}
	}
	layout := board.NewLayout(f.Spec.Size)
	for _, index := range f.proved().Mines {
		layout.Mines.Set(index)
	}
	scatter := func(cells []Spot, mines int) {
		for i, s := range cells {
			if random.Below(len(cells)-i) < mines {
				layout.Mines.Set(f.IndexOf(s))
				mines--
			}
		}
	}

	shares, floatingMines := f.balance.drawShares(f.Parts, f.Free, f.MinesLeft, random)
	for i, p := range f.Parts {
		for b, mines := range p.drawPath(shares[i], random) {
			scatter(p.CellsOf(&p.Boxes[b]), mines)
		}
	}
	scatter(f.appendFloating(nil), floatingMines)
	return layout
}

// drawShares shares the mines among the parts that were last weighed, and the
// floating cells.
func (b *balance) drawShares(parts []*Part, free Floating, mines int, random Random) (shares []int, floatingMines int) {
	shares, size := make([]int, len(parts)), 1
	for i, p := range parts {
		shares[i] = p.Low
		mines -= p.Low
		size += p.High - p.Low
	}
	start := len(b.prefixes) - size
	b.weighFloating(b.prefixes[start:], &free, mines)
	weights := make([]wide, size)
	for t := range weights {
		weights[t] = b.prefixes[start+t].times(b.rest[t])
	}
	extra := pick(weights, random) // what the parts hold beyond their fewest
	floatingMines = mines - extra

	for i := len(parts) - 1; i >= 0; i-- {
		p := parts[i]
		if p.Low == p.High {
			continue
		}
		size -= p.High - p.Low
		start -= size
		weights = zeroed(weights, len(p.Counts))
		for k := max(extra-size+1, 0); k <= min(extra, p.High-p.Low); k++ {
			weights[k] = b.prefixes[start+extra-k].times(widen(p.Counts[k]))
		}
		k := pick(weights, random)
		shares[i] += k
		extra -= k
	}
	return shares, floatingMines
}

// drawPath returns the mines in each box, for a layout of the part with so many in all.
func (p *Part) drawPath(mines int, random Random) []int {
	held, at := make([]int, len(p.Boxes)), p.ends[0]
	var weights []wide
	for b := len(p.Boxes) - 1; b >= 0; b-- {
		edges := p.edgesOf(b)
		weights = zeroed(weights, len(edges))
		for i, e := range edges {
			from, before := p.nodes[e.from], int32(mines)-int32(e.mines)
			if e.to == at && from.low <= before && before <= from.high {
				weights[i] = widen(p.forward[from.start+before-from.low] * float64(e.ways))
			}
		}
		e := edges[pick(weights, random)]
		held[b], at = int(e.mines), e.from
		mines -= held[b]
	}
	return held
}

// pick chooses an index in proportion to its weight, and never one that has none.
func pick(weights []wide, random Random) (chosen int) {
	var total wide
	for _, w := range weights {
		total = total.plus(w)
	}
	left := float64(float64(random.Uint64()>>11) * 0x1p-53)
	for i, w := range weights {
		if left >= 0 && !w.isZero() {
			chosen, left = i, left-w.over(total)
		}
	}
	return chosen
}
