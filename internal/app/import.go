package app

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/replayfile"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
)

// A transaction of an import takes this many games, or fewer if they weigh this
// much: a move weighs one, as do 64 cells. It bounds the memory, and how long the file is held.
const (
	gamesPerCommit  = 1000
	weightPerCommit = 100_000
)

// Imported is what an import did.
type Imported struct {
	Replays    int      // the games that replay files added
	Duplicates int      // the replay files whose games were there already
	IDs        []uint64 // of the games added or carried on, from both kinds of file
	Merges     []Merge
	Skipped    []Skipped
}

// Merge is what came of one data file.
type Merge struct {
	File string
	Merged
}

// Skipped is a file that could not be read.
type Skipped struct {
	File  string
	Cause *fault.Error
}

// Import stores replays as the player's games, and merges data files. In a
// folder, and the folders inside it, it takes only replays. The path "-" is a
// replay on Stdin. It fails if no file could be read, or the store cannot be
// written; what it has committed by then stays.
func (a App) Import(ctx context.Context, paths []string) (Imported, error) {
	if a.Stdin == nil && slices.Contains(paths, StandardStream) {
		return Imported{}, stdinTaken()
	}
	run := importer{app: a}
	err := run.takeAll(ctx, paths)
	// The commits leave the totals to be added up once, even after an interruption.
	if run.Replays+run.Duplicates > 0 && !fault.Is(err, fault.Busy) {
		err = cmp.Or(err, a.Store.SettleTotals())
	}
	if err != nil && len(run.IDs) > 0 {
		return run.Imported, a.Store.AfterImporting(len(run.IDs), err)
	}
	return run.Imported, cmp.Or(err, run.failure(paths))
}

// importer is one import under way.
type importer struct {
	Imported
	app     App
	data    bytes.Buffer // of the file in hand
	pending []*persist.Import
	weight  int // of the pending games
	anyRead bool
}

func (run *importer) skip(path string, err error) {
	run.Skipped = append(run.Skipped, Skipped{path, fault.From(err)})
}

func (run *importer) takeAll(ctx context.Context, paths []string) error {
	done, total, report := 0, 0, run.app.Progress
	if report != nil {
		filesIn(paths)(func(foundFile, error) bool { total++; return true })
	}
	for file, err := range filesIn(paths) {
		if err != nil {
			run.skip(file.path, replayfile.Unreadable(file.path, err))
		} else if err := run.take(ctx, file); err != nil {
			return err
		}
		done++
		if report != nil {
			report(done, max(total, done))
		}
	}
	return run.commit()
}

// take imports or skips a file. Its error stops the import.
func (run *importer) take(ctx context.Context, file foundFile) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if file.named && file.regular && persist.IsDataFile(file.path) {
		return run.merge(ctx, file.path)
	}
	writtenMS, wanted, err := run.load(file)
	switch {
	case err != nil:
		run.skip(file.path, replayfile.Unreadable(file.path, err))
	case !wanted:
	case file.named && file.regular && !replayfile.Is(run.data.Bytes(), file.path):
		run.skip(file.path, fault.New(fault.BadFile, "%q is neither a data file nor an AVF, RMV, MVF, EVF or RAWVF replay", file.path))
	default:
		return run.takeGames(ctx, file, writtenMS)
	}
	return nil
}

