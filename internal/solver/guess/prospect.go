package guess

import "github.com/minesweeper/minesweeper/internal/solver"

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

func prospectOf(f *solver.Frontier, o *solver.Odds, s spot) (v prospect) {
	var buf [24]solver.Patch
	own, overlaps, partial := f.OwnNeighbours(s, buf[:0])
	v.own, v.overlaps = int(own.Size()), overlaps
	if own == 0 {
		return v
	}
	v.clear, v.full = 1, 1
	for rest := own; rest != 0; rest &= rest - 1 {
		cell := f.First(s, rest)
		risk := o.Risk(cell)
		if o.IsFloating(cell) {
			v.floating++
		}
		v.clear, v.full = float64(v.clear*(1-risk)), float64(v.full*risk)
	}
	for _, clue := range partial {
		if clue&own != 0 {
			v.pair = max(v.pair, pairChance(f, o, s, own&^clue, clue&^own))
		}
	}
	return v
}

// pairChance is roughly the chance that, of two overlapping numbers, the cells
// of one alone are all mines and those of the other alone, if any, all safe.
func pairChance(f *solver.Frontier, o *solver.Odds, centre spot, ours, theirs solver.Patch) float64 {
	if ours.Size() > 2 && theirs.Size() > 1 {
		return 0
	}
	theirMines, empty, full := 0.0, 1.0, 1.0
	for rest := theirs; rest != 0; rest &= rest - 1 {
		theirMines += o.Risk(f.First(centre, rest))
	}
	for rest := ours; rest != 0; rest &= rest - 1 {
		risk := o.Risk(f.First(centre, rest))
		empty, full = float64(empty*(1-risk)), float64(full*risk)
	}
	chance := float64(full * max(1-theirMines, 0))
	if ours != 0 && theirs.Size() == 1 {
		chance += float64(empty * theirMines)
	}
	return chance
}
