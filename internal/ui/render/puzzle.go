package render

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/coach/puzzle"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Puzzle draws a puzzle: the question, or once it is over the verdict and the proof.
func (s Style) Puzzle(w io.Writer, g app.Game) {
	if g.Status.Over() {
		s.Lesson(w, g.Position(), s.PuzzleAnswer(g))
		if progress := s.PuzzleProgress(g); progress != "" {
			fmt.Fprintf(w, "\n%s", s.wrapped(progress))
		}
		fmt.Fprintf(w, "\n%s\n", s.afterPuzzle(g.Summary))
		return
	}

	p, view := g.Puzzle, g.View()
	if lesson := s.courseText(p); len(lesson) > 0 {
		for _, line := range lesson {
			fmt.Fprintln(w, line)
		}
		fmt.Fprintln(w)
	}
	s.MarkedBoard(w, view, Whole(view.Size), nil)
	fmt.Fprintf(w, "\n%s   %s\n", s.Paint(Bold, s.PuzzleTitle(g)), s.T("Mines left: %d", g.MinesLeft()))
	if p.Lesson == puzzle.OfRules {
		symbol := s.Theme.Symbol
		fmt.Fprintln(w, s.wrapped(s.T("%s is covered and %s is a flag. ROW is down the left side, COL along the top.", symbol(board.Hidden), symbol(board.Flagged))))
	}
	task, action := s.task(p)
	fmt.Fprintln(w, s.T("%s: %s", task, s.Paint(Bold, s.Shell.CommandOn(g.ID, action.String()+" ROW COL"))))
	fmt.Fprintln(w, s.Paint(Dim, s.T("If you are stuck: %s", s.Shell.CommandOn(g.ID, "hint"))))
	if inShell := s.Shell.Program != ""; inShell {
		fmt.Fprintln(w, s.Paint(Dim, s.T("With keys or the mouse: %s", s.Shell.CommandOn(g.ID, "play"))))
	}
	if p.Left != 0 {
		fmt.Fprintln(w, s.Paint(Dim, s.backToGame(g.Summary)))
	}
}

// PuzzleTitle names a puzzle in a few words.
func (s Style) PuzzleTitle(g app.Game) string {
	p := g.Puzzle
	name := s.DrillName(p.Drill)
	// As in its review, a blunder has the pattern of its mine before that of the safe cell.
	if m := p.Training.Mistake(p.From); m != nil && puzzle.Drill(m.Drill) != p.Drill {
		name = s.listed([]string{s.DrillName(puzzle.Drill(m.Drill)), name})
	}
	switch {
	case p.From.Game != 0:
		return s.T("Your game %d, move %d: %s", p.From.Game, p.From.Move+1, name)
	case p.Lesson == puzzle.OfRules:
		return s.T("The rules")
	case p.Lesson == puzzle.OfChording:
		return s.T("Chording")
	case p.Lesson != puzzle.NoLesson && p.Training.Newcomer && p.Topic == app.Topic{} && p.Drill != puzzle.Guessing:
		return s.T("Lesson %d of %d: %s", slices.Index(puzzle.Course(), p.Drill)+1, len(puzzle.Course()), name)
	default:
		return s.T("Puzzle: %s", name)
	}
}

// PuzzleQuestion gives the lesson, if one is due, and the task. It names no command.
func (s Style) PuzzleQuestion(g app.Game) []string {
	task, _ := s.task(g.Puzzle)
	return append(s.courseText(g.Puzzle), s.Paint(Bold, s.T("%s.", task)))
}

// task says what a puzzle asks, and by which move it is answered.
func (s Style) task(p *app.Puzzle) (string, board.Action) {
	switch {
	case p.Drill == puzzle.Mines:
		return s.T("Flag one cell that must be a mine"), board.Flag
	case p.Drill == puzzle.Guessing:
		return s.T("No cell is safe. Open the best guess"), board.Reveal
	case p.Lesson == puzzle.OfChording:
		return s.T("Chord a number that has all its flags"), board.Chord
	default:
		return s.T("Open one cell that must be safe"), board.Reveal
	}
}

// DrillName words a drill. In any language, train takes that name.
func (s Style) DrillName(d puzzle.Drill) string {
	switch d {
	case puzzle.Mines:
		return s.T("mines")
	case puzzle.Guessing:
		return s.T("guess")
	default:
		return s.PatternName(d.Pattern())
	}
}

