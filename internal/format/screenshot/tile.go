package screenshot

import "slices"

const (
	// tileSide is the number of samples along a cell, whatever its size.
	tileSide = 32
	// rimDepth is how many of them a bevel, a line or a gap may take.
	rimDepth = 4
)

// tile is the picture of one cell.
type tile [tileSide * tileSide]colour

func (r *raster) tile(cell Box) *tile {
	t := new(tile)
	r.sample(cell, tileSide, t[:])
	return t
}

// depth is how far a sample lies inside its tile.
func depth(x, y int) int { return min(x, y, tileSide-1-x, tileSide-1-y) }

// ground is the colour on which a glyph is drawn. Between the rim and the glyph runs
// a ring of just that colour: the innermost of those that are about as even as any.
func (t *tile) ground() colour {
	const first, rings = rimDepth - 1, rimDepth + 1
	var usual [rings]colour
	var unevenness [rings]float32
	ring := make([]colour, 0, 2*tileSide)
	for i := range rings {
		near, far := first+i, tileSide-1-first-i
		ring = ring[:0]
		for j := 0; near+j < far; j += 2 {
			ring = append(ring, t[near*tileSide+near+j], t[(near+j)*tileSide+far], t[far*tileSide+far-j], t[(far-j)*tileSide+near])
		}
		usual[i] = medianColour(ring)
		for _, c := range ring {
			unevenness[i] += c.distance(usual[i]) / float32(len(ring))
		}
	}
	i := rings - 1
	for unevenness[i] > 1.3*slices.Min(unevenness[:])+4 {
		i--
	}
	return usual[i]
}

// look is a tile without its glyph. It tells a cover from an open cell.
type look struct {
	ground colour
	rim    [4 * rimDepth]colour // each side's usual colour at each depth
}

func (t *tile) look() look {
	l := look{ground: t.ground()}
	for d := range rimDepth {
		var sides [4][tileSide/2 - rimDepth]colour
		for i := range sides[0] {
			along, far := rimDepth+2*i, tileSide-1-d
			sides[0][i], sides[1][i] = t[d*tileSide+along], t[far*tileSide+along]
			sides[2][i], sides[3][i] = t[along*tileSide+d], t[along*tileSide+far]
		}
		for i := range sides {
			l.rim[i*rimDepth+d] = medianColour(sides[i][:])
		}
	}
	return l
}

// distance weighs the ground and the rim alike. Light that falls unevenly on a board
// shifts both, so half of that shift is taken off the rim.
func (l *look) distance(m *look) float32 {
	var rim float32
	shift := l.ground.minus(m.ground)
	shift = colour{shift[0] / 2, shift[1] / 2, shift[2] / 2}
	for i, c := range l.rim {
		step := c.minus(m.rim[i]).minus(shift)
		rim += step.dot(step)
	}
	return (l.ground.distance(m.ground) + sqrt(rim/float32(len(l.rim)))) / 2
}

func medianColour(colours []colour) (c colour) {
	var counts [3][256]int32
	for _, one := range colours {
		for k, value := range one {
			counts[k][uint8(value+0.5)]++
		}
	}
	for k := range c {
		value := 0
		for seen := int(counts[k][0]); 2*seen < len(colours); seen += int(counts[k][value]) {
			value++
		}
		c[k] = float32(value)
	}
	return c
}

// quantile is the value that a share of the values lie below. It sorts them.
func quantile(values []float32, share float64) float32 {
	slices.Sort(values)
	return values[int(share*float64(len(values)-1)+0.5)]
}
