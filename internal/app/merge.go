package app

import (
	"context"

	"github.com/minesweeper/minesweeper/internal/persist"
)

// Merged is what Merge took from another data file.
type Merged = persist.Merged

// RenamedSave is a save that had to take another name, because its own was taken.
type RenamedSave = persist.RenamedSave

// Merge adds every player's games, saves and results from another data file, but
// for those that are here already. It never writes to that file. Even after an
// error, Merged says what was added; merging again adds the rest.
func (a App) Merge(ctx context.Context, path string) (Merged, error) {
	return a.Store.Merge(ctx, path, a.Progress)
}
