package persist

import (
	"bytes"
	"slices"

	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/persist/kv"
	"github.com/minesweeper/minesweeper/internal/score"
)

// compare finds what is wrong in the records that can be rebuilt from the others.
func (a *auditor) compare() {
	// An upgrade adds up the totals anew, so those are compared before it.
	totalsAgree, err := a.totalsAgree()
	if err == nil {
		err = upgrade(a.from)
	}
	if err == nil {
		err = newTx(a.from).run((*Tx).settleTotals)
	}
	if err != nil {
		a.complain(describe(err))
		return
	}
	differs := differingTags(a.from, a.sound)
	if differs[standingTag] || !totalsAgree {
		a.complain(i18n.M("the totals do not agree with the results"))
	}
	if delete(differs, standingTag); len(differs) > 0 {
		a.complain(i18n.M("the lists of games, saves and players do not agree with the games"))
	}
}

func (a *auditor) totalsAgree() (bool, error) {
	from, err := begin(a.from)
	if err != nil {
		return false, err
	}
	stored, err := from.Standings("")
	if err != nil {
		return false, err
	}
	rebuilt, err := a.to.Standings("")
	return slices.EqualFunc(stored, rebuilt, func(x, y score.Standing) bool {
		return bytes.Equal(encode(&standing{Standing: x}, standingFields), encode(&standing{Standing: y}, standingFields))
	}), err
}

// differingTags finds the kinds of record that are not the same to the byte. A
// header need only be there: it has been replayed, and may be in an older format.
func differingTags(a, b *kv.Memory) map[byte]bool {
	differs := map[byte]bool{}
	for _, pair := range [...][2]*kv.Memory{{a, b}, {b, a}} {
		for r := range pair[0].All {
			value, found, _ := pair[1].Get(r.Key)
			if _, part := partOf(r.Key); !found || part != headerPart && !bytes.Equal(value, r.Value) {
				differs[r.Key[0]] = true
			}
		}
	}
	return differs
}
