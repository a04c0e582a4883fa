package cmd

import (
	"bufio"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/boardfile"
	"github.com/minesweeper/minesweeper/internal/format/replayfile"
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
			return none, stdinTaken()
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

func unwritable(path string, err error) error {
	if err == nil {
		return nil
	}
	return fault.New(fault.IO, "cannot write %q (%v); check the path and the free space", path, fault.Reason(err))
}

func stdinTaken() error {
	return fault.New(fault.Usage, "standard input holds the commands here; name a file in place of -")
}
