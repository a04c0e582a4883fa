package kv

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	bolt "go.etcd.io/bbolt"
)

// Create makes a data file that holds these records. It builds the file under
// another name and then puts it in place, so that no process ever sees a part of
// it. The error is fs.ErrExist if path exists by then.
func Create(path string, records *Memory) error {
	folder, draftPrefix := filepath.Dir(path), "."+filepath.Base(path)+".draft-"
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(folder, draftPrefix)
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	if err := build(draft, records); err != nil {
		return err
	}

	if err := publish(draft.Name(), path); err != nil {
		if _, missing := os.Lstat(path); missing == nil {
			return fs.ErrExist // the winner may have removed our draft
		}
		return err
	}
	removeDrafts(folder, draftPrefix)
	return nil
}

// build writes records into an empty file, and closes it.
func build(file *os.File, records *Memory) error {
	db, err := bolt.Open(file.Name(), 0, boltOptions(file, true))
	if err != nil {
		return err
	}
	db.NoSync = true
	err = db.Update(func(tx *bolt.Tx) error {
		bucket, err := tx.CreateBucket([]byte(bucketName))
		if err != nil {
			return err
		}
		bucket.FillPercent = fillPercent
		for r := range records.All {
			if err := bucket.Put(r.Key, seal(r.Key, r.Value, uint64(tx.ID()))); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		// After a second commit, either meta page leads to the records.
		err = db.Update(func(*bolt.Tx) error { return nil })
	}
	return errors.Join(err, db.Sync(), db.Close())
}

// removeDrafts clears away the drafts of processes that were killed, or that
// have lost the race to create the file.
func removeDrafts(folder, prefix string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), prefix) {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}

// unfilled heads a file until Fill has written the rest of it.
const unfilled = "minesweeper: no records yet\n"

// isBlank reports whether a file is empty, or was when a Fill was cut off. A power
// cut can leave zeros in place of the first write; more than a page of them is something else.
func isBlank(source io.ReaderAt, size int64) bool {
	head := make([]byte, min(size, newPageSize))
	n, _ := source.ReadAt(head, 0)
	return bytes.HasPrefix(head, []byte(unfilled)) || int64(n) == size && len(bytes.Trim(head, "\x00")) == 0
}

// Fill is Create for a file that exists and is blank; it leaves any other alone.
// It writes in place, so the file keeps its owner, its mode and its links.
func Fill(path string, records *Memory, wait Wait) error {
	file, err := openLocked(path, true, wait)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return &OpenError{err}
	}
	if !isBlank(file, info.Size()) {
		return nil
	}
	image, err := imageOf(records)
	if err == nil {
		err = writeFirstPageLast(file, image)
	}
	if err != nil {
		_ = file.Truncate(0)
		return &WriteError{Err: err}
	}
	return nil
}

// imageOf returns the contents of a file that holds these records.
func imageOf(records *Memory) ([]byte, error) {
	draft, err := os.CreateTemp("", "minesweeper-draft-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	if err := build(draft, records); err != nil {
		return nil, err
	}
	return os.ReadFile(draft.Name())
}

func writeFirstPageLast(file *os.File, image []byte) error {
	for _, part := range [...]struct {
		data []byte
		at   int64
	}{{[]byte(unfilled), 0}, {image[newPageSize:], newPageSize}, {image[:newPageSize], 0}} {
		_, err := file.WriteAt(part.data, part.at)
		if err == nil {
			err = file.Sync()
		}
		if err != nil {
			return err
		}
	}
	return nil
}
