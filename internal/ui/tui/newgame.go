package tui

import (
	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/score"
)

// underWay reports whether there is a game that has begun, and is no puzzle.
func (m *playModel) underWay() bool {
	return m.game.Status == board.Playing && m.game.Allows(score.Returning) && !m.deleted
}

func (m *playModel) offerNewGame() tea.Cmd {
	return m.ifLeaving(m.style.T("Leave this game for a new one? It will be paused and kept. (y/n)"), func() tea.Cmd {
		m.dialog = newLevelMenu(m.app.Levels, m.game.Summary)
		return nil
	})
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
