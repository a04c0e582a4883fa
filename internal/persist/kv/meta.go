package kv

import "hash/fnv"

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
	if f.pageSize = newPageSize; ok {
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
		if found++; found == 1 || m.stamp > newest.stamp {
			newest = m
		}
	}
	if found == 0 {
		return meta{}, badPage(0)
	}
	if newest.alone = found == 1; newest.count > pageID(size/int64(f.pageSize)) {
		return newest, Flaw{Kind: CutShort}
	}
	return newest, nil
}
