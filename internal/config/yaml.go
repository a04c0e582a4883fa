package config

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"sort"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// section is one level of YAML: names and their values, in order. Deeper levels
// are looked at only where a setting has them, so nesting and aliases cannot
// make work.
type section struct {
	fields []field
	err    error // the first thing in it that is not a "name: value"
}

type field struct {
	place
	name string
	node *yaml.Node
}

// parse reads the top level of a YAML text.
func parse(text string, at place) section {
	docs, problem := decodeYAML(text)
	if problem != "" {
		return section{err: notYAML(problem, text, at)}
	}
	var top section
	for _, doc := range docs {
		next := newSection(doc, at)
		top = section{append(top.fields, next.fields...), cmp.Or(top.err, next.err)}
	}
	return top
}

// decodeYAML returns the documents in text, or the library's words for what is
// wrong with it.
func decodeYAML(text string) (docs []*yaml.Node, problem string) {
	// The library reads 1.2, but refuses to be told so.
	text = strings.ReplaceAll("\n"+text, "\n%YAML 1.2", "\n%YAML 1.1")[1:]
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		var doc yaml.Node
		switch err := decoder.Decode(&doc); {
		case errors.Is(err, io.EOF):
			return docs, ""
		case err != nil:
			problem = strings.TrimPrefix(err.Error(), "yaml: ")
			if strings.HasPrefix(problem, "line ") {
				_, problem, _ = strings.Cut(problem, ": ")
			}
			return nil, problem
		}
		docs = append(docs, doc.Content...)
	}
}

// notYAML finds the line with which text comes to have the problem. The library's
// own number is often missing, one short, or that of the enclosing block.
func notYAML(problem, text string, at place) error {
	lines := slices.Collect(strings.Lines(text))
	i := sort.Search(len(lines)-1, func(last int) bool {
		_, found := decodeYAML(strings.Join(lines[:last+1], ""))
		return found == problem
	})
	if strings.HasPrefix(strings.TrimLeft(lines[i], " "), "\t") {
		return at.on(i + 1).fault(i18n.M("this line begins with a tab, which YAML does not allow; indent with spaces"))
	}
	return at.on(i + 1).fault(i18n.M("this is not valid YAML (%s); write each setting as \"name: value\", indent with spaces, and put a symbol in quotes", fault.Clip(problem)))
}

// on is p at a line, if p has lines.
func (p place) on(line int) place {
	if p.origin < Environment {
		p.line = line
	}
	return p
}

func newSection(node *yaml.Node, at place) section {
	var s section
	if isNull(node) {
		return s
	}
	if node.Kind != yaml.MappingNode {
		s.err = at.on(node.Line).fault(i18n.M("a name and a value were expected; write \"name: value\", with a space after the colon"))
		return s
	}
	for pair := range slices.Chunk(node.Content, 2) {
		name, val := pair[0], pair[1]
		if val.Kind == yaml.AliasNode {
			val = val.Alias
		}
		s.fields = append(s.fields, field{at.on(name.Line), name.Value, val})
	}
	return s
}

func isNull(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && node.Tag == "!!null"
}

func (s section) hasOwnKey() bool {
	return slices.ContainsFunc(s.fields, func(f field) bool { return isOwnKey(f.name) || f.bindsOwnAction() })
}

// known returns the fields that have one of the names, in any letter case, once
// each and with the name in lower case. Any other field is a fault.
func (s section) known(names []string) ([]field, error) {
	var fields []field
	err := s.err
	for _, f := range s.fields {
		name := strings.ToLower(f.name)
		switch {
		case !slices.Contains(names, name):
			if err == nil {
				err = f.unknownKey(f.name, names)
			}
		case slices.ContainsFunc(fields, func(earlier field) bool { return earlier.name == name }):
			err = cmp.Or(err, f.repeated())
		default:
			fields = append(fields, field{f.place, name, f.node})
		}
	}
	return fields, err
}

func (f field) repeated() error {
	return f.fault(i18n.M("%q is set twice; remove one of them", fault.Clip(f.name)))
}

// text is the field's value as it was written.
func (f field) text() (string, error) {
	switch {
	case f.node.Kind != yaml.ScalarNode:
		return "", f.fault(i18n.M("%s takes a single value; write it on the same line, after the colon", f.name))
	case strings.ContainsRune(f.node.Value, unicode.ReplacementChar):
		return "", f.notUnicode()
	}
	return f.node.Value, nil
}

func (p place) notUnicode() error {
	return p.fault(i18n.M("this text is not UTF-8 or UTF-16; save the file as UTF-8"))
}

// layer reads s as the top level of a settings file.
func (s section) layer() layer {
	fields, first := s.known(keys())
	var l layer
	for _, f := range fields {
		var err error
		switch {
		case f.name == keyPresets:
			l.presets, err = readPresets(newSection(f.node, f.place))
		case f.name == keyKeys:
			l.bindings, err = readBindings(newSection(f.node, f.place))
		case f.name == keyDB && f.node.Kind == yaml.ScalarNode && (isNull(f.node) || f.node.Value == ""):
			// An empty db leaves the choice to the weaker sources.
		default:
			var text string
			if text, err = f.text(); err == nil {
				l.values = append(l.values, value{f.place, f.name, text})
			}
		}
		first = cmp.Or(first, err)
	}
	l.err = first
	return l
}
