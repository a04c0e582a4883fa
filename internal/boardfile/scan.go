package boardfile

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/minesweeper/minesweeper/internal/board"
)

// decode returns data as UTF-8 with "\n" line ends, undoing what editors and
// keyboards do to a board, and reports whether it is text at all.
func decode(data []byte) (text string, isText bool) {
	decoded, _, err := transform.Bytes(encoding.BOMOverride(guessEncoding(data)), data)
	text = strings.TrimSuffix(string(decoded), "\x1a") // the end-of-file mark of DOS
	if err != nil || strings.ContainsFunc(text, func(r rune) bool { return r < ' ' && !unicode.IsSpace(r) }) {
		return "", false
	}
	tidy := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "…", "...", "\ufeff", "", "\u200b", "")
	return board.Narrow(tidy.Replace(text)), true
}

// guessEncoding knows UTF-16 with no BOM by the zero byte in its line ends and
// cells, which is always on the same side.
func guessEncoding(data []byte) transform.Transformer {
	zeros := bytes.Count(data, []byte{0})
	if len(data)%2 != 0 || zeros*4 < len(data) {
		return transform.Nop
	}
	leading := 0
	for i := 0; i < len(data); i += 2 {
		if data[i] == 0 {
			leading++
		}
	}
	order := encoding.LittleEndian
	if leading*2 > zeros {
		order = encoding.BigEndian
	}
	return encoding.UTF16(order, encoding.IgnoreBOM).NewDecoder()
}

// scanner steps through the lines that say something. A copy scans on its own.
type scanner struct {
	rest       string
	number     int    // of the current line, from 1
	raw        string // the current line without its comment
	text       string // raw without the separators at its ends
	afterBlank bool   // a blank line lies between this one and the one before
}

func newScanner(text string) scanner { return scanner{rest: text} }

func (s *scanner) next() bool {
	s.afterBlank = false
	for s.rest != "" {
		var line string
		line, s.rest, _ = strings.Cut(s.rest, "\n")
		s.number++
		s.raw = withoutComment(line)
		if s.text = strings.TrimFunc(s.raw, isSeparator); s.text != "" {
			return true
		}
		s.afterBlank = s.afterBlank || s.raw == line
	}
	return false
}

// withoutComment cuts at a # that starts the line or follows a space. Any other
// # is more likely a mistyped cell. Markdown's fences count as comments.
func withoutComment(line string) string {
	if strings.HasPrefix(line, "```") {
		return ""
	}
	before, after, found := strings.Cut(line, "#")
	if found && !isSpreadsheetError(after) && (strings.TrimRightFunc(before, unicode.IsSpace) != before || strings.TrimFunc(before, isSeparator) == "") {
		return before
	}
	return line
}

// isSpreadsheetError reports whether what follows a # is a failed formula. As a
// comment, it would silently take its row out of the board.
func isSpreadsheetError(text string) bool {
	return slices.ContainsFunc([]string{"N/A", "REF!", "VALUE!", "DIV/0!", "NAME?", "NUM!"}, func(name string) bool {
		return strings.HasPrefix(text, name)
	})
}

// isSeparator includes the quotes that a spreadsheet may put around cells.
func isSeparator(r rune) bool { return isDelimiter(r) || r == '"' || unicode.IsSpace(r) }

// isDelimiter reports whether two of r in a row have an empty cell between them.
func isDelimiter(r rune) bool { return r == ',' || r == ';' }