// PuzzleAnswer words the verdict on a puzzle that is over, and the proofs. Its
// cells are those of the game's Position.
func (s Style) PuzzleAnswer(g app.Game) Lesson {
	if g.Mode == score.MakeGuess {
		return s.guessAnswer(g)
	}
	p, solution := g.Puzzle, g.Puzzle.Solution()
	view := g.Position()
	right, wrong := withoutFlagSteps(view, solution.Right), withoutFlagSteps(view, solution.Wrong)
	if g.Status == board.Won || p.Answer.IsZero() {
		verdict := s.T("Right!")
		if g.Status == board.Lost {
			verdict = s.T("Given up.")
		}
		return s.buildLesson(view, right.At, board.Point{}, func(t *lessonBuilder) {
			t.Title = s.sentences(verdict, t.claim(right))
			t.proof(right)
		})
	}
	return s.buildLesson(view, right.At, p.Answer, func(t *lessonBuilder) {
		answer := t.located(p.Answer)
		switch {
		case wrong.Mine:
			t.Title = s.T("Wrong: %s must be a mine.", answer)
		case len(wrong.Steps) > 0:
			t.Title = s.T("Wrong: %s must be safe.", answer)
		case right.Mine:
			t.Title = s.T("Wrong: nothing proves %s a mine.", answer)
		case slices.Contains(g.Result.Exploded, p.Answer):
			t.Title = s.T("Wrong: nothing proves %s safe, and it hid a mine.", answer)
		default:
			t.Title = s.T("Wrong: nothing proves %s safe. It hid no mine, but that was luck.", answer)
		}
		t.proof(wrong)
		t.say(LessonLine{Text: s.T("Better: %s", t.claim(right))})
		proves := func(step explain.Step) bool {
			return step.Rule != explain.Tally && slices.Contains(slices.Concat(step.Safe, step.Mines), right.At)
		}
		if !slices.ContainsFunc(wrong.Steps, proves) {
			t.proof(right)
		}
	})
}

// withoutFlagSteps leaves out the steps that only find the flags which a puzzle gives.
func withoutFlagSteps(v board.View, proof explain.Proof) explain.Proof {
	unflagged := func(at board.Point) bool { return v.At(at) != board.Flagged }
	last := len(proof.Steps) - 1
	if last > 0 {
		proof.Steps = append(slices.DeleteFunc(slices.Clone(proof.Steps[:last]), func(step explain.Step) bool {
			return len(step.Safe) == 0 && !slices.ContainsFunc(step.Mines, unflagged)
		}), proof.Steps[last])
	}
	return proof
}

// PuzzleProgress says what the answer to a puzzle has led to. It may be empty.
func (s Style) PuzzleProgress(g app.Game) string {
	p, training := g.Puzzle, g.Puzzle.Training
	switch m := training.Mistake(p.From); {
	case m != nil && slices.Contains(p.Right, p.From.At):
		return s.sentences(s.T("In the game you flagged %v.", p.From.At), s.comesBack(puzzle.Learned(*m), m.DueMS-training.NowMS))
	case m != nil:
		return s.sentences(s.T("In the game you opened %v.", p.From.At), s.comesBack(puzzle.Learned(*m), m.DueMS-training.NowMS))
	case p.From.Game != 0 || !g.Allows(score.Learning):
		return ""
	case p.ReadyToPlay:
		return s.T("You know every pattern. Now win a game: its first click is always safe, and after it open only what must be safe.")
	case g.Status == board.Won && p.Lesson == puzzle.OfRules && p.Drill == puzzle.Mines:
		return s.T("Those are the rules. Next come %d patterns that find safe cells.", len(explain.Patterns()))
	case g.Status == board.Won && training.InCourse() && p.Topic == app.Topic{}:
		return s.T("Lessons done: %d of %d.", training.Taught(), len(puzzle.Course()))
	default:
		skill := training.Skill(p.Drill)
		return s.T("%s: %d of %d solved.", s.DrillName(p.Drill), skill.Solved, skill.Tried)
	}
}

func (s Style) comesBack(learned bool, waitMS int64) string {
	switch {
	case learned:
		return s.T("You have learned this position.")
	case waitMS > 0:
		return s.T("This position comes back in %v.", app.Wait(waitMS))
	default:
		return s.T("This position will come back.")
	}
}

// afterPuzzle suggests the commands that lead on from a puzzle that is over.
func (s Style) afterPuzzle(g app.Summary) string {
	p, command := g.Puzzle, "train"
	if p.Topic.Drill != 0 {
		command += " " + p.Topic.Drill.String()
	} else if p.Topic.Mistakes && p.Training.Progress().Due > 0 {
		command += " " + app.MistakesTopic
	}
	text := s.T("Next puzzle: %s", s.Paint(Bold, s.Shell.Command(command)))
	if p.ReadyToPlay && p.From.Game == 0 {
		text = strings.Join([]string{
			s.T("This one never needs a guess: %s", s.Paint(Bold, s.Shell.Command("new beginner --no-guess"))),
			s.T("Start in the middle: %s", s.Shell.Command("reveal 5 5")),
			s.T("Flag each mine that you find: %s", s.Shell.Command("flag ROW COL")),
			s.T("If you are stuck: %s", s.Shell.Command("hint")),
			s.Paint(Dim, s.T("Next puzzle: %s", s.Shell.Command(command))),
		}, "\n")
	}
	if p.Left != 0 {
		text += "\n" + s.Paint(Dim, s.backToGame(g))
	}
	return text
}

func (s Style) backToGame(g app.Summary) string {
	command := "resume"
	if s.Shell.ByID || g.Paused {
		command = fmt.Sprint("resume ", g.Puzzle.Left)
	}
	return s.T("Back to game %d: %s", g.Puzzle.Left, s.Shell.Command(command))
}

func (s Style) leftPuzzle(g app.Summary, goOn string) string {
	if g.Status.Over() {
		return s.afterPuzzle(g)
	}
	text := s.T("The puzzle is kept. Go on with: %s", goOn)
	if g.Puzzle.Left != 0 {
		text += "\n" + s.backToGame(g)
	}
	return text
}
