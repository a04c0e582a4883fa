package boardfile

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// sense is the search for what the symbols of a position mean.
type sense struct {
	*grid
	total       int
	countsFlags bool // the total is to come from the flags, so they must be sure
	left        int  // the count of mines left, if so
	roles       [mostSymbols]role
	contact
}

func (s *sense) findKey(n notes) (key, error) {
	others := s.others()
	for _, o := range others {
		s.roles[o] = roleOf(s.names[o])
		switch n.meant(s.names[o]) {
		case "0":
			s.roles[o] = surelyZero
		case "#":
			s.roles[o] = surelyCovered
		case "F", "*":
			s.roles[o] = surelyFlag
		}
	}
	if i := slices.Index(s.names, "B"); i >= 0 && s.count("E") > 0 && s.counts[0] == 0 && s.allows(numbersAlone().with(symbol(i), 0)) {
		s.roles[i] = surelyZero // a well-known exercise has B for blank, and E for a covered cell
	}
	if !s.hasNumbers(1) && !s.isUnopened() || len(others) == 0 && !s.hasNumbers(2) {
		return key{}, s.in.notAPosition()
	}
	const mostOthers = 6
	if len(others) > mostOthers {
		return key{}, s.unclear(s.rarest(others))
	}
	if at := s.contradiction(numbersAlone()); at >= 0 {
		if !s.hasNumbers(2) && len(others) == 1 && s.names[others[0]] == blank {
			return key{}, s.unclear(others[0])
		}
	}
	s.contact = s.contacts()

	trusted := numbersAlone() // with the flags on mines, unless one must be wrong
	for _, o := range others {
		if s.roles[o] >= surelyFlag && s.allows(trusted.with(o, knownMine)) {
			trusted[o] = knownMine
		}
	}

	// The readings, from the likeliest kind to the least. Symbol 0 is no zero symbol.
	var walled, spreading, unwalled []symbol
	for _, o := range others {
		switch role := s.roles[o]; {
		case role == surelyZero:
			return s.keyWith(o)
		case s.counts[0] > 0 || role > coveredOrFlag || role == surelyCovered || !s.canBeZero(o):
		case s.isWalled(o) && (role == zeroOrCovered || role == anyRole && (s.spreads[o] || !s.allows(trusted.with(o, knownMine)))):
			walled = append(walled, o)
		case s.isWalled(o) && s.spreads[o] && len(others) > 1 && !s.allows(s.restAsMines(o)):
			spreading = append(spreading, o)
		case role != coveredOrFlag && (s.names[o] != blank || !s.doubtfulBlanks) && !s.onlyFillsEnds(o):
			unwalled = append(unwalled, o)
		}
	}
	if len(walled) > 0 {
		walled = append(walled, slices.DeleteFunc(slices.Clone(unwalled), func(o symbol) bool { return !s.isWalled(o) })...)
	}
	if agreeing := slices.DeleteFunc(slices.Clone(walled), func(o symbol) bool { return !s.allows(trusted.with(o, 0)) }); len(agreeing) > 0 {
		walled = agreeing
	}
	var problem error
	for _, zeros := range [][]symbol{walled, spreading, append(unwalled, 0)} {
		var keys []key
		var valid []symbol
		for _, zero := range zeros {
			k, err := s.keyWith(zero)
			if err == nil && (zero == 0 || slices.Contains(walled, zero) || slices.ContainsFunc(others, func(o symbol) bool { return k[o] == board.Hidden })) {
				keys, valid = append(keys, k), append(valid, zero)
			} else if err != nil && (problem == nil || zero == 0) {
				problem = err
			}
		}
		switch {
		case len(keys) > 1 || len(keys) == 1 && s.endsTheGame(keys[0], valid[0]):
			return key{}, s.in.bad(s.lines[s.first(valid[0]).Row-1].number, i18n.M("%v could be an open zero or a covered cell; write the zeros as 0, or the covered cells as #", s.say(valid[0])))
		case len(keys) == 1:
			return keys[0], nil
		case len(zeros) > 0 && len(walled) > 0:
			return key{}, problem
		}
	}
	return key{}, problem
}

// isUnopened reports whether a grid with no number is a game before its first
// move, or one with no mines in reach.
func (s *sense) isUnopened() bool {
	others := s.others()
	if s.counts[0] > 0 {
		return s.underRuler || len(others) == 1 && s.roles[others[0]] == surelyCovered
	}
	plain := slices.DeleteFunc(others, func(o symbol) bool { return s.roles[o] == surelyFlag || s.names[o] == "?" })
	if len(plain) != 1 {
		return len(plain) == 0 && s.count("?") > 0
	}
	return s.count("#") > 0 || s.roles[plain[0]] == surelyCovered || s.total > 0 || s.countsFlags
}

