package config

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/viper"

	"github.com/minesweeper/minesweeper/internal/board"
)

const envPrefix = "MINESWEEPER_"

// layer is what one source sets.
type layer struct {
	values   []value
	presets  []preset
	bindings []binding
	err      error // the first thing in it that could not be read
}

// copies reports whether a layer is the defaults, unchanged and in their order, as
// this release or an earlier one had them.
func (l layer) copies(defaults layer) bool {
	expected := slices.DeleteFunc(slices.Clone(defaults.values), func(d value) bool {
		return slices.Contains(laterKeys(), d.key) && !slices.ContainsFunc(l.values, func(v value) bool { return v.key == d.key })
	})
	return l.err == nil && defaults.err == nil && len(l.bindings) == 0 &&
		slices.EqualFunc(l.values, expected, func(a, b value) bool { return a.key == b.key && a.text == b.text }) &&
		slices.EqualFunc(l.presets, defaults.presets, func(a, b preset) bool { return a.level == b.level })
}

// Load works out the settings. Even with an error, Lang is the best known, so
// that the error can be worded.
func Load(src Sources) (Settings, error) {
	where := newFolders(src)
	defaults := defaultLayers(src.Defaults)
	layers, files := readFiles(src, where, defaults)
	layers = slices.Concat(defaults, layers, []layer{envLayer(src), flagLayer(src.Flags)})

	levels, presets := mergePresets(layers)
	chosenKeys, bindings, clash := mergeBindings(layers)
	merged, err := merge(layers, levels)
	entries := map[string]Entry{keyPresets: presets, keyKeys: bindings}
	s := Settings{Levels: levels, Keys: chosenKeys, Files: files}
	for _, key := range keys() {
		if _, addsUp := entries[key]; !addsUp {
			v, _ := merged.Get(key).(value) // the zero value is a default that is left empty
			if key == keyDB {
				v.text = where.dataFile(v)
			}
			entries[key] = v.entry(key, v.text)
		}
		s.Entries = append(s.Entries, entries[key])
	}

	s.Difficulty, _ = levels.Find(entries[keyDifficulty].Value)
	s.FirstClick, _ = board.ParseFirstClick(entries[keyFirstClick].Value)
	s.NoGuess = entries[keyNoGuess].Value == "true"
	s.Fair = entries[keyFair].Value == "true"
	s.Timer = entries[keyTimer].Value == "true"
	s.Player = entries[keyPlayer].Value
	s.Theme = entries[keyTheme].Value
	s.Color = entries[keyColor].Value
	s.Lang = entries[keyLang].Value
	s.DB = entries[keyDB].Value
	return s, cmp.Or(err, clash)
}

// merge stacks the valid values of the layers, the weakest first, and returns
// the first fault. A value in a file must be valid even if another wins over it.
// viper only ranks the values: its own reading would turn 010 into 8.
func merge(layers []layer, levels board.Levels) (*viper.Viper, error) {
	merged := viper.New()
	var first error
	for _, l := range layers {
		first = cmp.Or(first, l.err)
		for _, v := range l.values {
			var err error
			if v.text, err = v.canonical(levels); err == nil {
				err = stack(merged, v)
			}
			first = cmp.Or(first, err)
		}
	}
	return merged, first
}

func stack(merged *viper.Viper, v value) error {
	switch v.origin {
	case Default:
		merged.SetDefault(v.key, v)
	case Environment, Flag:
		// viper's own binding reads the process's environment, not Sources.Getenv.
		merged.Set(v.key, v)
	default:
		return merged.MergeConfigMap(map[string]any{v.key: v})
	}
	return nil
}

// defaultLayers returns the built-in defaults, and those of the YAML if it is not
// nil. The built-in ones are config.yaml's, as Go values so that a move parses no YAML.
func defaultLayers(yaml []byte) []layer {
	at := place{origin: Default, source: fileName}
	layers := []layer{{values: []value{
		{at, keyDifficulty, "beginner"},
		{at, keyFirstClick, "opening"},
		{at, keyNoGuess, "false"},
		{at, keyFair, "false"},
		{at, keyPlayer, "default"},
		{at, keyTheme, "classic"},
		{at, keyColor, "auto"},
		{at, keyLang, "auto"},
		{at, keyTimer, "true"},
	}}}
	if yaml != nil {
		layers = append(layers, parse(unixLines(string(yaml)), at).layer())
	}
	return layers
}

// envLayer ignores a variable that is empty, or whose flag was given.
func envLayer(src Sources) layer {
	var l layer
	for _, key := range keys() {
		at := place{origin: Environment, source: envPrefix + strings.ToUpper(key)}
		text := src.Getenv(at.source)
		if text == "" || slices.ContainsFunc(src.Flags, func(o Override) bool { return o.Key == key }) {
			continue
		}
		var err error
		switch key {
		case keyPresets:
			l.presets, err = readPresets(parse(text, at))
		case keyKeys:
			l.bindings, err = readBindings(parse(text, at))
		default:
			l.values = append(l.values, value{at, key, text})
		}
		l.err = cmp.Or(l.err, err)
	}
	return l
}

func flagLayer(flags []Override) layer {
	var l layer
	for _, o := range flags {
		l.values = append(l.values, value{place{origin: Flag, source: o.Flag}, o.Key, o.Value})
	}
	return l
}
