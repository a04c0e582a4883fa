// Package protocol is the output that scripts read: the JSON objects and the
// CSV of results. It is a promise (docs/scripting.md): add fields freely, but
// never rename, retype or translate one.
package protocol

import (
	"encoding/json"
	"io"
	"strconv"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Write prints one of this package's objects on one line.
func Write[Object any](w io.Writer, object Object) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object)
}

// Failure is the reply to a command that failed.
type Failure struct {
	Error struct {
		Code    fault.Code `json:"code"`
		Message string     `json:"message"`
		Pictured
	} `json:"error"`
}

// NewFailure describes an error that has been put into words.
func NewFailure(err *fault.Error, message string) (f Failure) {
	f.Error.Code, f.Error.Message = err.Code, message
	if err.Board != nil {
		f.Error.Pictured = NewPictured(*err.Board)
	}
	return f
}

// Pictured is the board that was read from a screenshot. Its zero value is left out.
type Pictured struct {
	Board []string `json:"board,omitzero"`
	Cut   []string `json:"cut,omitzero"`
}

// NewPictured describes a board that was read.
func NewPictured(v board.View) Pictured { return Pictured{v.Lines(), v.Cut.Names()} }

// Point is [row, col].
type Point [2]int

func point(p board.Point) Point { return Point{p.Row, p.Col} }

// optionalPoint is nil for no cell.
func optionalPoint(p board.Point) *Point {
	if p.IsZero() {
		return nil
	}
	return new(point(p))
}

// orNull is nil for a value that is undefined.
func orNull[Value int | int64 | float64](value Value, defined bool) *Value {
	if !defined {
		return nil
	}
	return &value
}

// each converts a list. The result is never nil, so JSON has [] and not null.
func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// Spec is a board's size and mines.
type Spec struct {
	Rows  int `json:"rows"`
	Cols  int `json:"cols"`
	Mines int `json:"mines"`
}

func spec(s board.Spec) Spec { return Spec{s.Rows, s.Cols, s.Mines} }

// Category is what records are kept apart by, beside the player.
type Category struct {
	Level string `json:"level"`
	Spec
	FirstClick string `json:"first_click"`
	NoGuess    bool   `json:"no_guess"`
	Fair       bool   `json:"fair"`
}

func category(level string, c score.Category) Category {
	return Category{level, spec(c.Spec), c.FirstClick.String(), c.NoGuess, c.Fair}
}

// seedText spells a seed as a string, because JavaScript rounds large numbers.
func seedText(seed uint64) string { return strconv.FormatUint(seed, 10) }

func instant(unixMS int64) string { return time.UnixMilli(unixMS).UTC().Format(time.RFC3339) }
