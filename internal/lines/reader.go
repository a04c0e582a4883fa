// Package lines reads commands that come a line at a time, and splits them into
// words as a shell does.
package lines

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/minesweeper/minesweeper/internal/fault"
)

// maxLine is the length of the longest line of input, in bytes.
const maxLine = 1_000_000

// Line is a line of input, or the reason why it was dropped.
type Line struct {
	Text string
	Err  error
}

// Reader reads lines of bounded length, in UTF-8 or, after a byte order mark,
// UTF-16. A line ends in LF, CR or both.
type Reader struct {
	in      *bufio.Reader
	afterCR bool // so an LF that comes next ends no line
}

// NewReader returns a Reader of in.
func NewReader(in io.Reader) *Reader {
	return &Reader{in: bufio.NewReaderSize(transform.NewReader(in, unicode.BOMOverride(transform.Nop)), maxLine)}
}

// Next waits for a line, and returns it without its end. It never waits for what
// might follow a CR. At the end of the input its error is io.EOF.
func (r *Reader) Next() (Line, error) {
	var text []byte
	for ended := false; !ended; {
		if _, err := r.in.Peek(1); errors.Is(err, io.EOF) && len(text) > 0 {
			break
		} else if err != nil {
			return Line{}, inputFailure(err)
		}
		piece := r.buffered()
		taken := len(piece)
		if end := bytes.IndexAny(piece, "\r\n"); end >= 0 {
			ended, r.afterCR, taken, piece = true, piece[end] == '\r', end+1, piece[:end]
		}
		if len(text) <= maxLine {
			text = append(text, piece...)
		}
		_, _ = r.in.Discard(taken) // it is buffered
	}
	if len(text) > maxLine {
		return Line{Err: fault.New(fault.TooLarge, "a line is longer than 1 MB; split it into several commands")}, nil
	}
	return Line{Text: string(text)}, nil
}

// Waiting reports whether Next would return a whole line at once.
func (r *Reader) Waiting() bool { return bytes.ContainsAny(r.buffered(), "\r\n") }

// buffered returns the input that has come, less the LF of a CR LF.
func (r *Reader) buffered() []byte {
	if r.afterCR && r.in.Buffered() > 0 {
		r.afterCR = false
		if next, _ := r.in.Peek(1); next[0] == '\n' {
			_, _ = r.in.Discard(1)
		}
	}
	buffered, _ := r.in.Peek(r.in.Buffered())
	return buffered
}

func inputFailure(err error) error {
	if errors.Is(err, io.EOF) {
		return io.EOF
	}
	return fault.New(fault.IO, "cannot read the input (%v); check where it comes from", fault.Reason(err))
}
