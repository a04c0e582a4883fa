package solver

// Early positions come up again and again, so a Player keeps its guesses in them.
// That changes no guess, since each depends on the position alone.
const (
	earlyNumbers = 12      // the most open cells in an early position
	mostKept     = 1 << 15 // positions
)

// earlyPosition lists each open cell's spot and number, in reading order.
type earlyPosition [earlyNumbers]int32

// early reports whether the position is an early one. An endgame is not.
func (g *grid) early() (key earlyPosition, ok bool) {
	if g.unknownCount <= endgameCells || g.spec.Area()-g.unknownCount > 2*earlyNumbers || g.spec.Area() > maxPlayOnArea {
		return key, false
	}
	count := 0
	for s, c := range g.cells {
		if c.state != open {
			continue
		}
		if count == earlyNumbers {
			return key, false
		}
		key[count] = spot(s)<<4 | int32(g.numberAt(spot(s)))
		count++
	}
	return key, true
}

// recall is think, unless the position is an early one that has come up before.
func (p *Player) recall() spot {
	key, ok := p.early()
	if !ok {
		return p.think()
	}
	s, known := p.earlyGuesses[key]
	if !known {
		if s = p.think(); len(p.earlyGuesses) < mostKept {
			p.earlyGuesses[key] = s
		}
	}
	return s
}
