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
