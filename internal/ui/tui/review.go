package tui

import (
	"cmp"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/config/keymap"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// reviewer makes a review of a replay. It shows each position as the player
// faced it, with the move that came next.
type reviewer struct {
	reviewing   bool
	review      *app.Review // once it is worked out
	points      []int       // the moves that are turning points, worst first
	point       int         // the last of them that was jumped to
	hesitations []int       // longest first
	timing      bool        // the last jump was to one of them
	analysing   bool
	trains      bool // the play screen is behind it, and takes t
	overlay
}

// openReview shows the review of the finished game, in place of the board.
func (m *playModel) openReview() tea.Cmd {
	return start(m, app.App.Finished, func(playback *app.Playback) tea.Cmd {
		m.review = newReplayModel(m.console, playback, 1)
		m.review.trains = true
		return m.review.beginReview()
	})
}

func (m *playModel) pressInReview(in input) tea.Cmd {
	if in.action == keymap.Train {
		m.review = nil
		return m.train()
	}
	cmd := m.review.press(in)
	if !m.review.reviewing {
		m.review = nil
		return nil
	}
	return cmd
}

// pressInReview borrows the keys of menu, pause and stats (n, p and s) for next,
// previous and slow.
func (m *replayModel) pressInReview(in input) (cmd tea.Cmd, taken bool) {
	switch {
	case in.action == keymap.Review && !m.reviewing && m.playback.Game.Status.Over():
		return m.beginReview(), true
	case !m.reviewing:
		return nil, false
	case in.action == keymap.Review || in.key == "esc":
		m.reviewing, m.overlay = false, overlay{}
	case m.lesson != nil && m.lesson.press(in):
	case in.action == keymap.Menu || in.key == "tab":
		return m.jump(1), true
	case in.action == keymap.Pause || in.key == "shift+tab":
		return m.jump(-1), true
	case in.action == keymap.Stats:
		return m.jumpToSlow(), true
	case in.action == keymap.Hint:
		m.paused = true
		return m.explain(), true
	case in.action == keymap.Odds:
		m.toggleOdds()
	default:
		return nil, false
	}
	return nil, true
}

// beginReview goes to the worst turning point, or else the longest hesitation, or the end.
func (m *replayModel) beginReview() tea.Cmd {
	m.reviewing, m.paused = true, true
	playback := m.playback
	return m.start(0, func() finished {
		review, err := playback.Review()
		return func() tea.Cmd {
			if err != nil {
				m.reviewing = false
				return nil
			}
			m.review, m.points, m.point, m.wantsOdds = &review, review.TurningPoints(), 0, true
			m.hesitations = review.Hesitations()
			m.stepTo(playback.Len())
			if len(m.points) == 0 {
				return m.jumpToSlow()
			}
			return m.jump(0)
		}
	})
}

// jump goes on among the turning points. A mistake comes with its lesson, and a
// sound guess with the odds.
func (m *replayModel) jump(by int) tea.Cmd {
	if len(m.points) == 0 {
		return nil
	}
	if place := slices.Index(m.points, m.frame.Played); place >= 0 {
		m.point = place
	}
	m.timing = false
	m.point = (m.point + by + len(m.points)) % len(m.points)
	m.stepTo(m.points[m.point])
	if m.review.Moves[m.frame.Played].Mistaken() {
		return m.explain()
	}
	return nil
}

// jumpToSlow goes on among the hesitations, the longest first.
func (m *replayModel) jumpToSlow() tea.Cmd {
	if len(m.hesitations) == 0 {
		return nil
	}
	next := 0
	if m.timing {
		next = (slices.Index(m.hesitations, m.frame.Played) + 1) % len(m.hesitations)
	}
	m.timing = true
	m.stepTo(m.hesitations[next])
	return m.explain()
}

// slowPlace is the place of the next move among the hesitations, if it is shown as one, or -1.
func (m *replayModel) slowPlace() int {
	if !m.timing && slices.Contains(m.points, m.frame.Played) {
		return -1
	}
	return slices.Index(m.hesitations, m.frame.Played)
}

// explain shows what there was to see at a slow move, or what the next move risked
// and what was better, or else the hint for the position.
func (m *replayModel) explain() tea.Cmd {
	if m.atEnd() {
		return nil
	}
	s, review, move, position := m.style, m.review, m.frame.Played, m.position()
	slow := m.slowPlace() >= 0
	return m.start(0, func() finished {
		var told render.Lesson
		switch {
		case slow:
			told = s.HesitationLesson(review.ExplainTime(move))
		case review.Moves[move].IsTurningPoint():
			told = s.TurningLesson(review.Explain(move))
		default:
			if advice, err := position.Hint(); err == nil {
				told = s.HintLesson(advice.View, advice.Hint)
			}
		}
		return func() tea.Cmd {
			m.lesson = newLesson(told, m.window, m.messageRows())
			return nil
		}
	})
}

// position is a copy of the frame's, which the next seek would change.
func (m *replayModel) position() app.Question {
	view := m.frame.View
	view.Cells = slices.Clone(view.Cells)
	return app.Question{View: view, Start: m.playback.SafeStart}
}

// analysed is the odds of a position that the review has shown, or nil if it has none.
type analysed struct{ *odds }

// workOutOdds analyses one position at a time. Keys do not wait for it, so it
// skips the positions that are passed meanwhile.
func (m *replayModel) workOutOdds() tea.Cmd {
	if !m.needsOdds() || m.analysing || m.frame.Status.Over() {
		return nil
	}
	m.analysing = true
	position := m.position()
	return func() tea.Msg {
		advice, err := position.Analyze()
		if err != nil {
			return analysed{}
		}
		return analysed{newOdds(advice)}
	}
}

func (m *replayModel) takeOdds(found *odds) {
	m.analysing = false
	if found == nil {
		m.wantsOdds = false
	} else if !m.frame.Status.Over() && found.holdFor(m.frame.View) {
		m.odds = found
	}
}

// nextCell is where the next move is made; for a chord that took a risk, the
// cell that had it.
func (m *replayModel) nextCell() board.Point {
	if m.review == nil || m.atEnd() {
		return board.Point{}
	}
	next := m.review.Moves[m.frame.Played]
	if next.Risk > 0 {
		return cmp.Or(next.Cell, next.Move.At)
	}
	return next.Move.At
}

func (m *replayModel) messageRows() int { return m.window.messageRows(m.frame.View.Size, m.pitch()) }

func (m *replayModel) aboutReview() string {
	s := m.style
	switch place := slices.Index(m.points, m.frame.Played); {
	case m.slowPlace() >= 0:
		return s.T("Review: slow move %d of %d, longest first", m.slowPlace()+1, len(m.hesitations))
	case place >= 0:
		return s.T("Review: turning point %d of %d, worst first", place+1, len(m.points))
	case m.review != nil && len(m.points) == 0:
		return s.T("Review: no move took a risk")
	default:
		return s.T("Review")
	}
}

// reviewLines grade the next move. The verdict goes with the end, and with the
// worst turning point if there is room.
func (m *replayModel) reviewLines() (lines []string) {
	s, move := m.style, m.frame.Played
	switch {
	case m.review == nil:
		return []string{s.T("Grading the moves…")}
	case m.atEnd():
		return []string{s.FrameTitle(m.frame, m.playback.Len()), s.Verdict(*m.review)}
	case m.lesson != nil:
		lines = m.lesson.paragraphs(s, m.window)
	default:
		grade, why := s.Grade(m.review.Moves[move])
		if why != "" {
			grade = s.T("%s (%s)", grade, why)
		}
		lines = []string{s.T("Move %d, %v: %s", move+1, m.review.Moves[move].Move, grade)}
		if m.showsOdds() {
			lines = append(lines, s.OddsKey(m.odds.labels, m.shapeOver(nil).width)...)
		}
	}
	if len(m.points) > 0 && move == m.points[0] && (m.lesson == nil || m.lesson.from == 0) {
		if all := append(slices.Clip(lines), s.Verdict(*m.review)); len(m.window.paragraphs(all)) <= m.messageRows() {
			return all
		}
	}
	return lines
}

func (m *replayModel) reviewKeys() []barKey {
	s := m.style
	why := s.T("why")
	if m.lesson != nil && m.lesson.stepwise() {
		why = s.T("next step")
	}
	return []barKey{
		m.bar(keymap.Menu, s.T("next")).when(len(m.points) > 0), m.bar(keymap.Pause, s.T("previous")).when(len(m.points) > 1),
		m.bar(keymap.Hint, why), m.bar(keymap.Odds, s.T("odds")),
		m.bar(keymap.Stats, s.T("slow moves")).when(len(m.hesitations) > 0), m.bar(keymap.Train, s.T("train")).when(m.trains),
		{"right", s.T("step")}, {"left", s.T("back")},
		{"esc", s.T("close")}, m.bar(keymap.Quit, s.T("quit")).when(!m.trains),
	}
}
