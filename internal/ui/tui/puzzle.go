package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/puzzle"
	"github.com/minesweeper/minesweeper/internal/config/keymap"
	"github.com/minesweeper/minesweeper/internal/score"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

func (m *playModel) train() tea.Cmd {
	ctx, shown := m.ctx, m.game.Summary
	return m.switchGame(func(a app.App) (app.Game, error) {
		a.Progress = nil // the screen's bar is for laying mines
		return a.TrainAfter(ctx, shown)
	})
}

// afterPuzzle goes on to the next, or from the course to a game that logic can win.
func (m *playModel) afterPuzzle() tea.Cmd {
	if m.game.Puzzle.EndsCourse() {
		return m.begin(m.category(board.StandardLevels()[0].Spec, score.Category{NoGuess: true}))
	}
	return m.train()
}

// showAnswer puts the proof on the puzzle as it was asked.
func (m *playModel) showAnswer(g app.Game) {
	answer := m.style.PuzzleAnswer(g)
	m.ended = g.Position()
	if g.Status == board.Won {
		answer.Title = m.style.Paint(render.Accent, answer.Title)
	} else {
		answer.Title = m.style.Paint(render.Alert, answer.Title)
	}
	rows := m.window.messageRows(g.Size, m.window.pitch(g.Size, false))
	if progress := m.style.PuzzleProgress(g); progress != "" {
		m.outcome = []string{"", progress}
	}
	m.lesson = newLesson(answer, m.window, max(rows-len(m.window.wrapped(m.outcome)), usualMessageRows))
}

// answerLines are the proof, and what it led to if there is room.
func (m *playModel) answerLines() []string {
	lines := m.lesson.paragraphs(m.style, m.window)
	for i := range m.outcome { // without its blank line, if need be
		if all := slices.Concat(lines, m.outcome[i:]); len(m.window.wrapped(all)) <= m.window.messageRows(m.game.Size, m.pitch()) {
			return all
		}
	}
	return lines
}

func (m *playModel) puzzleHeader() string {
	s := m.style
	mines := s.T("Mines left: %d", m.game.MinesLeft())
	return m.window.fitting(mines+"   "+s.Paint(render.Bold, s.PuzzleTitle(m.game)), mines)
}

func (m *playModel) puzzleKeys() []barKey {
	s := m.style
	stepwise := m.lesson != nil && m.lesson.stepwise()
	step := m.bar(keymap.Hint, s.T("next step")).when(stepwise)
	back := m.bar(keymap.Back, s.T("back to the game")).when(m.gameLeft() != 0)
	open, quit := m.bar(keymap.Reveal, s.T("open")), m.bar(keymap.Quit, s.T("quit"))
	switch {
	case !m.game.Allows(score.Opening):
		open = m.bar(keymap.Flag, s.T("flag"))
	case m.game.Puzzle.Lesson == puzzle.OfChording:
		open.does = s.T("chord")
	}
	switch {
	case !m.game.Status.Over() && stepwise:
		return []barKey{step, open, {"esc", s.T("close")}, back, quit}
	case !m.game.Status.Over():
		return []barKey{open, m.bar(keymap.Hint, s.T("hint")), m.bar(keymap.Resign, s.T("give up")), back, m.bar(keymap.Help, s.T("keys")), quit}
	case m.game.Puzzle.EndsCourse():
		return []barKey{m.bar(keymap.Reveal, s.T("play a beginner game")), m.bar(keymap.Train, s.T("another puzzle")), step, quit}
	default:
		return []barKey{m.bar(keymap.Reveal, s.T("next puzzle")), step, m.bar(keymap.Menu, s.T("menu")), back, quit}
	}
}

// puzzleQuestion is the lesson and the task of a puzzle that awaits its answer, or else nothing.
func (m *playModel) puzzleQuestion() []string {
	if m.game.Puzzle == nil || m.game.Status.Over() {
		return nil
	}
	return m.window.aligned(m.style.PuzzleQuestion(m.game))
}
