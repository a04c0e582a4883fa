package kv

import (
	"bytes"
	"encoding/binary"
	"hash/fnv"
	"io"
	"math"
	"slices"
)

// The layout of bbolt's pages, in version 2 of its format.
const (
	pageHeaderSize = 16 // id (8 bytes), type (2), count (2), overflow (4)
	elementSize    = 16
	metaPages      = 2

	branchPage   = 0x01
	leafPage     = 0x02
	metaPage     = 0x04
	freelistPage = 0x10

	bucketElement    = 0x01
	bucketHeaderSize = 16
	// inlinePage stands for the one page of a bucket that is under a quarter of a
	// page in size: bbolt keeps that inside the page that lists the buckets.
	inlinePage = 0
	// noFreelist, as a page, says that the last commit left the list out.
	noFreelist = math.MaxUint64
	// longFreelist, as a count, says that the true count comes first.
	longFreelist = 0xFFFF
	// maxDepth is far more levels than a real tree has; a loop passes it.
	maxDepth = 24
)

// bbolt writes its pages in the machine's own byte order.
var native = binary.NativeEndian

type pageID uint64

// pageFile reads a bbolt file's pages and believes nothing in them.
type pageFile struct {
	source   io.ReaderAt
	pageSize int
	count    pageID // how many pages there are to read
	buffer   []byte
	inline   []byte // the inlinePage, if there is one
}

func badPage(id pageID) error   { return Flaw{Kind: BadPage, Page: uint64(id)} }
func badRecord(id pageID) error { return Flaw{Kind: BadRecord, Page: uint64(id)} }

func (f *pageFile) offset(id pageID) int64 { return int64(id) * int64(f.pageSize) }

// read returns a page with its overflow pages. It is valid until the next read.
func (f *pageFile) read(id pageID) ([]byte, error) {
	if id == inlinePage && f.inline != nil {
		return f.inline, nil
	}
	if id < metaPages || id >= f.count {
		return nil, Flaw{Kind: MissingPage, Page: uint64(id)}
	}
	f.buffer = slices.Grow(f.buffer[:0], f.pageSize)[:f.pageSize]
	if _, err := f.source.ReadAt(f.buffer, f.offset(id)); err != nil {
		return nil, err
	}
	overflow := pageID(native.Uint32(f.buffer[12:]))
	if pageID(native.Uint64(f.buffer)) != id || overflow >= f.count-id {
		return nil, badPage(id)
	}
	if overflow > 0 {
		f.buffer = append(f.buffer, make([]byte, f.offset(overflow))...)
		if _, err := f.source.ReadAt(f.buffer[f.pageSize:], f.offset(id+1)); err != nil {
			return nil, err
		}
	}
	return f.buffer, nil
}

// readFreelist returns the free pages, rising; all must be below end.
func (f *pageFile) readFreelist(id, end pageID) ([]pageID, error) {
	if id == noFreelist {
		return nil, nil
	}
	page, err := f.read(id)
	if err != nil {
		return nil, err
	}
	count, ids := uint64(native.Uint16(page[10:])), page[pageHeaderSize:]
	if count == longFreelist {
		count, ids = native.Uint64(ids), ids[8:]
	}
	// bbolt may set aside a page more than the list needs, and sizes the list
	// before it takes the list's own pages out of it.
	room, slack := uint64(len(ids))/8, uint64(2*f.pageSize/8+len(page)/f.pageSize)
	if native.Uint16(page[8:]) != freelistPage || count > room || room-count > slack {
		return nil, badPage(id)
	}
	free, previous := make([]pageID, count), pageID(metaPages-1)
	for i := range free {
		free[i] = pageID(native.Uint64(ids[8*i:]))
		inList := free[i] >= id && free[i] < id+pageID(len(page)/f.pageSize)
		if free[i] <= previous || free[i] >= end || inList {
			return nil, badPage(id)
		}
		previous = free[i]
	}
	return free, nil
}

// element is one entry of a branch page or a leaf page.
type element struct {
	Record
	child pageID // in a branch
	flags uint32 // in a leaf
}

// elementAt decodes entry i, and says where in the page its bytes begin.
func elementAt(page []byte, i int, leaf bool) (e element, start uint64, ok bool) {
	at := pageHeaderSize + i*elementSize
	if at+elementSize > len(page) {
		return element{}, 0, false
	}
	fields, valueSize := page[at:], uint64(0)
	if leaf {
		e.flags, valueSize, fields = native.Uint32(fields), uint64(native.Uint32(fields[12:])), fields[4:]
	} else {
		e.child = pageID(native.Uint64(fields[8:]))
	}
	start = uint64(at) + uint64(native.Uint32(fields))
	middle := start + uint64(native.Uint32(fields[4:]))
	if middle == start || middle+valueSize > uint64(len(page)) {
		return element{}, 0, false
	}
	e.Key, e.Value = page[start:middle:middle], page[middle:middle+valueSize]
	return e, start, true
}

