package app

import (
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Summary describes a game as a command left it, without its board. It holds
// nothing that the player may not know yet.
type Summary struct {
	ID     uint64
	Name   string // that follows the game, or ""
	Player string
	Level  string
	score.Category
	Mode      score.Mode
	Status    board.Status
	Paused    bool
	Flags     int
	Revealed  int
	Moves     int
	Revision  int // grows with every move and undo
	ElapsedMS int64
	Clock     score.Clock
	CreatedMS int64
	PlayedMS  int64  // when it was last played
	Daily     string // the UTC date of a daily board
	Practice  score.Practice
	// Start is the first reveal once the game is over. Until then it is the
	// cell that the board's source says to open first, if any.
	Start  board.Point
	Result *Result  // nil until the game is over
	Puzzle *Puzzle  // nil for an ordinary game
	Saves  []string // filled in by List; without Name
	Notes  []Note
}

// Game is a Summary with the board, as the player sees it.
type Game struct {
	Summary
	Changed board.Bits // the cells that the command changed; nil for none

	board *engine.Game
	peek  bool
}

// Result describes a game that is over.
type Result struct {
	persist.Ending
	Seed   *uint64 // nil for a board from a file
	Pauses int
	Rank   int // a counted win's place among the best times of its kind, or 0
}

// Allows reports whether the game has a use.
func (g Summary) Allows(use score.Use) bool { return g.Mode.Allows(use) }

// MinesLeft is the mines less the flags. It can be negative.
func (g Summary) MinesLeft() int { return g.Mines - g.Flags }

// MinesShown is what a mine counter shows: MinesLeft, and 0 once the game is won.
func (g Summary) MinesShown() int { return engine.MinesShown(g.Status, g.MinesLeft()) }

// View draws the board, at a cost in proportion to its cells. In a
// persist.Group it must be called before the next move.
func (g Game) View() board.View {
	if g.peek {
		return g.board.Peek()
	}
	return g.board.View()
}

// Shown is View for people: after a loss, the flags that were right stay.
func (g Game) Shown() board.View {
	if g.Status.Over() {
		return g.board.Shown()
	}
	return g.View()
}

// Cell is what the player sees at one index.
func (g Game) Cell(index int) board.Cell { return g.board.Cell(index) }

// Performance gives the figures of a game that is over.
func (g Summary) Performance() score.Performance {
	r := g.Result
	return score.Performance{
		Spec: g.Spec, ElapsedMS: g.ElapsedMS, BBBV: r.BBBV, SolvedBBBV: r.SolvedBBBV,
		Clicks: r.Clicks.Total(), EffectiveClicks: r.Clicks.Total() - r.Clicks.Wasted,
	}
}

// Resigned reports whether the player gave the game up.
func (g Summary) Resigned() bool {
	return g.Status == board.Lost && len(g.Result.Exploded) == 0 && (g.Puzzle == nil || g.Puzzle.Answer.IsZero())
}

// Shareable reports whether the game is a first try at a daily board, and this is
// its first ending.
func (g Summary) Shareable() bool {
	return g.Daily != "" && g.Practice&score.KnownBoard == 0 && g.Result != nil && g.Result.Counted
}

// Note is something to tell the player beside the game.
type Note struct {
	Code NoteCode
	At   board.Point // the cell it is about, if any
	Game uint64      // the other game it is about, if any
	// For FlagsDiffer: the cell's number, and the flags around it.
	Number, Flags int
	GameName      string // of Game, for Copied and Unnamed
	RankAtStake   bool   // for Copied: playing the copy would make Game practice
}

// NoteCode names a kind of note. Scripts see it in "notes".
type NoteCode string

// Why a move changed nothing.
const (
	AlreadyOpen    NoteCode = "already_open"
	UnderFlag      NoteCode = "flagged"
	AlreadyFlagged NoteCode = "already_flagged"
	NotFlagged     NoteCode = "not_flagged"
	NotOpen        NoteCode = "not_open"
	FlagsDiffer    NoteCode = "flags_differ"
	NothingToOpen  NoteCode = "nothing_to_open"
)

// The other notes.
const (
	Crowded     NoteCode = "crowded"      // the mines did not all fit outside the first 3x3
	AfterEnd    NoteCode = "after_end"    // the cells from At on were skipped
	NewBest     NoteCode = "new_best"     // the win is the fastest of its kind
	NowPractice NoteCode = "now_practice" // the game was ranked until this command
	Disclosed   NoteCode = "disclosed"    // this game shares the mines of Game, which was ranked until now
	Copied      NoteCode = "copied"       // the saved game has moved on, so this is a copy
	Unnamed     NoteCode = "unnamed"      // Game has lost its name
	Resumed     NoteCode = "resumed"      // looking at the board started its clock again
	AlreadyOver NoteCode = "already_over" // there is no clock to pause
	GapCut      NoteCode = "gap_cut"      // a long gap counted as score.MaxGapMS
	GuessNeeded NoteCode = "guess_needed" // the solver stopped short of a guess
)

func wasteCode(w engine.Waste) NoteCode {
	return [...]NoteCode{
		engine.AlreadyOpen: AlreadyOpen, engine.UnderFlag: UnderFlag, engine.AlreadyFlagged: AlreadyFlagged,
		engine.NotFlagged: NotFlagged, engine.NotOpen: NotOpen, engine.FlagsDiffer: FlagsDiffer,
		engine.NothingToOpen: NothingToOpen,
	}[w]
}

// MinesAround reports whether the covered cells around an open number must all be
// mines, and if so gives those of them that have no flag.
func (g Game) MinesAround(at board.Point) (unflagged []board.Point, allMines bool) {
	covered := 0
	for _, index := range g.Neighbours(g.Index(at), new([8]int)) {
		cell := g.Cell(index)
		if cell.IsNumber() {
			continue
		}
		covered++
		if cell != board.Flagged {
			unflagged = append(unflagged, g.Point(index))
		}
	}
	if covered != int(g.Cell(g.Index(at))) {
		return nil, false
	}
	return unflagged, true
}
