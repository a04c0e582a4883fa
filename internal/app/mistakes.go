package app

import (
	"context"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/puzzle"
	"github.com/minesweeper/minesweeper/internal/coach/review"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/inorder"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
)

// RecentGames is how many finished games training and insights look back on.
const RecentGames = 100

// Training is what a player has drilled, as of now.
type Training = puzzle.Training

// Training returns the player's progress, with the mistakes of games that Train
// has yet to see. It changes nothing.
func (a App) Training(ctx context.Context) (Training, error) {
	training, _, err := a.studyGames(ctx, Topic{})
	return training, err
}

func loadTraining(tx *persist.Tx, player string, nowMS int64) (Training, error) {
	stored, err := tx.Training(player)
	if err != nil {
		return Training{}, err
	}
	standings, err := tx.Standings(player)
	hasWon := slices.ContainsFunc(standings, func(s score.Standing) bool { return s.Ranked.Timed+s.Practice.Timed+s.Imported.Timed > 0 })
	return Training{Training: stored, Newcomer: !hasWon, NowMS: nowMS}, err
}

// findings is what has become of a player's games since their training last looked.
type findings struct {
	recent  []uint64 // nil if the games were not looked at
	deleted []uint64
	named   uint64         // the game that was asked for, or 0
	fresh   []pastGame     // oldest first, but for the named one, which is last
	found   []gameFindings // in each of the fresh
}

// gameFindings is what training learns from one game.
type gameFindings struct {
	mistakes []score.Mistake
	stalls   []puzzle.Stall
}

func studyGame(g pastGame) gameFindings {
	graded := review.Of(g.recording)
	found := gameFindings{mistakes: puzzle.Mistakes(g.id, g.recording, graded)}
	if g.timed {
		found.stalls = puzzle.Stalls(g.recording, graded)
	}
	return found
}

func (f findings) addTo(t *Training) {
	for _, id := range f.deleted {
		t.Forget(id)
	}
	for i, g := range f.fresh {
		found, seen := f.found[i], t.HasSeen(g.id)
		if !seen || t.Outdated {
			t.CollectStalls(found.stalls)
		}
		if seen && t.Outdated {
			t.Revise(g.id, found.mistakes)
		}
		// The named game's mistakes may have been crowded out, or met again in a later game.
		if !seen || g.id == f.named && t.Soonest(g.id) == nil {
			t.Collect(found.mistakes)
		}
	}
	if f.recent != nil {
		t.Reviewed, t.Outdated = f.recent, false
	}
}

// studyGames returns the player's training with the findings added, though not
// stored. A puzzle of a named drill has no need of any.
func (a App) studyGames(ctx context.Context, topic Topic) (training Training, news findings, err error) {
	err = a.Store.View(func(tx *persist.Tx) error {
		training, err = loadTraining(tx, a.Player, a.Now().UnixMilli())
		if err != nil || topic.Drill != 0 {
			return err
		}
		if news, err = a.unseenGames(tx, &training, topic.Game); err != nil {
			return err
		}
		news.deleted, err = deletedGames(tx, training.Mistakes)
		return err
	})
	if err != nil {
		return training, news, err
	}
	news.found, err = studyEach(ctx, news.fresh, a.Progress, studyGame)
	if err == nil {
		news.addTo(&training)
	}
	return training, news, err
}

// unseenGames loads the recent games that a training has not seen, those that it
// must grade again, and the named one, unless that is 0, however old or well known it is.
func (a App) unseenGames(tx *persist.Tx, training *Training, named uint64) (news findings, err error) {
	games, err := tx.Games(a.Player, []board.Status{board.Won, board.Lost}, RecentGames)
	if err != nil {
		return news, err
	}
	var unseen []*persist.Game
	for _, g := range slices.Backward(games) {
		news.recent = append(news.recent, g.ID)
		if g.ID != named && (training.Outdated || !training.HasSeen(g.ID)) {
			unseen = append(unseen, g)
		}
	}
	for _, id := range training.OutdatedGames() {
		g, err := tx.Game(id)
		if err != nil {
			return news, err
		}
		if g != nil && id != named && !slices.Contains(news.recent, id) {
			unseen = append(unseen, g)
		}
	}
	news.named = named
	if named != 0 {
		g, err := a.owned(tx, named)
		if err == nil {
			err = checkOver(named, g.Status())
		}
		if err != nil {
			return news, err
		}
		unseen = append(unseen, g)
	}
	for _, g := range unseen {
		if g.Area() > review.MostCells || !g.Allows(score.Reviewing) {
			continue
		}
		past, err := a.newTurn(tx, g).past()
		if err != nil {
			return news, err
		}
		news.fresh = append(news.fresh, past)
	}
	return news, nil
}

func deletedGames(tx *persist.Tx, mistakes []score.Mistake) (ids []uint64, err error) {
	for _, m := range mistakes {
		g, err := tx.Game(m.Game)
		if err != nil {
			return nil, err
		}
		if g == nil {
			ids = append(ids, m.Game)
		}
	}
	return slices.Compact(ids), nil
}

// pastGame is a finished game, copied out of the file to be studied.
type pastGame struct {
	id        uint64
	recording engine.Recording
	timed     bool // its times are a person's, not the solver's
}

func (t *turn) past() (pastGame, error) {
	recording, err := t.firstRecording()
	return pastGame{t.game.ID, recording, t.game.Practice&score.Solved == 0}, err
}

// firstRecording is a game up to its first ending, which is the one that counts.
// Undoing the move that lost it does not make that any less a lesson.
func (t *turn) firstRecording() (engine.Recording, error) {
	history, err := t.tx.History(t.game)
	if err == nil {
		err = t.loadBoard()
	}
	if err != nil {
		return engine.Recording{}, err
	}
	return t.recordingOf(history, firstEnding(t.game.Spec, t.board.Layout(), history))
}

// firstEnding counts a history's events up to its first ending. last is where the mines are now.
func firstEnding(spec board.Spec, last board.Layout, history engine.History) int {
	if !slices.ContainsFunc(history, func(e engine.Event) bool { return e.Undo }) {
		return len(history)
	}
	played := engine.NewUndoer(spec, history.LayoutAfter(0, last), false)
	for i, e := range history {
		if e.Former != "" {
			played.MoveMines(history.LayoutAfter(i+1, last))
		}
		if played.Status().Over() || played.Do(i, e) != nil {
			return i
		}
	}
	return len(history)
}

// studyEach studies games on every core, and returns the results in their order.
func studyEach[Result any](ctx context.Context, games []pastGame, progress func(done, total int), study func(pastGame) Result) ([]Result, error) {
	results := make([]Result, 0, len(games))
	task := func(ctx context.Context, i int) (Result, error) { return study(games[i]), ctx.Err() }
	for result, err := range inorder.Run(ctx, len(games), inorder.Jobs(0), func(int) inorder.Task[Result] { return task }) {
		if err != nil {
			return nil, err
		}
		results = append(results, result)
		if progress != nil {
			progress(len(results), len(games))
		}
	}
	return results, nil
}
