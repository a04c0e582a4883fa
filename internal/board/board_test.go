package board

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode"
)

func TestEverySpellingOfACell(t *testing.T) {
	for _, text := range []string{"3 4", "3,4", "(3, 4)", "03 04", "３，４", "（３、４）", "3\u30004", " 3\t4 "} {
		if p, err := ParsePoint(text); err != nil || p != (Point{Row: 3, Col: 4}) {
			t.Errorf("%q is %v, %v", text, p, err)
		}
	}
	want := []Point{{Row: 10, Col: 8}, {Row: -1, Col: 0}}
	if points, err := ParsePoints("010,08 (-1 0)"); err != nil || !slices.Equal(points, want) {
		t.Errorf("got %v, %v; want %v", points, err, want)
	}
}

func TestWhatIsNoCell(t *testing.T) {
	for text, kind := range map[string]Misspelling{
		"": Unpaired, "3": Unpaired, "3 4 5": Unpaired, "3 4 5 6": SeveralCells, "a 4": NotANumber,
		"3.0 4": NotANumber, "0x3 4": NotANumber, "1_0 4": NotANumber, "99999999999999999999 1": HugeNumber,
		"99999999999999999999\x1b[2J 1": NotANumber,
	} {
		_, err := ParsePoint(text)
		if bad, ok := errors.AsType[*SpellingError](err); !ok || bad.Kind != kind {
			t.Errorf("%q: %#v, want kind %d", text, err, kind)
		}
	}
}

func FuzzParsePoints(f *testing.F) {
	for _, text := range []string{"3 4", "(3, 4) ５，６", "-1 +2", "1e9 \x1b", "4294967297\a 1"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		points, err := ParsePoints(text)
		if err != nil {
			if bad, ok := errors.AsType[*SpellingError](err); !ok || bad.Kind == HugeNumber && strings.ContainsFunc(bad.Text, unicode.IsControl) {
				t.Errorf("error %q", err)
			}
			return
		}
		var spelt []string
		for _, p := range points {
			spelt = append(spelt, p.String())
		}
		if again, err := ParsePoints(strings.Join(spelt, " ")); err != nil || !slices.Equal(again, points) {
			t.Errorf("%v came back as %v, %v", points, again, err)
		}
	})
}

func TestMovesAreSpeltAsBatchLines(t *testing.T) {
	for action, want := range map[Action]string{
		Reveal: "reveal 3 14", Flag: "flag 3 14", Mark: "mark 3 14",
		Chord: "chord 3 14", FlagOn: "flag --on 3 14", FlagOff: "flag --off 3 14",
	} {
		if got := (Move{Action: action, At: Point{Row: 3, Col: 14}}).String(); got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}

func TestNeighboursAndIndexes(t *testing.T) {
	for _, size := range []Size{{1, 1}, {1, 4}, {4, 1}, {2, 2}, {5, 3}, {3, 5}} {
		for i := range size.Area() {
			p := size.Point(i)
			var want []int
			for j := range size.Area() {
				if q := size.Point(j); max(p.Row-q.Row, q.Row-p.Row, p.Col-q.Col, q.Col-p.Col) == 1 {
					want = append(want, j)
				}
			}
			if got := size.Neighbours(i, new([8]int)); !slices.Equal(got, want) || !size.Contains(p) || size.Index(p) != i {
				t.Errorf("%v: cell %d is %v with neighbours %v, want %v", size, i, p, got, want)
			}
		}
		for _, p := range []Point{{0, 1}, {1, 0}, {size.Rows + 1, 1}, {1, size.Cols + 1}} {
			if err := size.CheckPoint(p); !errors.As(err, new(*OffBoardError)) {
				t.Errorf("%v on %v: %v", p, size, err)
			}
		}
	}
}

func TestLimitsOfASpec(t *testing.T) {
	for _, c := range [][3]int{{1, 1, 0}, {5, 5, 24}, {1000, 1000, 999_999}} {
		if err := NewSpec(c[0], c[1], c[2]).Check(); err != nil {
			t.Errorf("%v: %v", c, err)
		}
	}
	for _, c := range [][3]int{{0, 5, 0}, {5, 0, 0}, {-2, -2, 1}, {1001, 1, 0}, {1, 1001, 0}, {5, 5, 25}, {5, 5, -1}} {
		if err := NewSpec(c[0], c[1], c[2]).Check(); !errors.As(err, new(*SpecError)) {
			t.Errorf("%v: %v", c, err)
		}
	}
}

func TestResizingKeepsTheDensity(t *testing.T) {
	beginner := NewSpec(9, 9, 10)
	for _, c := range [][3]int{{9, 9, 10}, {18, 9, 20}, {20, 20, 49}, {4, 4, 2}, {1, 2, 1}, {1, 1, 0}, {1000, 1000, 123_457}} {
		if got, want := beginner.Resized(Size{Rows: c[0], Cols: c[1]}), NewSpec(c[0], c[1], c[2]); got != want {
			t.Errorf("%v, want %v", got, want)
		}
	}
}

func TestLevels(t *testing.T) {
	levels := append(StandardLevels(), Level{Name: "twin", Spec: NewSpec(9, 9, 10)})
	for name, want := range map[string]string{"EXPERT": "expert", "Medium": "intermediate", "twin": "twin", "": "", "custom": ""} {
		if level, found := levels.Find(name); level.Name != want || found != (want != "") {
			t.Errorf("%q is %+v, want %q", name, level, want)
		}
	}
	for spec, want := range map[Spec]string{
		NewSpec(9, 9, 10): "beginner", NewSpec(16, 30, 99): "expert",
		NewSpec(30, 16, 99): "custom", NewSpec(9, 9, 11): "custom",
	} {
		if got := levels.NameOf(spec); got != want {
			t.Errorf("%v is %s, want %s", spec, got, want)
		}
	}
}

func TestNames(t *testing.T) {
	for name, want := range map[string]bool{
		"Ann Lee": true, "小明": true, "👩\u200d💻": true, strings.Repeat("雷", 64): true,
		"": false, "  ": false, "\u200d": false, "a\nb": false, "\x1b[2J": false, "a\u202eb": false, "\xff": false,
		strings.Repeat("a", 65): false,
	} {
		if ValidName(name) != want {
			t.Errorf("ValidName(%q) is not %t", name, want)
		}
	}
	if a, b := FoldName("ΟΔΥΣΣΕΥΣ"), FoldName("Οδυσσευς"); a != b {
		t.Errorf("%q and %q differ", a, b)
	}
}

func TestBitsAcrossWords(t *testing.T) {
	set := NewBits(129)
	for _, i := range []int{128, 0, 63, 64, 64, 5} {
		set.Set(i)
	}
	set.Clear(5)
	if got := slices.Collect(set.All()); !slices.Equal(got, []int{0, 63, 64, 128}) || set.Count() != 4 || !set.Has(63) || set.Has(5) {
		t.Errorf("members %v, count %d", got, set.Count())
	}
}
