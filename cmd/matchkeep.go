package cmd

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/minesweeper/minesweeper/internal/bots/referee"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/replayfile"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// keptPattern matches the names that a keeper gives.
const keptPattern = "game[0-9]*-bot[0-9]*-*.*vf"

// keeper writes a match's lost games as replay files.
type keeper struct {
	match referee.Match
	about replayfile.About
	// holdBack keeps the games from the folder until the match is over, because a
	// file would give away a layout that comes again.
	holdBack bool
	held     []referee.Game

	kept       render.Kept
	hasMistake bool // kept.Example is one, which has the most to teach
}

// newKeeper makes the folder. It refuses one with another match's games, which
// would be overwritten or mixed with these, and could give their layouts away.
func newKeeper(in *invocation, folder string, match referee.Match, holdBack bool) (*keeper, error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, unwritable(folder, err)
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, unwritable(folder, err)
	}
	if slices.ContainsFunc(entries, func(e os.DirEntry) bool {
		kept, _ := filepath.Match(keptPattern, e.Name())
		return kept
	}) {
		return nil, fault.New(fault.Exists, "%q holds the games of another match; remove them, or give --keep another folder", folder)
	}
	trial, err := os.CreateTemp(folder, ".minesweeper-")
	if err == nil {
		err = cmp.Or(trial.Close(), os.Remove(trial.Name()))
	}
	about := replayfile.About{Program: "minesweeper", Version: in.env.version(), StartedMS: in.env.Now().UnixMilli()}
	return &keeper{kept: render.Kept{Folder: folder}, match: match, about: about, holdBack: holdBack}, unwritable(folder, err)
}

func (k *keeper) keep(game referee.Game) error {
	if k.holdBack {
		k.held = append(k.held, game)
		return nil
	}
	for bot, result := range game.Results {
		if result.Ending != referee.Won {
			if err := k.write(game.Number, bot, result); err != nil {
				return err
			}
		}
	}
	return nil
}

// write uses EVF, which more programs open, unless the board is too large for it.
func (k *keeper) write(game, bot int, result referee.Result) error {
	format, write := "evf", replayfile.WriteEVF
	if size := result.Recording.Layout.Size; max(size.Rows, size.Cols) > replayfile.MaxEVFSide {
		format, write = "rawvf", replayfile.WriteRAWVF
	}
	var content bytes.Buffer
	k.about.Player = k.match.Bots[bot].Name
	if err := write(&content, result.Recording, k.about); err != nil {
		return err
	}
	digits := len(strconv.Itoa(k.match.Games))
	path := filepath.Join(k.kept.Folder, fmt.Sprintf("game%0*d-bot%d-%v.%s", digits, game, bot+1, result.Ending, format))
	if err := os.WriteFile(path, content.Bytes(), 0o666); err != nil {
		_ = os.Remove(path)
		return unwritable(path, err)
	}
	if k.kept.Count++; k.kept.Example == "" || result.Ending == referee.Mistake && !k.hasMistake {
		k.kept.Example, k.hasMistake = path, result.Ending == referee.Mistake
	}
	return nil
}

// finish writes what was held back, and says what the folder has gained.
func (k *keeper) finish() (render.Kept, error) {
	k.holdBack = false
	for _, game := range k.held {
		if err := k.keep(game); err != nil {
			return k.kept, err
		}
	}
	return k.kept, nil
}
