package boardfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/paste"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// object holds the fields that matter of what generate, show and analyze print.
type object struct {
	Rows   *int            `json:"rows"`
	Cols   *int            `json:"cols"`
	Mines  *int            `json:"mines"`
	Start  *[3]*int        `json:"start"` // a third is one too many
	Cut    []string        `json:"cut"`
	Layout json.RawMessage `json:"layout"`
	Board  json.RawMessage `json:"board"`

	above string // the text before it
}

var objectOpening = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\{\s*"[^"\n]*" *:`) })

// objectStart returns where a JSON object begins a line, or -1.
func objectStart(text string) int {
	at := 0
	for line := range strings.Lines(text) {
		if rest := strings.TrimLeft(line, " \t`"); strings.HasPrefix(rest, "{") {
			at += len(line) - len(rest)
			if !objectOpening().MatchString(text[at:min(len(text), at+board.MaxSide)]) {
				break
			}
			return at
		}
		at += len(line)
	}
	return -1
}

// findObject reads a JSON object with our names for its grid. Any other is left
// to be read as a list among words.
func findObject(text string) (o object, found bool, err error) {
	if !strings.Contains(text, `"layout"`) && !strings.Contains(text, `"board"`) {
		return o, false, nil
	}
	start := objectStart(text)
	if start < 0 {
		return o, false, nil
	}
	lineAt := func(offset int64) int { return 1 + strings.Count(text[:min(start+int(offset), len(text))], "\n") }
	decoder := json.NewDecoder(strings.NewReader(text[start:]))
	err = decoder.Decode(&o)
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return o, true, bad(lineAt(mistyped.Offset), i18n.M("%q has the wrong type; counts are whole numbers, and rows are a list of strings", fault.Clip(mistyped.Field)))
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return o, true, bad(lineAt(syntax.Offset-1), i18n.M("this is not valid JSON (%s); correct it", syntax.Error()))
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return o, true, bad(1+strings.Count(strings.TrimRight(text, "\n"), "\n"), i18n.M("the JSON is cut short; copy all of it again"))
	}
	if next := objectStart(text[start+int(decoder.InputOffset()):]); next >= 0 {
		return o, true, bad(lineAt(decoder.InputOffset()+int64(next)), i18n.M("more follows the JSON object; keep one board in a file"))
	}
	o.above = text[:start]
	return o, holdsRows(o.Layout) || holdsRows(o.Board), nil
}

// holdsRows reports whether a value is a list, or a string with a row a line.
func holdsRows(value json.RawMessage) bool {
	return len(value) > 0 && (value[0] == '[' || value[0] == '"')
}

// ownRows returns a list of strings of one length, and only these symbols.
func ownRows(value json.RawMessage, symbols string) (rows []string, size board.Size, isOwn bool) {
	if json.Unmarshal(value, &rows) != nil || len(rows) == 0 {
		return nil, size, false
	}
	size = board.Size{Rows: len(rows), Cols: len(rows[0])}
	for _, row := range rows {
		if len(row) != size.Cols || strings.Trim(row, symbols) != "" {
			return nil, size, false
		}
	}
	return rows, size, size.CheckSides() == nil
}

// asPasted gives rows that are spelt in some other way as a text for paste, with the
// words above the object and its total.
func (o object) asPasted(rows json.RawMessage) string {
	total := ""
	if o.Mines != nil {
		total = fmt.Sprintf("\nMines: %d", *o.Mines)
	}
	return strings.TrimRight(o.above, " \t`") + string(rows) + total
}

// checkCounts compares the counts that o states with those of its rows.
func (o object) checkCounts(found board.Spec) error {
	for _, count := range []struct {
		name   string
		stated *int
		found  int
	}{{"rows", o.Rows, found.Rows}, {"cols", o.Cols, found.Cols}, {"mines", o.Mines, found.Mines}} {
		if count.stated != nil && *count.stated != count.found {
			return bad(0, i18n.M("%q is %d but the board has %d; correct one of them", count.name, *count.stated, count.found))
		}
	}
	return nil
}

func (o object) board() (b Board, err error) {
	value := o.Layout
	if !holdsRows(value) {
		value = o.Board
	}
	if rows, _, isOwn := ownRows(value, ".*"); isOwn {
		own, _ := parseText(strings.Join(rows, "\n"))
		b = own.Board
	} else if b, err = paste.ReadBoard(o.asPasted(value)); err != nil {
		return Board{}, err
	}
	if start := o.Start; start != nil {
		if start[0] == nil || start[1] == nil || start[2] != nil {
			return Board{}, bad(0, i18n.M("\"start\" names no cell; write it like [3,4]"))
		}
		b.Start = board.Point{Row: *start[0], Col: *start[1]}
		if err := paste.CheckStart(0, b.Layout.Size, b.Start); err != nil {
			return Board{}, err
		}
	}
	return b, o.checkCounts(b.Layout.Spec())
}

func (o object) position(total int, cut board.Sides) (p Position, err error) {
	if !holdsRows(o.Board) {
		return Position{}, paste.NotAPosition()
	}
	if cut == 0 {
		cut, _ = board.ParseSides(strings.Join(o.Cut, ","))
	}
	rows, size, isOwn := ownRows(o.Board, "012345678#F?*")
	if isOwn && o.Mines != nil {
		view := board.View{Spec: board.Spec{Size: size, Mines: *o.Mines}}
		for _, symbol := range strings.ReplaceAll(strings.Join(rows, ""), "*", "#") { // a finished game shows its mines
			view.Cells = append(view.Cells, board.Cell(strings.IndexRune("012345678#F?", symbol)))
		}
		p, err = exactPosition(view, total, cut)
	} else {
		p, err = paste.ReadPosition(o.asPasted(o.Board), total, cut)
	}
	if err != nil {
		return Position{}, err
	}
	o.Mines = nil // the total that was given comes first
	return p, o.checkCounts(p.View.Spec)
}
