package noguess

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
)

// Players share seeds, so these digests never change. They
// cover boards that are drawn whole and boards that are repaired.
func TestSeededBoardsNeverChange(t *testing.T) {
	for _, c := range []struct {
		spec  board.Spec
		start board.Point
		seeds uint64
		want  string
	}{
		{board.NewSpec(9, 9, 10), board.Point{Row: 5, Col: 5}, 50, "3bd78b77466d80dc"},
		{board.NewSpec(16, 16, 40), board.Point{Row: 1, Col: 1}, 50, "351ff3df723c8b04"},
		{board.NewSpec(16, 30, 99), board.Point{Row: 9, Col: 16}, 50, "94e72692c117a819"},
		{board.NewSpec(16, 30, 99), board.Point{Row: 1, Col: 30}, 20, "89f717bc9c8d959e"},
		{board.NewSpec(9, 9, 35), board.Point{Row: 5, Col: 5}, 10, "eb9c636a17c8f1be"},
		{board.NewSpec(16, 30, 170), board.Point{Row: 9, Col: 16}, 5, "15334c0c0edb7409"},
		{board.NewSpec(2, 30, 8), board.Point{Row: 1, Col: 1}, 10, "df41cd0e1de6f626"},
		{board.NewSpec(70, 120, 2500), board.Point{Row: 36, Col: 61}, 2, "733754900b706872"},
	} {
		digest := sha256.New()
		for seed := range c.seeds {
			for _, line := range generate(t, c.spec, seed, c.start).Lines() {
				fmt.Fprintln(digest, line)
			}
		}
		if got := fmt.Sprintf("%.8x", digest.Sum(nil)); got != c.want {
			t.Errorf("%s from %v: digest %s, want %s", name(c.spec), c.start, got, c.want)
		}
	}
}
