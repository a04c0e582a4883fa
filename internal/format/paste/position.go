package paste

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/reading"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// question is what is known of a position apart from its grid.
type question struct {
	*notes
	total int // or board.UnknownTotal
	cut   board.Sides
}

// mineCount is where a position's total comes from.
type mineCount struct {
	stated
	known  bool
	isLeft bool // the flags are to be added
}

func (q question) mineCount(h heading) (mineCount, *Refusal) {
	counts, isLeft := q.totals, false
	if len(counts) == 0 {
		counts, isLeft = q.left, true
	}
	switch {
	case q.cut != 0:
	case q.total != board.UnknownTotal:
		return mineCount{stated: stated{n: q.total}, known: true}, nil
	case h.total.line > 0:
		return mineCount{stated: h.total, known: true}, nil
	case len(counts) > 1:
		return mineCount{}, refuse(counts[1].line, i18n.M("the text gives both %d and %d for the mines", counts[0].n, counts[1].n)).then(fault.GiveTotal).at(atSize)
	case len(counts) == 1:
		return mineCount{stated: counts[0], known: true, isLeft: isLeft}, nil
	}
	return mineCount{stated: stated{n: board.UnknownTotal}}, nil
}

// none stands for no symbol.
const none = -1

// keySearch is the search for what the symbols of a position mean.
type keySearch struct {
	*grid
	cut       board.Sides
	mines     mineCount
	spellings []spelling   // of each symbol
	sure      []board.Cell // a key with the numbers and the sure flags, and all else Hidden
	others    []int        // the symbols that are no number, the commonest first
	lies      []lie
}

// positions proposes each choice of a symbol for zeros and one for covered cells.
// The rest must pass for flags or marks.
func (q question) positions(g *grid, h heading) (found []candidate, refusal *Refusal) {
	s := keySearch{grid: g, cut: q.cut}
	if s.mines, refusal = q.mineCount(h); refusal != nil {
		return nil, refusal
	}
	for _, symbol := range g.symbols {
		spelt, cell := q.spell(symbol.name)
		s.spellings, s.sure = append(s.spellings, spelt), append(s.sure, cell)
	}
	isNumber := func(symbol int) bool { return s.sure[symbol].IsNumber() }
	s.others, s.lies = g.commonestFirst(func(symbol int) bool { return !isNumber(symbol) }), g.lies(isNumber)
	const mostOthers = 6
	switch {
	case !s.isPosition():
		return nil, NotAPosition()
	case len(s.others) > mostOthers:
		return nil, g.unclear(s.others)
	}
	for _, zeros := range append(slices.Clone(s.others), none) {
		found = append(found, s.withZeros(zeros)...)
	}
	if slices.ContainsFunc(found, s.hasOpening) {
		for i, c := range found {
			if !slices.Contains(c.key, 0) {
				found[i].liberties |= noOpening
			}
		}
	}
	inRange := only(found, func(c candidate) bool { return !s.mines.known || c.view.Check() == nil })
	switch {
	case len(inRange) > 0:
		return inRange, nil
	case len(found) > 0:
		return nil, OutOfRange(s.mines.line, found[0].view.Check())
	default:
		return nil, g.unclear(s.others)
	}
}

// spell gives what a symbol may mean, and what it surely is if not Hidden. The legend comes first.
func (n *notes) spell(symbol string) (spelling, board.Cell) {
	spelt := spellingOf(symbol)
	if meaning, _ := n.meant(symbol); meaning.means != 0 {
		spelt = spelling{usual: meaning.means}
	} else if number, isNumber := numberOf(symbol); isNumber {
		return spelt, number
	}
	switch spelt.usual {
	case zero:
		return spelt, 0
	case flag | wrongFlag:
		return spelt, board.Flagged
	default:
		return spelt, board.Hidden
	}
}

// isPosition reports whether a grid shows numbers, or is a game before its first move.
func (s *keySearch) isPosition() bool {
	if highest := slices.Max(append(only(s.sure, board.Cell.IsNumber), 0)); highest > 0 {
		return highest > 1 || len(s.others) > 0
	}
	plain := only(s.others, func(o int) bool { return s.sure[o] == board.Hidden && (s.symbols[o].name != "?" || o == s.others[0]) })
	if len(plain) != 1 {
		return false
	}
	surelyCovered := s.spellings[plain[0]].usual&(zero|flag) == 0
	if slices.Contains(s.sure, 0) {
		return surelyCovered && s.symbols[plain[0]].name != "#"
	}
	return surelyCovered || s.mines.known
}

// hasOpening reports whether a reading finds zeros that lie as play leaves them.
func (s *keySearch) hasOpening(c candidate) bool {
	zeros := slices.Index(c.key, 0)
	return zeros >= 0 && c.liberties&unusual == 0 && (s.lies[zeros].spreads || s.isBlank(zeros) || c.liberties&noOpening != 0)
}

// may reports whether a symbol can have a meaning, and the liberty that this takes.
func (s *keySearch) may(symbol int, meaning meanings) (taken liberties, ok bool) {
	if s.spellings[symbol].usual&meaning != 0 {
		return 0, true
	}
	return unusual, s.spellings[symbol].rare&meaning != 0
}

