package kv

import (
	"bytes"
	"os"
	"slices"
	"sort"
)

// guard vets the pages that bbolt is about to use. Left to itself, bbolt
// answers a flipped bit with a crash, an endless loop, a record that has
// vanished or a stale one. Vetting only the pages on the way to each key keeps
// the cost of a move apart from the size of the file.
type guard struct {
	file    pageFile
	meta    meta
	root    pageID
	free    []pageID
	vetted  map[pageID]*vettedNode
	latest  *vettedNode // the leaf that the last key led to
	scratch []element
}

// vettedNode is what the guard remembers of a sound page.
type vettedNode struct {
	first, last []byte    // its least and greatest keys
	children    []element // none in a leaf
}

// direction is the way that a cursor moves.
type direction int

const (
	forward  direction = 1
	backward direction = -1
)

// step is the child taken at one branch on the way to a leaf.
type step struct {
	branch *vettedNode
	child  int
}

func newGuard(file *os.File, writable bool) (*guard, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, &OpenError{err}
	}
	g := &guard{file: pageFile{source: file}, vetted: map[pageID]*vettedNode{}}
	err = g.vetRoots(info.Size(), writable)
	switch {
	case (err != nil || g.meta.alone) && isBlank(file, info.Size()):
		return nil, ErrBlank
	case err != nil && isForeign(file, info.Size()):
		return nil, ErrForeign
	}
	return g, err
}

func (g *guard) vetRoots(size int64, writable bool) (err error) {
	g.meta, err = g.file.readNewestMeta(size)
	if err != nil {
		return err
	}
	g.file.count = g.meta.count
	g.free, err = g.file.readFreelist(g.meta.freelist, g.meta.count)
	if err != nil {
		return err
	}
	if err := checkInUse(g.free, g.meta.root, 1); err != nil {
		return err
	}
	g.root, err = g.file.readBucketRoot(g.meta.root)
	if err != nil {
		return err
	}
	if writable && g.meta.freelist == noFreelist {
		// bbolt will walk the whole tree to find the free pages.
		return g.vetTree(element{child: g.root}, 0)
	}
	// Another program's bucket could have our name, but not our checksums.
	return g.vet([]byte{FirstKey}, forward)
}

// vetTree checks every page under e.
func (g *guard) vetTree(e element, depth int) error {
	if depth > maxDepth {
		return badPage(e.child)
	}
	n, err := g.load(e.child, e.Key)
	for i := 0; err == nil && i < len(n.children); i++ {
		err = g.vetTree(n.children[i], depth+1)
	}
	return err
}

// checkInUse fails if any of the pages from id on is listed as free.
func checkInUse(free []pageID, id pageID, pages int) error {
	if i, _ := slices.BinarySearch(free, id); i < len(free) && free[i] < id+pageID(pages) {
		return Flaw{Kind: PageInUse, Page: uint64(free[i])}
	}
	return nil
}

// vet checks the pages that lead to key. If key is at the edge of its leaf, it
// also checks the next leaf in that direction: a cursor steps there, and a
// damaged branch could hide the key there.
func (g *guard) vet(key []byte, dir direction) error {
	if g.latest != nil && bytes.Compare(g.latest.first, key) < 0 && bytes.Compare(key, g.latest.last) < 0 {
		return nil
	}
	steps, err := g.descend(key)
	if err != nil {
		return err
	}
	if dir == forward && bytes.Compare(key, g.latest.last) < 0 || dir == backward && bytes.Compare(key, g.latest.first) > 0 {
		return nil
	}
	for _, t := range slices.Backward(steps) {
		if beside := t.child + int(dir); beside >= 0 && beside < len(t.branch.children) {
			return g.vetEdge(t.branch.children[beside], dir)
		}
	}
	return nil
}

