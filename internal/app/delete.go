package app

import (
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/persist"
)

// Deleted says what Delete or DeleteResult removed.
type Deleted struct {
	Save    string // the name, if it was a save or a game's name
	WasName bool
	GameID  uint64
	Result  bool // the game's result went too
}

// Delete removes a save or a game's name, or the game with an ID. force lets a game
// go with its name and its saves.
func (a App) Delete(ref string, force bool) (deleted Deleted, err error) {
	err = a.Store.Update(func(tx *persist.Tx) error {
		save, g, err := a.findTyped(tx, ref)
		switch {
		case err != nil:
			return err
		case save != nil:
			deleted = Deleted{Save: save.Name, WasName: save.Follows, GameID: g.ID}
			return tx.DeleteSave(a.Player, ref)
		}
		deleted = Deleted{GameID: g.ID}
		return deleteGame(tx, g, force)
	})
	return deleted, err
}

// DeleteResult removes a game, unless it was deleted before, and its result, if it
// has one. A name stands for its game.
func (a App) DeleteResult(text string, force bool) (deleted Deleted, err error) {
	ref, err := ParseRef(text)
	if err != nil {
		return deleted, err
	}
	err = a.Store.Update(func(tx *persist.Tx) error {
		deleted = Deleted{GameID: ref.ID}
		_, g, absent := a.find(tx, ref)
		switch {
		case absent == nil:
			deleted.GameID = g.ID
			if err := deleteGame(tx, g, force); err != nil {
				return err
			}
		case !fault.Is(absent, fault.NotFound):
			return absent
		}
		var err error
		if deleted.Result, err = tx.RemoveResult(a.Player, deleted.GameID); err != nil || deleted.Result {
			return err
		}
		return absent
	})
	return deleted, err
}

func deleteGame(tx *persist.Tx, g *persist.Game, force bool) error {
	if g.Saves == 0 || force {
		return tx.DeleteGame(g)
	}
	names, err := tx.SaveNames(g)
	if err != nil {
		return err
	}
	saves := fault.Clip(strings.Join(slices.DeleteFunc(names, func(name string) bool { return name == g.Name }), ", "))
	switch {
	case g.Name == "":
		return fault.New(fault.Exists, "game %d is saved as %q", g.ID, saves).Then(fault.DeleteWithSaves)
	case saves == "":
		return fault.New(fault.Exists, "game %d is named %q", g.ID, g.Name).Then(fault.DeleteAnyway)
	default:
		return fault.New(fault.Exists, "game %d is named %q and saved as %q", g.ID, g.Name, saves).Then(fault.DeleteWithSaves)
	}
}
