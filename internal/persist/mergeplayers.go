package persist

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/score"
)

// namesakes returns the players here who are the source's player of that name: the
// one who has the name, first, and any from whom a renaming in either file parts it.
func (m *merger) namesakes(name string) (found []player, err error) {
	theirs, err := loadOrZero(m.source.Tx, playerKey(name), playerFields)
	if err != nil {
		return nil, err
	}
	here, err := m.tx.players()
	for _, p := range here {
		switch {
		case board.FoldName(p.Name) == board.FoldName(name):
			found = slices.Insert(found, 0, p)
		case p.wasOnce(name) || theirs.wasOnce(p.Name):
			found = append(found, p)
		}
	}
	return found, err
}

// resultHere returns the ID that a result of the source has here, or 0. A replay
// may have been imported into both files.
func (m *merger) resultHere(r *result) (id uint64, err error) {
	if id = m.known.results[r.identity()]; id != 0 || r.fingerprint == "" {
		return id, nil
	}
	players, err := m.namesakes(r.Player)
	for i := 0; err == nil && id == 0 && i < len(players); i++ {
		id, err = m.tx.importedAs(players[i].Name, r.fingerprint)
	}
	return id, err
}

// mergePlayers brings each player's skills and former names, after their games.
func (m *merger) mergePlayers() error {
	players, err := m.source.players()
	for i := 0; err == nil && i < len(players); i++ {
		err = m.mergePlayer(players[i])
	}
	return err
}

func (m *merger) mergePlayer(theirs player) error {
	training, err := m.source.Training(theirs.Name)
	if err != nil {
		return err
	}
	here, err := m.namesakes(theirs.Name)
	if err != nil || len(here) == 0 && len(training.Skills) == 0 {
		return err
	}
	p := append(here, player{Name: theirs.Name})[0]
	if len(here) == 0 || slices.ContainsFunc(theirs.Former, func(name string) bool { return !p.wasOnce(name) }) {
		p.addFormer(theirs.Former...)
		if err := m.tx.putPlayer(&p); err != nil {
			return err
		}
	}
	return m.tx.joinTraining(p.Name, score.Training{Skills: training.Skills})
}
