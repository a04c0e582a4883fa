package kv

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
)

// Some race to create the file, while others open it as soon as it is there.
func TestARaceToCreateLeavesOnlyTheFile(t *testing.T) {
	const creators = 3
	for round := range 8 {
		folder := t.TempDir()
		path := filepath.Join(folder, "games.db")
		var racers sync.WaitGroup
		var won, finished atomic.Int32
		for range creators {
			racers.Go(func() {
				defer finished.Add(1)
				if err := Create(path, bounded()); err == nil {
					won.Add(1)
				} else if !errors.Is(err, fs.ErrExist) {
					t.Errorf("round %d, creating: %v", round, err)
				}
			})
			racers.Go(func() {
				for finished.Load() < creators {
					if err := update(path, func(*File) error { return nil }); err != nil && !errors.Is(err, ErrNoFile) {
						t.Errorf("round %d, opening: %v", round, err)
					}
				}
			})
		}
		racers.Wait()
		if left, err := os.ReadDir(folder); err != nil || len(left) != 1 || won.Load() != 1 {
			t.Fatalf("round %d: %d won, and left %v, %v", round, won.Load(), left, err)
		}
	}
}

func TestAFewZeroBytesAreABlankFile(t *testing.T) {
	for _, c := range []struct {
		content []byte
		want    error
	}{
		{make([]byte, 1), ErrBlank},
		{make([]byte, len(unfilled)), ErrBlank},
		{make([]byte, newPageSize), ErrBlank},
		{make([]byte, newPageSize+1), ErrForeign},
		{append(make([]byte, 99), 1), ErrForeign},
	} {
		path := filepath.Join(t.TempDir(), "games.db")
		if err := os.WriteFile(path, c.content, 0o600); err != nil {
			t.Fatal(err)
		}
		open := func() error { return update(path, func(*File) error { return nil }) }
		if err := open(); !errors.Is(err, c.want) {
			t.Errorf("%d bytes: got %v, want %v", len(c.content), err, c.want)
		}
		if err := Fill(path, bounded(), Wait{Timeout: LockTimeout}); err != nil {
			t.Fatal(err)
		}
		after, _ := os.ReadFile(path)
		if blank := errors.Is(c.want, ErrBlank); blank != (open() == nil) || blank == bytes.Equal(after, c.content) {
			t.Errorf("%d bytes became %d, and opening gives %v", len(c.content), len(after), open())
		}
	}
}
