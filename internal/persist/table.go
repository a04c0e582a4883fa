package persist

import (
	"bytes"

	"github.com/google/btree"
)

// record is a key and its value.
type record struct{ key, value []byte }

type direction int

const (
	forward  direction = 1
	backward direction = -1
)

// table is a sorted set of records. What it returns is read only, and valid
// until the transaction ends; what it is given must not change afterwards.
type table interface {
	get(key []byte) (value []byte, found bool, err error)
	put(key, value []byte) error
	delete(key []byte) error
	// scan returns the records whose keys begin with prefix; limit 0 is all.
	scan(prefix []byte, dir direction, limit int) ([]record, error)
}

// after returns the least key that follows every key with this prefix.
func after(prefix []byte) []byte {
	end := bytes.Clone(prefix)
	for end[len(end)-1] == 0xff {
		end = end[:len(end)-1]
	}
	end[len(end)-1]++
	return end
}

// memoryTable is a table that no file backs.
type memoryTable struct{ tree *btree.BTreeG[record] }

func newMemoryTable() *memoryTable {
	const degree = 16
	return &memoryTable{btree.NewG(degree, func(a, b record) bool { return bytes.Compare(a.key, b.key) < 0 })}
}

func (t *memoryTable) get(key []byte) ([]byte, bool, error) {
	r, found := t.tree.Get(record{key: key})
	return r.value, found, nil
}

func (t *memoryTable) put(key, value []byte) error {
	t.add(record{key, value})
	return nil
}

func (t *memoryTable) add(r record) { t.tree.ReplaceOrInsert(r) }

func (t *memoryTable) has(key []byte) bool { return t.tree.Has(record{key: key}) }

func (t *memoryTable) delete(key []byte) error {
	t.tree.Delete(record{key: key})
	return nil
}

func (t *memoryTable) scan(prefix []byte, dir direction, limit int) ([]record, error) {
	var found []record
	end := after(prefix)
	collect := func(r record) bool {
		if !bytes.HasPrefix(r.key, prefix) {
			return dir == backward && bytes.Equal(r.key, end)
		}
		found = append(found, r)
		return len(found) != limit
	}
	if dir == forward {
		t.tree.AscendGreaterOrEqual(record{key: prefix}, collect)
	} else {
		t.tree.DescendLessOrEqual(record{key: end}, collect)
	}
	return found, nil
}

// all yields every record, in the order of the keys.
func (t *memoryTable) all(yield func(record) bool) { t.tree.Ascend(yield) }
