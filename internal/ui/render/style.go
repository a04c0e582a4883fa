// Package render words and draws the program's results as text for people.
// Unlike package protocol, its output may improve in any release.
//
// Its writers' errors are not returned: callers hand it a buffer, and check
// that buffer's Flush.
package render

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/shellwords"
)

// Style is how text should look.
type Style struct {
	i18n.Lang
	Theme     Theme
	Color     bool
	FewColors bool           // the terminal has 16 at most
	Width     int            // the terminal's columns; 0 is no limit
	Zone      *time.Location // for dates
	Shell     Shell
}

// HasFewColors reports whether a terminal of this TERM has only the 16 basic
// colours, and 8 of them for backgrounds.
func HasFewColors(term string) bool {
	name, _, _ := strings.Cut(term, "-")
	isVT := strings.HasPrefix(name, "vt") && name != "vte"
	endsIn := func(ending string) bool { return strings.HasSuffix(term, ending) }
	return isVT || slices.Contains([]string{"linux", "ansi", "cons25"}, name) || slices.ContainsFunc([]string{".linux", "-color", "-16color"}, endsIn)
}

// Shell says how the reader would type a command, so that a suggested one can be
// pasted and act on the same player and game.
type Shell struct {
	Program string  // what goes before a command, with its space
	Flags   string  // that choose the data file and the player, each after a space
	ByID    bool    // the game is not the current one
	Game    app.Ref // the one that the reader named, if any
}

// Command spells a command to suggest.
func (sh Shell) Command(words string) string { return sh.Program + words + sh.Flags }

// CommandOn spells a command that acts on a game.
func (sh Shell) CommandOn(game uint64, words string) string {
	if sh.ByID && game != 0 {
		words += " --game " + strconv.FormatUint(game, 10)
	}
	return sh.Command(words)
}

// commandOnSame spells a command that acts on the game that this one did.
func (sh Shell) commandOnSame(words string) string {
	if sh.Game.Name != "" {
		return sh.Command(words + " --game " + shellwords.Quote(sh.Game.Name))
	}
	return sh.CommandOn(sh.Game.ID, words)
}

// Ink is the parameters of an SGR escape sequence. The empty Ink is plain.
type Ink string

// Inks that read well on dark and light terminals alike.
const (
	Bold   Ink = "1"
	Dim    Ink = "38;5;244"
	Accent Ink = "1;38;5;33"
	Alert  Ink = "1;38;5;202"
)

// Paint wraps text in the ink, whatever the style.
func (ink Ink) Paint(text string) string {
	if ink == "" || text == "" {
		return text
	}
	return "\x1b[" + string(ink) + "m" + text + "\x1b[0m"
}

// Paint wraps text in an ink, if the style has colour.
func (s Style) Paint(ink Ink, text string) string {
	if !s.Color {
		return text
	}
	return ink.Paint(text)
}

// Seconds words a finished time, to the millisecond.
func (s Style) Seconds(ms int64) string { return s.T("%s s", decimalSeconds(ms)) }

func decimalSeconds(ms int64) string { return fmt.Sprintf("%d.%03d", ms/1000, ms%1000) }

// Spec words a board's size and mines.
func (s Style) Spec(spec board.Spec) string {
	return s.T("%dx%d, %v", spec.Rows, spec.Cols, mineCount(spec.Mines))
}

func mineCount(n int) i18n.Message { return i18n.Count(n, "%d mine", "%d mines") }

// Clock spells a running time as minutes and seconds.
func Clock(ms int64) string { return fmt.Sprintf("%d:%02d", ms/60000, ms/1000%60) }

// Percent spells a chance, and never rounds a doubt away.
func Percent(p float64) string {
	if p <= 0 || p >= 1 {
		return strconv.Itoa(int(100*p)) + "%"
	}
	tenths := min(max(math.Round(1000*p), 1), 999)
	return strconv.FormatFloat(tenths/10, 'f', -1, 64) + "%"
}

func (s Style) date(unixMS int64) string {
	return time.UnixMilli(unixMS).In(s.Zone).Format(time.DateOnly)
}

// listed words items as "a, b and c", and cuts a long list short.
func (s Style) listed(items []string) string { return s.listedWith(s.T(", "), items) }

func (s Style) listedWith(separator string, items []string) string {
	const most = 8
	if len(items) > most {
		items = append(items[:most-1:most-1], s.T("%d more", len(items)-most+1))
	}
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return s.T("%s and %s", strings.Join(items[:last], separator), items[last])
}

// cells lists cells, in brackets if their commas would run into the list's.
func (s Style) cells(points []board.Point) string {
	names := make([]string, len(points))
	for i, p := range points {
		names[i] = p.String()
		if len(points) > 2 {
			names[i] = "(" + names[i] + ")"
		}
	}
	return s.listed(names)
}

// sentences joins whole sentences, which Chinese does with no space.
func (s Style) sentences(parts ...string) string {
	if s.Lang == i18n.Chinese {
		return strings.Join(parts, "")
	}
	return strings.Join(parts, " ")
}

// clauses joins the parts of a remark with commas. Chinese has another comma for
// lists.
func (s Style) clauses(parts []string) string {
	joined := parts[0]
	for _, part := range parts[1:] {
		joined = s.T("%s, %s", joined, part)
	}
	return joined
}