// vetWithSiblings checks the pages that lead to key, and those beside them,
// which bbolt may merge after a delete.
func (g *guard) vetWithSiblings(key []byte) error {
	if err := g.vet(key, forward); err != nil {
		return err
	}
	steps, err := g.descend(key)
	if err != nil {
		return err
	}
	for _, t := range steps {
		for _, e := range t.branch.children[max(t.child-1, 0):min(t.child+2, len(t.branch.children))] {
			if _, err := g.load(e.child, e.Key); err != nil {
				return err
			}
		}
	}
	return nil
}

// vetFreePages checks that the pages which a commit will overwrite, the lowest
// free ones, are out of the tree: the way to a page's first key passes through
// that page if it is still in use.
func (g *guard) vetFreePages(writes int) error {
	const pagesPerCommit = 8
	for _, id := range g.free[:min(len(g.free), pagesPerCommit+writes)] {
		if key := g.firstKeyOn(id); key != nil {
			if _, err := g.descend(key); err != nil {
				return err
			}
		}
	}
	return nil
}

// firstKeyOn returns the first key of the node that a page is, or once was, a
// part of; nil if there is none. An overflow page has its header further back.
func (g *guard) firstKeyOn(id pageID) []byte {
	const mostOverflow = 8
	for head := id; head >= metaPages && id-head <= mostOverflow; head-- {
		page, err := g.file.read(head)
		if err != nil {
			continue
		}
		kind := native.Uint16(page[8:])
		e, _, ok := elementAt(page, 0, kind == leafPage)
		if !ok || kind != leafPage && kind != branchPage || head+pageID(len(page)/g.file.pageSize) <= id {
			return nil
		}
		return bytes.Clone(e.Key)
	}
	return nil
}

// descend vets the way to key's leaf, and leaves that leaf in g.latest.
func (g *guard) descend(key []byte) ([]step, error) {
	steps := make([]step, 0, 4)
	n, err := g.load(g.root, nil)
	for err == nil && n.children != nil {
		if len(steps) == maxDepth {
			return nil, badPage(g.root)
		}
		above := sort.Search(len(n.children), func(i int) bool { return bytes.Compare(n.children[i].Key, key) > 0 })
		child := max(above-1, 0)
		steps = append(steps, step{n, child})
		n, err = g.load(n.children[child].child, n.children[child].Key)
	}
	g.latest = n
	return steps, err
}

// vetEdge checks the way to the leaf that a cursor meets first under e.
func (g *guard) vetEdge(e element, dir direction) error {
	for range maxDepth {
		n, err := g.load(e.child, e.Key)
		if err != nil || n.children == nil {
			return err
		}
		e = n.children[0]
		if dir == backward {
			e = n.children[len(n.children)-1]
		}
	}
	return badPage(e.child)
}

// load vets one page, which must begin with the key that its parent gives it.
func (g *guard) load(id pageID, first []byte) (*vettedNode, error) {
	n := g.vetted[id]
	if n == nil {
		var err error
		n, err = g.read(id)
		if err != nil {
			return nil, err
		}
		g.vetted[id] = n
	}
	if first != nil && !bytes.Equal(first, n.first) {
		return nil, badPage(id)
	}
	return n, nil
}

func (g *guard) read(id pageID) (*vettedNode, error) {
	page, err := g.file.read(id)
	if err != nil {
		return nil, err
	}
	n, err := g.file.parseNode(id, page, g.scratch)
	if err != nil {
		return nil, err
	}
	if err := checkInUse(g.free, id, n.pages); err != nil {
		return nil, err
	}
	first, last := n.elements[0].Key, n.elements[len(n.elements)-1].Key
	if !n.leaf {
		// The branch keeps the memory that it was read into.
		g.file.buffer, g.scratch = nil, nil
		return &vettedNode{first, last, n.elements}, nil
	}
	g.scratch = n.elements
	for _, e := range n.elements {
		if e.flags != 0 || !sound(e.Key, e.Value) {
			return nil, badRecord(id)
		}
	}
	return &vettedNode{first: bytes.Clone(first), last: bytes.Clone(last)}, nil
}
