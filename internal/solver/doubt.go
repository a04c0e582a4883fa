package solver

import "math"

// doubt sums up some cells that could be safe or mines.
type doubt struct {
	cells, evens    int // evens are as likely one as the other
	mines, variance float64
}

func (d *doubt) add(risk float64, cells int) {
	mines := float64(risk * float64(cells))
	d.cells, d.mines, d.variance = d.cells+cells, d.mines+mines, d.variance+float64(mines*(1-risk))
	if isEven(risk) {
		d.evens += cells
	}
}

// cramp is how hard some cells will be to settle later, for want of covered neighbours.
type cramp struct {
	enclosed float64 // the cells with no floating neighbour
	tight    float64 // larger the fewer unknown neighbours they have
}

func (f *frontier) crampOf(cells ...spot) (c cramp) {
	for _, s := range cells {
		around := f.cells[s].around
		c.tight += 4 / float64(4+int(f.cells[s].room())*int(f.cells[s].room()))
		for around != 0 && f.partOf[f.toward(s, around)] != nil {
			around &= around - 1
		}
		if around == 0 {
			c.enclosed++
		}
	}
	return c
}

// crampedDoubt is doubt, with each cell weighed by its cramp.
type crampedDoubt struct{ enclosed, variance, mines float64 }

func (d *crampedDoubt) add(risk float64, c cramp) {
	variance := float64(risk * (1 - risk))
	d.enclosed += float64(variance * c.enclosed)
	d.variance += float64(variance * c.tight)
	d.mines += float64(risk * c.tight)
}

func isEven(risk float64) bool { return math.Abs(risk-0.5) < 1e-9 }
