package persist_test

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/persist"
)

func TestAnUpgradeIsCommittedWithItsWriteOrNotAtAll(t *testing.T) {
	for format, fixture := range map[int]string{1: "../../cmd/testdata/format1.db.gz", 2: "../../cmd/testdata/format2.db.gz"} {
		data := unzipped(fixture)
		path := fileOf(t, data)
		a := appOn(path)
		before, _ := answers(a, 20)

		refusal := errors.New("refused after a write")
		err := a.Store.Update(func(tx *persist.Tx) error { return errors.Join(tx.SetCurrent("newcomer", 0), refusal) })
		if !errors.Is(err, refusal) || formatOf(a) != format || !bytes.Equal(must(os.ReadFile(path)), data) {
			t.Errorf("format %d: a failed write gave %v, or changed the file", format, err)
		}

		ok(t, a.Store.Update(func(tx *persist.Tx) error { return tx.SetCurrent("newcomer", 0) }))
		if after, _ := answers(a, 20); formatOf(a) != 3 || !slices.Equal(before, after) {
			t.Errorf("format %d answers\n%v\nand format %d\n%v", formatOf(a), after, format, before)
		}
		expectSound(t, a)
	}
}
