package kv

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
)

// bounded returns the least that a file holds.
func bounded() *Memory {
	records := NewMemory()
	records.Add(Record{[]byte{FirstKey}, make([]byte, Padding)})
	records.Add(Record{Key: []byte{LastKey}})
	return records
}

func update(path string, change func(*File) error) error {
	file, err := Open(path, true, Wait{Timeout: LockTimeout})
	if err != nil {
		return err
	}
	defer file.Close()
	if err := change(file); err != nil {
		return err
	}
	return file.Commit()
}

// The guard must pass every tree that bbolt really builds, through splits,
// merges and overflow pages, and both tables must give the same answers.
func TestFileAndMemoryTablesAgree(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	path, model := filepath.Join(t.TempDir(), "games.db"), bounded()
	someKey := func() []byte {
		return fmt.Appendf(nil, "G%c%03d%s", 'a'+random.IntN(20), random.IntN(300), bytes.Repeat([]byte{'k'}, 60))
	}
	for round := range 120 {
		// The tree grows to three levels, shrinks to one, and grows again.
		deletes := []int{5, 5, 98, 98, 98, 10}[round/20]
		change := func(tx *File) error {
			for range 1 + random.IntN(150) {
				key := someKey()
				if random.IntN(100) >= deletes {
					value := bytes.Repeat([]byte{byte(round)}, random.IntN(1<<random.IntN(13)))
					model.Add(Record{key, value})
					if err := tx.Put(key, value); err != nil {
						return err
					}
					continue
				}
				doomed, _ := model.Scan(Span{Prefix: key[:2], Limit: 3})
				for _, r := range doomed {
					_ = model.Delete(r.Key)
					if err := tx.Delete(r.Key); err != nil {
						return err
					}
				}
			}
			compareTables(t, tx, model, someKey, random)
			return nil
		}
		if round == 0 {
			if err := Create(path, model); err != nil {
				t.Fatal(err)
			}
		}
		if err := update(path, change); err != nil {
			t.Fatalf("round %d: %v", round, err)
		}
	}
}

func compareTables(t *testing.T, got, want Table, someKey func() []byte, random *rand.Rand) {
	t.Helper()
	for range 10 {
		key := someKey()
		value, found, err := got.Get(key)
		if wanted, there, _ := want.Get(key); err != nil || found != there || !bytes.Equal(value, wanted) {
			t.Fatalf("get %s: found %v, error %v; want found %v", key, found, err, there)
		}
		span := Span{Prefix: key[:1+random.IntN(3)], Backward: random.IntN(2) == 0, Limit: random.IntN(40)}
		if near, _ := want.Scan(span); len(near) > 0 && random.IntN(2) == 0 {
			span.Past = near[len(near)/2].Key
		}
		records, err := got.Scan(span)
		wanted, _ := want.Scan(span)
		if err != nil || !slices.EqualFunc(records, wanted, func(a, b Record) bool { return bytes.Equal(a.Key, b.Key) && bytes.Equal(a.Value, b.Value) }) {
			t.Fatalf("scan %+v: %d records, error %v; want %d", span, len(records), err, len(wanted))
		}
	}
}

func TestACommitRefusesToOverwriteALiveOverflowPage(t *testing.T) {
	records, path := bounded(), filepath.Join(t.TempDir(), "games.db")
	for i := range 12 {
		records.Add(Record{[]byte{'G', byte(i)}, bytes.Repeat([]byte{'v'}, 3000)})
	}
	if err := Create(path, records); err != nil {
		t.Fatal(err)
	}
	open := func() *File {
		file, err := Open(path, false, Wait{Timeout: LockTimeout})
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(file.Close)
		return file
	}
	g := open().guard
	middle := g.vetted[g.root].children[2].child
	if page, err := g.file.read(middle); err != nil || len(page) == newPageSize {
		t.Fatalf("page %d has no overflow: %v", middle, err)
	}
	g = open().guard
	g.free = []pageID{middle + 1}
	if err := g.vetFreePages(1); err == nil {
		t.Error("the page passed as free")
	}
}
