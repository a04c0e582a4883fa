package boardfile

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// decode returns data as UTF-8 with "\n" line ends and one rune to a symbol,
// undoing what editors, terminals and keyboards do to a board, and reports
// whether it is text at all.
func decode(data []byte) (text string, isText bool) {
	data, _, _ = transform.Bytes(xunicode.BOMOverride(transform.Nop), data)
	data = bytes.ReplaceAll(data, []byte{0}, nil)                            // which leaves the ASCII of unmarked UTF-16
	rest := bytes.TrimSuffix([]byte(ansi.Strip(string(data))), []byte{0x1a}) // the end-of-file mark of DOS
	out := rest[:0]
	for len(rest) > 0 {
		r, size := rune(rest[0]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRune(rest)
		}
		switch {
		case r >= ' ' && size == 1, r == '\n', r == '\t':
			out = append(out, rest[0])
		case r == '\r':
			if !bytes.HasPrefix(rest[1:], []byte("\n")) && !bytes.HasPrefix(rest[1:], []byte("\r\n")) {
				out = append(out, '\n')
			}
		case r < ' ' && !unicode.IsSpace(r):
			return "", false
		case r == '…':
			out = append(out, "..."...)
		case r == '🔟':
			out = append(out, "10"...)
		case !isInvisible(r):
			out = utf8.AppendRune(out, plainRune(r))
		}
		rest = rest[size:]
	}
	return string(stripMarkup(out)), true
}

// utf8Length is the most that marked UTF-16 can come to once decoded: three bytes
// for each character outside ASCII. For other data it is the length.
func utf8Length(data []byte) int {
	if !bytes.HasPrefix(data, []byte{0xff, 0xfe}) && !bytes.HasPrefix(data, []byte{0xfe, 0xff}) {
		return len(data)
	}
	ascii := bytes.Count(data, []byte{0})
	return ascii + 3*(len(data)/2-ascii)
}

// isInvisible includes what turns a digit into an emoji.
func isInvisible(r rune) bool {
	return r >= 0x200b && r <= 0x200f || r == 0x2060 || r == 0x20e3 || r == 0xfe0e || r == 0xfe0f || r == 0xfeff
}

func plainRune(r rune) rune {
	switch {
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r >= '①' && r <= '⑨':
		return r - '①' + '1'
	case r == '⓪':
		return '0'
	case r == '−':
		return '-'
	case r == '、':
		return ','
	case r == '“' || r == '”':
		return '"'
	case r == '‘' || r == '’':
		return '\''
	case r == '│' || r == '┃' || r == '║' || r == '¦':
		return '|'
	case unicode.IsSpace(r):
		return ' '
	}
	return r
}
