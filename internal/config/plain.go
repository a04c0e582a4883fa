package config

import (
	"strings"

	"go.yaml.in/yaml/v3"
)

// parsePlain reads the simplest YAML: ASCII comments, "name: word" and "name:".
// Every command reads the defaults, which are no more than that, and starting
// the YAML library would cost more than all the rest of Load. It reports false
// for any other text; a fuzz test holds it equal to parseYAML.
func parsePlain(text string, at place) (section, bool) {
	var s section
	number := 0
	for line := range strings.SplitSeq(text, "\n") {
		number++
		if line == "" || isPlainComment(line) {
			continue
		}
		name, word, spaced := strings.Cut(line, ": ")
		node := yaml.Node{Kind: yaml.ScalarNode, Value: word}
		ok := isPlainWord(word)
		if !spaced {
			name, ok = strings.CutSuffix(line, ":")
			node.Tag = nullTag
		}
		if !ok || !isPlainWord(name) {
			return section{}, false
		}
		s.fields = append(s.fields, field{at.on(number), name, &node})
	}
	return s, true
}

func isPlainComment(line string) bool {
	for i := range len(line) {
		if line[i] < ' ' || line[i] > '~' {
			return false
		}
	}
	return line[0] == '#'
}

func isPlainWord(word string) bool {
	const longest = 64 // YAML limits the length of a name
	return word != "" && word != "null" && len(word) <= longest && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz_") == ""
}
