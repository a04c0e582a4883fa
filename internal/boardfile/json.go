package boardfile

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// object holds the fields that matter of what generate and show print.
type object struct {
	Rows   *int     `json:"rows"`
	Cols   *int     `json:"cols"`
	Mines  *int     `json:"mines"`
	Start  []int    `json:"start"`
	Layout []string `json:"layout"`
	Board  []string `json:"board"`
}

func isJSON(text string) bool { return strings.HasPrefix(strings.TrimSpace(text), "{") }

func (in input) parseObject(text string) (object, error) {
	lineAt := func(offset int64) int { return 1 + strings.Count(text[:min(int(offset), len(text))], "\n") }
	var o object
	decoder := json.NewDecoder(strings.NewReader(text))
	err := decoder.Decode(&o)
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return o, in.bad(lineAt(mistyped.Offset), i18n.M("%q has the wrong type; counts are whole numbers, and rows are a list of strings", mistyped.Field))
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return o, in.bad(lineAt(syntax.Offset-1), i18n.M("this is not valid JSON (%s); correct it", syntax.Error()))
	}
	if err != nil {
		return o, in.bad(lineAt(int64(len(strings.TrimRight(text, "\n")))), i18n.M("the JSON is cut short; copy all of it again"))
	}
	if rest := strings.TrimLeft(text[decoder.InputOffset():], " \t\n"); rest != "" {
		return o, in.bad(lineAt(int64(len(text)-len(rest))), i18n.M("more follows the JSON object; keep one board in a file"))
	}
	return o, nil
}

// inRow is a fault in one of an object's rows, which may all be on one line.
func (in input) inRow(code fault.Code, row int, problem i18n.Message) error {
	return in.fault(code, 0, i18n.M("row %d: %v", row, problem))
}

// checkCounts compares the counts that o states with those of its rows.
func (in input) checkCounts(o object, found board.Spec) error {
	for _, count := range []struct {
		name   string
		stated *int
		found  int
	}{{"rows", o.Rows, found.Rows}, {"cols", o.Cols, found.Cols}, {"mines", o.Mines, found.Mines}} {
		if count.stated != nil && *count.stated != count.found {
			return in.bad(0, i18n.M("%q is %d but the board has %d; correct one of them", count.name, *count.stated, count.found))
		}
	}
	return nil
}

func (in input) parseJSONBoard(text string) (Board, error) {
	o, err := in.parseObject(text)
	if err != nil {
		return Board{}, err
	}
	if len(o.Layout) == 0 {
		return Board{}, in.bad(0, i18n.M("the JSON has no \"layout\"; give a line from generate --json"))
	}
	var rows grid
	for r, row := range o.Layout {
		if code, problem := rows.add(row); !problem.IsZero() {
			return Board{}, in.inRow(code, r+1, problem)
		}
	}
	if err := in.checkSides(0, rows.Size); err != nil {
		return Board{}, err
	}
	b := Board{Layout: rows.layout()}
	if o.Start != nil {
		if len(o.Start) != 2 {
			return Board{}, in.bad(0, i18n.M("\"start\" names no cell; write it like [3,4]"))
		}
		b.Start = board.Point{Row: o.Start[0], Col: o.Start[1]}
		if err := in.checkStart(0, rows.Size, b.Start); err != nil {
			return Board{}, err
		}
	}
	return b, in.checkCounts(o, b.Layout.Spec())
}

func (in input) parseJSONPosition(text string) (board.View, error) {
	o, err := in.parseObject(text)
	if err != nil {
		return board.View{}, err
	}
	if o.Mines == nil || len(o.Board) == 0 {
		return board.View{}, in.bad(0, i18n.M("the JSON needs \"mines\" and \"board\"; give the output of show --json"))
	}
	view := board.View{Spec: board.NewSpec(len(o.Board), len(o.Board[0]), *o.Mines)}
	for r, row := range o.Board {
		cols := 0
		for _, symbol := range row {
			cell, ok := jsonCell(symbol)
			if cols++; !ok {
				return board.View{}, in.inRow(fault.BadFile, r+1, i18n.M("%q in column %d is not a cell; use 0 to 8, #, F or ?", string(symbol), cols))
			}
			view.Cells = append(view.Cells, cell)
		}
		if cols != view.Cols {
			return board.View{}, in.inRow(fault.BadFile, r+1, unevenRow(cols, view.Cols))
		}
	}
	if err := in.checkSides(0, view.Size); err != nil {
		return board.View{}, err
	}
	if err := view.Check(); err != nil {
		return board.View{}, in.outOfRange(0, err)
	}
	return view, in.checkCounts(o, view.Spec)
}

// jsonCell covers the mines that a finished game shows.
func jsonCell(symbol rune) (board.Cell, bool) {
	switch symbol {
	case '#', '*':
		return board.Hidden, true
	case 'F', 'f':
		return board.Flagged, true
	case '?':
		return board.Marked, true
	}
	return board.Cell(symbol - '0'), symbol >= '0' && symbol <= '8'
}