func (s *sense) canBeZero(o symbol) bool {
	covered := 0
	for _, other := range s.others() {
		if other != o {
			covered += s.counts[other]
		}
	}
	return covered >= s.total && s.hasNumbers(1) && s.allows(numbersAlone().with(o, 0))
}

// isWalled reports whether a symbol touches only numbers, as zeros do in play,
// or flags, which stop them from spreading.
func (s *sense) isWalled(o symbol) bool {
	return !slices.ContainsFunc(s.others(), func(other symbol) bool {
		return other != o && s.touches[o][other] && s.roles[other] != surelyFlag
	})
}

// endsTheGame reports whether taking a symbol for zeros leaves nothing to ask,
// while it might as well be covered cells that are still to be opened.
func (s *sense) endsTheGame(k key, zero symbol) bool {
	if zero == 0 || s.names[zero] == blank {
		return false
	}
	count, flags := 0, true
	for _, o := range s.others() {
		if o != zero {
			if cover(s.names[o]) > 0 && k[o] == board.Hidden {
				return false
			}
			count, flags = count+s.counts[o], flags && k[o] == board.Flagged
		}
	}
	return (flags && count != s.total || !s.spreads[zero]) && s.allows(s.restAsMines(zero))
}

// restAsMines is the reading in which all but the zeros and numbers are mines.
func (s *sense) restAsMines(zero symbol) reading {
	r := numbersAlone()
	for _, o := range s.others() {
		r[o] = knownMine
	}
	return r.with(zero, 0)
}

// keyWith gives the other symbols their meanings, once the zero is chosen: one
// is the covered cell, and the rest must pass for flags or marks.
func (s *sense) keyWith(zero symbol) (key, error) {
	k, numbers := newKey(), numbersAlone().with(zero, 0)
	k[zero] = 0
	var open []symbol
	for _, o := range s.others() {
		switch {
		case o == zero || s.roles[o] == surelyShown:
		case s.names[o] == blank && s.doubtfulBlanks:
			return k, s.unclear(o)
		case s.roles[o] == surelyFlag:
			k[o] = board.Flagged
		default:
			open = append(open, o)
		}
	}
	// Beside a commoner symbol for covered cells, ? is a player's mark.
	if i := slices.IndexFunc(open, func(o symbol) bool { return s.names[o] == "?" }); i > 0 && (cover(s.names[open[0]]) > 0 || s.secluded[open[0]]) {
		k[open[i]] = board.Marked
		open = slices.Delete(open, i, i+1)
	}
	if len(open) == 1 && !slices.Contains(k[:], board.Flagged) && s.areLastFlags(open[0], numbers) {
		k[open[0]] = board.Flagged
	}
	if len(open) < 2 {
		return k, nil
	}

	// Flags lie on mines, mostly: a symbol that cannot is the covered cell.
	var fits [mostSymbols]bool
	for _, o := range open {
		fits[o] = s.allows(numbers.with(o, knownMine))
	}
	claim := func(o symbol) int {
		points := 4 * cover(s.names[o])
		if !fits[o] {
			points += 5
		}
		if s.secluded[o] {
			points++
		}
		return points
	}
	covered := slices.MaxFunc(open, func(a, b symbol) int { return claim(a) - claim(b) })
	for _, o := range open {
		if o == covered {
			continue
		}
		// A border is likelier than a row of flags, or than wrong flags between covered rows.
		mayBeWrong := s.roles[o] == coveredOrFlag && cover(s.names[o]) == 0 && !s.onlyFillsEnds(covered)
		isFlag := cover(s.names[o]) < 2 && (fits[o] || mayBeWrong) && !s.onlyFillsEnds(o)
		isTie := claim(o) == claim(covered) && 2*s.counts[o] > s.counts[covered]
		if !isFlag || isTie && s.countsFlags {
			return k, s.unclear(s.rarest([]symbol{o, covered}))
		}
		k[o] = board.Flagged
	}
	return k, nil
}

// areLastFlags reports whether the one symbol that is left must be flags, because
// as covered cells it would not hold the mines that are said to be left.
func (s *sense) areLastFlags(o symbol, numbers reading) bool {
	return s.countsFlags && s.left != s.counts[o] && cover(s.names[o]) == 0 && (s.left == 0 || !s.secluded[o]) &&
		s.allows(numbers.with(o, knownMine))
}
