// Package shellwords splits a line into words as a shell does, and quotes a word
// so that it comes back whole.
package shellwords

import (
	"runtime"
	"strings"
	"unicode"

	"github.com/google/shlex"

	"github.com/minesweeper/minesweeper/internal/fault"
)

const spaces = " \t\r\n\u3000"

// Split splits a line into words as this system's shell does. A blank line or a
// comment has none.
func Split(line string) ([]string, error) { return split(line, runtime.GOOS == "windows") }

func split(line string, windows bool) (words []string, err error) {
	if !strings.ContainsAny(line, `"'\#`) {
		return strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(spaces, r) }), nil
	}
	posix := line
	if windows {
		posix = fromWindows(line)
	}
	if words, err = shlex.Split(posix); err != nil {
		return nil, fault.New(fault.Usage, "the line %q ends inside a quote or after a backslash; close it", fault.Clip(strings.TrimSpace(line)))
	}
	return words, nil
}

// fromWindows respells a line in which a backslash parts a path and escapes
// nothing, and a doubled quote inside quotes stands for one.
func fromWindows(line string) string {
	var posix strings.Builder
	var quote byte
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case c == '\\' && quote != '\'':
			posix.WriteString(`\\`)
		case quote != 0 && c == quote && strings.HasPrefix(line[i+1:], string(c)):
			posix.Write([]byte{c, '\\', c, c})
			i++
		default:
			if quote != 0 && c == quote {
				quote = 0
			} else if quote == 0 && (c == '"' || c == '\'') {
				quote = c
			}
			posix.WriteByte(c)
		}
	}
	return posix.String()
}

// Quote spells a word so that this system's shell, and Split, give it back. Its
// result is safe to print on a terminal.
func Quote(word string) string { return quote(word, runtime.GOOS == "windows") }

func quote(word string, windows bool) string {
	punctuation := "-_./"
	if windows {
		punctuation += `\:`
	}
	plain := func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(punctuation, r)
	}
	switch inert := fault.Inert(word); {
	case word != "" && strings.TrimFunc(word, plain) == "":
		return word
	case inert != word:
		// Only a path can be so odd. bash and zsh read this form.
		return "$'" + strings.ReplaceAll(inert[1:len(inert)-1], "'", `\'`) + "'"
	case !windows:
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	case !strings.ContainsAny(word, "\"$`%“”") && !strings.HasSuffix(word, `\`):
		return `"` + word + `"` // for cmd.exe and PowerShell alike
	default:
		return "'" + strings.ReplaceAll(word, "'", "''") + "'" // no spelling suits both, so PowerShell's
	}
}
