package config

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/minesweeper/minesweeper/internal/config/keymap"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// binding is the keys that the setting `keys` gives to one action.
type binding struct {
	place
	action keymap.Action
	keys   []string
}

func readBindings(s section) ([]binding, error) {
	fields, err := s.known(keymap.Names())
	if err != nil {
		return nil, err
	}
	bindings := make([]binding, len(fields))
	for i, f := range fields {
		bindings[i] = binding{place: f.place, action: keymap.Action(f.name)}
		if bindings[i].keys, err = readKeys(f); err != nil {
			return nil, err
		}
	}
	return bindings, nil
}

// readKeys reads a key, or a list of keys, which may lack its brackets.
func readKeys(f field) (keys []string, err error) {
	nodes := []*yaml.Node{f.node}
	if f.node.Kind == yaml.SequenceNode && len(f.node.Content) > 0 {
		nodes = f.node.Content
	}
	for _, node := range nodes {
		if node.Kind != yaml.ScalarNode || node.Value == "" {
			return nil, f.fault(i18n.M("%s needs a key or a list of keys, such as x or [x, tab]; put a symbol in quotes", f.name))
		}
		for written := range strings.SplitSeq(node.Value, ", ") {
			key, valid := keymap.Parse(written)
			if !valid {
				return nil, f.fault(i18n.M("%q is not a key; give one character, space, enter, tab, insert, delete, f1 to f12, or the like of ctrl+f and alt+f", fault.Clip(written)))
			}
			if always, fixed := keymap.Fixed(key); fixed && string(always) != f.name {
				return nil, f.fault(i18n.M("the key %s always has its own use; give %s another", key, f.name))
			}
			keys = append(keys, key)
		}
	}
	return keys, nil
}

// bindsOwnAction reports whether f is `keys`, with an action that only Minesweeper has.
func (f field) bindsOwnAction() bool {
	return f.name == keyKeys && slices.ContainsFunc(newSection(f.node, f.place).fields, func(bound field) bool {
		return slices.Contains([]keymap.Action{keymap.Reveal, keymap.Flag, keymap.Chord}, keymap.Action(bound.name))
	})
}

// mergeBindings returns the keys in force, and the entry that lists them. A stronger
// layer's keys replace those of the same action.
func mergeBindings(layers []layer) (keymap.Map, Entry, error) {
	var inForce []binding
	for _, l := range layers {
		for _, b := range l.bindings {
			inForce = append(slices.DeleteFunc(inForce, func(weaker binding) bool { return weaker.action == b.action }), b)
		}
	}
	chosen := keymap.Map{}
	var strongest place
	var listed []string
	for _, b := range inForce {
		chosen[b.action], strongest = b.keys, b.place
		listed = append(listed, string(b.action)+": "+strings.Join(b.keys, " "))
	}
	return chosen, strongest.entry(keyKeys, strings.Join(listed, ", ")), findClash(chosen, inForce)
}

// findClash blames the strongest binding that shares a key with another action.
func findClash(chosen keymap.Map, bindings []binding) error {
	for _, b := range slices.Backward(bindings) {
		for _, key := range b.keys {
			for _, other := range chosen.Actions(key) {
				if other != b.action {
					return b.fault(i18n.M("%q is the key of both %s and %s; give one of them another key", key, string(b.action), string(other)))
				}
			}
		}
	}
	return nil
}
