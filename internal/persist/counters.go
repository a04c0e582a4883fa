package persist

// counters are the numbers that the store hands out.
type counters struct {
	LastGame, LastResult uint64
	Games                int    // that are stored now
	RemovedResults       int    // with their players, or lost before a salvage
	LatestMS             int64  // the greatest place of a result that was not imported
	Merges               uint64 // transactions that have merged something in
}

func countersFields(c *codec, n *counters) {
	number(c, &n.LastGame)
	number(c, &n.LastResult)
	counts(c, &n.Games)
	if c.since(format2) {
		counts(c, &n.RemovedResults)
		number(c, &n.LatestMS)
		number(c, &n.Merges)
	}
}

func (tx *Tx) counters() (counters, error) { return loadOrZero(tx, countersKey(), countersFields) }

// count changes the counters.
func (tx *Tx) count(change func(*counters)) error {
	n, err := load(tx, countersKey(), countersFields)
	if err != nil {
		return err
	}
	change(n)
	return tx.put(countersKey(), encode(n, countersFields))
}
