package app

import (
	"strconv"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
)

// ParseID reads a game's ID. isID is false for text that is not all digits.
func ParseID(text string) (id uint64, isID bool, err error) {
	digits := board.Narrow(text)
	if !board.AllDigits(digits) {
		return 0, false, nil
	}
	if id, err = strconv.ParseUint(digits, 10, 64); err != nil || id == 0 {
		return 0, true, fault.New(fault.NotFound, "there is no game %s", fault.Clip(digits)).Then(fault.ListGames)
	}
	return id, true, nil
}

func checkSaveName(name string) error {
	if !board.ValidName(name) {
		return fault.New(fault.Usage, "%q cannot name a save; use 1 to %d printable characters", fault.Clip(name), board.MaxName)
	}
	if _, isID, _ := ParseID(name); isID {
		return fault.New(fault.Usage, "%q cannot name a save, because digits alone are a game's ID; add a letter", name)
	}
	return nil
}

// Save names the game's position, and pauses the game.
func (a App) Save(name string, replace bool) (Summary, error) {
	if err := checkSaveName(name); err != nil {
		return Summary{}, err
	}
	return a.changeHeader(func(t *turn) error {
		if !t.game.Allows(score.Saving) {
			return errPuzzleSave()
		}
		old, _, err := t.tx.Save(a.Player, name)
		if err != nil {
			return err
		}
		if old != nil && !replace {
			return fault.New(fault.Exists, "there is a save named %q already", old.Name).Then(fault.ReplaceSave)
		}
		t.pause()
		g := t.game
		return t.tx.PutSave(g, persist.Save{
			Name: name, Events: g.Events, ElapsedMS: g.Clock.BankedMS, Pauses: g.Pauses, Practice: g.Practice, Laid: g.Laid,
		})
	})
}

// find returns the game that a save name or an ID refers to, and the save if
// it was a name.
func (a App) find(tx *persist.Tx, ref string) (*persist.Save, *persist.Game, error) {
	if id, isID, err := ParseID(ref); err != nil {
		return nil, nil, err
	} else if isID {
		g, err := a.owned(tx, id)
		return nil, g, err
	}
	if err := checkSaveName(ref); err != nil {
		return nil, nil, err
	}
	if save, g, err := tx.Save(a.Player, ref); save != nil || err != nil {
		return save, g, err
	}
	names, err := saveNames(tx, a.Player)
	if err != nil {
		return nil, nil, err
	}
	if nearest, near := fault.Nearest(ref, names); near {
		return nil, nil, fault.New(fault.NotFound, "there is no save named %q; did you mean %q?", ref, nearest)
	}
	return nil, nil, fault.New(fault.NotFound, "there is no save named %q", ref).Then(fault.ListSaves)
}

func saveNames(tx *persist.Tx, player string) ([]string, error) {
	saves, err := tx.Saves(player)
	names := make([]string, len(saves))
	for i, s := range saves {
		names[i] = s.Name
	}
	return names, err
}

// SaveNames lists the player's saves.
func (a App) SaveNames() (names []string, err error) {
	err = a.Store.View(func(tx *persist.Tx) error {
		names, err = saveNames(tx, a.Player)
		return err
	})
	return names, err
}

// Resume switches to the game to act on, and ends its pause.
func (a App) Resume() (Game, error) {
	return a.enter(func(tx *persist.Tx) (*turn, error) {
		g, err := a.target(tx)
		if err == nil {
			g, err = a.toResume(tx, g)
		}
		return a.newTurn(tx, g), err
	})
}

// Load switches to the game with a save name or an ID. If the game has moved on
// since the save, it switches to a copy at the saved position.
func (a App) Load(ref string) (Game, error) {
	return a.enter(func(tx *persist.Tx) (*turn, error) {
		save, g, err := a.find(tx, ref)
		if err != nil || save == nil || save.Events == g.Events {
			return a.newTurn(tx, g), err
		}
		copied, err := tx.Game(save.CopyID)
		if err != nil {
			return nil, err
		}
		t := a.newTurn(tx, copied)
		if copied == nil || copied.Events != save.Events {
			if t, err = a.copySaved(tx, *save, g); err != nil {
				return nil, err
			}
		}
		t.note(Copied, board.Point{})
		return t, nil
	})
}

func (a App) copySaved(tx *persist.Tx, save persist.Save, g *persist.Game) (*turn, error) {
	original := a.newTurn(tx, g)
	history, err := tx.History(g)
	if err != nil {
		return nil, err
	}
	history = history[:save.Events]
	copied := persist.Game{
		Category: g.Category, Seed: g.Seed, Seeded: g.Seeded, Suggested: g.Suggested,
		Practice: save.Practice | score.Copied, Clock: score.Clock{BankedMS: save.ElapsedMS}, Pauses: save.Pauses,
	}
	if history.Started() {
		copied.Start = g.Start
	}

	var layout board.Layout
	if save.Laid {
		if err := original.loadBoard(); err != nil {
			return nil, err
		}
		layout = original.board.Layout()
	} else if save.Practice&score.ChosenSeed == 0 {
		// With the original's seed, the copy would give its mines away.
		copied.Seed = a.NewSeed()
	}
	played, err := engine.Replay(g.Spec, layout, history)
	if err != nil {
		return nil, err
	}
	copied.Ended = played.Status().Over() // so that its ending is not counted

	t, err := a.add(tx, copied, played, history)
	if err == nil && copied.Ended {
		err = tx.End(t.game, t.nowMS)
	}
	if err != nil {
		return nil, err
	}
	t.startClock()
	if save.Laid {
		t.share(original)
	}
	save.CopyID = t.game.ID
	return t, tx.PutSave(g, save)
}

// Deleted says what Delete removed.
type Deleted struct {
	Save   string // the name, if it was a save
	GameID uint64
}

// Delete removes a save name, or the game with an ID. force lets a game go with
// its save names.
func (a App) Delete(ref string, force bool) (deleted Deleted, err error) {
	err = a.Store.Update(func(tx *persist.Tx) error {
		save, g, err := a.find(tx, ref)
		switch {
		case err != nil:
			return err
		case save != nil:
			deleted = Deleted{save.Name, g.ID}
			return tx.DeleteSave(a.Player, ref)
		case g.Saves > 0 && !force:
			names, err := tx.SaveNames(g)
			if err != nil {
				return err
			}
			return fault.New(fault.Exists, "game %d is saved as %q", g.ID, fault.Clip(strings.Join(names, ", "))).Then(fault.DeleteWithSaves)
		}
		deleted = Deleted{GameID: g.ID}
		return tx.DeleteGame(g)
	})
	return deleted, err
}
