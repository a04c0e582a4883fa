package app

import (
	"context"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/puzzle"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
)

const (
	// keptPuzzles is how many of a player's puzzles can still be named by their IDs.
	keptPuzzles = 100
	// rulesRows is the tallest board that leaves room for the rules beside it.
	rulesRows = 9
)

// MistakesTopic is the word for the player's mistakes, among the names of drills.
const MistakesTopic = "mistakes"

// Topic is what to drill. The zero Topic leaves the choice to the program.
type Topic struct {
	Drill    puzzle.Drill
	Mistakes bool
	Game     uint64 // with Mistakes: only those of this game, due or not
}

// Train makes a puzzle the current game. New games are reviewed for mistakes, and
// the puzzle is made, with the file let go.
func (a App) Train(ctx context.Context, topic Topic) (Game, error) {
	training, news, err := a.studyGames(ctx, topic)
	if err != nil {
		return Game{}, err
	}
	made, header, err := a.choose(&training, topic)
	if err != nil {
		return Game{}, err
	}
	header.Mode, header.Chosen = made.Drill.Mode(), topic != Topic{}
	return a.deal(made, header, news)
}

// deal stores a puzzle, and makes it the current game.
func (a App) deal(made puzzle.Puzzle, header score.Puzzle, news findings) (Game, error) {
	header.Drill, header.Given, header.Right, header.Status = uint8(made.Drill), len(made.Setup), made.Right, board.Playing
	a = a.On(0).At(a.Now()) // the clock starts when the puzzle is ready
	return a.enter(func(tx *persist.Tx) (*turn, error) {
		t, err := a.addPuzzle(tx, made, header)
		if err != nil {
			return nil, err
		}
		return t, t.recordDealt(news)
	})
}

// TrainAfter deals the puzzle that follows a game: more of the same after a puzzle,
// and after a finished game its mistakes. Where there are none, the program chooses.
func (a App) TrainAfter(ctx context.Context, last Summary) (Game, error) {
	var topic Topic
	if last.Puzzle != nil {
		topic = last.Puzzle.Topic
	} else if last.Status.Over() {
		topic = Topic{Mistakes: true, Game: last.ID}
	}
	g, err := a.Train(ctx, topic)
	if topic.Mistakes && fault.Is(err, fault.NotFound) {
		return a.Train(ctx, Topic{})
	}
	return g, err
}

// EndsCourse reports whether the puzzle was the last of a newcomer's course.
func (p *Puzzle) EndsCourse() bool { return p.ReadyToPlay && p.Topic == Topic{} && p.From.Game == 0 }

func (a App) choose(training *Training, topic Topic) (puzzle.Puzzle, score.Puzzle, error) {
	for topic.Drill == 0 {
		m := training.Soonest(topic.Game)
		if m == nil || m.DueMS > training.NowMS && topic.Game == 0 {
			if topic.Mistakes {
				return puzzle.Puzzle{}, score.Puzzle{}, errNoMistake(training, topic)
			}
			topic.Drill = training.Next()
			break
		}
		made, ok, err := a.bringBack(*m)
		if ok || err != nil {
			header := score.Puzzle{From: m.Origin}
			if training.NeedsRules() && made.Layout.Rows <= rulesRows {
				header.Lesson = uint8(puzzle.OfRules)
			}
			return made, header, err
		}
		training.Forget(m.Game)
	}
	lesson := training.LessonFor(topic.Drill)
	form := puzzle.Form(training.Skill(topic.Drill).Solved == 0)
	return puzzle.Generate(topic.Drill, form, a.NewSeed()), score.Puzzle{Lesson: uint8(lesson)}, nil
}

// bringBack is false if the mistake's game has gone since it was collected.
func (a App) bringBack(m score.Mistake) (made puzzle.Puzzle, ok bool, err error) {
	var recording engine.Recording
	err = a.Store.View(func(tx *persist.Tx) error {
		g, err := tx.Game(m.Game)
		if g != nil {
			recording, err = a.newTurn(tx, g).firstRecording()
		}
		return err
	})
	if err != nil || recording.Layout.IsZero() {
		return made, false, err
	}
	made, ok = puzzle.FromGame(recording, m)
	return made, ok, nil
}

func errNoMistake(training *Training, topic Topic) error {
	var err *fault.Error
	switch progress := training.Progress(); {
	case topic.Game != 0:
		err = fault.New(fault.NotFound, "game %d has no mistake to drill", topic.Game)
	case progress.Waiting > 0:
		err = fault.New(fault.NotFound, "no mistake is due, and the next comes back in %v", Wait(progress.NextDueMS-training.NowMS))
	default:
		err = fault.New(fault.NotFound, "your finished games have no mistake to drill")
	}
	return err.Then(fault.NextPuzzle)
}

// Wait words a time to wait, roughly.
func Wait(ms int64) i18n.Message {
	const minute, hour, day = 60_000, 3_600_000, 86_400_000
	switch {
	case ms >= day-hour/2:
		return i18n.Count((ms+day/2)/day, "%d day", "%d days")
	case ms >= hour-minute/2:
		return i18n.Count((ms+hour/2)/hour, "%d hour", "%d hours")
	default:
		return i18n.Count(max((ms+minute/2)/minute, 1), "%d minute", "%d minutes")
	}
}

func (a App) addPuzzle(tx *persist.Tx, made puzzle.Puzzle, header score.Puzzle) (*turn, error) {
	switch left, err := a.target(tx); {
	case fault.Is(err, fault.NoGame) || a.Detach && a.Followed == 0:
	case err != nil:
		return nil, err
	case left.Allows(score.Returning):
		header.Left = left.ID
	default:
		header.Left = left.Puzzle.Left
	}
	history := make(engine.History, len(made.Setup))
	for i, m := range made.Setup {
		history[i].Move = m
	}
	t, err := a.add(tx, persist.Game{
		Category: score.Category{Spec: made.Layout.Spec(), FirstClick: board.Any},
		Start:    made.Setup[0].At, Practice: score.KnownBoard, Puzzle: &header,
	}, made.Game(), history)
	if err == nil {
		t.startClock()
	}
	return t, err
}

// recordDealt brings the stored training up to date with a new puzzle, and deletes
// the puzzles that are too old. It reads the record anew, as another command may
// have changed it.
func (t *turn) recordDealt(news findings) error {
	training, err := loadTraining(t.tx, t.app.Player, t.nowMS)
	if err != nil {
		return err
	}
	news.addTo(&training)
	// A mistake that is passed over goes behind the others that are due.
	if m := training.Mistake(t.game.Puzzle.From); m != nil {
		m.DueMS = max(m.DueMS, t.nowMS)
	}
	training.Puzzles = append(training.Puzzles, t.game.ID)
	stale := max(len(training.Puzzles)-keptPuzzles, 0)
	for _, id := range training.Puzzles[:stale] {
		g, err := t.tx.Game(id)
		if g != nil && g.Puzzle != nil {
			err = t.tx.DeleteGame(g)
		}
		if err != nil {
			return err
		}
	}
	training.Puzzles = slices.Delete(training.Puzzles, 0, stale)
	return t.tx.PutTraining(t.app.Player, training.Training)
}
