package solver

type candidate struct{}
type lookahead struct{}
type endgame struct{}

func (p *Player) guess() spot {
	var best spot
	for s := range p.unknown.All() {
		if best == 0 || p.risk(spot(s)) < p.risk(best) {
			best = spot(s)
		}
	}
	return best
}

func (p *Player) isFiftyFifty(s spot) bool { return p.unknownCount == 2 && p.risk(s) == 0.5 }
