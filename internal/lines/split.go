package lines

import (
	"runtime"
	"strings"

	"github.com/google/shlex"

	"github.com/minesweeper/minesweeper/internal/fault"
)

// Split splits a line into words as a shell does. A blank line or a comment
// has none.
func Split(line string) ([]string, error) {
	if !strings.ContainsAny(line, `"'\#`) {
		return strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t\r\n\u3000", r) }), nil
	}
	escaped := line
	if runtime.GOOS == "windows" {
		escaped = strings.ReplaceAll(line, `\`, `\\`) // there it parts a path, and escapes nothing
	}
	words, err := shlex.Split(escaped)
	if err != nil {
		return nil, fault.New(fault.Usage, "the line %q ends inside a quote or after a backslash; close it", fault.Clip(strings.TrimSpace(line)))
	}
	return words, nil
}
