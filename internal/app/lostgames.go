package app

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
)

// keptPattern matches the names of the files that lostGames writes.
const keptPattern = "game[0-9]*-*-*.*vf"

// KeptGames are the replay files that a match wrote.
type KeptGames struct {
	Folder  string // "" if none were asked for
	Count   int
	Example string
}

// lostGames writes a match's lost games as replay files.
type lostGames struct {
	match Match
	about replayfile.About
	// holdBack keeps the games from the folder until the match is over, because a
	// file would give away a layout that comes again.
	holdBack bool
	held     []referee.Game

	kept       KeptGames
	hasMistake bool // kept.Example is one, which has the most to teach
}

// keepLostGames makes the folder. It refuses one with another match's games, which
// would be overwritten or mixed with these, and could give their layouts away.
func (a App) keepLostGames(match Match) (*lostGames, error) {
	folder := match.KeepIn
	if folder == "" {
		return &lostGames{}, nil
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, Unwritable(folder, err)
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, Unwritable(folder, err)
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
	about := replayfile.About{Program: "minesweeper", Version: match.Version, StartedMS: a.Now().UnixMilli()}
	return &lostGames{kept: KeptGames{Folder: folder}, match: match, about: about, holdBack: match.Boards.Repeats > 0}, Unwritable(folder, err)
}

func (l *lostGames) add(game referee.Game) error {
	if l.kept.Folder == "" {
		return nil
	}
	if l.holdBack {
		l.held = append(l.held, game)
		return nil
	}
	for bot, result := range game.Results {
		if result.Ending != referee.Won {
			if err := l.write(game.Number, bot, result); err != nil {
				return err
			}
		}
	}
	return nil
}

// write uses EVF, which more programs open, unless the board is too large for it.
func (l *lostGames) write(game, bot int, result referee.Result) error {
	format, write := "evf", replayfile.WriteEVF
	if size := result.Recording.Layout.Size; max(size.Rows, size.Cols) > replayfile.MaxEVFSide {
		format, write = "rawvf", replayfile.WriteRAWVF
	}
	var content bytes.Buffer
	l.about.Player = l.match.Bots[bot].Name
	if err := write(&content, result.Recording, l.about); err != nil {
		return err
	}
	digits := len(strconv.Itoa(l.match.Boards.Games))
	path := filepath.Join(l.kept.Folder, fmt.Sprintf("game%0*d-%s-%v.%s", digits, game, l.match.Bots[bot].Label, result.Ending, format))
	if err := os.WriteFile(path, content.Bytes(), 0o666); err != nil {
		_ = os.Remove(path)
		return Unwritable(path, err)
	}
	l.kept.Count++
	if l.kept.Example == "" || result.Ending == referee.Mistake && !l.hasMistake {
		l.kept.Example, l.hasMistake = path, result.Ending == referee.Mistake
	}
	return nil
}

// finish writes what was held back, and says what the folder has gained.
func (l *lostGames) finish() (KeptGames, error) {
	l.holdBack = false
	for _, game := range l.held {
		if err := l.add(game); err != nil {
			return l.kept, err
		}
	}
	return l.kept, nil
}
