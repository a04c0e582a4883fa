package noguess

import (
	"fmt"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
)

func BenchmarkGenerate(b *testing.B) {
	for _, spec := range []board.Spec{
		board.NewSpec(9, 9, 10),
		board.NewSpec(16, 16, 40),
		board.NewSpec(16, 30, 99),
		board.NewSpec(16, 30, 170),
		board.NewSpec(100, 100, 2_000),
		board.NewSpec(250, 250, 9_375),
		board.NewSpec(500, 500, 37_500),
		board.NewSpec(1000, 1000, 150_000),
		board.NewSpec(1000, 1000, 500_000),
	} {
		b.Run(name(spec), func(b *testing.B) {
			b.ReportAllocs()
			for seed := uint64(0); b.Loop(); seed++ {
				if _, err := Generate(b.Context(), Options{Spec: spec, Seed: seed, Start: spec.Middle()}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func name(spec board.Spec) string { return fmt.Sprintf("%dx%d-%d", spec.Rows, spec.Cols, spec.Mines) }
