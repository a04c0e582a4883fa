package solver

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

const mainland = -1 // in numberOf: reached, and in no pocket

func (k *pockets) of(s spot) int32 { return max(k.numberOf[s], 0) }

// find needs the odds.
func (k *pockets) find(f *frontier) {
	k.numberOf = zeroed(k.numberOf, len(f.cells))
	k.list = append(k.list[:0], pocket{size: f.unknownCount, least: 1})
	for _, p := range f.parts {
		if k.numberOf[p.cells[0]] == 0 {
			k.flood(f, p)
		}
		home := &k.list[k.of(p.cells[0])]
		for i := range p.boxes {
			home.least = min(home.least, p.boxes[i].risk)
		}
	}
	if k.list[0].size > 0 && f.free.size > 0 {
		k.list[0].least = min(k.list[0].least, f.free.risk)
	}
}

// flood numbers the cells that are joined to a part, by touching or through a clue.
func (k *pockets) flood(f *frontier, start *part) {
	number, reached, walled := int32(len(k.list)), k.reached[:0], true
	reach := func(s spot) {
		cells := []spot{s}
		if p := f.partOf[s]; p != nil {
			cells = p.cells
		}
		for _, cell := range cells {
			k.numberOf[cell] = number
		}
		reached = append(reached, cells...)
	}
	reach(start.cells[0])
	for i := 0; i < len(reached) && walled; i++ {
		for around := f.cells[reached[i]].around; around != 0; around &= around - 1 {
			switch n := f.toward(reached[i], around); k.numberOf[n] {
			case 0:
				reach(n)
			case mainland:
				walled = false
			}
		}
		walled = walled && len(reached) <= largestPocket
	}
	if k.reached = reached; walled {
		k.list = append(k.list, pocket{size: len(reached), least: 1})
		k.list[0].size -= len(reached)
		return
	}
	for _, s := range reached {
		k.numberOf[s] = mainland
	}
}
