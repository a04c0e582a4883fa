package cmd

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/boardfile"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/replayfile"
)

// standardStream, as a file's name, is standard input or output.
const standardStream = "-"

// readInput parses the file that the user named. That can be slow, so it is never
// done while a batch holds the data file.
func readInput[T any](in *invocation, path string, parse func(io.Reader, string) (T, error)) (none T, err error) {
	if store := in.seat.store; store != nil && store.Grouped() {
		return none, app.ErrSlow
	}
	if path == standardStream {
		if in.stdin == nil {
			return none, fault.New(fault.Usage, "standard input holds the commands here; name a file in place of -")
		}
		return parse(in.stdin, path)
	}
	file, err := os.Open(path)
	if err != nil {
		return none, unreadable(path, err)
	}
	defer func() { _ = file.Close() }()
	return parse(file, path)
}

// ending is a path's extension, in lower case and without its dot.
func ending(path string) string { return strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")) }

// checkOutput refuses a file that cannot be written, while nothing has changed.
func checkOutput(in *invocation, path string) error {
	if path == standardStream {
		return nil
	}
	info, err := os.Stat(path)
	switch data, _ := os.Stat(in.settings.DB); {
	case err == nil && data != nil && os.SameFile(info, data):
		return fault.New(fault.Usage, "%q is the data file; name another file with -o", path)
	case err == nil && info.IsDir():
		return fault.New(fault.IO, "%q is a folder; name a file in it with -o", path)
	case err == nil && !info.Mode().IsRegular():
		return nil
	}
	draft, _, err := createDraft(path)
	if err != nil {
		return unwritable(path, err)
	}
	return unwritable(path, errors.Join(draft.Close(), os.Remove(draft.Name())))
}

// writeOutput writes a file whole, or leaves what was there.
func writeOutput(in *invocation, path string, write func(io.Writer) error) error {
	var content bytes.Buffer
	if err := write(&content); err != nil {
		return err
	}
	if path == standardStream {
		if !in.options.quiet {
			_, _ = content.WriteTo(in.out) // a failure shows when the buffer is flushed
		}
		return nil
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		// A device or a pipe cannot be replaced.
		return unwritable(path, os.WriteFile(path, content.Bytes(), 0))
	}
	return unwritable(path, replaceFile(path, content.Bytes()))
}

func replaceFile(path string, content []byte) error {
	draft, target, err := createDraft(path)
	if err != nil {
		return err
	}
	if _, err = draft.Write(content); err == nil {
		err = draft.Sync()
	}
	if closing := draft.Close(); err == nil {
		err = closing
	}
	if err == nil {
		err = os.Rename(draft.Name(), target)
	}
	if err != nil {
		_ = os.Remove(draft.Name())
	}
	return err
}

// createDraft makes a file that can take the place of target, which is path
// with its links followed, and keeps that file's permissions.
func createDraft(path string) (draft *os.File, target string, err error) {
	mode := fs.FileMode(0o666)
	if target, err = filepath.EvalSymlinks(path); err != nil {
		target = path
	} else if info, err := os.Stat(target); err == nil {
		mode = info.Mode().Perm()
	}
	name := filepath.Join(filepath.Dir(target), ".minesweeper-"+rand.Text())
	draft, err = os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	return draft, target, err
}

func unwritable(path string, err error) error {
	if err == nil {
		return nil
	}
	return fault.New(fault.IO, "cannot write %q (%v); check the path and the free space", path, fault.Reason(err))
}

// readBoard reads a board file, or the layout of a replay.
func readBoard(r io.Reader, name string) (boardfile.Board, error) {
	// Some replays are known without a name only if all of them is seen.
	const longReplay = 1 << 20
	buffered := bufio.NewReaderSize(r, longReplay)
	head, err := buffered.Peek(longReplay)
	if err != nil && !errors.Is(err, io.EOF) {
		return boardfile.Board{}, unreadable(name, err)
	}
	if !replayfile.Is(head, name) {
		return boardfile.ReadBoard(buffered, name)
	}
	replay, err := replayfile.Read(buffered, name)
	return boardfile.Board{Layout: replay.Layout, Start: replay.SafeStart}, err
}

func unreadable(path string, err error) error {
	return fault.New(fault.BadFile, "cannot read %q (%v); check the path", path, fault.Reason(err))
}
