package picture

import (
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// The limits keep any picture to seconds of work and modest memory.
const (
	// maxCells is the most cells in a picture.
	maxCells = 256 * 256
	// maxAnimationPixels bounds the moves of a GIF times its width and height.
	maxAnimationPixels = 1_000_000_000
)

// largeBoard is the most cells that are drawn at full size.
const largeBoard = 32 * 32

// CheckSize returns a TooLarge fault unless a board of this size can be drawn.
func CheckSize(size board.Size) error {
	if size.Area() > maxCells {
		return fault.New(fault.TooLarge, "a picture holds at most %d cells, and this board has %d; use a text format", maxCells, size.Area())
	}
	return nil
}

// CheckAnimation returns a TooLarge fault unless a game of this many moves can
// be animated.
func CheckAnimation(size board.Size, moves int) error {
	if err := CheckSize(size); err != nil {
		return err
	}
	return newWindow(size).checkMoves(moves)
}

func (w *window) checkMoves(moves int) error {
	pixels := w.empty.size.Mul(w.empty.scale)
	if limit := maxAnimationPixels / (pixels.X * pixels.Y); moves > limit {
		return fault.New(fault.TooLarge, "a GIF of this board holds at most %d moves, and the game has more; export a PNG, or watch it with replay", limit)
	}
	return nil
}
