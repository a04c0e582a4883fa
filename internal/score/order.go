package score

import (
	"cmp"
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// Order is the figure that makes one win better than another.
type Order uint8

// The orders.
const (
	ByTime       Order = iota
	BySpeed            // 3BV/s
	ByEfficiency       // 3BV over clicks
	BySTNB
)

// OrderNames lists the orders' names, in the order of their values.
func OrderNames() []string { return []string{"time", "speed", "efficiency", "stnb"} }

// Figure is the order's figure of a win on a board. A time is in seconds.
func (o Order) Figure(spec board.Spec, win Time) (figure float64, defined bool) {
	p := win.Performance()
	p.Spec = spec
	switch o {
	case BySpeed:
		return p.BBBVPerSecond()
	case ByEfficiency:
		return p.Efficiency()
	case BySTNB:
		return p.STNB()
	default:
		return p.seconds(), true
	}
}

// merit is higher for a better win, and lowest where the figure is undefined.
func (o Order) merit(spec board.Spec, win Time) float64 {
	switch figure, defined := o.Figure(spec, win); {
	case !defined:
		return math.Inf(-1)
	case o == ByTime:
		return -figure
	default:
		return figure
	}
}

// Sort puts the best win first. A tie goes to the faster, and then to the one
// that came first. win gives an item's board and time.
func Sort[Item any](items []Item, by Order, win func(Item) (board.Spec, Time)) []Item {
	type key struct {
		merit     float64
		elapsedMS int64
		index     int
	}
	keys := make([]key, len(items))
	for i, item := range items {
		spec, time := win(item)
		keys[i] = key{by.merit(spec, time), time.ElapsedMS, i}
	}
	slices.SortFunc(keys, func(a, b key) int {
		return cmp.Or(cmp.Compare(b.merit, a.merit), cmp.Compare(a.elapsedMS, b.elapsedMS), a.index-b.index)
	})
	sorted := make([]Item, len(items))
	for i, k := range keys {
		sorted[i] = items[k.index]
	}
	return sorted
}

// Records picks, from a board's wins in the order in which they ended, each
// that beat all before it. To equal a record is not to beat it.
func (o Order) Records(spec board.Spec, wins []Time) []Time {
	records, best := []Time{}, math.Inf(-1)
	for _, win := range wins {
		if merit := o.merit(spec, win); merit > best {
			records, best = append(records, win), merit
		}
	}
	return records
}
