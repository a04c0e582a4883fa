package score

import "github.com/minesweeper/minesweeper/internal/board"

// FairLoss says why a move lost a fair game. It is zero for any other ending.
type FairLoss struct {
	Cause FairCause
	Safe  board.Point // a cell that the player could have opened instead
}

// FairCause is a way to lose a fair game. The values are stored in data files.
type FairCause uint8

// The causes.
const (
	NeedlessGuess FairCause = iota + 1
	ProvedMine
	TooTangled // the position could not be counted, so the mines stayed
)
