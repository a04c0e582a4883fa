package app

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"os"

	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/boardfile"
	"github.com/minesweeper/minesweeper/internal/format/replayfile"
)

// StandardStream is the name of a file that is standard input or output.
const StandardStream = "-"

// ReadFile parses a file that the user named.
func ReadFile[T any](a App, path string, parse func(io.Reader, string) (T, error)) (none T, err error) {
	if err := a.AllowSlow(); err != nil {
		return none, err
	}
	if path == StandardStream {
		if a.Stdin == nil {
			return none, stdinTaken()
		}
		return parse(a.Stdin, path)
	}
	file, err := os.Open(path)
	if err != nil {
		return none, unreadable(path, err)
	}
	defer func() { _ = file.Close() }()
	return parse(file, path)
}

// ReadBoard reads a board file, or the layout of a replay.
func (a App) ReadBoard(path string) (boardfile.Board, error) { return ReadFile(a, path, readBoard) }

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
	namedOnly := !replayfile.Is(head, StandardStream)
	var seen bytes.Buffer
	replay, err := replayfile.Read(io.TeeReader(buffered, &seen), name)
	if err != nil && namedOnly { // a board may have been saved under a replay's name
		if b, err := boardfile.ReadBoard(&seen, name); err == nil {
			return b, nil
		}
	}
	return boardfile.Board{Layout: replay.Layout, Start: replay.SafeStart}, err
}

func unreadable(path string, err error) error {
	return fault.New(fault.BadFile, "cannot read %q (%v); check the path", path, fault.Reason(err))
}

// Unwritable words a failure to write a file. It passes nil on.
func Unwritable(path string, err error) error {
	if err == nil {
		return nil
	}
	return fault.New(fault.IO, "cannot write %q (%v); check the path and the free space", path, fault.Reason(err))
}

func stdinTaken() error {
	return fault.New(fault.Usage, "standard input holds the commands here; name a file in place of -")
}
