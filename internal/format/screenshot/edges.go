package screenshot

import (
	"cmp"
	"math"
	"slices"
)

// A direction is one of the two in which cells repeat.
const (
	across = iota // its lines are upright
	down
)

const (
	// stripWidth is over how many pixels an edge is averaged, along its length.
	stripWidth = 4
	// faintestEdge is the least contrast that can part two cells.
	faintestEdge = 4
)

// edges holds the contrast that is met in going one direction over a picture, strip
// by strip. Working in strips drowns noise, and keeps only straight edges.
type edges [][]uint8

func (r *raster) edges(direction int) edges {
	e := make(edges, r.extent(1-direction)/stripWidth)
	for i := range e {
		e[i] = r.strip(direction, i*stripWidth, (i+1)*stripWidth)
	}
	return e
}

func (r *raster) extent(direction int) int { return [2]int{r.width, r.height}[direction] }

// strip is the contrast at each pixel of the band between two rows, or two columns.
func (r *raster) strip(direction, from, to int) []uint8 {
	steps := [2]int{1, r.width}
	contrast := make([]uint8, r.extent(direction))
	share := 1 / float32(to-from)
	var before, here colour
	for i := range contrast {
		var luma, blue, red int
		for j := from; j < to; j++ {
			p := &r.pixels[i*steps[direction]+j*steps[1-direction]]
			luma, blue, red = luma+int(p[0]), blue+int(p[1]), red+int(p[2])
		}
		after := colour{float32(luma), float32(blue), float32(red)}
		if i >= 2 && after != before {
			contrast[i-1] = uint8(min(share*after.distance(before), 255))
		}
		before, here = here, after
	}
	return contrast
}

// throughout is the contrast of the edges that run all the way between two places.
func (e edges) throughout(from, to float64) []uint8 {
	first := min(max(int(from/stripWidth+0.5), 0), len(e)-1)
	end := min(max(int(to/stripWidth+0.5), first+1), len(e))
	least := slices.Clone(e[first])
	for _, strip := range e[first+1 : end] {
		for i, contrast := range strip {
			least[i] = uint8(min(int(least[i]), int(contrast))) // as ints, it needs no branch
		}
	}
	return least
}

// weight makes a faint edge count for nearly as much as a bold one.
func weight(contrast uint8) float32 {
	c := float32(contrast)
	return c * c / (c*c + 36)
}

// pitches returns the few whole distances at which edges repeat most, best first.
func (e edges) pitches(least, most int) []int {
	const reach, few = 3, 3
	repeats := make([]float32, most+reach+1)
	for i := 0; i+2 < len(e); i += 2 {
		long := e.throughout(float64(i*stripWidth), float64((i+2)*stripWidth))
		weights := make([]float32, len(long)+len(repeats))
		for x, contrast := range long {
			weights[x] = weight(contrast)
		}
		for x, contrast := range long {
			if contrast < faintestEdge {
				continue
			}
			for lag := least - reach; lag < len(repeats); lag++ {
				repeats[lag] += weights[x] * weights[x+lag]
			}
		}
	}
	var peaks []int
	for lag := least; lag <= most; lag++ {
		if repeats[lag] > repeats[lag-1] && repeats[lag] >= repeats[lag+1] {
			peaks = append(peaks, lag)
		}
	}
	height := func(lag int) float32 {
		return repeats[lag] - max(slices.Min(repeats[lag-reach:lag]), slices.Min(repeats[lag:lag+reach+1]))
	}
	slices.SortFunc(peaks, func(a, b int) int { return cmp.Compare(height(b), height(a)) })
	return peaks[:min(len(peaks), few)]
}

// ruling is evenly spaced lines, numbered from the one at start.
type ruling struct{ start, pitch float64 }

func (r ruling) line(n int) float64 { return r.start + float64(n)*r.pitch }