// takeGames imports the games of the file in hand.
func (run *importer) takeGames(ctx context.Context, file foundFile, writtenMS int64) error {
	for replay, err := range replayfile.Games(run.data.Bytes(), file.path) {
		if err == nil {
			err = run.add(replay, file, writtenMS)
		}
		if err != nil {
			run.skip(file.path, err)
		}
		if len(run.pending) < gamesPerCommit && run.weight < weightPerCommit {
			continue
		}
		if err := cmp.Or(run.commit(), ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

func (run *importer) merge(ctx context.Context, path string) error {
	if err := run.commit(); err != nil {
		return err
	}
	merged, err := run.app.Merge(ctx, path)
	run.IDs = append(run.IDs, merged.IDs...)
	switch {
	case err == nil:
		run.anyRead = true
	case !errors.Is(err, persist.ErrBadSource):
		return err
	default:
		run.skip(path, err)
	}
	if err == nil || merged.Added > 0 {
		run.Merges = append(run.Merges, Merge{path, merged})
	}
	return nil
}

// add puts a game among the pending ones. One with no date of its own ended when
// its file was last written.
func (run *importer) add(r replayfile.Replay, file foundFile, writtenMS int64) error {
	played := persist.Played{
		Recording: r.Recording, EndedAtMS: writtenMS, ElapsedMS: r.ElapsedMS, Clicks: r.Clicks, Flagless: r.Flagless,
		FirstClick: board.Any, NoGuess: r.NoGuess, Source: score.Source{File: file.printableName(), RecordedBy: r.Player},
	}
	if r.StartedMS != 0 {
		played.EndedAtMS = r.StartedMS + r.ElapsedMS
	}
	game, err := persist.NewImport(played)
	if err != nil {
		return err
	}
	run.pending, run.weight = append(run.pending, game), run.weight+len(r.Moves)+len(r.Layout.Mines)
	run.anyRead = true
	return nil
}

// printableName is the file's name without its folder or any control character.
// Standard input has none.
func (f foundFile) printableName() string {
	if f.isStdin() {
		return ""
	}
	return strings.Map(func(r rune) rune {
		if !board.Printable(r) {
			return unicode.ReplacementChar
		}
		return r
	}, filepath.Base(f.path))
}

// load reads a file into run.data. Of one that was only found in a folder, it
// reads just enough to see that it is no replay.
func (run *importer) load(file foundFile) (writtenMS int64, wanted bool, err error) {
	source, written, size := run.app.Stdin, run.app.Now(), 0
	if !file.isStdin() {
		f, err := os.Open(file.path)
		if err != nil {
			return 0, false, err
		}
		defer func() { _ = f.Close() }()
		info, err := f.Stat()
		if err != nil {
			return 0, false, err
		}
		if changed := info.ModTime(); changed.Unix() > 0 && changed.Before(written) {
			written = changed
		}
		source, size = f, int(min(info.Size(), replayfile.MaxBytes))
	}
	run.data.Reset()
	_, err = run.data.ReadFrom(io.LimitReader(source, replayfile.HeadBytes))
	if err != nil || !file.named && !replayfile.Is(run.data.Bytes(), file.path) {
		return 0, false, err
	}
	run.data.Grow(size)
	_, err = run.data.ReadFrom(io.LimitReader(source, replayfile.MaxBytes+1-replayfile.HeadBytes))
	return written.UnixMilli(), true, err
}

// commit stores the pending games in one transaction.
func (run *importer) commit() error {
	if len(run.pending) == 0 {
		return nil
	}
	var added []uint64
	err := run.app.Store.Update(func(tx *persist.Tx) error {
		added = nil
		for _, game := range run.pending {
			id, duplicate, err := tx.AddImport(run.app.Player, game)
			if err != nil {
				return err
			}
			if !duplicate {
				added = append(added, id)
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	run.Replays, run.Duplicates = run.Replays+len(added), run.Duplicates+len(run.pending)-len(added)
	run.IDs, run.pending, run.weight = append(run.IDs, added...), nil, 0
	return nil
}

// failure is the error of an import in which no file could be read.
func (run *importer) failure(paths []string) error {
	switch {
	case run.anyRead:
		return nil
	case len(run.Skipped) == 0:
		return fault.New(fault.BadFile, "%q holds no AVF, RMV, MVF, EVF or RAWVF file; to merge a data file, name the file itself", paths[0])
	case len(run.Skipped) == 1:
		return run.Skipped[0].Cause
	}
	first := run.Skipped[0].Cause
	return fault.New(first.Code, "none of the %d files could be read, such as %v", len(run.Skipped), first.Message).Then(first.Next)
}

// Merged is what Merge took from another data file.
type Merged = persist.Merged

// RenamedSave is a save that had to take another name, because its own was taken.
type RenamedSave = persist.RenamedSave

// DemotedName is a name that has become a save, because its game has another.
type DemotedName = persist.DemotedName

// Merge adds every player's games, saves and results from another data file, but
// for those that are here already. It never writes to that file. Even after an
// error, Merged says what was added; merging again adds the rest.
func (a App) Merge(ctx context.Context, path string) (Merged, error) {
	return a.Store.Merge(ctx, path, a.Progress)
}
