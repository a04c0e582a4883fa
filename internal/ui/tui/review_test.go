package tui

import (
	"testing"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
)

func TestTheReviewJumpsToTheSlowMoves(t *testing.T) {
	p := onBoard(t, "...*.", ".*.*.", ".....", "S....")
	now := time.Now()
	p.app.Now = func() time.Time { return now }
	p.keys(" ")
	for i, at := range []board.Point{{Row: 2, Col: 3}, {Row: 2, Col: 1}, {Row: 2, Col: 5}, {Row: 2, Col: 2}} {
		now = now.Add([]time.Duration{2, 8, 0, 0}[i] * time.Second)
		p.on(at.Row, at.Col, " ")
	}
	p.keys("v")
	p.sees("turning point 1 of 1", "s slow moves")
	p.keys("s")
	p.sees("slow move 1 of 2", "Move 3, reveal 2 1, took 8.0 s. A (2,1) is safe. Pattern: basic.")
	p.keys("s")
	p.sees("slow move 2 of 2", "took 2.0 s. A (2,3) is safe. Pattern: 1-1.")
}
