package explain

import (
	"slices"
	"testing"
)

func TestPlainMines(t *testing.T) {
	if got := PlainMines(parseView(3, "1#1#1##F")); !slices.Equal(got, []int{1}) {
		t.Errorf("got %v", got)
	}
}

func TestAPlainlySafeCellHasABasicProof(t *testing.T) {
	plain := 0
	for seed := range uint64(100) {
		v := smallView(seed)
		for cell, shown := range v.Cells {
			if shown.IsNumber() || !IsPlainlySafe(v, cell) {
				continue
			}
			plain++
			if proof, ok := Prove(v, v.Point(cell)); !ok || proof.Mine || proof.Pattern() != Basic {
				t.Fatalf("seed %d: %v is not plainly safe on\n%s", seed, v.Point(cell), show(v))
			}
		}
	}
	if plain == 0 {
		t.Error("no cell was plainly safe")
	}
}
