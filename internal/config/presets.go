package config

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// preset is a user's own level.
type preset struct {
	place
	level board.Level
}

func readPresets(s section) ([]preset, error) {
	var presets []preset
	seen := make(map[string]bool, len(s.fields))
	for _, f := range s.fields {
		if err := checkPresetName(f); err != nil {
			return nil, err
		}
		if seen[board.FoldName(f.name)] {
			return nil, f.repeated()
		}
		seen[board.FoldName(f.name)] = true
		spec, err := readSpec(f)
		if err != nil {
			return nil, err
		}
		presets = append(presets, preset{f.place, board.Level{Name: f.name, Spec: spec}})
	}
	return presets, s.err
}

func checkPresetName(f field) error {
	level, _ := board.StandardLevels().Find(f.name)
	switch {
	case slices.Contains(board.StandardLevels(), level) || strings.EqualFold(f.name, board.CustomLevel):
		return f.fault(i18n.M("%q already names a level; give the preset another name", f.name))
	case strings.ContainsRune(f.name, unicode.ReplacementChar):
		return f.notUnicode()
	case !board.ValidName(f.name) || f.name != strings.TrimSpace(f.name):
		return f.fault(i18n.M("%q cannot be a preset's name; use 1 to %d printable characters", fault.Clip(f.name), board.MaxName))
	}
	return nil
}

func readSpec(p field) (board.Spec, error) {
	names := []string{"rows", "cols", "mines"}
	s := newSection(p.node, p.place)
	fields, err := s.known(names)
	if s.err != nil || err == nil && len(fields) < len(names) {
		err = p.fault(i18n.M("the preset %q needs rows, cols and mines; write it like {rows: 5, cols: 8, mines: 6}", p.name))
	}
	if err != nil {
		return board.Spec{}, err
	}
	var numbers [3]int
	for _, f := range fields {
		text, err := f.text()
		if err != nil {
			return board.Spec{}, err
		}
		n, err := strconv.ParseInt(board.Narrow(text), 10, 32)
		if err != nil {
			return board.Spec{}, f.fault(i18n.M("%s cannot be %q; give a whole number that fits a board", f.name, fault.Clip(text)))
		}
		numbers[slices.Index(names, f.name)] = int(n)
	}
	spec := board.NewSpec(numbers[0], numbers[1], numbers[2])
	if err := spec.Check(); err != nil {
		return board.Spec{}, p.fault(fault.From(err).Message)
	}
	return spec, nil
}

// mergePresets returns all the levels, and the entry that lists the presets.
// The presets of all layers add up; a stronger layer's replaces its namesake.
func mergePresets(layers []layer) (board.Levels, Entry) {
	levels := board.StandardLevels()
	standard := len(levels)
	var strongest place
	for _, l := range layers {
		for _, p := range l.presets {
			strongest = p.place
			if i := slices.IndexFunc(levels, func(old board.Level) bool { return strings.EqualFold(old.Name, p.level.Name) }); i >= 0 {
				levels[i] = p.level
			} else {
				levels = append(levels, p.level)
			}
		}
	}
	return levels, strongest.entry(keyPresets, strings.Join(levels[standard:].Names(), ", "))
}

// FindLevel looks a level up as it was typed, or by the name that is printed for
// it in Chinese. A preset of that very name comes first.
func FindLevel(levels board.Levels, typed string) (board.Level, bool) {
	if level, ok := levels.Find(typed); ok {
		return level, true
	}
	printed := append(board.StandardLevels().Names(), board.CustomLevel)
	return levels.Find(i18n.Original(board.Narrow(strings.TrimSpace(typed)), printed))
}
