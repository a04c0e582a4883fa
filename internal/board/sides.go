package board

import (
	"slices"
	"strings"
)

// Sides is a set of a board's four sides.
type Sides uint8

// The sides.
const (
	Top Sides = 1 << iota
	Bottom
	Left
	Right

	AllSides = Top | Bottom | Left | Right
)

// SideNames lists the sides' names, in the order of their values.
func SideNames() []string { return []string{"top", "bottom", "left", "right"} }

// ParseSides reads names of sides, or "all", between commas or spaces and in any
// letter case. "none" is the empty set.
func ParseSides(text string) (sides Sides, ok bool) {
	names := strings.Fields(strings.ReplaceAll(strings.ToLower(Narrow(text)), ",", " "))
	for _, name := range names {
		switch i := slices.Index(SideNames(), name); {
		case i >= 0:
			sides |= 1 << i
		case name == "all":
			sides = AllSides
		case name != "none":
			return 0, false
		}
	}
	return sides, len(names) > 0
}

// Names lists the sides in the set. It is never nil.
func (s Sides) Names() []string {
	names := []string{}
	for i, name := range SideNames() {
		if s&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return names
}

// String spells the set as ParseSides reads it.
func (s Sides) String() string {
	switch s {
	case 0:
		return "none"
	case AllSides:
		return "all"
	default:
		return strings.Join(s.Names(), ",")
	}
}

// count is how many of some sides are in the set.
func (s Sides) count(among Sides) int { return len((s & among).Names()) }

// Surrounded returns a whole board in place of a crop: v with a line of hidden
// cells past each cut side, and no total. No number sees further, so what holds
// on it holds whatever lies outside v. A cell of v is so many rows down and
// columns right on it.
func (v View) Surrounded() (whole View, down, right int) {
	if v.Cut == 0 {
		return v, 0, 0
	}
	down, right = v.Cut.count(Top), v.Cut.count(Left)
	whole = NewView(NewSpec(v.Rows+v.Cut.count(Top|Bottom), v.Cols+v.Cut.count(Left|Right), UnknownTotal))
	for row := range v.Rows {
		copy(whole.Cells[(row+down)*whole.Cols+right:], v.Cells[row*v.Cols:(row+1)*v.Cols])
	}
	return whole, down, right
}
