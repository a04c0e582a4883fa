// Package app holds each use case once: load, apply, time, record, commit. The
// one-shot commands, batch, the prompt loop and the full screen all call it.
// It returns facts; the front ends word them.
package app

import (
	"errors"
	"io"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/persist"
)

// App acts for one player on one store. It holds no state of its own, so a
// copy with another Game or Player is as good as a new one.
type App struct {
	Store   *persist.Store
	Now     func() time.Time
	NewSeed func() uint64
	Levels  board.Levels
	Stdin   io.Reader // nil where it holds the commands
	// Progress, if not nil, hears how far a slow no-guess layout has come.
	Progress func(done, total int)

	Player string
	// Game, or else GameName, is the game to act on. With neither, Followed is; and
	// if that is 0, the player's current game.
	Game     uint64
	GameName string // its name, or that of a save of it
	// Followed is the game that a batch is on. Switching games pauses it.
	Followed uint64
	// Detach leaves the player's current game alone.
	Detach bool

	naming  naming // see Naming
	input   time.Time
	pending *pendingLook // see deferLook
}

// ErrSlow refuses, before any change, a command that is usually quick but has
// slow work to do this time, while a persist.Group holds the file. The caller
// does it again outside the group.
var ErrSlow = errors.New("app: slow work inside a group")

// AllowSlow comes before any slow work, and returns ErrSlow if that must wait.
func (a App) AllowSlow() error {
	if a.Store != nil && a.Store.Grouped() {
		return ErrSlow
	}
	return nil
}

// On returns an App that acts on one game.
func (a App) On(id uint64) App { return a.OnRef(Ref{ID: id}) }

// OnRef is On for a game that may be given by a name.
func (a App) OnRef(ref Ref) App {
	a.Game, a.GameName = ref.ID, ref.Name
	return a
}

// hasChosenGame reports whether the game to act on was asked for.
func (a App) hasChosenGame() bool { return a.Game != 0 || a.GameName != "" }

// At returns an App whose moves count as made at an instant, such as when a key
// was pressed. Any other App takes the instant at which it is called.
func (a App) At(input time.Time) App {
	a.input = input
	return a
}

// stamped fixes the instant of the input, before any wait for the lock.
func (a App) stamped() App {
	if a.input.IsZero() {
		a.input = a.Now()
	}
	return a
}

// read runs fn on the game to act on, and describes that game.
func (a App) read(fn func(*turn) error) (Game, error) {
	return onTarget(a, a.Store.View, fn, (*turn).describe)
}

// change is read for an fn that may write.
func (a App) change(fn func(*turn) error) (Game, error) {
	return onTarget(a, a.Store.Update, fn, (*turn).describe)
}

// changeHeader is change for an fn that has no need of the board.
func (a App) changeHeader(fn func(*turn) error) (Summary, error) {
	return onTarget(a, a.Store.Update, fn, (*turn).summarise)
}

func onTarget[Description Game | Summary](
	a App, transact func(func(*persist.Tx) error) error, fn func(*turn) error, describe func(*turn) (Description, error),
) (description Description, err error) {
	a = a.stamped()
	err = transact(func(tx *persist.Tx) error {
		g, err := a.target(tx)
		if err != nil {
			return err
		}
		t := a.newTurn(tx, g)
		if err := fn(t); err != nil {
			return err
		}
		description, err = describe(t)
		return err
	})
	return description, err
}

func (a App) target(tx *persist.Tx) (g *persist.Game, err error) {
	if a.hasChosenGame() {
		_, g, err = a.find(tx, Ref{a.Game, a.GameName})
		return g, err
	}
	id := a.Followed
	if id == 0 {
		if id, err = tx.Current(a.Player); err != nil {
			return nil, err
		}
	}
	if g, err = tx.Game(id); g == nil && err == nil {
		err = fault.New(fault.NoGame, "there is no current game").Then(fault.StartGame)
	}
	return g, err
}

// owned returns a game of the player's.
func (a App) owned(tx *persist.Tx, id uint64) (*persist.Game, error) {
	g, err := tx.Game(id)
	if err == nil && (g == nil || board.FoldName(g.Player) != board.FoldName(a.Player)) {
		return nil, fault.New(fault.NotFound, "player %q has no game %d", a.Player, id).Then(fault.ListGames)
	}
	return g, err
}

// switchTo pauses the games that are left for this one, and makes it current.
func (a App) switchTo(tx *persist.Tx, id uint64) error {
	current, err := tx.Current(a.Player)
	if err != nil {
		return err
	}
	for _, left := range [...]uint64{current, a.Followed} {
		if left == 0 || left == id || left == current && a.Detach {
			continue
		}
		g, err := tx.Game(left)
		if err != nil {
			return err
		}
		if g != nil {
			a.newTurn(tx, g).pause()
		}
	}
	if a.Detach {
		return nil
	}
	return tx.SetCurrent(a.Player, id)
}

// Warning is news of the data file that stops nothing.
type Warning = persist.Warning

// The kinds of Warning.
const (
	LockWait    = persist.LockWait
	BadMetaPage = persist.BadMetaPage
	EmptyFile   = persist.EmptyFile
)

// Divert sends the store's warnings to another listener, until restore is called.
func (a App) Divert(hear func(Warning)) (restore func()) {
	before := a.Store.Warn
	a.Store.Warn = hear
	return func() { a.Store.Warn = before }
}
