package app

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/bots/referee"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/score"
	"github.com/minesweeper/minesweeper/internal/solver/guess"
)

// botStartUp is the time that a bot has to start, beyond its time for a move.
const botStartUp = 5 * time.Second

// Match is a contest of bots on the same boards.
type Match struct {
	Bots     []referee.Bot
	Boards   MatchBoards
	Jobs     int
	MoveTime time.Duration
	KeepIn   string // the folder for the lost games; "" keeps none
	Version  string // of this program, for those files
	// Played hears of each game, in order. Its error ends the match.
	Played func(referee.Game) error
}

// MatchResult is what came of a Match.
type MatchResult struct {
	Report referee.Report
	Took   time.Duration
	Kept   KeptGames
}

// Match has the bots play. At the end of ctx it reports the games played so far.
func (a App) Match(ctx context.Context, m Match) (result MatchResult, err error) {
	lost, err := a.keepLostGames(m)
	if err != nil {
		return result, err
	}
	began := a.Now()
	result.Report, err = referee.Run(ctx, referee.Match{
		Bots: m.Bots, Games: m.Boards.Games, Deal: m.Boards.deal, Jobs: m.Jobs, MoveTime: m.MoveTime, StartUp: botStartUp, Record: m.KeepIn != "",
		Played: func(game referee.Game) error { return cmp.Or(lost.add(game), m.Played(game)) },
	})
	if err != nil {
		return result, err
	}
	result.Took = a.Now().Sub(began)
	result.Kept, err = lost.finish()
	return result, err
}

// MatchBoards are the boards of a Match, and where they came from.
type MatchBoards struct {
	Games int
	deal  func(ctx context.Context, game int) (referee.Deal, error)

	// From a seed:
	Seed     *uint64
	Level    string
	Category score.Category
	Start    board.Point

	// From files:
	Path     string
	TooFew   bool           // for the games asked for
	Repeats  int            // files with the mines of an earlier one
	Readings []i18n.Message // what had to be inferred, in the first few files
}

// SeededBoards deals a board for each game. A zero start is the solver's choice.
func (a App) SeededBoards(category score.Category, seed uint64, start board.Point, games int) MatchBoards {
	start = cmp.Or(start, guess.FirstMove(category.Spec, category.FirstClick))
	return MatchBoards{
		Games: games, Seed: &seed, Level: a.Levels.NameOf(category.Spec), Category: category, Start: start,
		deal: func(ctx context.Context, game int) (referee.Deal, error) {
			deal := Deal{Category: category, Seed: referee.GameSeed(seed, game), Start: start}
			layout, err := deal.Lay(ctx, nil)
			return referee.Deal{Layout: layout, Start: start, Protected: category.FirstClick != board.Any, Seed: deal.Seed}, err
		},
	}
}

// FileBoards reads a file, or the first games files of a folder; 0 takes them all.
// A zero start is the file's own, or else the solver's choice.
func (a App) FileBoards(path string, start board.Point, games int) (MatchBoards, error) {
	const readingsKept = 3 // a folder's files are mostly alike
	paths, err := listBoards(path)
	boards := MatchBoards{Path: path, Games: min(len(paths), cmp.Or(games, len(paths))), TooFew: len(paths) < games}
	if err != nil {
		return boards, err
	}
	deals, seen := make([]referee.Deal, boards.Games), map[string]bool{}
	for i, path := range paths[:boards.Games] {
		read, err := a.ReadBoard(path)
		if err != nil {
			return boards, err
		}
		if !read.Reading.IsZero() && len(boards.Readings) < readingsKept {
			boards.Readings = append(boards.Readings, i18n.M("%v: %v", i18n.M("%q", path), read.Reading))
		}
		layout := read.Layout
		first := cmp.Or(start, read.Start, guess.FirstMove(layout.Spec(), board.Any))
		if err := layout.CheckPoint(first); err != nil {
			return boards, fault.New(fault.OffBoard, "%v: %v", i18n.M("%q", path), fault.From(err).Message)
		}
		mines := fmt.Sprint(layout.Size, layout.Mines)
		protected := first == read.Start && !layout.Mines.Has(layout.Index(first))
		deals[i] = referee.Deal{Layout: layout, Start: first, Protected: protected, File: path, Repeat: seen[mines]}
		seen[mines] = true
	}
	boards.Repeats = len(deals) - len(seen)
	boards.deal = func(_ context.Context, game int) (referee.Deal, error) { return deals[game-1], nil }
	return boards, nil
}

// listBoards returns a folder's files in the order of their names, less the hidden
// ones. Any other path stands for itself.
func listBoards(path string) (paths []string, err error) {
	if info, err := os.Stat(path); path == StandardStream || err != nil || !info.IsDir() {
		return []string{path}, nil
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	for _, entry := range entries {
		file := filepath.Join(path, entry.Name())
		if info, err := os.Stat(file); !strings.HasPrefix(entry.Name(), ".") && (err != nil || info.Mode().IsRegular()) {
			paths = append(paths, file)
		}
	}
	if len(paths) == 0 {
		return nil, fault.New(fault.BadFile, "the folder %q has no files; name a board file, or the folder that holds them", path)
	}
	return paths, nil
}