// ruling finds the lines, about a pitch apart, on which most long edges lie.
func (e edges) ruling(pitch int) (best ruling) {
	profile := make([]float32, len(e[0]))
	length := 0.65 * float64(pitch)
	for from := 0.0; from+length <= float64(len(e)*stripWidth); from += length / 2 {
		long := e.throughout(from, from+length)
		for x, contrast := range long {
			// Where tiles are chequered, an edge may come again only after two cells.
			for again := x + pitch; contrast >= faintestEdge && again <= x+2*pitch && again+1 < len(long); again += pitch {
				paired := weight(min(contrast, max(long[again-1], long[again], long[again+1])))
				profile[x] += paired
				profile[again] += paired
			}
		}
	}
	profile = blurred(profile, 1+pitch/8)
	size, most := float64(len(profile)), float32(-1)
	for p := float64(pitch) - 0.8; p < float64(pitch)+0.8; p += 0.5 * p / size {
		for start := 0.0; start < p; start += 0.5 {
			var sum float32
			for x := start; x < size; x += p {
				sum += profile[int(x)]
			}
			sum *= float32(p) // since closer lines are more
			if sum > most {
				best, most = ruling{start, p}, sum
			}
		}
	}
	return best
}

// blurred spreads each value over a reach, so that the two sides of a gap make one line.
func blurred(profile []float32, reach int) []float32 {
	spread := make([]float32, len(profile))
	for x, value := range profile {
		for i := max(x-reach, 0); i <= min(x+reach, len(profile)-1); i++ {
			spread[i] += value * float32(reach*reach-(i-x)*(i-x))
		}
	}
	return spread
}

// fewLines is the least from which a pitch can be fitted.
const fewLines = 6

// fitted returns the ruling near r on which the edges between two lines fall most
// alike, with its lines in the middle of those edges.
func (r ruling) fitted(profile []float32, first, last int) ruling {
	const steps = 48 // places in a cell
	if last-first < 3 {
		return r
	}
	middle := float64(first+last) / 2
	centre := r.start + middle*r.pitch
	var best [steps]float64
	most, pitch := -1.0, r.pitch
	half := middle - float64(first)
	reach := r.pitch * min(0.04, 0.2/half)
	if last-first < fewLines {
		reach = 0
	}
	for p := r.pitch - reach; p <= r.pitch+reach; p += 0.125 / half {
		var folded [steps]float64
		var sharpness float64
		for i := range folded {
			for n := first + 1; n < last; n++ {
				folded[i] += blend(profile, centre+p*(float64(n)-middle+float64(i-steps/2)/steps))
			}
			sharpness += folded[i] * folded[i]
		}
		if sharpness > most {
			best, most, pitch = folded, sharpness, p
		}
	}
	offset := 0.0
	for range 4 {
		total, sum := 1e-9, 0.0
		for i, w := range best {
			if at := float64(i-steps/2) / steps; math.Abs(at-offset) < 0.22 {
				total, sum = total+w, sum+w*at
			}
		}
		offset = sum / total
	}
	return ruling{centre + pitch*(offset-middle), pitch}
}

// blend is a profile's value at a place between pixels.
func blend(profile []float32, at float64) float64 {
	at -= 0.5
	if at < 0 || int(at)+1 >= len(profile) {
		return 0
	}
	i := int(at)
	return float64(profile[i]) + (at-float64(i))*float64(profile[i+1]-profile[i])
}

// span is the pixels within reach of a place, among so many.
func span(at, reach float64, size int) (from, to int) {
	return min(max(int(math.Round(at-reach)), 0), size), min(max(int(math.Round(at+reach)), 0), size)
}

// edge is the contrast of the edge on a line, or 0 if none stands out from what is around.
func (r ruling) edge(n int, contrast []uint8) uint8 {
	from, to := span(r.line(n), 0.13*r.pitch+0.5, len(contrast))
	if from == to {
		return 0
	}
	edge, quiet := slices.Max(contrast[from:to]), 0
	from, to = span(r.line(n), r.pitch/2, len(contrast))
	for _, c := range contrast[from:to] {
		if c < edge/2 {
			quiet++
		}
	}
	if 3*quiet < to-from {
		return 0
	}
	return edge
}
