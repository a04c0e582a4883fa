package board

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// CustomLevel is the name of every board that is no level or preset.
const CustomLevel = "custom"

// Level is a named board: a standard level or a user's preset.
type Level struct {
	Name  string
	Alias string
	Spec
}

// Levels lists named boards. Where two are alike, the first one names them.
type Levels []Level

// StandardLevels returns beginner, intermediate and expert.
func StandardLevels() Levels {
	return Levels{
		{"beginner", "easy", NewSpec(9, 9, 10)},
		{"intermediate", "medium", NewSpec(16, 16, 40)},
		{"expert", "hard", NewSpec(16, 30, 99)},
	}
}

// Find looks a level up by its name or alias, in any letter case. A size that can
// be played, such as 8x8/10, is a level too, and is its own name.
func (ls Levels) Find(name string) (Level, bool) {
	for _, l := range ls {
		if strings.EqualFold(l.Name, name) || l.Alias != "" && strings.EqualFold(l.Alias, name) {
			return l, true
		}
	}
	if spec, ok := ParseSpec(name); ok && spec.Check() == nil {
		return Level{Name: spec.Name(), Spec: spec}, true
	}
	return Level{}, false
}

// Name spells a size as a level: ROWSxCOLS/MINES.
func (s Spec) Name() string { return fmt.Sprintf("%dx%d/%d", s.Rows, s.Cols, s.Mines) }

// ParseSpec reads what Name spells, with x, X or ×. It does not check the spec.
func ParseSpec(text string) (spec Spec, ok bool) {
	size, mines, _ := strings.Cut(strings.ToLower(Narrow(strings.TrimSpace(text))), "/")
	rows, cols, _ := strings.Cut(strings.Replace(size, "×", "x", 1), "x")
	var numbers [3]int
	for i, digits := range [...]string{rows, cols, mines} {
		n, err := strconv.ParseUint(digits, 10, 31)
		if err != nil {
			return Spec{}, false
		}
		numbers[i] = int(n)
	}
	return NewSpec(numbers[0], numbers[1], numbers[2]), true
}

// NameOf is the name of the first level with this spec, else CustomLevel.
func (ls Levels) NameOf(spec Spec) string {
	for _, l := range ls {
		if l.Spec == spec {
			return l.Name
		}
	}
	return CustomLevel
}

// Names lists the levels' names, without aliases.
func (ls Levels) Names() []string {
	names := make([]string, len(ls))
	for i, l := range ls {
		names[i] = l.Name
	}
	return names
}

// FirstClick is the protection that the first reveal has. The values are
// stored in data files.
type FirstClick uint8

// The first-click rules.
const (
	Opening FirstClick = iota // no mine in the 3x3 around it
	Safe                      // no mine under it
	Any                       // no protection
)

// FirstClickNames lists the rules' names, in the order of their values.
func FirstClickNames() []string { return []string{"opening", "safe", "any"} }

func (r FirstClick) String() string { return FirstClickNames()[r] }

// ParseFirstClick reads a rule's name, in any letter case.
func ParseFirstClick(name string) (FirstClick, bool) {
	i := slices.Index(FirstClickNames(), strings.ToLower(name))
	return FirstClick(max(i, 0)), i >= 0
}
