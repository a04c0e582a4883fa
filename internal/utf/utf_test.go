package utf

import (
	"bytes"
	"io"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestEverySpellingGivesTheSameText(t *testing.T) {
	const want = "a1雷\n"
	marked := []string{want, "\ufeff" + want, "\xff\xfea\x001\x00\xf7\x96\n\x00", "\xfe\xff\x00a\x001\x96\xf7\x00\n"}
	for _, data := range marked {
		if got, err := io.ReadAll(NewReader(strings.NewReader(data))); err != nil || string(got) != want {
			t.Errorf("the stream %q gave %q, %v", data, got, err)
		}
	}
	for _, data := range append(marked, marked[2][2:], marked[3][2:]) {
		if got := Decode([]byte(data)); string(got) != want {
			t.Errorf("the file %q gave %q", data, got)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte("\xff\xfea\x00\x00\xd8"))
	f.Add([]byte("plain"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if got := Decode(data); !bytes.HasSuffix(data, got) && !utf8.Valid(got) {
			t.Errorf("%q became %q, which is neither UTF-8 nor as it was", data, got)
		}
	})
}
