package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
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
		return m.begin(m.category(board.StandardLevels()[0].Spec, true))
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

func (m *playModel) puzzleFooter() string {
	s := m.style
	var step, back string
	if m.lesson != nil && m.lesson.stepwise() {
		step = s.T("i next step")
	}
	if m.gameLeft() != 0 {
		back = s.T("b back to the game")
	}
	switch {
	case !m.game.Status.Over() && step != "":
		return keyList(step, s.T("Space open  Esc close"), back, s.T("q quit"))
	case !m.game.Status.Over():
		return keyList(s.T("arrows move  Space open  i hint  g give up"), back, s.T("q quit"))
	case m.game.Puzzle.EndsCourse():
		return keyList(s.T("Space play a beginner game  t another puzzle"), step, s.T("q quit"))
	default:
		return keyList(s.T("Space next puzzle"), step, s.T("n new game"), back, s.T("q quit"))
	}
}
