package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/config/keymap"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/score"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// menu chooses the next game: a new one, or one that is unfinished.
type menu struct {
	levels     board.Levels
	unfinished []app.Summary
	rules      score.Category // its Spec is where a custom size starts
	daily      bool
	chosen     int // among the entries
	top        int // the first line that a short window shows
}

// entry is a row of the menu.
type entry struct {
	heading          string // of the group that it begins
	key, name, about string
	choose           func() tea.Cmd
}

func (m *playModel) offerMenu() tea.Cmd {
	return m.ifLeaving(m.style.T("Leave this game for another? It will be paused and kept. (y/n)"), func() tea.Cmd {
		return start(m, app.App.Unfinished, func(games []app.Summary) tea.Cmd {
			m.dialog = m.newMenu(games)
			return nil
		})
	})
}

func (m *playModel) newMenu(unfinished []app.Summary) *menu {
	g := m.game
	u := &menu{levels: m.app.Levels, rules: m.kind()}
	u.unfinished = slices.DeleteFunc(unfinished, func(other app.Summary) bool { return other.ID == g.ID })
	switch {
	case g.Puzzle != nil:
		u.rules = score.Category{Spec: u.levels[0].Spec, NoGuess: g.Puzzle.Training.Newcomer}
	case g.Level == board.CustomLevel:
		u.levels = append(slices.Clone(u.levels), board.Level{Name: g.Level, Spec: g.Spec})
	}
	u.chosen = slices.IndexFunc(u.levels, func(l board.Level) bool { return l.Spec == u.rules.Spec })
	return u
}

func (u *menu) entries(m *playModel) (all []entry) {
	s := m.style
	for i, level := range u.levels {
		e := entry{name: s.LevelName(level.Name), about: s.Spec(level.Spec), choose: func() tea.Cmd { return u.begin(m, level.Spec) }}
		if i < 9 {
			e.key = strconv.Itoa(i + 1)
		}
		all = append(all, e)
	}
	all[0].heading = s.T("New game")
	all = append(all, entry{key: "c", name: s.T("another size"), about: s.T("choose the rows, columns and mines"), choose: func() tea.Cmd {
		m.dialog = &sizeForm{menu: u, spec: u.rules.Spec}
		return nil
	}})

	// The daily board has rules of its own, so it goes with no other option.
	option := func(key, name, about string, on *bool) entry {
		ticked, box := *on && (!u.daily || on == &u.daily), "[ ] "
		if ticked {
			box = "[x] "
		}
		return entry{key: key, name: box + name, about: about, choose: func() tea.Cmd {
			u.daily = false
			*on = !ticked
			return nil
		}}
	}
	noGuess := option("g", s.T("no-guess"), s.T("logic alone can clear the board"), &u.rules.NoGuess)
	noGuess.heading = s.T("Kind")
	all = append(all, noGuess,
		option("f", s.T("fair"), s.T("a forced guess is safe, a needless one fatal"), &u.rules.Fair),
		option("d", s.T("daily"), s.T("today's board, the same for everyone"), &u.daily))

	for i, g := range u.unfinished {
		e := entry{
			name:  gameName(s, g),
			about: s.T("%s, %d%% cleared", s.BoardName(g.Level, g.Category), int(100*g.Progress())),
			choose: func() tea.Cmd {
				m.dialog = nil
				return m.resume(g.ID)
			},
		}
		if i == 0 {
			e.heading = s.T("Unfinished games")
		}
		all = append(all, e)
	}
	for i, e := range all {
		if slices.Contains([]keymap.Action{keymap.Up, keymap.Down, keymap.Quit}, m.keymap.Action(e.key)) {
			all[i].key = "" // the player has chosen it for something that works here too
		}
	}
	return all
}

func (u *menu) begin(m *playModel, spec board.Spec) tea.Cmd {
	m.dialog = nil
	if u.daily {
		ctx := m.ctx
		return m.switchGame(func(a app.App) (app.Game, error) { return a.Daily(ctx, spec, true) })
	}
	return m.begin(m.category(spec, u.rules))
}

// entryKey is what a click on an entry presses; no keyboard has it.
func entryKey(i int) string { return fmt.Sprint("entry ", i) }

