// Package kv is a sorted table of checksummed records in a bbolt file: its
// lock, its pages, its creation and its rescue. It knows nothing of what the
// records mean, and is the only user of bbolt.
package kv

import (
	"bytes"

	"github.com/google/btree"
)

// Every file has a record under each of these one-byte keys, and all its other
// keys lie between them. Finding both shows that the tree is whole.
const (
	FirstKey = 'A'
	LastKey  = 'Z'
)

// Padding is the least size of the first record. It gives the records a page of
// their own, which is the only place where the first release looks for them.
const Padding = newPageSize / 4

// Record is a key and its value.
type Record struct{ Key, Value []byte }

// Table is a sorted set of records. What it returns is read only, and valid
// until the transaction ends; what it is given must not change afterwards.
type Table interface {
	Get(key []byte) (value []byte, found bool, err error)
	Put(key, value []byte) error
	Delete(key []byte) error
	Scan(Span) ([]Record, error)
}

// Span is the records whose keys begin with a prefix.
type Span struct {
	Prefix   []byte
	Backward bool
	Past     []byte // the last key of an earlier scan, to go on from; or nil
	Limit    int    // 0 is all
}

// edge is the least key of a forward scan, or the least beyond a backward one.
func (s Span) edge() []byte {
	switch {
	case s.Past != nil && s.Backward:
		return s.Past
	case s.Past != nil:
		return append(bytes.Clone(s.Past), 0)
	case !s.Backward:
		return s.Prefix
	}
	end := bytes.Clone(s.Prefix)
	for end[len(end)-1] == 0xff {
		end = end[:len(end)-1]
	}
	end[len(end)-1]++
	return end
}

func (s Span) direction() direction {
	if s.Backward {
		return backward
	}
	return forward
}

// Memory is a Table that no file backs. It never fails.
type Memory struct{ tree *btree.BTreeG[Record] }

// NewMemory returns a table with no records.
func NewMemory() *Memory {
	const degree = 16
	return &Memory{btree.NewG(degree, func(a, b Record) bool { return bytes.Compare(a.Key, b.Key) < 0 })}
}

// Get implements Table.
func (t *Memory) Get(key []byte) ([]byte, bool, error) {
	r, found := t.tree.Get(Record{Key: key})
	return r.Value, found, nil
}

// Put implements Table.
func (t *Memory) Put(key, value []byte) error {
	t.Add(Record{key, value})
	return nil
}

// Add is Put without the error.
func (t *Memory) Add(r Record) { t.tree.ReplaceOrInsert(r) }

// Has reports whether a record has this key.
func (t *Memory) Has(key []byte) bool { return t.tree.Has(Record{Key: key}) }

// Delete implements Table.
func (t *Memory) Delete(key []byte) error {
	t.tree.Delete(Record{Key: key})
	return nil
}

// Scan implements Table.
func (t *Memory) Scan(span Span) ([]Record, error) {
	var found []Record
	edge := span.edge()
	collect := func(r Record) bool {
		if span.Backward && bytes.Equal(r.Key, edge) {
			return true
		}
		if !bytes.HasPrefix(r.Key, span.Prefix) {
			return false
		}
		found = append(found, r)
		return len(found) != span.Limit
	}
	if span.Backward {
		t.tree.DescendLessOrEqual(Record{Key: edge}, collect)
	} else {
		t.tree.AscendGreaterOrEqual(Record{Key: edge}, collect)
	}
	return found, nil
}

// All yields every record, in the order of the keys.
func (t *Memory) All(yield func(Record) bool) { t.tree.Ascend(yield) }
