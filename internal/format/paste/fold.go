package paste

import (
	"strings"
	"unicode"
)

// Fold undoes what editors and keyboards do to a board: it leaves "\n" for each
// line end, and one plain rune for each symbol.
func Fold(text string) string {
	for _, pair := range [...][2]string{{"\r\r\n", "\n"}, {"\r\n", "\n"}, {"\r", "\n"}, {"…", "..."}, {"🔟", "10"}} {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return strings.Map(plainRune, text)
}

func plainRune(r rune) rune {
	if r < unicode.MaxASCII && r != '\v' && r != '\f' {
		return r
	}
	for _, fold := range &folds {
		if r >= fold.from && r <= fold.to {
			if fold.first == dropped {
				return dropped
			}
			return fold.first + (r - fold.from)
		}
	}
	if unicode.IsSpace(r) {
		return ' '
	}
	return r
}

const dropped = -1

// folds map runs of runes to the runs that begin with first.
var folds = [...]struct{ from, to, first rune }{
	{'！', '～', '!'}, {'①', '⑨', '1'}, {'⓪', '⓪', '0'}, {'−', '−', '-'}, {'、', '、', ','},
	{'“', '“', '"'}, {'”', '”', '"'}, {'‘', '‘', '\''}, {'’', '’', '\''},
	{'│', '│', '|'}, {'┃', '┃', '|'}, {'║', '║', '|'}, {'¦', '¦', '|'},
	{0x200b, 0x200f, dropped}, {0x2060, 0x2060, dropped}, {0xfeff, 0xfeff, dropped}, // invisible
	{0x20e3, 0x20e3, dropped}, {0xfe0e, 0xfe0f, dropped}, // what makes an emoji of a digit
}
