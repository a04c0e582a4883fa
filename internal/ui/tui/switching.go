package tui

import (
	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/score"
)

// bookmark is a game that was left for another, and the player's place in it.
type bookmark struct {
	game     uint64
	cursor   board.Point
	underWay bool
}

// gameLeft is the game to go back to, or 0. One under way comes before one that
// is over.
func (m *playModel) gameLeft() uint64 {
	if p := m.game.Puzzle; p != nil && p.Left != 0 && !m.left.underWay {
		return p.Left
	}
	return m.left.game
}

func (m *playModel) goBack() tea.Cmd {
	left := m.gameLeft()
	if left == 0 {
		return nil
	}
	return m.ifLeaving(m.style.T("Leave this game for game %d? It will be paused and kept. (y/n)", left), func() tea.Cmd {
		return m.switchGame(func(a app.App) (app.Game, error) { return a.On(left).Resume() })
	})
}

// switchGame pauses the game on the screen, and shows the one that enter gives.
func (m *playModel) switchGame(enter func(app.App) (app.Game, error)) tea.Cmd {
	return m.startChange(func(a app.App) (app.Game, error) {
		a.Followed, a.Game = a.Game, 0
		return enter(a)
	}, func(g app.Game) tea.Cmd {
		m.app.Game = 0 // from here on the screen shows the player's current game
		m.turnTo(g)
		return m.followUp()
	})
}

// turnTo shows another game, and keeps the way back to this one.
func (m *playModel) turnTo(g app.Game) {
	back, here := m.left, bookmark{m.game.ID, m.cursor, m.underWay()}
	if back.game == g.ID {
		m.left = bookmark{}
	}
	if over := m.game.Status.Over() && m.game.Allows(score.Returning) && !m.deleted; here.underWay || over && !m.left.underWay {
		m.left = here
	}
	if m.adopt(g); back.game == g.ID {
		m.cursor = back.cursor
	}
	if here.underWay && g.Allows(score.Returning) {
		m.say(m.style.T("Game %d is paused and kept; b goes back to it.", here.game))
	}
}
