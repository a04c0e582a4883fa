package kv

import (
	"bytes"
	"io"
	"iter"
	"os"
)

// maxRecordSize bounds a record, so that a sweep does not checksum rubbish.
const maxRecordSize = 16 << 10

// soundRecords yields each sealed record in the page at the head of data,
// whatever state the page's header and its other entries are in.
func (f *pageFile) soundRecords(data []byte) iter.Seq[Record] {
	return func(yield func(Record) bool) {
		pages := [][]byte{data}
		if e, _, ok := elementAt(data, 0, true); ok && string(e.Key) == bucketName && len(e.Value) > bucketHeaderSize {
			pages = append(pages, e.Value[bucketHeaderSize:]) // the inlinePage
		}
		for _, page := range pages {
			for i := range f.pageSize / elementSize {
				e, _, ok := elementAt(page, i, true)
				if ok && len(e.Key)+len(e.Value) <= maxRecordSize && sound(e.Key, e.Value) && !yield(e.Record) {
					return
				}
			}
		}
	}
}

// isForeign tells another program's file from one of ours that cannot be read.
func isForeign(source io.ReaderAt, size int64) bool {
	file := pageFile{source: source}
	m, err := file.readNewestMeta(size)
	head := file.head(size)
	if file.holdsRecords(head) {
		return false
	}

	// With no record of ours in sight, only a file that is cut short can still be ours.
	if m != (meta{}) {
		return err == nil
	}
	opening := make([]byte, pageHeaderSize, pageHeaderSize+4)
	native.PutUint16(opening[8:], metaPage)
	opening = native.AppendUint32(opening, boltMagic)
	return !bytes.HasPrefix(opening, head[:min(len(head), len(opening))])
}

// head returns as many of the first pages as it takes to know a file of ours.
func (f *pageFile) head(size int64) []byte {
	const sampledPages = 256
	head := make([]byte, min(size, f.offset(sampledPages)))
	n, _ := f.source.ReadAt(head, 0)
	return head[:n]
}

func (f *pageFile) holdsRecords(pages []byte) bool {
	for at := 0; at < len(pages); at += f.pageSize {
		for range f.soundRecords(pages[at:]) {
			return true
		}
	}
	return false
}

// IsBolt reports whether path is a bbolt file, ours or not, or what is left of one
// of ours.
func IsBolt(path string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	pages := pageFile{source: file}
	return pages.findPageSize() || info.Size()%newPageSize == 0 && pages.holdsRecords(pages.head(info.Size()))
}
