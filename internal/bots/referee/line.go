package referee

import (
	"strconv"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// position is the line that a program reads. Spelling it anew for each turn would
// cost more than sending it, so each move corrects the cells that it changed.
type position struct {
	text   []byte
	status int // where the status is in text
	board  int // where the first cell is
	cols   int
}

// rowGap is what stands between two rows of the board.
const rowGap = `","`

// begin spells a game whose cells are all hidden.
func (p *position) begin(game int, spec board.Spec) {
	number := func(name string, n int) { p.text = strconv.AppendInt(append(p.text, name...), int64(n), 10) }
	p.text, p.cols = p.text[:0], spec.Cols
	number(`{"game":`, game)
	p.text = append(p.text, `,"status":"`...)
	p.status = len(p.text)
	p.text = append(p.text, board.Playing.String()...)
	number(`","rows":`, spec.Rows)
	number(`,"cols":`, spec.Cols)
	number(`,"mines":`, spec.Mines)
	p.text = append(p.text, `,"board":["`...)
	p.board = len(p.text)
	for range spec.Cols {
		p.text = append(p.text, board.Hidden.Symbol())
	}
	for range spec.Rows - 1 {
		p.text = append(append(p.text, rowGap...), p.text[p.board:p.board+spec.Cols]...)
	}
	p.text = append(p.text, "\"]}\n"...)
}

func (p *position) set(index int, cell board.Cell) {
	p.text[p.board+index+index/p.cols*len(rowGap)] = cell.Symbol()
}

// follow takes in the table's last move.
func (p *position) follow(t *table) {
	for _, index := range t.last.Changed {
		p.set(int(index), t.game.Cell(int(index)))
	}
}

// end turns the line into the game's last, which shows the mines.
func (p *position) end(t *table) {
	status := t.game.Status()
	if t.resigned {
		status = board.Lost
		for mine := range t.deal.Layout.Mines.All() {
			p.set(mine, board.Mine)
		}
	}
	rest := p.text[p.status+len(board.Playing.String()):]
	p.text = append(append(p.text[:p.status], status.String()...), rest...)
}

// answer is a program's turn: an action on some cells, or none to resign.
type answer struct {
	action board.Action
	cells  []board.Point
}

// parseAnswer reads a line whose cells are spelt as in a command, and are all on
// the board. Otherwise it says what is wrong.
func parseAnswer(line string, size board.Size) (a answer, wrong i18n.Message) {
	// Some Windows runtimes begin their output with a byte order mark.
	line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))
	word, cells := line, ""
	if gap := strings.IndexAny(line, " \t"); gap >= 0 {
		word, cells = line[:gap], line[gap:]
	}
	switch word = strings.ToLower(word); {
	case word == "reveal":
		a.action = board.Reveal
	case word == "flag":
		a.action = board.Flag
	case word == "chord":
		a.action = board.Chord
	case word == "resign" && cells == "":
		return answer{}, wrong
	default:
		return answer{}, i18n.M("it answered %q; answer reveal, flag or chord with cells, or resign, and print anything else on stderr", fault.Clip(line))
	}
	var err error
	if a.cells, err = board.ParsePoints(cells); err != nil {
		return answer{}, i18n.M("it answered %q; give each cell as two whole numbers, ROW COL", fault.Clip(line))
	}
	for _, at := range a.cells {
		if !size.Contains(at) {
			return answer{}, i18n.M("it answered %q, but %v is off the %dx%d board; rows and columns are counted from 1", fault.Clip(line), at, size.Rows, size.Cols)
		}
	}
	return a, wrong
}
