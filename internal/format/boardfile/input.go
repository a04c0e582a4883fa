package boardfile

import (
	"errors"
	"io"
	"iter"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/paste"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// MaxBytes is the size of the largest input. The largest board fits in it even
// as UTF-16 with every cell quoted.
const MaxBytes = 16 << 20

func readAll(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	switch {
	case err != nil:
		return nil, bad(0, i18n.M("cannot read it (%v); check the path", fault.Reason(err)))
	case len(data) > MaxBytes:
		return nil, &paste.Refusal{Code: fault.TooLarge, Problem: i18n.M("it is larger than %d MB; give a file with one board in it", MaxBytes>>20)}
	}
	return data, nil
}

// decode returns data as plain UTF-8, and reports whether it is text at all.
func decode(data []byte) (text string, isText bool) {
	data, _, _ = transform.Bytes(xunicode.BOMOverride(transform.Nop), data)
	text = strings.ReplaceAll(string(data), "\x00", "") // which leaves the ASCII of unmarked UTF-16
	text = strings.TrimSuffix(text, "\x1a")             // the end-of-file mark of DOS
	if strings.ContainsFunc(text, func(r rune) bool { return r < '\a' || r > '\r' && r < ' ' && r != ansi.ESC }) {
		return "", false
	}
	text = paste.Fold(text)
	if strings.ContainsRune(text, ansi.ESC) {
		text = ansi.Strip(text)
	}
	return text, true
}

// named makes a fault of a refusal, with the name of what was being read. It passes nil on.
func named(name string, err error) error {
	refusal, ok := errors.AsType[*paste.Refusal](err)
	if !ok {
		return err
	}
	input := i18n.M("%q", name)
	if name == "-" {
		input = i18n.M("standard input")
	}
	if refusal.Line == 0 {
		return fault.New(refusal.Code, "%v: %v", input, refusal.Problem).Then(refusal.Next)
	}
	return fault.New(refusal.Code, "%v, line %d: %v", input, refusal.Line, refusal.Problem).Then(refusal.Next)
}

// bad reports a problem at a line, or in the whole input if line is 0.
func bad(line int, problem i18n.Message) *paste.Refusal {
	return &paste.Refusal{Code: fault.BadFile, Line: line, Problem: problem}
}

// checkSides tells a side of 0, which is malformed, from one past the limit.
func checkSides(line int, size board.Size) error {
	if size.Area() == 0 {
		return bad(line, i18n.M("the board has a side of 0; give it at least one row and one column"))
	}
	if err := size.CheckSides(); err != nil {
		return paste.OutOfRange(line, err)
	}
	return nil
}

// separators may stand between the cells of a row, and around it.
const separators = " \t,;\""

func isSeparator(r rune) bool { return r == ' ' || r == '\t' || r == ',' || r == ';' || r == '"' }

// saidLines yields each line that is neither empty nor a comment, and its number.
// It stops where a text can only be junk.
func saidLines(text string) iter.Seq2[int, string] {
	const most = 32 * board.MaxSide
	return func(yield func(int, string) bool) {
		number, said := 0, 0
		for line := range strings.Lines(text) {
			number++
			if line == "\n" {
				continue
			}
			line = strings.TrimSuffix(line, "\n")
			if before, _ := cutComment(line); strings.TrimSpace(before) == "" {
				continue
			}
			said++
			if said > most || !yield(number, line) {
				return
			}
		}
	}
}

// cutComment cuts at a # that starts the line or follows a space. Any other is
// more likely a mistyped cell. Markdown's fences count as comments.
func cutComment(line string) (before, comment string) {
	if language, isFence := strings.CutPrefix(line, "```"); isFence && strings.TrimFunc(language, unicode.IsLetter) == "" {
		return "", line
	}
	before, after, found := strings.Cut(line, "#")
	startsField := strings.HasSuffix(before, " ") || strings.HasSuffix(before, "\t") || strings.TrimFunc(before, isSeparator) == ""
	if !found || !startsField || isSpreadsheetError(after) {
		return line, ""
	}
	return before, line[len(before):]
}

// isSpreadsheetError reports whether what follows a # is a failed formula. As a
// comment, it would silently take its row out of the board.
func isSpreadsheetError(text string) bool {
	for _, name := range [...]string{"N/A", "REF!", "VALUE!", "DIV/0!", "NAME?", "NUM!"} {
		if strings.HasPrefix(text, name) {
			return true
		}
	}
	return false
}