// asZeros reports whether a symbol can be the zeros of a view, and the liberties that
// this takes. A doubtful one must lie as play leaves zeros.
func (s *keySearch) asZeros(symbol int, view board.View) (taken liberties, ok bool) {
	_, unspread := reading.Unspread(view)
	if symbol == none {
		return when(unspread, writtenUnspread), true
	}
	taken, ok = s.may(symbol, zero)
	switch {
	case !ok, slices.Contains(s.sure, 0), !slices.ContainsFunc(s.sure, board.Cell.IsNumber), len(s.others) == 1:
		return 0, false
	case taken != 0:
		return taken, !unspread && s.lies[symbol].spreads
	case s.isBlank(symbol) && (!s.bounded || s.ragged):
		return 0, !unspread
	default: // a made-up puzzle may leave zeros unspread, but a stray one is likelier a slip
		isExercise := s.symbols[symbol].name == "B" && s.find("E") >= 0 // a well-known one has B among E
		isStray := s.symbols[symbol].count == 1 && !isExercise && (s.isBlank(symbol) || s.lies[symbol].secluded)
		return when(unspread, unusual), !unspread || !isStray
	}
}

// withZeros lists the likeliest readings in which a symbol, or none, is an open zero.
func (s *keySearch) withZeros(zeros int) (found []candidate) {
	key := slices.Clone(s.sure)
	if zeros != none {
		key[zeros] = 0
	}
	view := s.view(key, board.UnknownTotal, s.cut)
	taken, ok := s.asZeros(zeros, view)
	if !ok {
		return nil
	}
	if !isMet(view) {
		view.Cut = board.AllSides
		taken |= needsCut | when(!isMet(view), impossible)
	}
	// Flags lie on mines, mostly: a symbol that cannot is the covered cell.
	onMines := make([]bool, len(key))
	for _, o := range s.others {
		if _, mayBeFlag := s.may(o, flag); mayBeFlag && o != zeros {
			mines := slices.Clone(key)
			mines[o] = board.Mine
			onMines[o] = taken&impossible != 0 || isMet(s.view(mines, board.UnknownTotal, view.Cut))
		}
	}
	for _, cover := range append(slices.Clone(s.others), none) {
		if c, ok := s.withCover(slices.Clone(key), cover, onMines); ok {
			c.liberties |= s.liberties | taken
			found = append(found, c)
		}
	}
	found = withFewest(found, allLiberties)
	for i := range found {
		found[i].liberties &^= ofFlagsAlone
	}
	return found
}

func isMet(v board.View) bool {
	_, unmet := reading.Unmet(v)
	return !unmet
}

// withCover completes a key in which a symbol, or none, is the covered cell.
func (s *keySearch) withCover(key []board.Cell, cover int, onMines []bool) (c candidate, ok bool) {
	if cover != none {
		c.liberties, ok = s.may(cover, covered)
		if !ok || key[cover] == 0 {
			return c, false
		}
		c.endless = s.isBlank(cover) && !s.bounded
	}
	hidden, flags, hasZeros := 0, 0, slices.Contains(key, 0)
	for _, o := range s.others {
		switch count, usual := s.symbols[o].count, s.spellings[o].usual; {
		case key[o] == 0:
		case o == cover, usual == alsoCovered:
			hidden += count
		case usual&mark != 0 && cover != none && count < s.symbols[cover].count:
			key[o], hidden = board.Marked, hidden+count
			c.liberties |= marked | when(!hasZeros, unusual)
		default:
			taken, ok := s.asFlags(o, cover, onMines[o])
			mayBeZeros := usual&zero != 0 && !hasZeros
			if !ok || mayBeZeros && s.mines.isLeft { // the total would rest on a guess
				return c, false
			}
			key[o], flags = board.Flagged, flags+count
			c.liberties |= taken | when(mayBeZeros, unusual)
		}
	}
	total := s.mines.n
	if s.mines.isLeft {
		total += flags
	}
	blankZeros := s.find(blank) >= 0 && key[s.find(blank)] == 0
	c.liberties |= when(hidden == 0 && total != flags && !blankZeros, noOpening)
	c.liberties |= when(total > hidden+flags || total == 0 && showsCounts(key), impossible)
	c.grid, c.key, c.view = s.grid, key, s.view(key, total, s.cut)
	return c, true
}

// asFlags reports whether a symbol can be flags, and the liberties that this takes.
func (s *keySearch) asFlags(o, cover int, onMines bool) (taken liberties, ok bool) {
	if s.sure[o] == board.Flagged {
		return when(!onMines, flagsWrong), true
	}
	taken, ok = s.may(o, flag)
	lie, covers := s.lies[o], 0
	if cover != none {
		covers = s.symbols[cover].count
	}
	if s.mines.isLeft { // where the flags give the total, they must be plain to see
		covers /= 2
	}
	taken |= when(lie.secluded, flagsAstray) | when(s.symbols[o].count > covers, flagsOutnumber)
	switch _, mayBeWrong := s.may(o, wrongFlag); {
	case !ok, lie.borders, lie.secluded && s.mines.isLeft:
		return 0, false
	case s.spellings[o].usual == covered && cover != none && s.isBlank(cover): // beside blanks, # is no flag
		return 0, false
	case onMines:
		return taken, true
	default: // a border is likelier than wrong flags between covered rows
		return taken | unusual | flagsWrong, mayBeWrong && !lie.secluded && cover != none && !s.lies[cover].borders
	}
}

func (c candidate) positionReading() i18n.Message {
	var meanings []i18n.Message
	for _, s := range c.grid.commonestFirst(func(int) bool { return true }) {
		number, isNumber := numberOf(c.grid.symbols[s].name)
		switch symbol := c.grid.say(s); {
		case isNumber && c.key[s] == number:
		case c.key[s] == 0:
			meanings = append(meanings, i18n.M("%v is an open zero", symbol))
		case c.key[s] == board.Flagged:
			meanings = append(meanings, i18n.M("%v is a flag", symbol))
		default:
			meanings = append(meanings, i18n.M("%v is covered", symbol))
		}
	}
	return tell(c.view.Spec, meanings)
}
