package app

import (
	"cmp"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/format/replayfile"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Playback is a game, and a way to step through its moves that were not undone.
type Playback struct {
	Game Game // as it is now
	*engine.Playback
}

// Frame is the position after some of a game's moves.
type Frame = engine.Frame

// Playback loads the game's moves. Like Show, it ends a pause.
func (a App) Playback() (*Playback, error) { return a.playback(0, nothing) }

// Record is Playback for a caller that gives the layout away. It makes an
// unfinished game practice.
func (a App) Record() (*Playback, error) { return a.playback(score.Peeked, (*turn).loadLaid) }

// PlaybackIf is Playback, unless accept refuses it, which then changes nothing.
func (a App) PlaybackIf(accept func(size board.Size, moves int) error) (*Playback, error) {
	return a.playback(0, func(t *turn) error {
		recording, err := t.recording()
		if err != nil {
			return err
		}
		return accept(t.game.Size, len(recording.Moves))
	})
}

func (a App) playback(reasons score.Practice, check func(*turn) error) (*Playback, error) {
	var recording engine.Recording
	game, err := a.look(reasons, func(t *turn) (err error) {
		if err := check(t); err != nil {
			return err
		}
		recording, err = t.recording()
		return err
	})
	if err != nil {
		return nil, err
	}
	return &Playback{game, engine.NewPlayback(game.Spec, recording)}, nil
}

// Replayed describes the game in a replay file as it would be if it were imported.
// It is stored nowhere, so its ID is 0.
func Replayed(r replayfile.Replay, levels board.Levels, player string) *Playback {
	played, spec := r.After(len(r.Moves)), r.Layout.Spec()
	if r.Resigned {
		_, _ = played.Resign() // it has mines, and is not over
	}
	tally, ending := played.Tally(), persist.EndingOf(played, r.Flagless)
	ending.Clicks = r.Clicks
	summary := Summary{
		Player: cmp.Or(r.Player, player), Level: levels.NameOf(spec), Category: score.Category{Spec: spec, FirstClick: board.Any, NoGuess: r.NoGuess},
		Status: tally.Status, Flags: tally.Flags, Revealed: tally.Revealed, Moves: tally.Moves, ElapsedMS: r.ElapsedMS,
		CreatedMS: r.StartedMS, Practice: score.Imported, Start: r.SafeStart, Result: &Result{Ending: ending},
	}
	return &Playback{Game{Summary: summary, board: played}, engine.NewPlayback(spec, r.Recording)}
}

// recording makes a value of the stored game.
func (t *turn) recording() (engine.Recording, error) {
	history, err := t.tx.History(t.game)
	if err != nil {
		return engine.Recording{}, err
	}
	return t.recordingOf(history, len(history))
}

// recordingOf is recording for the first events of the game's history.
func (t *turn) recordingOf(history engine.History, events int) (r engine.Recording, err error) {
	if err := t.loadBoard(); err != nil {
		return r, err
	}
	g := t.game
	for _, e := range history[:events].Standing() {
		r.Resigned = e.Resign
		if !e.Resign {
			r.Moves = append(r.Moves, engine.TimedMove{Move: e.Move, ElapsedMS: e.ElapsedMS})
		}
	}
	r.Layout, r.Fair = history.LayoutAfter(events, t.board.Layout()), g.Fair
	if g.FirstClick != board.Any {
		r.SafeStart = g.Start
	} else if g.Laid && g.Suggested == t.knownStart() {
		r.SafeStart = g.Suggested
	}
	return r, nil
}