func (u *menu) draw(m *playModel) ([]string, []barKey) {
	w, s, entries := m.window, m.style, u.entries(m)
	var table render.Table
	for _, e := range entries {
		table.Add(s.Paint(render.Accent, cmp.Or(e.key, " ")), e.name, s.Paint(render.Dim, e.about))
	}
	rows := table.Lines()
	width := widest(rows)

	var lines []string
	chosenLine := 0
	for i, e := range entries {
		if e.heading != "" {
			lines = append(lines, "", s.Paint(render.Bold, e.heading))
		}
		if i == u.chosen {
			chosenLine = len(lines)
		}
		lines = append(lines, clickable(entryKey(i), choice(s, render.PadRight(rows[i], width), i == u.chosen)))
	}
	u.top = scrolled(u.top+1, chosenLine+1, cursorContext, max(w.height-1, 1), len(lines)) - 1
	return w.sheet(lines)[u.top:], []barKey{{"enter", s.T("choose")}, {"esc", s.T("back")}, m.bar(keymap.Quit, s.T("quit"))}
}

// choice draws a row of a list, lit if it is the chosen one.
func choice(s render.Style, row string, chosen bool) string {
	if !chosen {
		return "  " + row + " "
	}
	return cursorInk(s).Paint("> " + ansi.Strip(row) + " ")
}

func (u *menu) press(m *playModel, in input) tea.Cmd {
	entries := u.entries(m)
	switch {
	case in.key == "esc":
		m.dialog = nil
	case in.key == "enter", in.key == "space":
		return entries[u.chosen].choose()
	case in.action == keymap.Up:
		u.chosen = max(u.chosen-1, 0)
	case in.action == keymap.Down:
		u.chosen = min(u.chosen+1, len(entries)-1)
	default:
		for i, e := range entries {
			if in.key == e.key || in.key == entryKey(i) {
				return e.choose()
			}
		}
		if in.action == keymap.Menu {
			return entries[u.chosen].choose()
		}
	}
	return nil
}

// sizeForm asks for the rows, columns and mines of a new game.
type sizeForm struct {
	menu   *menu
	spec   board.Spec
	field  int
	typing bool // a digit adds to the field's number, and does not replace it
}

// mostTyped keeps a field's number within any int, and above any that a board takes.
const mostTyped = 9_999_999

func (f *sizeForm) fields() [3]*int { return [...]*int{&f.spec.Rows, &f.spec.Cols, &f.spec.Mines} }

// stepKey is what a click on a field's button presses; no keyboard has it.
const stepKey = "step %d by %d"

func (f *sizeForm) draw(m *playModel) ([]string, []barKey) {
	w, s := m.window, m.style
	var table render.Table
	for i, name := range [...]string{s.T("Rows"), s.T("Columns"), s.T("Mines")} {
		step := func(by int) string {
			return clickable(fmt.Sprintf(stepKey, i, by), s.Paint(render.Accent, fmt.Sprintf("[%+d]", by)))
		}
		number := choice(s, render.PadLeft(strconv.Itoa(*f.fields()[i]), 4), i == f.field)
		table.Add(name, step(-10), step(-1), clickable(fmt.Sprintf(stepKey, i, 0), number), step(1), step(10))
	}
	lines := w.sheet(append([]string{s.Paint(render.Bold, s.T("New game")), ""}, table.Lines()...))

	err := f.spec.Check()
	remark := s.Paint(render.Dim, s.T("Type a number, or use the arrows. %.0f%% of the cells are mines; on expert, 21%%.", 100*float64(f.spec.Mines)/float64(f.spec.Area())))
	if err != nil {
		remark = s.Paint(render.Alert, s.Say(fault.From(err).Message))
	}
	keys := []barKey{{"tab", s.T("next")}, barKey{"enter", s.T("start")}.when(err == nil), {"esc", s.T("back")}}
	return append(lines, w.paragraphs([]string{"", remark})...), keys
}

func (f *sizeForm) press(m *playModel, in input) tea.Cmd {
	fields, typing := f.fields(), f.typing
	number := fields[f.field]
	digit, notDigit := strconv.Atoi(in.key)
	f.typing = notDigit == nil || in.key == "backspace"
	switch {
	case notDigit == nil && !typing:
		*number = digit
	case notDigit == nil:
		*number = min(*number*10+digit, mostTyped)
	case in.key == "backspace":
		*number /= 10
	case in.key == "esc":
		m.dialog = f.menu
	case in.key == "enter" && f.spec.Check() == nil:
		return f.menu.begin(m, f.spec)
	case in.key == "tab", in.action == keymap.Down:
		f.field = (f.field + 1) % len(fields)
	case in.key == "shift+tab", in.action == keymap.Up:
		f.field = (f.field + len(fields) - 1) % len(fields)
	case in.action == keymap.Left:
		f.step(-1)
	case in.action == keymap.Right:
		f.step(1)
	case in.clicked:
		var by int
		if _, err := fmt.Sscanf(in.key, stepKey, &f.field, &by); err == nil {
			f.step(by)
		}
	}
	return nil
}

func (f *sizeForm) step(by int) {
	number := f.fields()[f.field]
	*number = min(max(*number+by, 1), mostTyped)
}
