package boardfile

import (
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
)

// readStatus reads the line under our own board, in either language.
func (n *notes) readStatus(number int) bool {
	at := 3
	if n.word(0) == "剩" {
		at = 5
	}
	if len(n.words) < at+3 || n.word(at-1) != ":" {
		return false
	}
	left, ok := signed(n.word(at))
	if label := strings.Join(n.words[:at], ""); !ok || label != "Minesleft:" && label != "剩余雷数:" || !n.is(at+1, "Time 用") {
		return false
	}
	*n = notes{shown: true, left: []stated{{left, number}}, starts: n.starts, words: n.words}
	// The board's name follows the clock.
	for at = slices.Index(n.words[at:], ":") + at; n.word(at) == ":"; {
		at += 2
	}
	rows, _ := integer(n.word(at))
	cols, _ := integer(n.word(at + 2))
	mines, isSpec := integer(n.word(at + 4))
	spec := board.NewSpec(rows, cols, mines)
	if isSpec = isSpec && n.word(at+1) == "x" && n.word(at+3) == "/"; !isSpec {
		name, after := n.word(at), at+1
		if n.word(after) == "级" {
			name, after = name+"级", after+1
		}
		for i, level := range board.StandardLevels() {
			if (name == level.Name || name == [...]string{"初级", "中级", "高级"}[i]) && (n.is(after, ", no 无 免") || after == len(n.words)) {
				spec, isSpec = level.Spec, true
			}
		}
	}
	if isSpec {
		n.sizes, n.totals = []statedSize{{Size: spec.Size, line: number, named: true}}, []stated{{spec.Mines, number}}
	}
	return true
}
