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
	if words, err = shlex.Split(forShlex(line, windows)); err != nil {
		return nil, fault.New(fault.Usage, "the line %q ends inside a quote or after a backslash; close it", fault.Clip(strings.TrimSpace(line)))
	}
	return words, nil
}

// forShlex respells a line in POSIX's terms, where only ASCII spaces part words. On
// Windows a backslash parts a path and escapes nothing, and a doubled quote inside
// quotes stands for one.
func forShlex(line string, windows bool) string {
	var posix []rune
	var quote rune
	for rest := []rune(line); len(rest) > 0; rest = rest[1:] {
		c, last := rest[0], len(rest) == 1
		escapes := c == '\\' && quote != '\''
		switch {
		case escapes && windows:
			posix = append(posix, c)
		case escapes && !last:
			posix, c, rest = append(posix, c), rest[1], rest[1:]
		case quote == 0 && c == '\u3000':
			c = ' '
		case quote == 0 && (c == '"' || c == '\''):
			quote = c
		case quote == 0 || c != quote:
		case windows && !last && rest[1] == c:
			posix, rest = append(posix, c, '\\', c), rest[1:]
		default:
			quote = 0
		}
		posix = append(posix, c)
	}
	return string(posix)
}

// Quote spells a word so that this system's shell, and Split, give it back. Its
// result is safe to print on a terminal.
func Quote(word string) string { return quote(word, runtime.GOOS == "windows") }

// QuotePath is Quote for a path that is an argument, and must not look like a flag.
func QuotePath(path string) string {
	if len(path) > 1 && path[0] == '-' {
		path = "./" + path
	}
	return Quote(path)
}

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
	case !strings.ContainsAny(word, "\"$`%!\\“”"):
		return `"` + word + `"` // for every shell
	case !windows:
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	case !strings.ContainsAny(word, "\"$`%“”") && !strings.HasSuffix(word, `\`):
		return `"` + word + `"` // for cmd.exe and PowerShell alike
	default:
		return "'" + strings.ReplaceAll(word, "'", "''") + "'" // no spelling suits both, so PowerShell's
	}
}
