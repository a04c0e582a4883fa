package kv

import (
	"io"
	"os"
)

// unfilled heads a file until Fill has written the rest of it.
const unfilled = "minesweeper: no records yet\n"

// isBlank reports whether a file is empty, or was when a Fill was cut off.
func isBlank(source io.ReaderAt, size int64) bool {
	var head [len(unfilled)]byte
	n, _ := source.ReadAt(head[:], 0)
	return size == 0 || string(head[:n]) == unfilled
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
