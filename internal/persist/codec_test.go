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
	f.Add(encode(new(lost.Result(5)), resultFields))
	f.Add(encode(&Save{Player: "p", Name: "星期日", GameID: 3}, saveFields))
	f.Add(encode(&score.Standing{Player: "p", Category: category, Ranked: score.Totals{Best: []score.Time{{ID: 1}}, RecentMS: []int64{9}}}, standingFields))
	f.Add([]byte{byte(board.Chord) | wastedBit, 7, 11})
	f.Fuzz(func(t *testing.T, data []byte) {
		roundTrip(t, data, gameFields)
		roundTrip(t, data, resultFields)
		roundTrip(t, data, saveFields)
		roundTrip(t, data, standingFields)
		roundTrip(t, data, playerFields)
		roundTrip(t, data, func(c *codec, e *engine.Event) { eventFields(c, e, category.Size) })
	})
}

func roundTrip[T any](t *testing.T, data []byte, fields func(*codec, *T)) {
	first, err := decode(data, fields)
	if err != nil {
		return
	}
	if second, err := decode(encode(first, fields), fields); err != nil || !reflect.DeepEqual(first, second) {
		t.Errorf("%+v came back as %+v, %v", first, second, err)
	}
}
