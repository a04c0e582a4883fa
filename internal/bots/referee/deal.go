package referee

import (
	"crypto/sha256"
	"encoding/binary"

	"github.com/minesweeper/minesweeper/internal/board"
)

// Deal is a game's board.
type Deal struct {
	Layout    board.Layout
	Start     board.Point // the referee's first reveal
	Protected bool        // Start was known to be safe

	Seed uint64 // that laid the mines, unless they are a File's
	File string
	// Repeat says that an earlier game had this layout. A program is started
	// afresh for it, so that it remembers nothing.
	Repeat bool
}

// GameSeed derives a game's seed from the match's. It is one-way: a bot that works
// out one game's seed from its mines learns nothing of another's. Matches' seeds
// are shared, so its results must never change.
func GameSeed(matchSeed uint64, game int) uint64 {
	text := append(make([]byte, 0, 64), "minesweeper match"...)
	text = binary.BigEndian.AppendUint64(text, matchSeed)
	sum := sha256.Sum256(binary.BigEndian.AppendUint64(text, uint64(game)))
	return binary.BigEndian.Uint64(sum[:])
}

// Guessable reports whether a bot could find a match's seed by trying each in turn.
func Guessable(matchSeed uint64) bool { return matchSeed < 1<<40 }
