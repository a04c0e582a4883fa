package protocol

import (
	"strconv"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
)

// Game is the reply to every command that starts, shows or changes a game.
type Game struct {
	Summary
	Board []string `json:"board,omitzero"`
	Cells Changes  `json:"cells,omitzero"`
}

// Summary is a game without its board.
type Summary struct {
	ID     uint64 `json:"id"`
	Name   string `json:"name,omitempty"`
	Player string `json:"player"`
	Status string `json:"status"`
	Paused bool   `json:"paused"`
	Category
	Flags     int            `json:"flags"`
	MinesLeft int            `json:"mines_left"`
	Revealed  int            `json:"revealed"`
	Moves     int            `json:"moves"`
	ElapsedMS int64          `json:"elapsed_ms"`
	Practice  []string       `json:"practice"`
	Changed   int            `json:"changed"`
	Notes     []app.NoteCode `json:"notes"`
	Seed      string         `json:"seed,omitempty"`
	Start     *Point         `json:"start,omitempty"`
	Daily     string         `json:"daily,omitempty"`
	Share     string         `json:"share,omitempty"`
	Result    *Result        `json:"result,omitempty"`
	Puzzle    *Puzzle        `json:"puzzle,omitempty"`
}

// Result is the part of a Game that only a finished one has.
type Result struct {
	BBBV        int      `json:"bbbv"`
	BBBVSolved  int      `json:"bbbv_solved"`
	BBBVPerS    *float64 `json:"bbbv_per_s"`
	Openings    int      `json:"openings"`
	Islands     int      `json:"islands"`
	Efficiency  float64  `json:"efficiency"`
	Clicks      Clicks   `json:"clicks"`
	Exploded    []Point  `json:"exploded"`
	Pauses      int      `json:"pauses"`
	Counted     bool     `json:"counted"`
	Rank        *int     `json:"rank"`
	Resigned    bool     `json:"resigned"`
	ZiNi        *int     `json:"zini"`
	EstimatedMS *int64   `json:"estimated_ms"`
	Correctness *float64 `json:"correctness"`
	Throughput  *float64 `json:"throughput"`
	RQP         *float64 `json:"rqp"`
	IOS         *float64 `json:"ios"`
	STNB        *float64 `json:"stnb"`
	Flagless    bool     `json:"flagless"`
	SafeCell    *Point   `json:"safe_cell,omitempty"`
}

// Clicks counts a game's clicks. Wasted is a part of the other three.
type Clicks struct {
	Reveal int `json:"reveal"`
	Flag   int `json:"flag"`
	Chord  int `json:"chord"`
	Wasted int `json:"wasted"`
}

// Changes is a list of [row, col, "symbol"].
type Changes []change

type change struct {
	at   board.Point
	cell board.Cell
}

// MarshalJSON writes each change as an array of mixed types.
func (changes Changes) MarshalJSON() ([]byte, error) {
	text := append(make([]byte, 0, 2+16*len(changes)), '[')
	for i, c := range changes {
		if i > 0 {
			text = append(text, ',')
		}
		text = strconv.AppendInt(append(text, '['), int64(c.at.Row), 10)
		text = strconv.AppendInt(append(text, ','), int64(c.at.Col), 10)
		text = append(text, ',', '"', c.cell.Symbol(), '"', ']')
	}
	return append(text, ']'), nil
}

// NewSummary describes a game without its board.
func NewSummary(g app.Summary) Summary {
	game := Summary{
		ID: g.ID, Name: g.Name, Player: g.Player, Status: g.Status.String(), Paused: g.Paused, Category: category(g.Level, g.Category),
		Flags: g.Flags, MinesLeft: g.MinesLeft(), Revealed: g.Revealed, Moves: g.Moves, ElapsedMS: g.ElapsedMS,
		Practice: g.Practice.Names(), Start: optionalPoint(g.Start), Daily: g.Daily, Puzzle: newPuzzle(g.Puzzle),
		Notes: each(g.Notes, func(n app.Note) app.NoteCode { return n.Code }),
	}
	if r := g.Result; r != nil {
		game.Result = newResult(g)
		if r.Seed != nil {
			game.Seed = seedText(*r.Seed)
		}
	}
	return game
}

func newResult(g app.Summary) *Result {
	r, p := g.Result, g.Performance()
	efficiency, _ := p.Efficiency()
	return &Result{
		BBBV: r.BBBV, BBBVSolved: r.SolvedBBBV, BBBVPerS: orNull(p.BBBVPerSecond()), Openings: r.Openings, Islands: r.Islands,
		Efficiency: efficiency, Clicks: Clicks(r.Clicks), Exploded: each(r.Exploded, point), Pauses: r.Pauses, Counted: r.Counted,
		Rank: orNull(r.Rank, r.Rank > 0), Resigned: g.Resigned(), ZiNi: r.ZiNi.Ptr(), EstimatedMS: orNull(p.EstimatedMS()),
		Correctness: orNull(p.Correctness()), Throughput: orNull(p.Throughput()), RQP: orNull(p.RQP()), IOS: orNull(p.IOS()),
		STNB: orNull(p.STNB()), Flagless: r.Flagless, SafeCell: optionalPoint(r.FairLoss.Safe),
	}
}

// BoardForm is the set of ways in which a Game gives its board.
type BoardForm uint8

// The forms.
const (
	WholeBoard BoardForm = 1 << iota
	ChangedCells
)

// NewGameWithBoard describes a game with its board.
func NewGameWithBoard(g app.Game, form BoardForm) Game {
	game := Game{Summary: NewSummary(g.Summary)}
	game.Changed = g.Changed.Count()
	if form&WholeBoard != 0 {
		game.Board = g.View().Lines()
	}
	if form&ChangedCells == 0 {
		return game
	}
	game.Cells = make(Changes, 0, game.Changed)
	for index := range g.Changed.All() {
		game.Cells = append(game.Cells, change{g.Point(index), g.Cell(index)})
	}
	return game
}

// Deleted is the reply to delete.
type Deleted struct {
	Deleted string `json:"deleted"`
	Result  bool   `json:"result,omitempty"`
}

// NewDeleted gives the save's name, or else the game's ID.
func NewDeleted(d app.Deleted) Deleted {
	if d.Save != "" {
		return Deleted{Deleted: d.Save}
	}
	return Deleted{strconv.FormatUint(d.GameID, 10), d.Result}
}

// Board is one line from generate.
type Board struct {
	Spec
	Seed   string   `json:"seed"`
	Start  Point    `json:"start"`
	BBBV   int      `json:"bbbv"`
	Layout []string `json:"layout"`
}

// NewBoard describes a generated board.
func NewBoard(b app.Board) Board {
	return Board{spec(b.Spec), seedText(b.Seed), point(b.Start), b.BBBV(), b.Layout.Lines()}
}

// List is the reply to list.
type List struct {
	Games []Listed `json:"games"`
}

// Listed is a game in a list.
type Listed struct {
	Summary
	Progress float64  `json:"progress"`
	PlayedAt string   `json:"played_at"`
	Saves    []string `json:"saves"`
}

// NewList describes each game with its save names.
func NewList(listing app.Listing) List {
	return List{each(listing.Games, func(g app.Summary) Listed {
		return Listed{NewSummary(g), g.Progress(), instant(g.PlayedMS), append([]string{}, g.Saves...)}
	})}
}
