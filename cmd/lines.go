package cmd

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/utf"
)

// maxLine is the length of the longest line of input, in bytes.
const maxLine = 1_000_000

// line is a line of input, or the reason why it was dropped.
type line struct {
	text string
	err  error
}

// lineReader reads lines of bounded length, in UTF-8 or, after a byte order
// mark, UTF-16.
type lineReader struct {
	in      *bufio.Reader
	started bool
}

func newLineReader(in io.Reader) *lineReader {
	return &lineReader{in: bufio.NewReaderSize(in, maxLine+len("\r\n"))}
}

// next waits for a line. At the end of the input its error is io.EOF.
func (r *lineReader) next() (line, error) {
	if !r.started {
		r.started = true
		// The decoder reads in small pieces, so it is used only where a mark may be.
		if first, err := r.in.Peek(1); err == nil && utf.MayBeMark(first[0]) {
			r.in = newLineReader(utf.NewReader(r.in)).in
		} else if err != nil {
			return line{}, inputFailure(err)
		}
	}
	text, err := r.in.ReadSlice('\n')
	tooLong := len(bytes.TrimRight(text, "\r\n")) > maxLine
	for errors.Is(err, bufio.ErrBufferFull) {
		tooLong = true
		_, err = r.in.ReadSlice('\n')
	}
	switch {
	case err != nil && (!errors.Is(err, io.EOF) || len(text) == 0):
		return line{}, inputFailure(err)
	case tooLong:
		return line{err: fault.New(fault.TooLarge, "a line is longer than 1 MB; split it into several commands")}, nil
	}
	return line{text: string(text)}, nil
}

// waiting reports whether next would return a whole line at once.
func (r *lineReader) waiting() bool {
	buffered, _ := r.in.Peek(r.in.Buffered())
	return bytes.IndexByte(buffered, '\n') >= 0
}

func inputFailure(err error) error {
	if errors.Is(err, io.EOF) {
		return io.EOF
	}
	return fault.New(fault.IO, "cannot read the input (%v); check where it comes from", fault.Reason(err))
}
