package guess

import "github.com/minesweeper/minesweeper/internal/solver"

// A pocket is a small group of unknown cells that is walled off from the rest.
// Progress elsewhere does nothing for it, so it needs a guess of its own.
type pocket struct {
	size  int
	least float64 // risk
}

// largestPocket is the most cells in a pocket.
const largestPocket = 60

// pockets sorts the unknown cells into pockets. Number 0 stands for all the other cells.
type pockets struct {
	list     []pocket
	numberOf []int32 // by spot
	reached  []spot
}

const notWalledOff = -1 // in numberOf: reached, and in no pocket

func (k *pockets) of(s spot) int32 { return max(k.numberOf[s], 0) }

// find needs the odds.
func (k *pockets) find(f *solver.Frontier) {
	k.numberOf = append(k.numberOf[:0], make([]int32, len(f.Cells))...)
	k.list = append(k.list[:0], pocket{size: f.UnknownCount, least: 1})
	for _, p := range f.Parts {
		if k.numberOf[p.Cells[0]] == 0 {
			k.flood(f, p)
		}
		home := &k.list[k.of(p.Cells[0])]
		for i := range p.Boxes {
			home.least = min(home.least, p.Boxes[i].Risk)
		}
	}
	if k.list[0].size > 0 && f.Free.Size > 0 {
		k.list[0].least = min(k.list[0].least, f.Free.Risk)
	}
}

// flood numbers the cells that are joined to a part, by touching or through a clue.
func (k *pockets) flood(f *solver.Frontier, start *solver.Part) {
	number, reached, walled := int32(len(k.list)), k.reached[:0], true
	reach := func(s spot) {
		cells := []spot{s}
		if p := f.PartOf[s]; p != nil {
			cells = p.Cells
		}
		for _, cell := range cells {
			k.numberOf[cell] = number
		}
		reached = append(reached, cells...)
	}
	reach(start.Cells[0])
	for i := 0; i < len(reached) && walled; i++ {
		for around := f.Cells[reached[i]].Around; around != 0; around &= around - 1 {
			switch n := f.Toward(reached[i], around); k.numberOf[n] {
			case 0:
				reach(n)
			case notWalledOff:
				walled = false
			}
		}
		walled = walled && len(reached) <= largestPocket
	}
	k.reached = reached
	if walled {
		k.list = append(k.list, pocket{size: len(reached), least: 1})
		k.list[0].size -= len(reached)
		return
	}
	for _, s := range reached {
		k.numberOf[s] = notWalledOff
	}
}
