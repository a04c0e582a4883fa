package tui

import (
	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/score"
)

// underWay reports whether there is a game that has begun, and is no puzzle.
func (m *playModel) underWay() bool {
	return m.game.Status == board.Playing && m.game.Puzzle == nil && !m.deleted
}

func (m *playModel) offerNewGame() tea.Cmd {
	offer := func() tea.Cmd {
		m.dialog = newLevelMenu(m.app.Levels, m.game.Summary)
		return nil
	}
	if !m.underWay() {
		return offer()
	}
	m.question = &question{m.style.T("Leave this game for a new one? It will be paused and kept. (y/n)"), m.style.T("Leave? (y/n)"), offer}
	return nil
}

func (m *playModel) category(spec board.Spec, noGuess bool) score.Category {
	if noGuess {
		return score.Category{Spec: spec, FirstClick: board.Opening, NoGuess: true}
	}
	return score.Category{Spec: spec, FirstClick: m.firstClick}
}

func (m *playModel) restart() tea.Cmd {
	if m.game.Puzzle != nil {
		return m.afterPuzzle()
	}
	return m.begin(m.game.Kind(m.firstClick))
}

// begin starts a game. An untouched one of that kind serves, so that a held key
// does not fill the list of games.
func (m *playModel) begin(category score.Category) tea.Cmd {
	if g := m.game; m.playable() && g.Category == category && g.Revision == 0 && g.Practice.Ranked() {
		return nil
	}
	return m.switchGame(func(a app.App) (app.Game, error) { return a.New(category, nil) })
}

// gameLeft is the unfinished game that was left for the one on the screen, or 0.
func (m *playModel) gameLeft() uint64 {
	if p := m.game.Puzzle; p != nil && p.Left != 0 {
		return p.Left
	}
	return m.left
}

func (m *playModel) goBack() tea.Cmd {
	left := m.gameLeft()
	if left == 0 {
		return nil
	}
	return m.switchGame(func(a app.App) (app.Game, error) { return a.On(left).Resume() })
}

// switchGame pauses the game on the screen, and shows the one that enter gives.
func (m *playModel) switchGame(enter func(app.App) (app.Game, error)) tea.Cmd {
	return start(m, func(a app.App) (app.Game, error) {
		a.Followed, a.Game = a.Game, 0
		return enter(a)
	}, func(g app.Game) tea.Cmd {
		if m.underWay() {
			m.left = m.game.ID
		} else if m.left == g.ID {
			m.left = 0
		}
		leaving := m.underWay()
		m.app.Game = 0 // from here on the screen shows the player's current game
		if m.adopt(g); leaving && g.Puzzle == nil {
			m.say(m.style.T("Game %d is paused and kept; b goes back to it.", m.left))
		}
		return m.followUp()
	})
}
