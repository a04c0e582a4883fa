package tui

import (
	"cmp"
	"strings"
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

func (m *playModel) handle(in input) tea.Cmd {
	m.inputAt = in.at
	switch {
	case in.mouse != nil && m.review != nil:
		return nil
	case in.mouse != nil:
		return m.point(in.mouse)
	case isQuit(in.key):
		m.busy, m.busySince = true, time.Now() // whatever was typed after this is not for the game
		return tea.Quit
	case m.review != nil:
		return m.pressInReview(in.key)
	case in.key == "ctrl+z":
		return m.pauseAndSuspend()
	case m.dialog != nil:
		return m.dialog.press(m, in.key)
	case m.question != nil:
		asked := m.question
		if m.question = nil; in.key == "y" {
			return asked.yes()
		}
		return nil
	}
	return m.press(in.key)
}

func isSpace(key string) bool { return key == "space" || key == "enter" }

func (m *playModel) press(key string) tea.Cmd {
	switch key {
	case "?", "f1":
		m.dialog = newKeysPage(m.style)
		return nil
	case "s":
		return m.showScores()
	case "n":
		return m.offerNewGame()
	case "r", "f2":
		return m.restart()
	case "1", "2", "3":
		return m.begin(m.category(board.StandardLevels()[key[0]-'1'].Spec, m.game.NoGuess))
	case "t":
		return m.train()
	case "b":
		return m.goBack()
	}

	switch {
	case isSpace(key) && (m.deleted || m.game.Status.Over()):
		// A Space typed before the end was shown was meant for a cell.
		if !m.inputAt.Before(m.shownAt) {
			return m.restart()
		}
	case m.deleted:
	case m.game.Paused:
		if key == "p" || isSpace(key) {
			return m.change(app.App.Show)
		}
	case m.lesson != nil && m.lesson.press(key):
		m.cursor, m.clicked = cmp.Or(m.lesson.Target, m.cursor), false // so that Space opens it
	case key == "v" && m.game.Status.Over() && m.game.Puzzle == nil:
		return m.openReview()
	case key == "u" && m.game.Moves > 0 && m.game.Puzzle == nil:
		return m.ifPractice(m.style.T("Undo makes this game practice. Go on? (y/n)"), func() tea.Cmd { return m.change(app.App.Undo) })
	case !m.moveCursor(key) && m.playable():
		return m.pressOnBoard(key)
	}
	return nil
}

func (m *playModel) pressOnBoard(key string) tea.Cmd {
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
		return m.hint()
	case "o":
		return m.offerOdds()
	case "g":
		return m.offerToResign()
	case "esc":
		m.lesson, m.wantsOdds, m.notes, m.failure = nil, m.wantsOdds && m.lesson != nil, nil, nil
	}
	return nil
}

func (m *playModel) offerToResign() tea.Cmd {
	resign := func() tea.Cmd { return m.change(app.App.Resign) }
	if m.game.Puzzle != nil {
		return resign()
	}
	if m.underWay() {
		m.question = &question{m.style.T("Resign? The game will count as lost. (y/n)"), m.style.T("Resign? (y/n)"), resign}
	}
	return nil
}

func pause(a app.App) (app.Game, error) {
	if _, err := a.Pause(); err != nil {
		return app.Game{}, err
	}
	return a.Watch()
}

// pauseAndSuspend suspends even if the game cannot be paused: the terminal is
// the player's.
func (m *playModel) pauseAndSuspend() tea.Cmd {
	if m.pointer = (pointer{}); !m.playable() {
		return suspend()
	}
	return start(m, func(a app.App) (func(), error) {
		g, err := pause(a)
		if err != nil {
			return func() { m.complain(err) }, nil
		}
		return func() { m.adopt(g) }, nil
	}, func(apply func()) tea.Cmd {
		apply()
		return suspend()
	})
}

// moveCursor reports whether key was one that moves the cursor.
func (m *playModel) moveCursor(key string) bool {
	const leap = 5
	at, by := m.cursor, 1
	if modifier, rest, found := strings.Cut(key, "+"); found && (modifier == "shift" || modifier == "alt") {
		key, by = rest, leap
	}
	switch key {
	case "left", "h":
		at.Col -= by
	case "right", "l":
		at.Col += by
	case "up", "k":
		at.Row -= by
	case "down", "j":
		at.Row += by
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

func (m *playModel) isOpen(at board.Point) bool { return m.game.Cell(m.game.Index(at)).IsNumber() }

// open reveals the cursor's cell, or chords if it shows a number.
func (m *playModel) open() tea.Cmd {
	if m.isOpen(m.cursor) {
		return m.play(board.Chord)
	}
	return m.play(board.Reveal)
}

func (m *playModel) play(action board.Action) tea.Cmd {
	ctx, cells, input := m.ctx, []board.Point{m.cursor}, m.inputAt
	return m.change(func(a app.App) (app.Game, error) { return a.At(input).Play(ctx, action, cells) })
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
