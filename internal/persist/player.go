package persist

// player is the record of someone who has started a game.
type player struct {
	Name    string // as it was first spelt
	Current uint64
}

func playerFields(c *codec, p *player) {
	name(c, &p.Name)
	number(c, &p.Current)
}

// enrol returns a player's record, and makes it if there is none.
func (tx *Tx) enrol(name string) (*player, error) {
	p, err := load(tx, playerKey(name), playerFields)
	if p != nil || err != nil {
		return p, err
	}
	p = &player{Name: name}
	return p, tx.put(playerKey(name), encode(p, playerFields))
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
	return tx.putIfChanged(playerKey(name), encode(p, playerFields))
}
