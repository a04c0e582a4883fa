package persist

import (
	"cmp"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/persist/kv"
	"github.com/minesweeper/minesweeper/internal/score"
)

// playerRecord is what is stored of someone who has started a game.
type playerRecord struct {
	Name    string // as it was first spelt
	Current uint64
	Former  []string // the names that they had, folded and in order
}

func playerFields(c *codec, p *playerRecord) {
	name(c, &p.Name)
	number(c, &p.Current)
	if c.since(format2) {
		list(c, &p.Former, text)
	}
}

// addFormer notes more names that p has had.
func (p *playerRecord) addFormer(names ...string) {
	p.Former = slices.Compact(slices.Sorted(slices.Values(slices.Concat(p.Former, names))))
}

func (p *playerRecord) wasOnce(name string) bool {
	return slices.Contains(p.Former, board.FoldName(name))
}

func (tx *Tx) players() ([]playerRecord, error) { return loadAll(tx, []byte{playerTag}, playerFields) }

// playersByFormerName lists, for each folded name, the players who once had it.
func (tx *Tx) playersByFormerName() (map[string][]string, error) {
	players, err := tx.players()
	formerly := map[string][]string{}
	for _, p := range players {
		for _, name := range p.Former {
			formerly[name] = append(formerly[name], p.Name)
		}
	}
	return formerly, err
}

func (tx *Tx) putPlayer(p *playerRecord) error {
	return tx.putIfChanged(playerKey(p.Name), encode(p, playerFields))
}

// ensurePlayer returns a player's record, and makes it if there is none.
func (tx *Tx) ensurePlayer(name string) (*playerRecord, error) {
	p, err := load(tx, playerKey(name), playerFields)
	if p != nil || err != nil {
		return p, err
	}
	p = &playerRecord{Name: name}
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
	p, err := tx.ensurePlayer(name)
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
		if g.Name != "" {
			p.Saves--
		}
	}
	return p, nil
}

// playerData is all that is one player's, taken out of the indexes and totals.
type playerData struct {
	player   playerRecord
	games    []*Game // puzzles too; their records are still there
	deleted  []*Game
	results  []*result
	removed  []*result
	saves    []Save
	training score.Training
}

// DeletePlayer removes a player and all that is theirs.
func (tx *Tx) DeletePlayer(name string) error {
	data, err := tx.takePlayerData(name)
	if err != nil {
		return err
	}
	for _, g := range data.games {
		if err := tx.erase(g); err != nil {
			return err
		}
	}
	for _, g := range slices.Concat(data.games, data.deleted) {
		if err := tx.deleteTraces(g); err != nil {
			return err
		}
	}
	return tx.count(func(n *counters) { n.RemovedResults += len(data.results) })
}

// takePlayerData removes a player, and every record of theirs but their games'.
func (tx *Tx) takePlayerData(name string) (*playerData, error) {
	// An older file is upgraded before all this is read.
	if err := cmp.Or(tx.beginWrite(), tx.flush()); err != nil {
		return nil, err
	}
	data := &playerData{}
	for _, take := range [...]func(*Tx, string) error{data.takeSaves, data.takeGames, data.takeDeleted, data.takeResults, data.takeRest} {
		if err := take(tx, name); err != nil {
			return nil, err
		}
	}
	return data, nil
}

func (data *playerData) takeSaves(tx *Tx, player string) (err error) {
	data.saves, err = tx.Saves(player)
	for i := 0; err == nil && i < len(data.saves); i++ {
		err = tx.DeleteSave(player, data.saves[i].Name)
	}
	return cmp.Or(err, tx.writeGames())
}

func (data *playerData) takeGames(tx *Tx, player string) (err error) {
	data.games, err = collect(mapRecords(tx, kv.Span{Prefix: playerPrefix(indexTag, player)}, func(entry kv.Record) (*Game, error) {
		return tx.needGame(trailingID(entry.Key))
	}))
	return err
}

func (data *playerData) takeDeleted(tx *Tx, player string) error {
	all, err := collect(tx.deleted())
	data.deleted = slices.DeleteFunc(all, func(g *Game) bool { return board.FoldName(g.Player) != board.FoldName(player) })
	for i := 0; err == nil && i < len(data.deleted); i++ {
		err = tx.delete(deletedKey(data.deleted[i].ID))
	}
	return err
}

func (data *playerData) takeResults(tx *Tx, player string) error {
	all, err := collect(tx.results(OldestFirst))
	data.results = slices.DeleteFunc(all, func(r *result) bool { return board.FoldName(r.Player) != board.FoldName(player) })
	for i := 0; err == nil && i < len(data.results); i++ {
		err = tx.delete(data.results[i].key())
	}
	return err
}

