// Package lines reads commands that come a line at a time, and splits them into
// words as a shell does.
package lines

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

// Line is a line of input, or the reason why it was dropped.
type Line struct {
	Text string
	Err  error
}

// Reader reads lines of bounded length, in UTF-8 or, after a byte order
// mark, UTF-16.
type Reader struct {
	in      *bufio.Reader
	started bool
}

// NewReader returns a Reader of in.
func NewReader(in io.Reader) *Reader {
	return &Reader{in: bufio.NewReaderSize(in, maxLine+len("\r\n"))}
}

// Next waits for a line. At the end of the input its error is io.EOF.
func (r *Reader) Next() (Line, error) {
	if !r.started {
		r.started = true
		// The decoder reads in small pieces, so it is used only where a mark may be.
		if first, err := r.in.Peek(1); err == nil && utf.MayBeMark(first[0]) {
			r.in = NewReader(utf.NewReader(r.in)).in
		} else if err != nil {
			return Line{}, inputFailure(err)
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
		return Line{}, inputFailure(err)
	case tooLong:
		return Line{Err: fault.New(fault.TooLarge, "a line is longer than 1 MB; split it into several commands")}, nil
	}
	return Line{Text: string(text)}, nil
}

// Waiting reports whether Next would return a whole line at once.
func (r *Reader) Waiting() bool {
	buffered, _ := r.in.Peek(r.in.Buffered())
	return bytes.IndexByte(buffered, '\n') >= 0
}

func inputFailure(err error) error {
	if errors.Is(err, io.EOF) {
		return io.EOF
	}
	return fault.New(fault.IO, "cannot read the input (%v); check where it comes from", fault.Reason(err))
}
