package cli

import (
	"fmt"
	"path/filepath"
	"strings"
	"unicode"
)

// expandWildcards does for paths what the shells of Windows leave to each program.
// One that matches nothing stays as it is, to be reported.
func expandWildcards(args []string) (expanded []string) {
	for _, arg := range args {
		var matches []string
		if strings.ContainsAny(arg, "*?") {
			matches, _ = filepath.Glob(globPattern(arg))
		}
		if matches == nil {
			matches = []string{arg}
		}
		expanded = append(expanded, matches...)
	}
	return expanded
}

// globPattern respells a path in which a bracket is only itself, and letter case
// does not matter.
func globPattern(path string) string {
	var pattern strings.Builder
	wild := false
	for name := range strings.SplitAfterSeq(filepath.ToSlash(path), "/") {
		wild = wild || strings.ContainsAny(name, "*?[") // from here on, Glob compares the names itself
		for _, r := range name {
			if lower, upper := unicode.ToLower(r), unicode.ToUpper(r); r == '[' || wild && lower != upper {
				fmt.Fprintf(&pattern, "[%c%c]", lower, upper)
			} else {
				pattern.WriteRune(r)
			}
		}
	}
	return filepath.FromSlash(pattern.String())
}
