package screenshot

import (
	"image"
	"iter"
)

// points goes through an area row by row.
func points(area image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// square is the area of one point.
func square(at image.Point) image.Rectangle { return image.Rect(at.X, at.Y, at.X+1, at.Y+1) }

// patches joins the members of an area that touch, at a side or a corner.
func patches(area image.Rectangle, member func(image.Point) bool) (found [][]image.Point) {
	seen := make([]bool, area.Dx()*area.Dy())
	claim := func(at image.Point) bool {
		i := (at.Y-area.Min.Y)*area.Dx() + at.X - area.Min.X
		fresh := !seen[i]
		seen[i] = true
		return fresh && member(at)
	}
	for start := range points(area) {
		if !claim(start) {
			continue
		}
		patch := []image.Point{start}
		for i := 0; i < len(patch); i++ {
			for at := range points(square(patch[i]).Inset(-1).Intersect(area)) {
				if claim(at) {
					patch = append(patch, at)
				}
			}
		}
		found = append(found, patch)
	}
	return found
}

func boundsOf(patch []image.Point) (box image.Rectangle) {
	for _, at := range patch {
		box = box.Union(square(at))
	}
	return box
}
