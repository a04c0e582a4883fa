package persist

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
)

// The guard must pass every tree that bbolt really builds, through splits,
// merges and overflow pages, and both tables must give the same answers.
func TestFileAndMemoryTablesAgree(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	store, model := Open(filepath.Join(t.TempDir(), "games.db")), newEmptyTable()
	someKey := func() []byte {
		return fmt.Appendf(nil, "G%c%03d%s", 'a'+random.IntN(20), random.IntN(300), bytes.Repeat([]byte{'k'}, 60))
	}
	for round := range 120 {
		// The tree grows to three levels, shrinks to one, and grows again.
		deletes := []int{5, 5, 98, 98, 98, 10}[round/20]
		change := func(tx *Tx) error {
			for range 1 + random.IntN(150) {
				key := someKey()
				if random.IntN(100) >= deletes {
					value := bytes.Repeat([]byte{byte(round)}, random.IntN(1<<random.IntN(13)))
					model.add(record{key, value})
					if err := tx.put(key, value); err != nil {
						return err
					}
					continue
				}
				doomed, _ := model.scan(key[:2], forward, 3)
				for _, r := range doomed {
					_ = model.delete(r.key)
					if err := tx.delete(r.key); err != nil {
						return err
					}
				}
			}
			compareTables(t, tx.table, model, someKey, random)
			return nil
		}
		if round == 0 {
			if err := create(store.path, model); err != nil {
				t.Fatal(err)
			}
		}
		if err := store.Update(change); err != nil {
			t.Fatalf("round %d: %v", round, err)
		}
	}
}

func compareTables(t *testing.T, got, want table, someKey func() []byte, random *rand.Rand) {
	t.Helper()
	for range 10 {
		key := someKey()
		value, found, err := got.get(key)
		if wanted, there, _ := want.get(key); err != nil || found != there || !bytes.Equal(value, wanted) {
			t.Fatalf("get %s: found %v, error %v; want found %v", key, found, err, there)
		}
		prefix, dir, limit := key[:1+random.IntN(3)], []direction{forward, backward}[random.IntN(2)], random.IntN(40)
		records, err := got.scan(prefix, dir, limit)
		wanted, _ := want.scan(prefix, dir, limit)
		if err != nil || !slices.EqualFunc(records, wanted, func(a, b record) bool { return bytes.Equal(a.key, b.key) && bytes.Equal(a.value, b.value) }) {
			t.Fatalf("scan %s, direction %d, limit %d: %d records, error %v; want %d", prefix, dir, limit, len(records), err, len(wanted))
		}
	}
}

func TestACommitRefusesToOverwriteALiveOverflowPage(t *testing.T) {
	records, path := newEmptyTable(), filepath.Join(t.TempDir(), "games.db")
	for i := range 12 {
		records.add(record{[]byte{gameTag, byte(i)}, bytes.Repeat([]byte{'v'}, 3000)})
	}
	if err := create(path, records); err != nil {
		t.Fatal(err)
	}
	open := func() *boltTable {
		file, err := openBoltTable(path, false, lockTimeout)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(file.close)
		return file
	}
	g := open().guard
	middle := g.vetted[g.root].children[2].child
	if page, err := g.file.read(middle); err != nil || len(page) == pageSize {
		t.Fatalf("page %d has no overflow: %v", middle, err)
	}
	g = open().guard
	g.free = []pageID{middle + 1}
	if err := g.vetFreePages(1); err == nil {
		t.Error("the page passed as free")
	}
}
