package persist

// mergeSaves gives a's saves to the game here, but for those that have been here
// before, even if they have since been deleted, replaced or renamed.
func (m *merger) mergeSaves(a arrival, here *Game) error {
	names, err := m.source.SaveNames(a.game)
	if err != nil {
		return err
	}
	for _, name := range names {
		s, _, err := m.source.Save(a.game.Player, name)
		if err != nil {
			return err
		}
		if err := m.mergeSave(a, *s, here); err != nil {
			return err
		}
	}
	return nil
}

func (m *merger) mergeSave(a arrival, s Save, here *Game) error {
	// A save from before a game went two ways may be on either of them.
	for _, id := range append([]uint64{here.ID}, m.known.games[a.game.identity()]...) {
		if had, err := m.hasHad(id, a, s); had || err != nil {
			return err
		}
	}
	s.CopyID = 0
	given, err := m.tx.putSaveBeside(here, s)
	if m.Saves++; given != s.Name {
		m.Renamed = append(m.Renamed, RenamedSave{here.Player, s.Name, given})
	}
	return err
}

// hasHad reports whether a game here has had the save s of a.
func (m *merger) hasHad(id uint64, a arrival, s Save) (bool, error) {
	if traced, err := m.tx.has(traceKey(id, s)); !traced {
		return false, err
	}
	g, err := m.tx.needGame(id)
	if err != nil || g.Events < s.Events {
		return false, err
	}
	return m.agree(g, a, s.Events)
}
