package board

import (
	"errors"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Action is what a move does to its cell. The values are stored in data files.
type Action uint8

// The actions.
const (
	Reveal Action = iota
	Flag          // toggles
	Mark
	Chord
	FlagOn
	FlagOff
)

// String spells the action as a command.
func (a Action) String() string {
	return [...]string{"reveal", "flag", "mark", "chord", "flag --on", "flag --off"}[a]
}

// Move is one action on one cell.
type Move struct {
	Action Action
	At     Point
}

// String spells the move as a batch line, such as "reveal 3 4".
func (m Move) String() string {
	return m.Action.String() + " " + strconv.Itoa(m.At.Row) + " " + strconv.Itoa(m.At.Col)
}

// Narrow replaces the full-width forms of a Chinese keyboard with ASCII.
func Narrow(text string) string { return width.Fold.String(text) }

// AllDigits reports whether text is one or more of the digits 0 to 9.
func AllDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// ParsePoints reads one or more cells: "3 4", "3,4", "(3, 4)", "03 04" and
// "３，４" are all the same. It does not check that they are on a board. Its
// error is a *SpellingError.
func ParsePoints(text string) ([]Point, error) {
	fields := strings.FieldsFunc(Narrow(text), func(r rune) bool {
		return r == ',' || r == '(' || r == ')' || r == '、' || unicode.IsSpace(r)
	})
	numbers := make([]int, len(fields))
	for i, field := range fields {
		n, err := strconv.ParseInt(field, 10, 32)
		// ParseInt reports an overflow without looking at the rest of the field.
		if errors.Is(err, strconv.ErrRange) && AllDigits(field[1:]) {
			return nil, &SpellingError{HugeNumber, field}
		}
		if err != nil {
			return nil, &SpellingError{NotANumber, field}
		}
		numbers[i] = int(n)
	}
	if len(numbers) == 0 || len(numbers)%2 != 0 {
		return nil, &SpellingError{Unpaired, text}
	}
	points := make([]Point, len(numbers)/2)
	for i := range points {
		points[i] = Point{numbers[2*i], numbers[2*i+1]}
	}
	return points, nil
}

// ParsePoint reads exactly one cell, spelt as for ParsePoints.
func ParsePoint(text string) (Point, error) {
	points, err := ParsePoints(text)
	if err != nil {
		return Point{}, err
	}
	if len(points) > 1 {
		return Point{}, &SpellingError{SeveralCells, text}
	}
	return points[0], nil
}