func (data *playerData) takeRest(tx *Tx, player string) (err error) {
	if data.player, err = loadOrZero(tx, playerKey(player), playerFields); err != nil {
		return err
	}
	if data.training, err = tx.Training(player); err != nil {
		return err
	}
	if data.removed, err = collect(tx.removedResults(playerPrefix(removedTag, player))); err != nil {
		return err
	}
	clear(tx.standings)
	for _, tag := range [...]byte{trainingTag, dailyTag, fingerprintTag, indexTag, playerTag, standingTag, unfinishedTag, removedTag} {
		if err := tx.deleteAll(playerPrefix(tag, player)); err != nil {
			return err
		}
	}
	return nil
}

// Renamed is what RenamePlayer did where two players had the same.
type Renamed struct {
	Saves      []RenamedSave
	Duplicates int // replays that both had imported, which now count once
}

// RenamePlayer gives all that is one player's to another name. If that is someone
// else's, the two become one player.
func (tx *Tx) RenamePlayer(from, to string) (renamed Renamed, err error) {
	err = tx.sortingWrites(func() error {
		renamed, err = tx.renamePlayer(from, to)
		return err
	})
	return renamed, err
}

func (tx *Tx) renamePlayer(from, to string) (renamed Renamed, err error) {
	data, err := tx.takePlayerData(from)
	if err != nil {
		return renamed, err
	}
	p, err := tx.ensurePlayer(to)
	if err != nil {
		return renamed, err
	}
	if renamed.Duplicates, err = tx.dropDuplicates(data, p.Name); err != nil {
		return renamed, err
	}
	if err := tx.giveGames(data, p.Name); err != nil {
		return renamed, err
	}
	for _, s := range data.saves {
		given, err := tx.putSaveBeside(tx.games[s.GameID], s)
		if err != nil {
			return renamed, err
		}
		if given != s.Name {
			renamed.Saves = append(renamed.Saves, RenamedSave{p.Name, s.Name, given})
		}
	}
	if err := tx.joinTraining(p.Name, data.training); err != nil {
		return renamed, err
	}
	p.Current = cmp.Or(p.Current, data.player.Current)
	p.addFormer(append(data.player.Former, board.FoldName(from))...)
	return renamed, tx.putPlayer(p)
}

// dropDuplicates takes out of data the results of the replays that a player has imported
// too, and counts them. Their games go as well, unless they are in use or the
// player's own were deleted.
func (tx *Tx) dropDuplicates(data *playerData, player string) (dropped int, err error) {
	inUse := map[uint64]bool{data.player.Current: true}
	for _, s := range data.saves {
		inUse[s.GameID] = true
	}
	var kept []*result
	for _, r := range data.results {
		twin, err := tx.importedAs(player, r.fingerprint)
		if err != nil {
			return 0, err
		}
		if twin == 0 {
			kept = append(kept, r)
			continue
		}
		g := tx.games[r.ID]
		if g == nil {
			continue
		}
		g.Ending.Counted = false
		spare, err := tx.has(headerKey(twin))
		if spare && !inUse[g.ID] && g.Practice == score.Imported {
			err = cmp.Or(tx.erase(g), tx.deleteTraces(g))
		}
		if err != nil {
			return 0, err
		}
	}
	dropped, data.results = len(data.results)-len(kept), kept
	data.games = slices.DeleteFunc(data.games, func(g *Game) bool { return tx.games[g.ID] == nil })
	return dropped, tx.count(func(n *counters) { n.RemovedResults += dropped })
}

func (g *Game) renameTo(player string) {
	g.origin, g.renames = g.identity().origin, g.timesRenamed()+1
	g.Player, g.untouched = player, false
}

func (tx *Tx) giveGames(data *playerData, player string) error {
	for _, g := range data.games {
		g.renameTo(player)
		g.indexed = nil
		tx.Put(g)
	}
	for _, r := range data.removed {
		r.origin, r.Player = r.identity().origin, player
		if err := tx.putRemoved(r); err != nil {
			return err
		}
	}
	for _, g := range data.deleted {
		g.renameTo(player)
		if err := tx.putDeleted(g); err != nil {
			return err
		}
	}
	for _, r := range data.results {
		r.origin, r.Player = r.identity().origin, player
		if err := tx.putResult(*r); err != nil {
			return err
		}
	}
	return nil
}
