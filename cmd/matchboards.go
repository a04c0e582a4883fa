package cmd

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/bots/referee"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/solver"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// readingsShown is for how many files a match tells what was inferred.
const readingsShown = 3

// chooseBoards gives a match its boards, from a seed or from files.
func (f *matchFlags) chooseBoards(in *invocation, args []string, match *referee.Match) (render.MatchAbout, error) {
	if f.boards != "" {
		return f.useFiles(in, args, match)
	}
	category, seed, err := f.series(in, args)
	if err != nil {
		return render.MatchAbout{}, err
	}
	start := cmp.Or(f.start, solver.FirstMove(category.Spec, category.FirstClick))
	match.Deal = func(ctx context.Context, game int) (referee.Deal, error) {
		deal := app.Deal{Category: category, Seed: referee.GameSeed(seed, game), Start: start}
		layout, err := deal.Lay(ctx, nil)
		return referee.Deal{Layout: layout, Start: start, Protected: category.FirstClick != board.Any, Seed: deal.Seed}, err
	}
	return render.MatchAbout{Level: in.settings.Levels.NameOf(category.Spec), Category: category, Start: start, Seed: &seed}, nil
}

// useFiles has each file played once, or the first --games of them.
func (f *matchFlags) useFiles(in *invocation, args []string, match *referee.Match) (render.MatchAbout, error) {
	about := render.MatchAbout{Path: f.boards}
	if other := f.given(args); other != "" {
		return about, conflict("--boards", other)
	}
	paths, err := listBoards(f.boards)
	if err != nil {
		return about, err
	}
	if f.flags.Changed("games") {
		about.TooFew = len(paths) < f.games
		paths = paths[:min(len(paths), f.games)]
	}
	deals, seen := make([]referee.Deal, len(paths)), map[string]bool{}
	for i, path := range paths {
		if deals[i], err = f.readDeal(in, path); err != nil {
			return about, err
		}
		mines := fmt.Sprint(deals[i].Layout.Size, deals[i].Layout.Mines)
		if deals[i].Repeat, seen[mines] = seen[mines], true; deals[i].Repeat {
			about.Repeats++
		}
	}
	match.Games = len(deals)
	match.Deal = func(_ context.Context, game int) (referee.Deal, error) { return deals[game-1], nil }
	return about, nil
}

func (f *matchFlags) readDeal(in *invocation, path string) (referee.Deal, error) {
	read, err := readInput(in, path, readBoard)
	if err != nil {
		return referee.Deal{}, err
	}
	// A folder's files are mostly alike, so a few tell how all were understood.
	if !read.Reading.IsZero() && len(in.notes) < readingsShown {
		in.remark(i18n.M("%v: %v", i18n.M("%q", path), read.Reading))
	}
	layout := read.Layout
	start := cmp.Or(f.start, read.Start, solver.FirstMove(layout.Spec(), board.Any))
	if err := layout.CheckPoint(start); err != nil {
		return referee.Deal{}, fault.New(fault.OffBoard, "%v: %v", i18n.M("%q", path), fault.From(err).Message)
	}
	protected := start == read.Start && !layout.Mines.Has(layout.Index(start))
	return referee.Deal{Layout: layout, Start: start, Protected: protected, File: path}, nil
}

// listBoards returns a folder's files in the order of their names, less the hidden
// ones. Any other path stands for itself.
func listBoards(path string) (paths []string, err error) {
	if info, err := os.Stat(path); path == standardStream || err != nil || !info.IsDir() {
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
