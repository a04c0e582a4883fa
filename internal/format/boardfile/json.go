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
	Start  *[3]*int `json:"start"` // a third is one too many
	Layout rowList  `json:"layout"`
	Board  rowList  `json:"board"`

	line   int // on which it starts
	around string
}

// rowList is the text of a list of rows, or of a string with a row a line.
type rowList string

func (l *rowList) UnmarshalJSON(data []byte) error {
	if data[0] == '[' || data[0] == '"' {
		*l = rowList(data)
	}
	return nil
}

// objectStart returns where a JSON object begins a line, or -1.
func objectStart(text string) int {
	at := 0
	for line := range strings.Lines(text) {
		if rest := strings.TrimLeft(line, " \t`"); strings.HasPrefix(rest, "{") {
			start := at + len(line) - len(rest)
			inner := strings.TrimLeft(text[start+1:], " \t\n")
			key, after, _ := strings.Cut(strings.TrimPrefix(inner[:min(len(inner), longestNote)], `"`), `"`)
			if strings.HasPrefix(inner, `"`) && strings.HasPrefix(strings.TrimLeft(after, " "), ":") && !strings.Contains(key, "\n") {
				return start
			}
			return -1
		}
		at += len(line)
	}
	return -1
}

// objectLength measures the object that starts text, or all of it if it is cut
// short. It gives 0 for one with an endless name or number, which is costly to decode.
func objectLength(text string) int {
	depth, quoted, opened, closed, digits := 0, false, 0, 0, 0
	for at := 0; at < len(text); at++ {
		if digits++; quoted || !isDigit(rune(text[at])) {
			digits = 0
		}
		switch c := text[at]; {
		case digits > longestNote:
			return 0
		case quoted && c == '\\':
			at++
		case c == '"':
			if quoted, closed = !quoted, at; quoted {
				opened = at
			}
		case !quoted && c == ':' && closed-opened > longestLine:
			return 0
		case !quoted && c == '{':
			depth++
		case !quoted && c == '}':
			if depth--; depth == 0 {
				return at + 1
			}
		}
	}
	return len(text)
}

// findObject reads a JSON object with our names for its grid. Any other is left
// to be read as a list among words.
func (in input) findObject(text string) (o object, found bool, err error) {
	if !strings.Contains(text, `"layout"`) && !strings.Contains(text, `"board"`) {
		return o, false, nil
	}
	start := objectStart(text)
	if start < 0 {
		return o, false, nil
	}
	lineAt := func(offset int) int { return 1 + strings.Count(text[:min(start+offset, len(text))], "\n") }
	length := objectLength(text[start:])
	if length == 0 {
		return o, false, nil
	}
	err = json.Unmarshal([]byte(text[start:start+length]), &o)
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return o, true, in.bad(lineAt(int(mistyped.Offset)), i18n.M("%q has the wrong type; counts are whole numbers, and rows are a list of strings", fault.Clip(mistyped.Field)))
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok && (int(syntax.Offset) < length || text[start+length-1] == '}') {
		return o, true, in.bad(lineAt(int(syntax.Offset)-1), i18n.M("this is not valid JSON (%s); correct it", syntax.Error()))
	}
	if err != nil {
		return o, true, in.bad(lineAt(len(strings.TrimRight(text[start:], "\n"))), i18n.M("the JSON is cut short; copy all of it again"))
	}
	if next := objectStart(text[start+length:]); next >= 0 {
		return o, true, in.bad(lineAt(length+next), i18n.M("more follows the JSON object; keep one board in a file"))
	}
	o.line, o.around = lineAt(0), text[:start]
	return o, o.Layout != "" || o.Board != "", nil
}

// sheetOf takes in a list of rows, the counts beside it, and the words above it.
func (in input) sheetOf(o object, rows rowList) (*sheet, error) {
	s := &sheet{in: in}
	for number, line := range saidLines(o.around[:min(len(o.around), mostProse)]) {
		s.notes.read(number, line)
	}
	if o.Mines != nil {
		s.notes.totals = []stated{{*o.Mines, o.line}}
	}
	text := string(rows)
	if strings.Contains(text, `\`) && len(text) < MaxBytes/4 {
		text = unescape(text)
	}
	if inner := skipComment(text[1:]); rows[0] == '[' && inner != "" && inner[0] != ']' {
		if s.addList(o.line, text, 0) > 0 || s.err != nil {
			return s, s.err
		}
	}
	return s, s.scan(strings.Trim(text, `"`))
}

// unescape undoes JSON's escapes, such as those for emoji.
func unescape(text string) string {
	var plain string
	if json.Unmarshal([]byte(`"`+strings.NewReplacer(`"`, `\"`, "\n", `\n`, "\t", " ").Replace(text)+`"`), &plain) != nil {
		return text
	}
	if clean, isText := decode([]byte(plain)); isText {
		return clean
	}
	return text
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

func (in input) parseJSONBoard(o object) (Board, error) {
	rows := o.Layout
	if rows == "" {
		rows = o.Board
	}
	s, err := in.sheetOf(o, rows)
	if err != nil {
		return Board{}, err
	}
	b, err := readSheet(s, func(g *grid, n notes) (Board, error) {
		g.asWritten = true
		return readLayout(g, n)
	})
	if err != nil {
		return Board{}, err
	}
	if start := o.Start; start != nil {
		if start[0] == nil || start[1] == nil || start[2] != nil {
			return Board{}, in.bad(0, i18n.M("\"start\" names no cell; write it like [3,4]"))
		}
		b.Start = board.Point{Row: *start[0], Col: *start[1]}
		if err := in.checkStart(0, b.Layout.Size, b.Start); err != nil {
			return Board{}, err
		}
	}
	return b, in.checkCounts(o, b.Layout.Spec())
}

func (in input) parseJSONPosition(o object, total int) (Position, error) {
	if o.Board == "" {
		return Position{}, in.notAPosition()
	}
	s, err := in.sheetOf(o, o.Board)
	if err != nil {
		return Position{}, err
	}
	var p Position
	if view, isOurs := ourView(s.lines); isOurs && o.Mines != nil {
		view.Mines = *o.Mines
		p, err = in.withTotal(view, total)
	} else {
		p, err = readSheet(s, positionWith(total))
	}
	if err != nil {
		return Position{}, err
	}
	o.Mines = nil // the total that was given comes first
	return p, in.checkCounts(o, p.View.Spec)
}

// ourView reads rows that are spelt as our own JSON's.
func ourView(lines []line) (view board.View, isOurs bool) {
	for _, l := range lines {
		if !l.listed {
			continue
		}
		row := l.text[1 : len(l.text)-1]
		if view.Rows > 0 && len(row) != view.Cols {
			return view, false
		}
		view.Size = board.Size{Rows: view.Rows + 1, Cols: len(row)}
		if view.CheckSides() != nil {
			return view, false
		}
		for _, r := range row {
			cell, ok := jsonCell(r)
			if !ok {
				return view, false
			}
			view.Cells = append(view.Cells, cell)
		}
	}
	return view, view.Rows > 0
}

// jsonCell covers the mines that a finished game shows.
func jsonCell(r rune) (board.Cell, bool) {
	switch r {
	case '#', '*':
		return board.Hidden, true
	case 'F', 'f':
		return board.Flagged, true
	case '?':
		return board.Marked, true
	}
	return board.Cell(r - '0'), r >= '0' && r <= '8'
}
