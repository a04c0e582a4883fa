package persist

import (
	"cmp"
	"strconv"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Save is a name for a position: the start of a game's history.
type Save struct {
	Player, Name string
	GameID       uint64
	Events       int // how much of the history
	ElapsedMS    int64
	Pauses       int
	Practice     score.Practice
	Laid         bool   // the mines were down
	CopyID       uint64 // the latest game that was started from it, or 0

	formerName string // if it had to take another
}

func (s Save) firstName() string { return cmp.Or(s.formerName, s.Name) }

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

// SaveNames returns the names of g's saves, in order.
func (tx *Tx) SaveNames(g *Game) ([]string, error) {
	if g.Saves == 0 {
		return nil, nil
	}
	return loadAll(tx, partPrefix(g.ID, namePart), name)
}

// PutSave stores a save of g, in place of any that has its name. It leaves a trace
// that lasts as long as g, by which a merge knows a save that has been here.
func (tx *Tx) PutSave(g *Game, s Save) error {
	if err := tx.DeleteSave(g.Player, s.Name); err != nil {
		return err
	}
	s.Player, s.GameID = g.Player, g.ID
	g.Saves++
	tx.Put(g)
	if err := tx.put(nameKey(g.ID, s.Name), encode(&s.Name, name)); err != nil {
		return err
	}
	if err := tx.put(traceKey(g.ID, s), nil); err != nil {
		return err
	}
	return tx.put(saveKey(s.Player, s.Name), encode(&s, saveFields))
}

// DeleteSave removes a save name, if there is one. Its game stays.
func (tx *Tx) DeleteSave(player, name string) error {
	s, g, err := tx.Save(player, name)
	if s == nil {
		return err
	}
	g.Saves--
	tx.Put(g)
	if err := tx.delete(nameKey(g.ID, name)); err != nil {
		return err
	}
	return tx.delete(saveKey(player, name))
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
			return s.Name, tx.PutSave(g, s)
		}
		suffix := "-" + strconv.Itoa(n)
		s.Name, s.formerName = string(stem[:min(len(stem), board.MaxName-len(suffix))])+suffix, first
	}
}
