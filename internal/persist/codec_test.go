package persist

import (
	"reflect"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Whatever decodes must encode to something that decodes the same.
func FuzzDecode(f *testing.F) {
	category := score.Category{Spec: board.NewSpec(3, 4, 2)}
	lost := Game{Player: "p", Category: category, Laid: true, Tally: engine.Tally{Status: board.Lost}, Ending: Ending{Exploded: []board.Point{{Row: 1, Col: 2}}}}
	f.Add(encode(&lost, gameFields))
	f.Add(encode(&result{Result: lost.result(5), fingerprint: "print"}, resultFields))
	f.Add(encode(&Save{Player: "p", Name: "星期日", GameID: 3}, saveFields))
	f.Add(encode(&standing{Standing: score.Standing{Player: "p", Category: category, Ranked: score.Totals{Best: []score.Time{{ID: 1}}, Recent: []score.Win{{ElapsedMS: 9}}}}}, standingFields))
	f.Add(encode(&Game{Player: "p", Category: category, Daily: "2026-12-25", Puzzle: &score.Puzzle{Mode: score.Rush, Drill: 1, Status: board.Won, Right: []board.Point{{Row: 1, Col: 1}}}}, gameFields))
	f.Add(encode(&score.Training{Skills: []score.Skill{{Tried: 2}}, Mistakes: []score.Mistake{{Drill: 1, DueMS: 7}}, Puzzles: []uint64{4}}, trainingFields))
	f.Add([]byte{undoKind, 7, 2})
	f.Add([]byte{byte(board.Chord) | wastedBit, 7, 11})
	f.Fuzz(func(t *testing.T, data []byte) {
		roundTrip(t, data, gameFields)
		roundTrip(t, data, resultFields)
		roundTrip(t, data, saveFields)
		roundTrip(t, data, standingFields)
		roundTrip(t, data, playerFields)
		roundTrip(t, data, trainingFields)
		roundTrip(t, data, countersFields)
		roundTrip(t, data, format1StandingFields)
		roundTrip(t, data, func(c *codec, e *engine.Event) { eventFields(c, e, category.Spec) })
	})
}

func roundTrip[T any](t *testing.T, data []byte, fields func(*codec, *T)) {
	first, err := decode(data, fields)
	if err != nil {
		return
	}
	if g, ok := any(first).(*Game); ok && g.format1 {
		return // it is written with the fields that it lacked
	}
	if second, err := decode(encode(first, fields), fields); err != nil || !reflect.DeepEqual(first, second) {
		t.Errorf("%+v came back as %+v, %v", first, second, err)
	}
}
