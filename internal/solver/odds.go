package solver

// odds holds the chance of a mine in each unknown cell.
type odds struct {
	risks []float64 // by spot; afloat for a floating cell
	free  floating
}

const afloat = -1

// floating is the unknown cells that touch no number. They share a risk.
type floating struct {
	size             int
	canMine, canSafe bool
	risk             float64
}

func (o *odds) risk(s spot) float64 {
	if risk := o.risks[s]; risk != afloat {
		return risk
	}
	return o.free.risk
}

// note copies the risks of a part's boxes to its cells.
func (o *odds) note(p *part) {
	for i := range p.boxes {
		b := &p.boxes[i]
		for _, s := range p.cellsOf(b) {
			o.risks[s] = b.risk
		}
	}
}

// unproved keeps a risk off 0 and 1, which are for proofs.
func unproved(risk float64) float64 { return min(max(risk, 0x1p-600), 1-0x1p-53) }

// doubtful returns the cells of a patch that could be either safe or a mine.
func (o *odds) doubtful(g *grid, centre spot, p patch) patch {
	for rest := p; rest != 0; rest &= rest - 1 {
		if risk := o.risk(g.first(centre, rest)); risk == 0 || risk == 1 {
			p &^= rest & -rest
		}
	}
	return p
}

// clearChance is roughly the chance that the number under s would at once clear
// some of its neighbours. Those that make up the whole of a clue add a known
// amount to it, so only the others have to be empty. If there are no others, s
// is dead: it has only one number to show, and opening it teaches nothing.
func (o *odds) clearChance(g *grid, s spot) (chance float64, live bool) {
	rest := o.doubtful(g, s, g.cells[s].ring())
	for near := g.cluesNear(s); near != 0; near &= near - 1 {
		cells := patchAround(g.cells[g.first(s, near)].around, near) &^ middle
		if cells&rest != 0 && !o.anyDoubtful(g, s, cells&^rest) {
			rest &^= cells
		}
	}
	if rest == 0 {
		return 0, false
	}
	for chance = 1; rest != 0; rest &= rest - 1 {
		chance *= 1 - o.risk(g.first(s, rest))
	}
	return chance, true
}

func (o *odds) anyDoubtful(g *grid, centre spot, p patch) bool {
	for ; p != 0; p &= p - 1 {
		if risk := o.risk(g.first(centre, p)); risk != 0 && risk != 1 {
			return true
		}
	}
	return false
}
