// Package utf turns text as editors and shells save it into UTF-8: with a byte
// order mark or without, in UTF-8 or UTF-16.
package utf

import (
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns a whole file as UTF-8 with no mark. Without a mark it knows
// UTF-16 by its zero bytes; other data comes back as it is, and uncopied.
func Decode(data []byte) []byte {
	if rest, marked := bytes.CutPrefix(data, []byte("\ufeff")); marked {
		return rest
	}
	unmarked := guessUTF16(data)
	if len(data) == 0 || !MayBeMark(data[0]) && unmarked == transform.Nop {
		return data
	}
	// These decoders replace what they cannot read, and never fail.
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(unmarked), data)
	return decoded
}

// MayBeMark reports whether a byte can begin a byte order mark.
func MayBeMark(first byte) bool { return first == 0xEF || first >= 0xFE }

// NewReader is Decode for a stream, which it knows by its mark alone.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// guessUTF16 looks for the zero byte of each ASCII character, which is always on
// the same side.
func guessUTF16(data []byte) transform.Transformer {
	zeros := bytes.Count(data, []byte{0})
	if len(data)%2 != 0 || zeros == 0 || zeros*4 < len(data) {
		return transform.Nop
	}
	leading := 0
	for i := 0; i < len(data); i += 2 {
		if data[i] == 0 {
			leading++
		}
	}
	order := unicode.LittleEndian
	if leading*2 > zeros {
		order = unicode.BigEndian
	}
	return unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder()
}
