package solver

// maxSlack is the most by which the mines of all the parts together may vary
// for the total to be shared out exactly. The work grows as its square.
const maxSlack = 2500

// balance shares the mines that are left among the parts and the floating cells.
type balance struct {
	prefixes []wide // for each part, the layouts of the parts before it, by their mines
	rest     []wide // the layouts of the later parts and floating cells, by the mines before
	fewest   int    // the floating mines whose layouts weigh 1 in the total
}

// weigh sets the weights of the counted parts and the risk of the floating
// cells. It returns the weight of all layouts, which is zero if none fits. A
// part with only one possible number of mines does not add to that weight.
func (b *balance) weigh(parts []*Part, free *Floating, mines int) wide {
	prefixes, start := append(b.prefixes[:0], widen(1)), 0
	for _, p := range parts {
		mines -= p.Low
		if p.Low == p.High {
			p.weights[0] = 1
			continue
		}
		end := len(prefixes)
		for range end - start + p.High - p.Low {
			prefixes = append(prefixes, wide{})
		}
		for k, n := range p.Counts {
			if n == 0 {
				continue
			}
			count, target := widen(n), prefixes[end+k:]
			for t, before := range prefixes[start:end] {
				target[t] = target[t].plus(before.times(count))
			}
		}
		start = end
	}
	b.prefixes = prefixes

	total := b.weighFloating(prefixes[start:], free, mines)
	if total.isZero() {
		return total
	}
	rest := b.rest
	for i := len(parts) - 1; i >= 0; i-- {
		p := parts[i]
		if p.Low == p.High {
			continue
		}
		size := len(rest) - (p.High - p.Low)
		start -= size
		for k, n := range p.Counts {
			var sum wide
			if n != 0 {
				for t, before := range prefixes[start : start+size] {
					sum = sum.plus(before.times(rest[t+k]))
				}
			}
			p.weights[k] = sum.over(total)
		}
		if start == 0 {
			break
		}
		for t := range size {
			var sum wide
			for k, n := range p.Counts {
				sum = sum.plus(widen(n).times(rest[t+k]))
			}
			rest[t] = sum
		}
		rest = rest[:size]
	}
	return total
}

// weighFloating starts b.rest. The parts have layouts[t] ways to hold t of the mines.
func (b *balance) weighFloating(layouts []wide, free *Floating, mines int) (total wide) {
	b.rest = zeroed(b.rest, len(layouts))
	b.fewest = max(mines-len(layouts)+1, 0)
	var mined, empty wide
	ways := widen(1)
	for m := b.fewest; m <= min(mines, free.Size); m++ {
		b.rest[mines-m] = ways
		weight := ways.times(layouts[mines-m])
		total = total.plus(weight)
		mined = mined.plus(wide{float64(weight.value * float64(m)), weight.scale})
		empty = empty.plus(wide{float64(weight.value * float64(free.Size-m)), weight.scale})
		ways = ways.times(wide{value: float64(free.Size-m) / float64(m+1)})
	}
	free.canMine, free.canSafe, free.Risk = !mined.isZero(), !empty.isZero(), mined.over(mined.plus(empty))
	return total
}
