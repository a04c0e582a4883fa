package solver

// prospect is a rough idea of what opening a cell would bring, from its own
// neighbours: those that do not make up the whole of a clue, and so add an
// unknown amount to its number. With none, the cell is dead.
type prospect struct {
	own, floating int     // neighbours
	overlaps      int     // clues that share a neighbour
	clear, full   float64 // the chances that its own neighbours are all safe, or all mines
	pair          float64 // the chance that its number and one other prove a cell safe
}

func (v prospect) live() bool { return v.own > 0 }

// progress is roughly the chance that the cell's number proves another safe.
func (v prospect) progress() float64 { return min(v.clear+v.pair, 1) }

func (o *odds) prospectOf(g *grid, s spot) (v prospect) {
	ring := g.cells[s].ring()
	own := ring
	var buf [24]patch
	partial := buf[:0]
	for near := g.cluesNear(s) &^ middle; near != 0; near &= near - 1 {
		switch cells := patchAround(g.cells[g.first(s, near)].around, near) &^ middle; {
		case cells&ring == 0:
			continue
		case cells&^own == 0:
			own &^= cells
		default:
			partial = append(partial, cells)
		}
		v.overlaps++
	}
	if v.own = int(own.size()); own == 0 {
		return v
	}
	v.clear, v.full = 1, 1
	for rest := own; rest != 0; rest &= rest - 1 {
		risk := o.risks[g.first(s, rest)]
		if risk == afloat {
			risk = o.free.risk
			v.floating++
		}
		v.clear, v.full = float64(v.clear*(1-risk)), float64(v.full*risk)
	}
	for _, clue := range partial {
		if clue&own != 0 {
			v.pair = max(v.pair, o.pairChance(g, s, own&^clue, clue&^own))
		}
	}
	return v
}

// pairChance is roughly the chance that, of two overlapping numbers, the cells
// of one alone are all mines and those of the other alone, if any, all safe.
func (o *odds) pairChance(g *grid, centre spot, ours, theirs patch) float64 {
	if ours.size() > 2 && theirs.size() > 1 {
		return 0
	}
	theirMines, empty, full := 0.0, 1.0, 1.0
	for rest := theirs; rest != 0; rest &= rest - 1 {
		theirMines += o.risk(g.first(centre, rest))
	}
	for rest := ours; rest != 0; rest &= rest - 1 {
		risk := o.risk(g.first(centre, rest))
		empty, full = float64(empty*(1-risk)), float64(full*risk)
	}
	chance := float64(full * max(1-theirMines, 0))
	if ours != 0 && theirs.size() == 1 {
		chance += float64(empty * theirMines)
	}
	return chance
}
