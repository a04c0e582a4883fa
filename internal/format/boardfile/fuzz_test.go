package boardfile

import (
	"bytes"
	"io"
	"strings"
	"testing"
	"unicode"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
)

func addSamples(f *testing.F) {
	for _, file := range []string{
		"Title\nstart: 1,1\n..* # note\n*..\n", "0,1\r\n1,0\r\n", "\xff\xfe.\x00*\x00",
		"\x03\x02\x00\x01\x02\x00", "3x2x2\nH2M\n?21\n", "6x4:4,3,md86499", "1x1:m0",
		`{"start":[1,1],"layout":["..*"]}`, `{"mines":1,"board":["1F","#?"]}`,
		"see #4%3A0%2C0%2Cu0010", "03 02 00 01 02 00", "<tr><td>:one:</td><td>||:bomb:||</td></tr>", "A = [1 0; 0 1]",
		"   1 2\n1  1 F\n2 [#]#\n\nMines left: 0   Time: 0:01   2x2/1, game 1\n",
	} {
		f.Add([]byte(file))
	}
}

func checkRefusal(t *testing.T, err error) {
	t.Helper()
	if fault.From(err).Code.ExitStatus() != 2 || strings.ContainsFunc(err.Error(), unicode.IsControl) || strings.Contains(err.Error(), "(MISSING)") {
		t.Errorf("error %q", err)
	}
}

func FuzzReadBoard(f *testing.F) {
	addSamples(f)
	f.Fuzz(func(t *testing.T, file []byte) {
		b, err := ReadBoard(bytes.NewReader(file), "-")
		if err != nil {
			checkRefusal(t, err)
			return
		}
		if err := b.Layout.Spec().Check(); err != nil {
			t.Fatal(err)
		}
		checkRoundTrip(t, b, func(w io.Writer) error { return WriteText(w, b) })
	})
}

func FuzzReadView(f *testing.F) {
	addSamples(f)
	f.Fuzz(func(t *testing.T, file []byte) {
		p, err := ReadView(bytes.NewReader(file), "-", board.UnknownTotal, 0)
		if err != nil {
			checkRefusal(t, err)
			return
		}
		if v := p.View; v.CheckSides() != nil || v.Mines != board.UnknownTotal && v.Check() != nil || len(v.Cells) != v.Area() || strings.Trim(strings.Join(v.Lines(), ""), "012345678#F?") != "" {
			t.Errorf("got %v", v)
		}
	})
}
