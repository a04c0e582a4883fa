package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// train deals a puzzle: more of the same after a puzzle, and after a game its
// mistakes. Where there are none to drill, the program chooses.
func (m *playModel) train() tea.Cmd {
	ctx, topic := m.ctx, app.Topic{}
	if p := m.game.Puzzle; p != nil {
		topic = p.Topic
	} else if m.game.Status.Over() {
		topic = app.Topic{Mistakes: true, Game: m.game.ID}
	}
	return m.switchGame(func(a app.App) (app.Game, error) {
		a.Progress = nil // the screen's bar is for laying mines
		g, err := a.Train(ctx, topic)
		if topic.Mistakes && fault.Is(err, fault.NotFound) {
			return a.Train(ctx, app.Topic{})
		}
		return g, err
	})
}

// graduates reports whether the puzzle on the screen ended a newcomer's course.
func (m *playModel) graduates() bool {
	p := m.game.Puzzle
	return p.ReadyToPlay && p.Topic == app.Topic{} && p.From.Game == 0
}

// afterPuzzle goes on to the next, or from the course to a game that logic can win.
func (m *playModel) afterPuzzle() tea.Cmd {
	if m.graduates() {
		return m.begin(m.category(board.StandardLevels()[0].Spec, true))
	}
	return m.train()
}

// showAnswer puts the proof on the puzzle as it was asked.
func (m *playModel) showAnswer(g app.Game) {
	answer := m.style.PuzzleAnswer(g)
	if m.ended = g.Position(); g.Status == board.Won {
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
	case m.graduates():
		return keyList(s.T("Space play a beginner game  t another puzzle"), step, s.T("q quit"))
	default:
		return keyList(s.T("Space next puzzle"), step, s.T("n new game"), back, s.T("q quit"))
	}
}
