package persist

import (
	"encoding/binary"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/persist/kv"
)

// A board is stored in chunks, so that a move on a large one rewrites little.
// For each 64 cells a chunk has three words: the mines, then two that say open
// (1, 0), flagged (0, 1) or marked (1, 1).
const (
	chunkWords = 32
	groupSize  = 3 * 8
)

// Board returns g's board. The same one is returned for the whole transaction;
// moves on it are stored by Append.
func (tx *Tx) Board(g *Game) (*engine.Game, error) {
	if g.board != nil {
		return g.board, nil
	}
	chunks, err := tx.scan(kv.Span{Prefix: partPrefix(g.ID, boardPart)})
	if err != nil {
		return nil, err
	}
	layout, at := board.NewLayout(g.Size), engine.NewPosition(g.Size)
	words := len(layout.Mines)
	if len(chunks) != (words+chunkWords-1)/chunkWords {
		return nil, tx.fail(missing())
	}
	for i, chunk := range chunks {
		first, data := i*chunkWords, chunk.Value
		if len(data) != min(words-first, chunkWords)*groupSize {
			return nil, tx.fail(malformed())
		}
		for w := first; len(data) > 0; w, data = w+1, data[groupSize:] {
			a, b := binary.LittleEndian.Uint64(data[8:]), binary.LittleEndian.Uint64(data[16:])
			layout.Mines[w] = binary.LittleEndian.Uint64(data)
			at.Open[w], at.Flags[w], at.Marks[w] = a&^b, b&^a, a&b
		}
	}
	if !g.Laid {
		layout = board.Layout{}
	} else if !layout.Fits(g.Spec) {
		return nil, tx.fail(malformed())
	}
	g.board = engine.Restore(g.Spec, layout, at, g.Tally)
	return g.board, nil
}

func (tx *Tx) writeBoard(g *Game) error {
	mines, at := g.board.Layout().Mines, g.board.Position()
	if !g.Laid {
		mines = board.NewBits(g.Area())
	}
	data := make([]byte, 0, min(len(mines), chunkWords)*groupSize)
	for first := 0; first < len(mines); first += chunkWords {
		data = data[:0]
		for w := first; w < min(first+chunkWords, len(mines)); w++ {
			data = binary.LittleEndian.AppendUint64(data, mines[w])
			data = binary.LittleEndian.AppendUint64(data, at.Open[w]|at.Marks[w])
			data = binary.LittleEndian.AppendUint64(data, at.Flags[w]|at.Marks[w])
		}
		if err := tx.putIfChanged(chunkKey(g.ID, first/chunkWords), data); err != nil {
			return err
		}
	}
	return nil
}
