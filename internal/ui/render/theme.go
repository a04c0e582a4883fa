package render

import "github.com/minesweeper/minesweeper/internal/board"

// Theme is a set of symbols for the cells, each one column wide.
type Theme struct {
	hidden, flag, mark, zero, mine, exploded, wrongFlag string
}

// ThemeNamed returns classic, stars or unicode; any other name is classic.
func ThemeNamed(name string) Theme {
	switch name {
	case "stars":
		return Theme{hidden: "*", flag: "F", mark: "?", zero: "0", mine: "X", exploded: "X", wrongFlag: "W"}
	case "unicode":
		// None of these is of ambiguous width, which East Asian terminals double.
		return Theme{hidden: "▪", flag: "⚑", mark: "?", zero: "⋅", mine: "✱", exploded: "✹", wrongFlag: "✗"}
	default:
		return Theme{hidden: "#", flag: "F", mark: "?", zero: " ", mine: "*", exploded: "*", wrongFlag: "X"}
	}
}

// WithPlainCovers is the theme with no symbol on a covered cell, for tiles whose colour
// shows that they are covered.
func (t Theme) WithPlainCovers() Theme {
	t.hidden = " "
	return t
}

// Symbol is the character for a cell.
func (t Theme) Symbol(c board.Cell) string {
	return [...]string{
		t.zero, "1", "2", "3", "4", "5", "6", "7", "8",
		board.Hidden: t.hidden, board.Flagged: t.flag, board.Marked: t.mark,
		board.Mine: t.mine, board.Exploded: t.exploded, board.WrongFlag: t.wrongFlag,
	}[c]
}

// cellInk gives the classic colours, in shades that show on any background.
func cellInk(c board.Cell) Ink {
	return [...]Ink{
		Dim, "1;38;5;33", "1;38;5;28", "1;38;5;196", "1;38;5;99", "1;38;5;130", "1;38;5;30", Bold, "1;38;5;244",
		board.Hidden: Dim, board.Flagged: Alert, board.Marked: "1;38;5;170",
		board.Mine: Bold, board.Exploded: "1;38;5;231;48;5;160", board.WrongFlag: "1;38;5;16;48;5;220",
	}[c]
}
