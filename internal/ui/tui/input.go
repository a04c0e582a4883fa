package tui

import (
	"cmp"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/score"
)

func (m *playModel) handle(in input) tea.Cmd {
	m.inputAt = in.at
	if mouse, ok := in.msg.(tea.MouseMsg); ok && in.key == "" {
		return m.point(mouse)
	}
	// Anything else calls a click off: its release may never be reported, or be over
	// another cell.
	m.pointer = pointer{}
	switch {
	case in.msg == tea.BlurMsg{}:
		m.blurred = true
	case in.msg == tea.FocusMsg{}:
		m.refocus(in.at)
	case isQuit(in.key):
		return m.quit()
	case in.key == "ctrl+l":
		return tea.ClearScreen
	case m.review != nil:
		return m.pressInReview(in.key)
	case in.key == "ctrl+z":
		return m.pauseAndSuspend()
	case m.dialog != nil:
		return m.dialog.press(m, in.key)
	case m.question != nil:
		return m.answer(in.key)
	default:
		return m.press(in.key)
	}
	return nil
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
	case isSpace(key) && m.slipped():
	case isSpace(key) && (m.deleted || m.game.Status.Over()):
		return m.restart()
	case m.deleted:
	case m.game.Paused && key == "p":
		return m.change(app.App.Show)
	case m.game.Paused && isSpace(key):
		m.expectSlip()
		return m.change(app.App.Show)
	case m.game.Paused:
	case m.lesson != nil && m.lesson.press(key):
		m.cursor, m.clicked = cmp.Or(m.lesson.Target, m.cursor), false // so that Space opens it
	case key == "v" && m.game.Status.Over() && m.game.Allows(score.Reviewing):
		return m.openReview()
	case key == "u" && m.game.Moves > 0 && m.game.Allows(score.Undoing):
		return m.ifPractice(m.style.T("Undo makes this game practice. Go on? (y/n)"), func() tea.Cmd { return m.change(app.App.Undo) })
	case m.moveCursor(key):
		if m.game.Status.Over() {
			m.expectSlip() // the hand is on its way to another cell
		}
	case m.playable():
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

func pause(a app.App) (app.Game, error) {
	paused, err := a.Pause()
	if err != nil {
		return app.Game{}, err
	}
	g, err := a.Watch()
	g.Notes = paused.Notes
	return g, err
}

// pauseAndSuspend suspends even if the game cannot be paused: the terminal is
// the player's.
func (m *playModel) pauseAndSuspend() tea.Cmd {
	if !m.playable() {
		return m.suspend()
	}
	pausing := m.change(pause)
	return func() tea.Msg {
		apply := pausing().(finished)
		return finished(func() tea.Cmd { return tea.Batch(apply(), m.suspend()) })
	}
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
