package app

import (
	"strconv"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Ref is a game as the user gives it: by its ID, or by its name or a save's. The zero
// Ref is no game.
type Ref struct {
	ID   uint64
	Name string
}

// ParseRef reads digits alone as an ID, and any other text as a name.
func ParseRef(text string) (Ref, error) {
	digits := board.Narrow(text)
	if !board.AllDigits(digits) {
		return Ref{Name: text}, checkName(text)
	}
	id, err := strconv.ParseUint(digits, 10, 64)
	if err != nil || id == 0 {
		return Ref{}, fault.New(fault.NotFound, "there is no game %s", fault.Clip(digits)).Then(fault.ListGames)
	}
	return Ref{ID: id}, nil
}

func checkName(name string) error {
	switch {
	case !board.ValidName(name):
		return fault.New(fault.Usage, "%q cannot name a game or a save; use 1 to %d printable characters", fault.Clip(name), board.MaxName)
	case board.AllDigits(board.Narrow(name)):
		return fault.New(fault.Usage, "%q cannot name a game or a save, because digits alone are a game's ID; add a letter", name)
	}
	return nil
}

// naming is a request to name a game or its position.
type naming struct {
	name    string
	follows bool
	replace bool // what has that name
}

// Naming returns an App that gives a name to the game that it starts. replace lets it
// take the name from a save or another game.
func (a App) Naming(name string, replace bool) App {
	a.naming = naming{name, true, replace}
	return a
}

// Save names the game's position, and pauses the game.
func (a App) Save(name string, replace bool) (Summary, error) {
	return a.save(naming{name, false, replace})
}

// Name gives the game a name that follows it, in place of any that it had, and pauses it.
func (a App) Name(name string, replace bool) (Summary, error) {
	return a.save(naming{name, true, replace})
}

func (a App) save(n naming) (Summary, error) {
	if err := checkName(n.name); err != nil {
		return Summary{}, err
	}
	return a.changeHeader(func(t *turn) error {
		if !t.game.Allows(score.Saving) {
			return errPuzzleSave()
		}
		n.replace = n.replace || n.follows && t.game.IsNamed(n.name)
		if err := a.checkFree(t.tx, n, fault.ReplaceSave); err != nil {
			return err
		}
		t.pause()
		return t.putName(n)
	})
}

// checkFree refuses a name that is taken, unless it may be replaced.
func (a App) checkFree(tx *persist.Tx, n naming, next fault.Step) error {
	old, _, err := tx.Save(a.Player, n.name)
	if old == nil || n.replace {
		return err
	}
	taken := fault.New(fault.Exists, "there is a save named %q already", old.Name)
	if old.Follows {
		taken = fault.New(fault.Exists, "game %d is named %q already", old.GameID, old.Name)
	}
	taken.Name = old.Name
	return taken.Then(next)
}

// putName stores the name or the save, and notes each game that loses its name by that.
func (t *turn) putName(n naming) error {
	g := t.game
	old, _, err := t.tx.Save(g.Player, n.name)
	if err != nil {
		return err
	}
	keepsName := n.follows && g.IsNamed(n.name)
	if old != nil && old.Follows && !keepsName {
		t.notes = append(t.notes, Note{Code: Unnamed, Game: old.GameID, GameName: old.Name})
	}
	if n.follows && g.Name != "" && !keepsName {
		t.notes = append(t.notes, Note{Code: Unnamed, Game: g.ID, GameName: g.Name})
	}
	save := persist.NewSave(g, n.name)
	save.Follows = n.follows
	return t.tx.PutSave(g, save)
}

// find returns the game that ref stands for, and the save if it was a name.
func (a App) find(tx *persist.Tx, ref Ref) (*persist.Save, *persist.Game, error) {
	if ref.ID != 0 {
		g, err := a.owned(tx, ref.ID)
		return nil, g, err
	}
	if save, g, err := tx.Save(a.Player, ref.Name); save != nil || err != nil {
		return save, g, err
	}
	names, err := saveNames(tx, a.Player)
	if err != nil {
		return nil, nil, err
	}
	if nearest, near := fault.Nearest(ref.Name, names); near {
		return nil, nil, fault.New(fault.NotFound, "there is no game or save named %q; did you mean %q?", ref.Name, nearest)
	}
	return nil, nil, fault.New(fault.NotFound, "there is no game or save named %q", ref.Name).Then(fault.ListSaves)
}

// findTyped is find for a ref as it was typed.
func (a App) findTyped(tx *persist.Tx, text string) (*persist.Save, *persist.Game, error) {
	ref, err := ParseRef(text)
	if err != nil {
		return nil, nil, err
	}
	return a.find(tx, ref)
}

// ChosenID returns the ID of the game that Game or GameName gives, or 0 with neither.
func (a App) ChosenID() (uint64, error) {
	if a.GameName == "" {
		return a.Game, nil
	}
	g, err := a.Status()
	return g.ID, err
}

func saveNames(tx *persist.Tx, player string) ([]string, error) {
	saves, err := tx.Saves(player)
	names := make([]string, len(saves))
	for i, s := range saves {
		names[i] = s.Name
	}
	return names, err
}

// SaveNames lists the names of the player's games and saves.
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

// Load switches to the game with a name or an ID, or to a save's. If that one has
// moved on since the save, it switches to a copy at the saved position.
func (a App) Load(ref string) (Game, error) {
	return a.enter(func(tx *persist.Tx) (*turn, error) {
		save, g, err := a.findTyped(tx, ref)
		if err != nil || save == nil || save.Follows || save.Events == g.Events {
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
		atStake := t.game.Original != 0 && g.Practice.Ranked() && !g.Status().Over()
		t.notes = append(t.notes, Note{Code: Copied, Game: g.ID, GameName: g.Name, RankAtStake: atStake})
		return t, nil
	})
}

func (a App) copySaved(tx *persist.Tx, save persist.Save, g *persist.Game) (*turn, error) {
	original := a.newTurn(tx, g)
	history, err := tx.History(g)
	if err != nil {
		return nil, err
	}
	copied := persist.Game{
		Category: g.Category, Seed: g.Seed, Seeded: g.Seeded, Suggested: g.Suggested,
		Practice: save.Practice | score.Copied, Clock: score.Clock{BankedMS: save.ElapsedMS}, Pauses: save.Pauses,
	}
	copied.DescendFrom(g)
	if history[:save.Events].Started() {
		copied.Start = g.Start
	}

	var layout board.Layout
	if save.Laid {
		if err := original.loadBoard(); err != nil {
			return nil, err
		}
		layout, copied.Original = history.LayoutAfter(save.Events, original.board.Layout()), g.ID
	} else if save.Practice&score.ChosenSeed == 0 {
		// With the original's seed, the copy would give its mines away.
		copied.Seed = a.NewSeed()
	}
	history = history[:save.Events]
	played, err := engine.Replay(g.Spec, layout, history)
	if err != nil {
		return nil, err
	}
	copied.Ended = played.Status().Over() // so that its ending is not counted

	t, err := a.add(tx, copied, played, history)
	if err == nil && copied.Ended {
		t.discloseOriginal()
		err = t.end()
	}
	if err != nil {
		return nil, err
	}
	t.startClock()
	save.CopyID = t.game.ID
	return t, tx.PutSave(g, save)
}
