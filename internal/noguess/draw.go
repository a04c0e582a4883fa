package noguess

import "github.com/minesweeper/minesweeper/internal/board"

// draw deals layouts until logic clears one, so every such layout is as likely
// as any other.
func (g *generator) draw(mines int) bool {
	for g.spend(g.Area()) {
		g.deal(mines)
		if g.solvable() {
			return true
		}
	}
	return false
}

// solvable reports whether logic of any depth clears the layout.
func (g *generator) solvable() bool {
	if g.hasFiftyFifty() {
		return false
	}
	g.restart()
	for g.deduce(); !g.cleared(); g.deduce() {
		opened, steps := g.prover.advance(&g.field)
		if !g.spend(steps) || !opened {
			return false
		}
	}
	return true
}

// deal lays a new layout, uniformly over those with no mine around the start.
func (g *generator) deal(mines int) {
	for u := range g.bands {
		g.bands[u].laid = 0
	}
	g.scatter(mines)
}

// scatter lays count more mines at random, or lifts some if count is negative.
func (g *generator) scatter(count int) {
	lift := count < 0
	for left := max(count, -count); left > 0; {
		p := board.Point{Row: 1 + g.random.Below(g.Rows), Col: 1 + g.random.Below(g.Cols)}
		if s := g.spot(p); g.isMine(s) == lift && !g.nearStart(p) {
			g.toggle(s)
			left--
		}
	}
}

func (f *field) nearStart(p board.Point) bool {
	return uint(p.Row-f.start.Row+1) < 3 && uint(p.Col-f.start.Col+1) < 3
}
