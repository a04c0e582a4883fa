package persist

import (
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/score"
)

// origin is the ID and the player that a game began with. It is zero until a merge
// or a renaming changes them.
type origin struct {
	id     uint64
	player string // folded
}

func originFields(c *codec, o *origin) {
	number(c, &o.id)
	if o.id != 0 {
		text(c, &o.player)
	}
}

func (o origin) or(id uint64, player string) origin {
	if o.id == 0 {
		return origin{id, board.FoldName(player)}
	}
	return o
}

// gameIdentity is what a game keeps in every file that it is copied or merged
// into, whatever is played on it and whatever its player is renamed to.
type gameIdentity struct {
	beginning
	score.Category
}

// beginning tells a game from the others of its category.
type beginning struct {
	origin    origin
	seed      uint64
	createdMS int64
}

func beginningFields(c *codec, b *beginning) {
	originFields(c, &b.origin)
	if b.origin.id != 0 {
		number(c, &b.seed)
		number(c, &b.createdMS)
	}
}

func (g *Game) identity() gameIdentity {
	return gameIdentity{beginning{g.origin.or(g.ID, g.Player), g.Seed, g.CreatedMS}, g.Category}
}

// root is the identity of the game that g descends from by copies of saves, or else its own.
func (g *Game) root() gameIdentity {
	if g.ancestor == (beginning{}) {
		return g.identity()
	}
	return gameIdentity{g.ancestor, g.Category}
}

// DescendFrom records that g, which is not stored yet, is a copy of a save of another
// game. A save that is made again on g can then catch up in another file.
func (g *Game) DescendFrom(saved *Game) { g.ancestor = saved.root().beginning }

// resultIdentity is the same for a result, which can outlive its game. It has
// only what format 1 kept.
type resultIdentity struct {
	origin     origin
	score.Time // with no ID
	score.Category
	won bool
}

func (r *result) identity() resultIdentity {
	identity := resultIdentity{r.origin.or(r.ID, r.Player), r.Time, r.Category, r.Won}
	identity.ID = 0
	return identity
}

// provenance is what a merge needs to know of a game's past.
type provenance struct {
	// untouched says that a merge brought it, and that nothing has been done with it
	// here. So the next merge has no choice of the user's to respect.
	untouched bool
	// endedElsewhere says that a version of it had ended when it was deleted.
	endedElsewhere bool
	names          int       // how many it has been given
	renames        int       // of its player
	ancestor       beginning // see Game.root
}

func provenanceFields(c *codec, p *provenance) {
	boolean(c, &p.untouched)
	boolean(c, &p.endedElsewhere)
	counts(c, &p.names, &p.renames)
	beginningFields(c, &p.ancestor)
}

// timesRenamed is renames, or a guess at it for format 2, which did not count them.
func (g *Game) timesRenamed() int {
	if g.identity().origin.player != board.FoldName(g.Player) {
		return max(g.renames, 1)
	}
	return g.renames
}
