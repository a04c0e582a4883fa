package tui

import (
	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
)

// openReview shows the review of the finished game, in place of the board.
func (m *playModel) openReview() tea.Cmd {
	return start(m, app.App.Finished, func(playback *app.Playback) tea.Cmd {
		m.review = newReplayModel(m.style, playback, 1)
		m.review.window, m.review.trains = m.window, true
		return m.review.beginReview()
	})
}

// reviewIsWorking reports whether keys must wait for the review.
func (m *playModel) reviewIsWorking() bool { return m.review != nil && m.review.working }

func (m *playModel) pressInReview(key string) tea.Cmd {
	if key == "t" {
		m.review = nil
		return m.train()
	}
	cmd := m.review.press(key)
	if !m.review.reviewing {
		m.review = nil
		return nil
	}
	return tea.Batch(cmd, m.review.followUp())
}

func (m *playModel) tellReview(msg tea.Msg) tea.Cmd {
	if m.review == nil {
		return nil
	}
	_, cmd := m.review.Update(msg)
	return cmd
}
