package kv

import (
	"bytes"
	"os"
)

// Rescued is every sound record of a file.
type Rescued struct {
	Records  *Memory
	Problems []error // with its pages
	LostMeta bool    // as for File.LostMeta, and not among the Problems
	Stale    bool    // some records may be out of date
}

// Rescue reads a whole file, and goes round any damage. It holds the file only
// to read it.
func Rescue(path string, wait Wait) (Rescued, error) {
	file, err := openLocked(path, false, wait)
	if err != nil {
		return Rescued{}, err
	}
	data, err := readOurs(file)
	_ = file.Close()
	if err != nil {
		return Rescued{}, err
	}
	return RescueBytes(data), nil
}

func readOurs(file *os.File) ([]byte, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, &OpenError{err}
	}
	if isBlank(file, info.Size()) {
		return nil, ErrBlank
	}
	if isForeign(file, info.Size()) {
		return nil, ErrForeign
	}
	data := make([]byte, info.Size())
	if _, err := file.ReadAt(data, 0); err != nil {
		return nil, &OpenError{err}
	}
	return data, nil
}

// rescue gathers every sound record from the contents of a file.
type rescue struct {
	Rescued
	data       []byte
	file       pageFile
	free       []pageID
	freeKnown  bool // free is believed, and is of the newest commit
	seen       map[pageID]bool
	incomplete bool // some of the tree could not be reached
}

// RescueBytes is Rescue for the contents of a file.
func RescueBytes(data []byte) Rescued {
	r := &rescue{data: data, file: pageFile{source: bytes.NewReader(data)}, seen: map[pageID]bool{}}
	r.Records = NewMemory()
	m, err := r.file.readNewestMeta(int64(len(data)))
	r.report(err)
	r.LostMeta = m.alone
	newest := m != meta{} && !m.alone
	if m != (meta{}) {
		r.file.count = min(m.count, pageID(len(data)/r.file.pageSize))
		r.walkFrom(m)
	}

	// The first key and the last show that the walk began at the top.
	r.incomplete = r.incomplete || !r.Records.Has([]byte{FirstKey}) || !r.Records.Has([]byte{LastKey})
	switch {
	case r.incomplete && r.freeKnown && newest:
		r.sweep(0, func(id pageID) bool { return id < m.count && checkInUse(r.free, id, 1) == nil })
	case r.incomplete:
		r.Stale = r.sweep(0, func(pageID) bool { return true })
	case !newest:
		// The meta page that survived may be one commit behind.
		r.sweep(m.stamp+1, func(pageID) bool { return true })
	}
	return r.Rescued
}

func (r *rescue) report(err error) {
	if err != nil {
		r.Problems = append(r.Problems, err)
	}
}

func (r *rescue) walkFrom(m meta) {
	var err error
	r.free, err = r.file.readFreelist(m.freelist, m.count)
	if err == nil {
		err = checkInUse(r.free, m.root, 1)
	}
	r.freeKnown = err == nil && m.freelist != noFreelist
	r.report(err)

	root, err := r.file.readBucketRoot(m.root)
	r.report(err)
	if err == nil {
		r.walk(root, nil, 0)
	}
}

// walk takes the records under a page of the tree, and goes round any damage.
func (r *rescue) walk(id pageID, first []byte, depth int) {
	n, err := r.readNode(id, first, depth)
	if err != nil {
		r.report(err)
		r.incomplete = true
		return
	}
	for _, e := range n.elements {
		switch {
		case !n.leaf:
			r.walk(e.child, e.Key, depth+1)
		case !sound(e.Key, e.Value):
			r.report(badRecord(id))
		default:
			value, _ := unseal(e.Value)
			r.Records.Add(Record{e.Key, value})
			if e.flags != 0 {
				r.report(badPage(id))
			}
		}
	}
}

func (r *rescue) readNode(id pageID, first []byte, depth int) (node, error) {
	page, err := r.file.read(id)
	if err != nil {
		return node{}, err
	}
	if id != inlinePage {
		page = r.data[r.file.offset(id):][:len(page)] // the records outlast the next read
	}
	n, err := r.file.parseNode(id, page, nil)
	if err != nil {
		return node{}, err
	}
	if r.seen[id] || depth > maxDepth || first != nil && !bytes.Equal(first, n.elements[0].Key) {
		return node{}, badPage(id)
	}
	if err := checkInUse(r.free, id, n.pages); err != nil {
		// Either the list is wrong or this page is stale; the stamps will tell.
		r.freeKnown = false
		return node{}, err
	}
	r.seen[id] = true
	return n, nil
}

// sweep looks through the pages that the walk did not reach, and reports
// whether it took any record. Of several copies, the newest wins. With commit
// above 0, it takes only the records with that stamp, and they outrank the walk's.
func (r *rescue) sweep(commit uint64, wanted func(pageID) bool) bool {
	stamps := map[string]uint64{}
	for id := pageID(metaPages); r.file.offset(id) < int64(len(r.data)); id++ {
		if r.seen[id] || !wanted(id) {
			continue
		}
		for found := range r.file.soundRecords(r.data[r.file.offset(id):]) {
			value, stamp := unseal(found.Value)
			best, swept := stamps[string(found.Key)]
			admitted := stamp == commit
			if commit == 0 {
				admitted = swept || !r.Records.Has(found.Key) // the walk's records stand
			}
			if admitted && stamp > best {
				stamps[string(found.Key)] = stamp
				r.Records.Add(Record{found.Key, value})
			}
		}
	}
	return len(stamps) > 0
}
