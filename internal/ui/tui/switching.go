package tui

import (
	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/config/keymap"
	"github.com/minesweeper/minesweeper/internal/score"
)

// underWay reports whether there is a game that has begun, and is no puzzle.
func (m *playModel) underWay() bool {
	return m.game.Status == board.Playing && m.game.Allows(score.Returning) && !m.deleted
}

// category is that of a new game on a board, with the rules that the player chose.
func (m *playModel) category(spec board.Spec, rules score.Category) score.Category {
	rules.Spec, rules.FirstClick = spec, m.firstClick
	return app.WithImpliedRules(rules)
}

// retry is a second try at a board, which has no rules of its own, and the kind of
// the first try.
type retry struct {
	game uint64
	kind score.Category
}

// kind is the category of another game like the one on the screen.
func (m *playModel) kind() score.Category {
	if m.retry.game == m.game.ID {
		return m.retry.kind
	}
	return m.game.Kind(m.firstClick)
}

// offerSameBoard starts over on the game's own mines, once they are laid.
func (m *playModel) offerSameBoard() tea.Cmd {
	if m.game.Status == board.Ready || m.deleted || !m.game.Allows(score.Returning) {
		return nil
	}
	id, kind := m.game.ID, m.kind()
	again := func() tea.Cmd {
		return m.startSwitch(func(a app.App) (app.Game, error) { return a.On(id).Again() }, func(g app.Game) {
			m.retry = retry{g.ID, kind}
		})
	}
	if m.underWay() {
		return m.ifPractice(m.style.T("Starting this board again makes this game practice. Go on? (y/n)"), again)
	}
	return again()
}

// newGame deals another board of the same kind.
func (m *playModel) newGame() tea.Cmd {
	if m.game.Puzzle != nil {
		return m.afterPuzzle()
	}
	return m.begin(m.kind())
}

// begin starts a game. An untouched one of that kind serves, so that a held key
// does not fill the list of games.
func (m *playModel) begin(category score.Category) tea.Cmd {
	g := m.game
	if m.playable() && g.Category == category && g.Revision == 0 && g.Practice.Ranked() {
		return nil
	}
	return m.switchGame(func(a app.App) (app.Game, error) { return a.New(category, nil) })
}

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
		return m.resume(left)
	})
}

func (m *playModel) resume(id uint64) tea.Cmd {
	return m.switchGame(func(a app.App) (app.Game, error) { return a.On(id).Resume() })
}

// switchGame pauses the game on the screen, and shows the one that enter gives.
func (m *playModel) switchGame(enter func(app.App) (app.Game, error)) tea.Cmd {
	return m.startSwitch(enter, func(app.Game) {})
}

// startSwitch is switchGame, with something more to do once the game is shown.
func (m *playModel) startSwitch(enter func(app.App) (app.Game, error), then func(app.Game)) tea.Cmd {
	return m.startChange(func(a app.App) (app.Game, error) {
		a.Followed, a.Game = a.Game, 0
		return enter(a)
	}, func(g app.Game) tea.Cmd {
		m.app.Game = 0 // from here on the screen shows the player's current game
		m.showOtherGame(g)
		then(g)
		return m.followUp()
	})
}

// showOtherGame shows another game, and keeps the way back to this one.
func (m *playModel) showOtherGame(g app.Game) {
	back, here := m.left, bookmark{m.game.ID, m.cursor, m.underWay()}
	if back.game == g.ID {
		m.left = bookmark{}
	}
	over := m.game.Status.Over() && m.game.Allows(score.Returning) && !m.deleted
	if here.underWay || over && !m.left.underWay {
		m.left = here
	}
	m.showGame(g)
	if back.game == g.ID {
		m.cursor = back.cursor
	}
	if here.underWay && g.Allows(score.Returning) {
		m.say(m.style.T("Game %d is paused and kept; %s goes back to it.", here.game, m.keyOf(keymap.Back)))
	}
}
