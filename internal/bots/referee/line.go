package referee

import (
	"encoding/json"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// turnLine is what a program reads.
type turnLine struct {
	Game   int      `json:"game"`
	Status string   `json:"status"`
	Rows   int      `json:"rows"`
	Cols   int      `json:"cols"`
	Mines  int      `json:"mines"`
	Board  []string `json:"board"`
}

// line spells the game as it stands. Once it is over, that shows the mines.
func (g *botGame) line() []byte {
	view, status := g.view, g.game.Status()
	if g.resigned {
		status = board.Lost
		for mine := range g.deal.Layout.Mines.All() {
			view.Cells[mine] = board.Mine
		}
	}
	text, _ := json.Marshal(turnLine{g.number, status.String(), view.Rows, view.Cols, view.Mines, view.Lines()}) // numbers and strings cannot fail
	return append(text, '\n')
}

// answer is a program's turn: an action on some cells, or none to resign.
type answer struct {
	action board.Action
	cells  []board.Point
}

// parseAnswer reads a line whose cells are spelt as in a command, and are all on
// the board. Otherwise it says what is wrong.
func parseAnswer(line string, size board.Size) (a answer, wrong i18n.Message) {
	line = strings.TrimSpace(line)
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
	a.cells, err = board.ParsePoints(cells)
	if err != nil {
		return answer{}, i18n.M("it answered %q; give each cell as two whole numbers, ROW COL", fault.Clip(line))
	}
	for _, at := range a.cells {
		if !size.Contains(at) {
			return answer{}, i18n.M("it answered %q, but %v is off the %dx%d board; rows and columns are counted from 1", fault.Clip(line), at, size.Rows, size.Cols)
		}
	}
	return a, wrong
}
