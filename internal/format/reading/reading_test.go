package reading

import (
	"slices"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
)

func viewOf(text string, cut board.Sides) board.View {
	rows := strings.Fields(text)
	v := board.View{Spec: board.NewSpec(len(rows), len(rows[0]), board.UnknownTotal), Cut: cut}
	for _, symbol := range strings.Join(rows, "") {
		v.Cells = append(v.Cells, board.Cell(strings.IndexRune("012345678#F?*XW", symbol)))
	}
	return v
}

func TestChecks(t *testing.T) {
	for _, c := range []struct {
		rows            string
		cut             board.Sides
		unmet, unspread board.Point
	}{
		{rows: "01# 01#"},
		{rows: "01F 01F"},
		{rows: "01* 01*", unmet: board.Point{Row: 1, Col: 2}},
		{rows: "01W 01W", unmet: board.Point{Row: 1, Col: 2}},
		{rows: "0# 1#", unmet: board.Point{Row: 2, Col: 1}, unspread: board.Point{Row: 1, Col: 1}},
		{rows: "0F 00"},
		{rows: "13# 01#", unmet: board.Point{Row: 1, Col: 1}},
		{rows: "13# 01#", cut: board.Top},
		{rows: "13# 01#", cut: board.Bottom, unmet: board.Point{Row: 1, Col: 1}},
		{rows: "8", cut: board.AllSides},
		{rows: "8", cut: board.Top | board.Left, unmet: board.Point{Row: 1, Col: 1}},
	} {
		v := viewOf(c.rows, c.cut)
		unmet, _ := Unmet(v)
		unspread, _ := Unspread(v)
		if unmet != c.unmet || unspread != c.unspread {
			t.Errorf("%q, cut %v: unmet at %v, unspread at %v", c.rows, c.cut, unmet, unspread)
		}
	}
}

func TestDecideKeepsOneOfEachView(t *testing.T) {
	view := func(rows string) board.View { return viewOf(rows, 0) }
	readings := []string{"1# 11", "0# 11", "1#  11", "1# 1#"}
	allowed := Prefer(readings, func(rows string) bool {
		_, unmet := Unmet(view(rows))
		return !unmet
	})
	if got := Decide(allowed, view); !slices.Equal(got, []string{"1# 11", "1# 1#"}) {
		t.Errorf("got %q", got)
	}
	if at, _ := Differ(view("1# 11"), view("1# 1#")); at != (board.Point{Row: 2, Col: 2}) {
		t.Errorf("they differ at %v", at)
	}
	if got := Prefer(readings, func(string) bool { return false }); !slices.Equal(got, readings) {
		t.Errorf("a check that none passes left %q", got)
	}
}
