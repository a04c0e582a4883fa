package tui

import (
	"cmp"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/config/keymap"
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
	case in.clicked && m.slipped():
	case in.action == keymap.Quit:
		return m.quit()
	case in.key == "ctrl+l":
		return tea.ClearScreen
	case m.review != nil:
		return m.pressInReview(in)
	case in.key == "ctrl+z":
		return m.pauseAndSuspend()
	case m.dialog != nil:
		return m.dialog.press(m, in)
	case m.question != nil:
		return m.answer(in)
	default:
		return m.press(in)
	}
	return nil
}

func (m *playModel) press(in input) tea.Cmd {
	switch in.action {
	case keymap.Help:
		m.dialog = m.keysPage()
		return nil
	case keymap.Stats:
		return m.showScores()
	case keymap.Menu:
		return m.offerMenu()
	case keymap.New:
		return m.newGame()
	case keymap.Again:
		return m.offerSameBoard()
	case keymap.Beginner, keymap.Intermediate, keymap.Expert:
		level, _ := board.StandardLevels().Find(string(in.action))
		return m.begin(m.category(level.Spec, m.kind()))
	case keymap.Train:
		return m.train()
	case keymap.Back:
		return m.goBack()
	}

	reveals := in.action == keymap.Reveal
	switch {
	case reveals && m.slipped():
	case reveals && (m.deleted || m.game.Status.Over()):
		return m.newGame()
	case m.deleted:
	case m.game.Paused && in.action == keymap.Pause:
		return m.change(app.App.Show)
	case m.game.Paused && reveals:
		m.expectSlip()
		return m.change(app.App.Show)
	case m.game.Paused:
	case m.lesson != nil && m.lesson.press(in):
		m.cursor, m.clicked = cmp.Or(m.lesson.Target, m.cursor), false // so that Space opens it
	case in.action == keymap.Review && m.game.Status.Over() && m.game.Allows(score.Reviewing):
		return m.openReview()
	case in.action == keymap.Undo && m.game.Moves > 0 && m.game.Allows(score.Undoing):
		return m.ifPractice(m.style.T("Undo makes this game practice. Go on? (y/n)"), func() tea.Cmd { return m.change(app.App.Undo) })
	case m.moveCursor(in):
		if m.game.Status.Over() {
			m.expectSlip() // the hand is on its way to another cell
		}
	case !m.playable():
	case in.key == "esc":
		m.lesson, m.wantsOdds, m.notes, m.failure = nil, m.wantsOdds && m.lesson != nil, nil, nil
	default:
		return m.pressOnBoard(in.action)
	}
	return nil
}

func (m *playModel) pressOnBoard(action keymap.Action) tea.Cmd {
	switch action {
	case keymap.Reveal:
		return m.open()
	case keymap.Flag:
		return m.flag()
	case keymap.Mark:
		return m.play(board.Mark, m.cursor)
	case keymap.Chord:
		return m.play(board.Chord, m.cursor)
	case keymap.Pause:
		return m.change(pause)
	case keymap.Hint:
		return m.hint()
	case keymap.Odds:
		return m.offerOdds()
	case keymap.Resign:
		return m.offerToResign()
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
		return m.play(board.Chord, m.cursor)
	}
	return m.play(board.Reveal, m.cursor)
}

// flag flags the cursor's cell, or the covered cells around its number if they must
// all be mines. A puzzle gets no such help.
func (m *playModel) flag() tea.Cmd {
	if !m.isOpen(m.cursor) || !m.game.Allows(score.Flagging) {
		return m.play(board.Flag, m.cursor)
	}
	unflagged, allMines := m.game.MinesAround(m.cursor)
	if len(unflagged) > 0 {
		return m.play(board.Flag, unflagged...)
	}
	m.notes = nil
	if !allMines {
		m.say(m.style.T("Nothing is flagged: %v touches more covered cells than mines.", m.cursor))
	}
	return nil
}

func (m *playModel) play(action board.Action, cells ...board.Point) tea.Cmd {
	ctx, input := m.ctx, m.inputAt
	return m.change(func(a app.App) (app.Game, error) { return a.At(input).Play(ctx, action, cells) })
}

// moveCursor reports whether a key was one that moves the cursor.
func (m *playModel) moveCursor(in input) bool {
	const leap = 5
	at, action, by := m.cursor, in.action, 1
	if modifier, key, _ := strings.Cut(in.key, "+"); action == "" && (modifier == "shift" || modifier == "alt") {
		action, by = m.keymap.Action(key), leap
	}
	switch {
	case action == keymap.Left:
		at.Col -= by
	case action == keymap.Right:
		at.Col += by
	case action == keymap.Up:
		at.Row -= by
	case action == keymap.Down:
		at.Row += by
	case in.key == "home":
		at.Col = 1
	case in.key == "end":
		at.Col = m.game.Cols
	case in.key == "pgup":
		at.Row -= m.viewport.shown.Rows
	case in.key == "pgdown":
		at.Row += m.viewport.shown.Rows
	default:
		return false
	}
	m.cursor, m.clicked = board.Point{Row: min(max(at.Row, 1), m.game.Rows), Col: min(max(at.Col, 1), m.game.Cols)}, false
	return true
}
