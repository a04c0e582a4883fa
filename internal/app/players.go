package app

import (
	"cmp"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/persist"
)

// PlayerSummary describes someone who has games or results in the data file.
type PlayerSummary = persist.PlayerSummary

// PlayerNames lists the players, in order.
func (a App) PlayerNames() (names []string, err error) {
	err = a.Store.View(func(tx *persist.Tx) error {
		names, err = tx.PlayerNames()
		return err
	})
	return names, err
}

// Players describes the players, in the order of their names.
func (a App) Players() (players []PlayerSummary, err error) {
	err = a.Store.View(func(tx *persist.Tx) error {
		names, err := tx.PlayerNames()
		players = make([]PlayerSummary, len(names))
		for i := 0; err == nil && i < len(names); i++ {
			players[i], err = findPlayer(tx, names[i])
		}
		return err
	})
	return players, err
}

// FindPlayer describes one player.
func (a App) FindPlayer(name string) (player PlayerSummary, err error) {
	err = a.Store.View(func(tx *persist.Tx) error {
		player, err = findPlayer(tx, name)
		return err
	})
	return player, err
}

func findPlayer(tx *persist.Tx, name string) (PlayerSummary, error) {
	if err := checkPlayerName(name); err != nil {
		return PlayerSummary{}, err
	}
	p, err := tx.Player(name)
	if p != nil {
		return *p, nil
	}
	names, listErr := tx.PlayerNames()
	if err := cmp.Or(err, listErr); err != nil {
		return PlayerSummary{}, err
	}
	if nearest, near := fault.Nearest(name, names); near {
		return PlayerSummary{}, fault.New(fault.NotFound, "there is no player named %q; did you mean %q?", name, nearest)
	}
	return PlayerSummary{}, fault.New(fault.NotFound, "there is no player named %q", name).Then(fault.ListPlayers)
}

func checkPlayerName(name string) error {
	if !board.ValidName(name) {
		return fault.New(fault.Usage, "%q cannot name a player; use 1 to %d printable characters", fault.Clip(name), board.MaxName)
	}
	return nil
}

// Renamed says what RenamePlayer did.
type Renamed struct {
	From   PlayerSummary // as they were
	To     string
	Joined bool // To was another player
	persist.Renamed
}

// RenamePlayer gives a player another name. If that is another player's, join lets
// the two become one.
func (a App) RenamePlayer(from, to string, join bool) (renamed Renamed, err error) {
	if err := checkPlayerName(to); err != nil {
		return renamed, err
	}
	err = a.Store.Update(func(tx *persist.Tx) error {
		renamed = Renamed{To: to}
		if renamed.From, err = findPlayer(tx, from); err != nil {
			return err
		}
		other, err := tx.Player(to)
		if err != nil {
			return err
		}
		if other != nil && other.Name != renamed.From.Name {
			if !join {
				return fault.New(fault.Exists, "there is a player named %q already", other.Name)
			}
			renamed.To, renamed.Joined = other.Name, true
		}
		renamed.Renamed, err = tx.RenamePlayer(from, to)
		return err
	})
	return renamed, err
}

// DeletePlayer removes a player and all that is theirs, and says what that was.
func (a App) DeletePlayer(name string) (player PlayerSummary, err error) {
	err = a.Store.Update(func(tx *persist.Tx) error {
		if player, err = findPlayer(tx, name); err != nil {
			return err
		}
		return tx.DeletePlayer(name)
	})
	return player, err
}
