package persist

import (
	"cmp"
	"strconv"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Save is a name for a position: the start of a game's history. If it Follows, it is
// the game's own name, and stands for the game wherever that has come to.
type Save struct {
	Player, Name string
	GameID       uint64
	Events       int // how much of the history
	ElapsedMS    int64
	Pauses       int
	Practice     score.Practice
	Laid         bool   // the mines were down
	CopyID       uint64 // the latest game that was started from it, or 0
	Follows      bool

	formerName string // if it had to take another
	nameNumber int    // 1 for the first name that its game was given, and so on; else 0
}

// NewSave returns a save of g as it stands.
func NewSave(g *Game, name string) Save { return Save{Name: name}.movedTo(g) }

func (s Save) movedTo(g *Game) Save {
	s.Events, s.ElapsedMS, s.Pauses, s.Practice, s.Laid = g.Events, g.Clock.BankedMS, g.Pauses, g.Practice, g.Laid
	return s
}

func (s Save) firstName() string { return cmp.Or(s.formerName, s.Name) }

func (s Save) foldedFirstName() string { return board.FoldName(s.firstName()) }

func saveFields(c *codec, s *Save) {
	name(c, &s.Player)
	name(c, &s.Name)
	number(c, &s.GameID)
	counts(c, &s.Events, &s.Pauses)
	number(c, &s.ElapsedMS)
	number(c, &s.Practice)
	boolean(c, &s.Laid)
	number(c, &s.CopyID)
	if c.since(format2) {
		text(c, &s.formerName)
	}
	if c.since(format3) {
		boolean(c, &s.Follows)
		counts(c, &s.nameNumber)
	}
}

// Save returns a player's save and its game, or nil if there is no such name.
func (tx *Tx) Save(player, name string) (*Save, *Game, error) {
	s, err := load(tx, saveKey(player, name), saveFields)
	if s == nil {
		return nil, nil, err
	}
	g, err := tx.Game(s.GameID)
	if g == nil || s.Events > g.Events {
		return nil, nil, tx.fail(cmp.Or(err, missing()))
	}
	return s, g, nil
}

// Saves returns all of a player's saves, in the order of their names.
func (tx *Tx) Saves(player string) ([]Save, error) {
	return loadAll(tx, playerPrefix(saveTag, player), saveFields)
}

// SaveNames returns the names of g's saves, with its own, in order.
func (tx *Tx) SaveNames(g *Game) ([]string, error) {
	if g.Saves == 0 {
		return nil, nil
	}
	return loadAll(tx, partPrefix(g.ID, namePart), name)
}

// savesOf returns g's saves, with its name, in order.
func (tx *Tx) savesOf(g *Game) ([]Save, error) {
	names, err := tx.SaveNames(g)
	if err != nil {
		return nil, err
	}
	saves := make([]Save, len(names))
	for i, name := range names {
		s, err := load(tx, saveKey(g.Player, name), saveFields)
		if s == nil {
			return nil, tx.fail(cmp.Or(err, missing()))
		}
		saves[i] = *s
	}
	return saves, nil
}

// PutSave stores a save of g, in place of any that has its name. One that Follows
// also takes the place of the name that g had.
func (tx *Tx) PutSave(g *Game, s Save) error {
	old, oldGame, err := tx.Save(g.Player, s.Name)
	if err != nil {
		return err
	}
	if old != nil && oldGame.root() == g.root() {
		s.formerName = old.formerName // so that it can catch up in the file that it came from
	}
	if err := tx.DeleteSave(g.Player, s.Name); err != nil {
		return err
	}
	if s.Follows {
		s.nameNumber = g.names + 1
		if err := tx.DeleteSave(g.Player, g.Name); err != nil {
			return err
		}
	}
	tx.Put(g)
	return tx.addSave(g, s)
}

// addSave stores a save of g under a name that is free. It leaves a trace, by which
// a merge knows a save that has been here.
func (tx *Tx) addSave(g *Game, s Save) error {
	s.Player, s.GameID = g.Player, g.ID
	g.Saves++
	g.names = max(g.names, s.nameNumber)
	if s.Follows {
		g.Name = s.Name
	}
	tx.markUnsaved(g)
	return cmp.Or(
		tx.put(nameKey(g.ID, s.Name), encode(&s.Name, name)),
		tx.put(traceKey(g.ID, s), nil),
		tx.put(saveKey(s.Player, s.Name), encode(&s, saveFields)),
	)
}

// DeleteSave removes a save or a game's name, if there is one. Its game stays.
func (tx *Tx) DeleteSave(player, name string) error {
	s, g, err := tx.Save(player, name)
	if s == nil {
		return err
	}
	tx.Put(g)
	return tx.removeSave(g, *s)
}

func (tx *Tx) removeSave(g *Game, s Save) error {
	g.Saves--
	if s.Follows {
		g.Name = ""
	}
	tx.markUnsaved(g)
	return cmp.Or(tx.delete(nameKey(g.ID, s.Name)), tx.delete(saveKey(g.Player, s.Name)))
}

// replaceSave stores a change to a save of g, if there is any.
func (tx *Tx) replaceSave(g *Game, old, s Save) error {
	if s == old {
		return nil
	}
	return cmp.Or(tx.removeSave(g, old), tx.addSave(g, s))
}

// takeSaves removes g's saves and its name, and returns them.
func (tx *Tx) takeSaves(g *Game) ([]Save, error) {
	saves, err := tx.savesOf(g)
	for i := 0; err == nil && i < len(saves); i++ {
		err = tx.removeSave(g, saves[i])
	}
	return saves, err
}

// RenamedSave is a save that had to take another name, because its own was taken.
type RenamedSave struct{ Player, From, To string }

// putSaveBeside stores a save of g under its name or, if that is taken, under the
// first free one of name-2, name-3 and so on. It returns that name.
func (tx *Tx) putSaveBeside(g *Game, s Save) (string, error) {
	first := s.firstName()
	stem := []rune(first)
	for n := 2; ; n++ {
		taken, err := tx.has(saveKey(g.Player, s.Name))
		if err != nil {
			return "", err
		}
		if !taken {
			return s.Name, tx.addSave(g, s)
		}
		suffix := "-" + strconv.Itoa(n)
		s.Name, s.formerName = string(stem[:min(len(stem), board.MaxName-len(suffix))])+suffix, first
	}
}
