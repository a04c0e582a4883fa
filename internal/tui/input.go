package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
)

// question is a yes or no that must be answered before something is done.
type question struct {
	text, brief string // brief is for a tiny terminal
	yes         func() tea.Cmd
}

func isQuit(msg tea.Msg) bool {
	key, ok := msg.(tea.KeyPressMsg)
	return ok && (key.String() == "q" || key.String() == "ctrl+c")
}

func (m *playModel) handle(msg tea.Msg) tea.Cmd {
	if isQuit(msg) {
		m.busy, m.busySince = true, time.Now() // whatever was typed after this is not for the game
		return tea.Quit
	}
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		return m.press(msg.String())
	case tea.MouseWheelMsg:
		return m.press(wheelKey(msg.Button))
	case tea.MouseClickMsg:
		return m.click(tea.Mouse(msg))
	}
	return nil
}

func wheelKey(button tea.MouseButton) string {
	switch button {
	case tea.MouseWheelUp:
		return "up"
	case tea.MouseWheelDown:
		return "down"
	case tea.MouseWheelLeft:
		return "left"
	default:
		return "right"
	}
}

func (m *playModel) press(key string) tea.Cmd {
	switch {
	case key == "ctrl+z":
		return tea.Suspend
	case m.dialog != nil:
		return m.dialog.press(m, key)
	case m.question != nil:
		asked := m.question
		if m.question = nil; key == "y" || key == "Y" {
			return asked.yes()
		}
		return nil
	}

	switch key {
	case "?":
		m.dialog = newKeysPage(m.style)
	case "s":
		return m.showScores()
	case "n":
		return m.offerNewGame()
	default:
		if !m.game.Paused {
			return m.pressOnBoard(key)
		}
		if key == "p" || key == "space" || key == "enter" {
			return m.change(app.App.Show)
		}
	}
	return nil
}

func (m *playModel) pressOnBoard(key string) tea.Cmd {
	if key == "u" && m.game.Moves > 0 {
		return m.ifPractice(m.style.T("Undo makes this game practice. Go on? (y/n)"), func() tea.Cmd { return m.change(app.App.Undo) })
	}
	if m.moveCursor(key) || m.game.Status.Over() {
		return nil
	}
	switch key {
	case "space", "enter":
		return m.open()
	case "f":
		return m.play(board.Flag)
	case "m":
		return m.play(board.Mark)
	case "c":
		return m.play(board.Chord)
	case "p":
		return m.change(pause)
	case "i":
		return m.ifPractice(m.style.T("A hint makes this game practice. Go on? (y/n)"), func() tea.Cmd {
			m.hinting = true
			m.pointAtHint()
			return m.followUp()
		})
	case "o":
		return m.ifPractice(m.style.T("Seeing the odds makes this game practice. Go on? (y/n)"), func() tea.Cmd {
			m.showOdds = !m.showOdds
			return m.followUp()
		})
	case "esc":
		m.hinting, m.showOdds, m.message = false, false, ""
	}
	return nil
}

func pause(a app.App) (app.Game, error) {
	if _, err := a.Pause(); err != nil {
		return app.Game{}, err
	}
	return a.Watch()
}

// moveCursor reports whether key was one that moves the cursor.
func (m *playModel) moveCursor(key string) bool {
	const leap = 5
	at := m.cursor
	switch key {
	case "left", "h":
		at.Col--
	case "right", "l":
		at.Col++
	case "up", "k":
		at.Row--
	case "down", "j":
		at.Row++
	case "shift+left", "H":
		at.Col -= leap
	case "shift+right", "L":
		at.Col += leap
	case "shift+up", "K":
		at.Row -= leap
	case "shift+down", "J":
		at.Row += leap
	case "home":
		at.Col = 1
	case "end":
		at.Col = m.game.Cols
	case "pgup":
		at.Row -= m.viewport.shown.Rows
	case "pgdown":
		at.Row += m.viewport.shown.Rows
	default:
		return false
	}
	m.cursor, m.clicked = board.Point{Row: min(max(at.Row, 1), m.game.Rows), Col: min(max(at.Col, 1), m.game.Cols)}, false
	return true
}

func (m *playModel) click(mouse tea.Mouse) tea.Cmd {
	switch {
	case m.dialog != nil:
		return m.dialog.click(m, mouse.Y)
	case m.question != nil:
		m.question = nil
		return nil
	case m.game.Paused:
		return m.change(app.App.Show)
	}
	at, onBoard := m.viewport.cellAt(mouse.X, mouse.Y)
	if !onBoard || !m.game.Contains(at) || m.game.Status.Over() {
		return nil
	}
	m.cursor, m.clicked = at, true
	switch mouse.Button {
	case tea.MouseLeft:
		return m.open()
	case tea.MouseRight:
		return m.play(board.Flag)
	case tea.MouseMiddle:
		return m.play(board.Chord)
	}
	return nil
}

// open reveals the cursor's cell, or chords if it shows a number.
func (m *playModel) open() tea.Cmd {
	if m.game.Cell(m.game.Index(m.cursor)).IsNumber() {
		return m.play(board.Chord)
	}
	return m.play(board.Reveal)
}

func (m *playModel) play(action board.Action) tea.Cmd {
	ctx, cells := m.ctx, []board.Point{m.cursor}
	return m.change(func(a app.App) (app.Game, error) { return a.Play(ctx, action, cells) })
}

// ifPractice does something that ends a game's being ranked, and asks first if
// it still is.
func (m *playModel) ifPractice(text string, do func() tea.Cmd) tea.Cmd {
	if !m.game.Practice.Ranked() {
		return do()
	}
	m.question = &question{text, m.style.T("Practice? (y/n)"), do}
	return nil
}

func (m *playModel) offerNewGame() tea.Cmd {
	offer := func() tea.Cmd {
		m.dialog = newLevelMenu(m.app.Levels, m.game.Summary)
		return nil
	}
	if m.game.Status != board.Playing {
		return offer()
	}
	m.question = &question{m.style.T("Leave this game for a new one? It will be paused and kept. (y/n)"), m.style.T("Leave? (y/n)"), offer}
	return nil
}
