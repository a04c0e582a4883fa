package paste

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// What our own commands print is read exactly, and the words around it are not read.

const minesLeft = `(?:Mines left: |剩余雷数:)(-?\d+)`

var (
	// statusLine is the line under a game or a puzzle, in either language.
	statusLine = pattern(`^\s*(?:` + minesLeft + `   (?:Time: |用时:)[\d:]+ +(?:daily |每日 ?)?([^, ]*).*|\S.*   ` + minesLeft + `\s*)$`)
	// pickedCell is how a hint marks its cell.
	pickedCell = pattern(`^ *\d+ .*\[[Ax]`)
)

// shown is a board that we printed.
type shown struct {
	*grid
	left stated     // the mines less the flags, from its status line
	spec board.Spec // if that names it
}

// shownBoard finds a board as we print it, above a status line or with a hint's letters.
func (s *sheet) shownBoard() (b shown, found bool) {
	for i, l := range s.lines {
		ruler := rulerOf(l.text)
		if ruler.first != 1 || ruler.hasCorner || ruler.lettered {
			continue
		}
		rows := shownRows(s.lines[i+1:], ruler)
		if rows == nil {
			continue
		}
		g, refusal := newGrid(rows)
		if found || refusal != nil {
			return b, false
		}
		b.grid = g
		found = b.readStatus(s.lines[i+1:i+1+len(rows)], s.lines[i+1+len(rows):], ruler)
		if !found {
			return b, false
		}
	}
	return b, found && b.isSpeltAsOurs()
}

// isSpeltAsOurs reports whether each symbol is one of a theme's, or a hint's letter.
func (b *shown) isSpeltAsOurs() bool {
	ours := "012345678#F?*XW▪⚑⋅✱✹✗"
	if b.left.line == 0 {
		ours += "ABCDEGHJKLMNPQRSTUVYZbcdeghkmnpqrstuvwxyz"
	}
	blankIsZero := b.count(blank) == 0 || b.count("0", "⋅") == 0
	return blankIsZero && !slices.ContainsFunc(b.symbols, func(t tally) bool { return !strings.Contains(ours, t.name) })
}

// shownRows cuts the rows under a ruler, as long as their labels count from 1. The
// ruler may have lost its indent, so the labels say where the cells stand.
func shownRows(lines []line, ruler run) (rows []row) {
	pitch, cols := 2, len(ruler.labels)
	if cols > 1 {
		pitch = ruler.labels[1].lastX() - ruler.labels[0].lastX()
	}
	for i, l := range lines {
		if l.first.text != strconv.Itoa(i+1) {
			break
		}
		text := []rune(l.text[l.first.end():] + strings.Repeat(" ", 1+cols*pitch))
		if cols == 1 && len(strings.TrimRight(string(text), " ]")) > 3 && text[2] == ' ' {
			pitch = 3
		}
		if after := strings.Trim(string(text[1+cols*pitch:]), " ]"); after != "" && after != l.first.text {
			return nil
		}
		r := row{line: l.number}
		for cell := range slices.Chunk(text[1:1+cols*pitch], pitch) {
			gap, symbol := strings.Trim(string(cell[:pitch-1]), " |[]"), cell[pitch-1]
			lettersNumber := len(gap) == 1 && unicode.IsUpper(rune(gap[0])) && unicode.IsDigit(symbol)
			if gap != "" && !lettersNumber {
				return nil
			}
			r.names = append(r.names, strings.TrimSpace(string(symbol)))
		}
		rows = append(rows, r)
	}
	return rows
}

// readStatus reads the line after the rows, and reports whether the board is ours.
func (b *shown) readStatus(rows, after []line, ruler run) bool {
	next := slices.IndexFunc(after, func(l line) bool {
		return l.kind != blankLine && len(rulerOf(l.text).labels) != len(ruler.labels) && !ruler.isUpperDigits(l)
	})
	isHint := slices.ContainsFunc(rows, func(l line) bool { return pickedCell().MatchString(l.text) })
	if next < 0 {
		return isHint
	}
	match := statusLine().FindStringSubmatch(after[next].text)
	if match == nil {
		return isHint && (after[next].kind == proseLine || after[next].hasLead)
	}
	b.left.n, _ = strconv.Atoi(match[1] + match[3])
	b.left.line = after[next].number
	if match[1] == "" && b.count("#") > 0 && b.count("*", "X") > 0 { // a puzzle shows no mine, so those are another program's flags
		return false
	}
	levels := board.StandardLevels()
	if level, found := levels.Find(i18n.Original(match[2], levels.Names())); found {
		b.spec = level.Spec
	} else if sides := numbersOf(measure(match[2])); len(sides) == 3 {
		b.spec = board.NewSpec(sides[0], sides[1], sides[2])
	}
	return true
}

// ofShown gives the position of a board that we printed.
func (q question) ofShown(b shown) (Position, error) {
	if q.cut == 0 && b.spec.Area() > 0 && b.spec.Size != b.Size {
		return Position{}, b.wrongSize(statedSize{Size: b.spec.Size, line: b.left.line})
	}
	// X is a wrong flag in the classic theme, and a mine in the stars theme.
	wrong, mines := "W", b.count("X", "✱", "✹")
	if b.count("#", blank) > 0 {
		wrong, mines = "X", b.count("*")
	}
	key, flags := make([]board.Cell, len(b.symbols)), 0
	for s, symbol := range b.symbols {
		switch number, isNumber := numberOf(symbol.name); {
		case isNumber || symbol.name == blank || symbol.name == "⋅":
			key[s] = number
		case symbol.name == "?":
			key[s] = board.Marked
		case symbol.name == wrong || strings.Contains("F⚑✗", symbol.name):
			key[s], flags = board.Flagged, flags+symbol.count
		default:
			key[s] = board.Hidden
		}
	}
	total := board.UnknownTotal
	switch {
	case q.cut != 0:
	case q.total != board.UnknownTotal:
		total = q.total
	case b.spec.Area() > 0:
		total = b.spec.Mines
	case b.left.line == 0:
	case mines > 0 && mines != b.left.n+b.count(wrong, "✗"): // a lost game once hid its right flags under the mines
		total = mines
	default:
		total = b.left.n + flags
	}
	view := b.view(key, total, q.cut)
	if err := view.Check(); err != nil && total != board.UnknownTotal {
		return Position{}, OutOfRange(b.left.line, err)
	}
	return Position{View: view, Framed: b.left.line > 0}, nil
}