// node is a page of the tree.
type node struct {
	leaf     bool
	pages    int // with its overflow
	elements []element
}

// parseNode accepts a page only if it is laid out exactly as bbolt lays one
// out: entries end to end, keys rising, and no page to spare.
func (f *pageFile) parseNode(id pageID, page []byte, elements []element) (node, error) {
	kind, count := native.Uint16(page[8:]), int(native.Uint16(page[10:]))
	if kind != leafPage && kind != branchPage || count == 0 {
		return node{}, badPage(id)
	}
	n := node{leaf: kind == leafPage, pages: len(page) / f.pageSize, elements: elements[:0]}
	var previous []byte
	next := uint64(pageHeaderSize + count*elementSize)
	for i := range count {
		e, start, ok := elementAt(page, i, n.leaf)
		if !ok || start != next || bytes.Compare(previous, e.Key) >= 0 {
			return node{}, badPage(id)
		}
		n.elements = append(n.elements, e)
		previous, next = e.Key, next+uint64(len(e.Key)+len(e.Value))
	}
	if int(next) <= len(page)-f.pageSize {
		return node{}, badPage(id)
	}
	return n, nil
}

// readBucketRoot returns the top page of our bucket, from the page that lists
// the file's buckets.
func (f *pageFile) readBucketRoot(id pageID) (pageID, error) {
	page, err := f.read(id)
	if err != nil {
		return 0, err
	}
	buckets, err := f.parseNode(id, page, nil)
	if err != nil {
		return 0, err
	}
	for _, e := range buckets.elements {
		if e.flags != bucketElement || string(e.Key) != bucketName || len(e.Value) < bucketHeaderSize {
			continue
		}
		switch root, rest := pageID(native.Uint64(e.Value)), e.Value[bucketHeaderSize:]; {
		case root != inlinePage && len(rest) == 0:
			return root, nil
		case root == inlinePage && len(rest) >= pageHeaderSize && native.Uint16(rest[8:]) == leafPage:
			f.inline = bytes.Clone(rest)
			return root, nil
		}
	}
	return 0, badPage(id)
}

const (
	boltMagic   = 0xED0CDAED
	boltVersion = 2
	metaSize    = 64

	// newPageSize is that of the files that we create. bbolt's own tools use the
	// machine's, and it looks for any between the other two.
	newPageSize = 4 << 10
	minPageSize = 1 << 10
	maxPageSize = 16 << 20
)

// meta is the root of one committed state of the file.
type meta struct {
	root, freelist, count pageID
	stamp                 uint64
	pageSize              int
	alone                 bool // the other meta page is corrupt
}

// metaAt reads a meta page. It must accept just what bbolt does, or the guard
// would vet one tree and bbolt read the other.
func (f *pageFile) metaAt(offset int64) (m meta, ok bool) {
	var body [metaSize]byte
	n, _ := f.source.ReadAt(body[:], offset+pageHeaderSize)
	sum := fnv.New64a()
	_, _ = sum.Write(body[:56])
	if n < len(body) || native.Uint32(body[:]) != boltMagic || native.Uint32(body[4:]) != boltVersion || native.Uint64(body[56:]) != sum.Sum64() {
		return meta{}, false
	}
	return meta{
		pageSize: int(native.Uint32(body[8:])),
		root:     pageID(native.Uint64(body[16:])),
		freelist: pageID(native.Uint64(body[32:])),
		count:    pageID(native.Uint64(body[40:])),
		stamp:    native.Uint64(body[48:]),
	}, true
}

// findPageSize takes the size from the first meta page, or else from where the
// second one lies. With neither, it assumes ours and returns false.
func (f *pageFile) findPageSize() bool {
	m, ok := f.metaAt(0)
	for size := minPageSize; !ok && size <= maxPageSize; size *= 2 {
		m, ok = f.metaAt(int64(size))
	}
	ok = ok && m.pageSize >= minPageSize && m.pageSize <= maxPageSize
	f.pageSize = newPageSize
	if ok {
		f.pageSize = m.pageSize
	}
	return ok
}

// readNewestMeta returns the newer of the sound meta pages, even with the error
// that the file is cut short.
func (f *pageFile) readNewestMeta(size int64) (meta, error) {
	f.findPageSize()
	var newest meta
	found := 0
	for id := range pageID(metaPages) {
		m, ok := f.metaAt(f.offset(id))
		if !ok {
			continue
		}
		if m.pageSize != f.pageSize {
			return meta{}, badPage(id)
		}
		found++
		if found == 1 || m.stamp > newest.stamp {
			newest = m
		}
	}
	if found == 0 {
		return meta{}, badPage(0)
	}
	newest.alone = found == 1
	if newest.count > pageID(size/int64(f.pageSize)) {
		return newest, Flaw{Kind: CutShort}
	}
	return newest, nil
}
