package explain

import "slices"

// Looks at a clue that one question, and all the questions of a search, may take.
const (
	questionSteps = 1 << 16
	trialSteps    = 8 << 20
)

// A trial supposes things of cells, and follows them through a few clues.
type trial struct {
	supposed []state
	trail    []int // the supposed cells, in order
	steps    int   // left for the search
	stop     int   // the steps at which this question is given up
}

// link is a Link in the making.
type link struct {
	clue   *clue
	effect Effect
	cells  []int
}

func newTrial(area int) *trial { return &trial{supposed: make([]state, area), steps: trialSteps} }

func (t *trial) suppose(cell int, is state) {
	t.supposed[cell], t.trail = is, append(t.trail, cell)
}

// forget takes back all but the first kept suppositions.
func (t *trial) forget(kept int) {
	for _, cell := range t.trail[kept:] {
		t.supposed[cell] = unknown
	}
	t.trail = t.trail[:kept]
}

func opposite(is state) state { return safe + mine - is }

// left is what a clue would still need, and the room that it would have.
func (t *trial) left(c *clue) (needs, room int) {
	t.steps--
	needs = c.needs
	for _, cell := range c.cells() {
		switch t.supposed[cell] {
		case mine:
			needs--
		case unknown:
			room++
		case safe, open:
		}
	}
	return needs, room
}

// follow supposes all that single clues then force, and reports whether it met
// a contradiction. It tells note, if there is one, of each link.
func (t *trial) follow(clues []clue, note func(*clue, Effect, []int)) (contradiction bool) {
	for moved := true; moved; {
		moved = false
		for i := range clues {
			c, effect, to, before := &clues[i], Clears, safe, len(t.trail)
			switch needs, room := t.left(c); {
			case needs < 0:
				effect = Overflows
			case needs > room:
				effect = Starves
			case room == 0 || needs > 0 && needs < room:
				continue
			case needs == room:
				effect, to = Fills, mine
			}
			for _, cell := range c.cells() {
				if effect < Overflows && t.supposed[cell] == unknown {
					t.suppose(cell, to)
				}
			}
			if note != nil {
				note(c, effect, t.trail[before:])
			}
			moved = true
			if effect >= Overflows {
				return true
			}
		}
	}
	return false
}

// proves reports whether the clues leave a cell no other state. It is false if
// that would take too long to find out.
func (t *trial) proves(clues []clue, cell int, is state) bool {
	t.stop = max(t.steps-questionSteps, 0)
	return t.fails(clues, cell, opposite(is))
}

// fails reports whether a supposition ends in a contradiction in every case.
func (t *trial) fails(clues []clue, cell int, is state) bool {
	if t.steps <= t.stop {
		return false
	}
	defer t.forget(len(t.trail))
	t.suppose(cell, is)
	if t.follow(clues, nil) {
		return true
	}
	// Cases are taken in the clue that is nearest to done. One that no supposition
	// touches can be satisfied as it could before.
	next, least := -1, 9
	for i := range clues {
		c := &clues[i]
		if _, room := t.left(c); room > 0 && room < c.room && room < least {
			next, least = c.around[slices.IndexFunc(c.cells(), func(cell int) bool { return t.supposed[cell] == unknown })], room
		}
	}
	return next >= 0 && t.fails(clues, next, mine) && t.fails(clues, next, safe)
}

// refute supposes that a cell is not as it is, and returns the links from there
// to a contradiction. It is nil if that takes cases.
func (t *trial) refute(clues []clue, cell int, is state) (links []link) {
	defer t.forget(0)
	t.suppose(cell, opposite(is))
	if !t.follow(clues, func(c *clue, effect Effect, cells []int) { links = append(links, link{c, effect, slices.Clone(cells)}) }) {
		return nil
	}
	for i := range links {
		// A link that clears cells matters to one that lacks room, and one that fills them to one that is full.
		links[i].cells = slices.DeleteFunc(links[i].cells, func(cell int) bool {
			return !slices.ContainsFunc(links[i+1:], func(later link) bool {
				lacksRoom := later.effect == Fills || later.effect == Starves
				return later.clue.touches(cell) && lacksRoom == (links[i].effect == Clears)
			})
		})
	}
	return slices.DeleteFunc(links, func(l link) bool { return l.effect < Overflows && len(l.cells) == 0 })
}
