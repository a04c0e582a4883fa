package persist

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/score"
)

// player is the record of someone who has started a game.
type player struct {
	Name    string // as it was first spelt
	Current uint64
	Former  []string // the names that they had, folded and in order
}

func playerFields(c *codec, p *player) {
	name(c, &p.Name)
	number(c, &p.Current)
	if c.since(format2) {
		list(c, &p.Former, text)
	}
}

// addFormer notes more names that p has had.
func (p *player) addFormer(names ...string) {
	p.Former = slices.Compact(slices.Sorted(slices.Values(slices.Concat(p.Former, names))))
}

func (p *player) wasOnce(name string) bool { return slices.Contains(p.Former, board.FoldName(name)) }

func (tx *Tx) players() ([]player, error) { return loadAll(tx, []byte{playerTag}, playerFields) }

func (tx *Tx) putPlayer(p *player) error {
	return tx.putIfChanged(playerKey(p.Name), encode(p, playerFields))
}

// enrol returns a player's record, and makes it if there is none.
func (tx *Tx) enrol(name string) (*player, error) {
	p, err := load(tx, playerKey(name), playerFields)
	if p != nil || err != nil {
		return p, err
	}
	p = &player{Name: name}
	return p, tx.putPlayer(p)
}

// Current returns the ID of a player's current game, or 0.
func (tx *Tx) Current(name string) (uint64, error) {
	p, err := load(tx, playerKey(name), playerFields)
	if p == nil {
		return 0, err
	}
	return p.Current, nil
}

// SetCurrent makes a game the player's current one; 0 is no game.
func (tx *Tx) SetCurrent(name string, id uint64) error {
	p, err := tx.enrol(name)
	if err != nil {
		return err
	}
	p.Current = id
	return tx.putPlayer(p)
}

// PlayerSummary describes someone who has games or results here.
type PlayerSummary struct {
	Name          string
	Games, Saves  int   // that are stored
	Results, Wins int   // deleted games' too
	PlayedMS      int64 // when the latest of the stored games was played, or 0
}

// PlayerNames lists the players, in order.
func (tx *Tx) PlayerNames() ([]string, error) {
	players, err := tx.players()
	names := make([]string, len(players))
	for i, p := range players {
		names[i] = p.Name
	}
	return names, err
}

// Player describes a player, from all their games' headers; nil if there is none.
func (tx *Tx) Player(name string) (*PlayerSummary, error) {
	record, err := load(tx, playerKey(name), playerFields)
	if record == nil {
		return nil, err
	}
	standings, err := tx.Standings(name)
	if err != nil {
		return nil, err
	}
	p := &PlayerSummary{Name: record.Name}
	for _, s := range standings {
		p.Results += s.Ranked.Played + s.Practice.Played + s.Imported.Played
		p.Wins += s.Ranked.Won + s.Practice.Won + s.Imported.Won
	}
	for g, err := range tx.headers(playerPrefix(indexTag, name)) {
		if err != nil {
			return nil, err
		}
		if g.Allows(score.Counting) {
			p.Games, p.Saves, p.PlayedMS = p.Games+1, p.Saves+g.Saves, max(p.PlayedMS, g.PlayedMS)
		}
	}
	return p, nil
}
