package repl

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// maxLine is the length of the longest line of input, in bytes.
const maxLine = 1_000_000

// line is a line of input, or the reason why it was dropped.
type line struct {
	text string
	err  error
}

// lineReader reads lines of bounded length, in UTF-8 or, after a byte order mark,
// UTF-16. A line ends in LF, CR or both.
type lineReader struct {
	raw, text *bufio.Reader
	afterCR   bool // so an LF that comes next ends no line
}

func newLineReader(env cli.Env) *lineReader {
	decoder := unicode.BOMOverride(transform.Nop)
	if env.Typed() {
		decoder = transform.Nop // which does not wait for three bytes
	}
	raw := bufio.NewReaderSize(env.In, maxLine)
	return &lineReader{raw: raw, text: bufio.NewReaderSize(transform.NewReader(raw, decoder), maxLine)}
}

// next waits for a line, and returns it without its end. It never waits for what
// might follow a CR. At the end of the input its error is io.EOF.
func (r *lineReader) next() (line, error) {
	var text []byte
	for ended := false; !ended; {
		if _, err := r.text.Peek(1); errors.Is(err, io.EOF) && len(text) > 0 {
			break
		} else if err != nil {
			return line{}, inputFailure(err)
		}
		piece := r.buffered()
		taken := len(piece)
		if end := bytes.IndexAny(piece, "\r\n"); end >= 0 {
			ended, r.afterCR, taken, piece = true, piece[end] == '\r', end+1, piece[:end]
		}
		if len(text) <= maxLine {
			text = append(text, piece...)
		}
		_, _ = r.text.Discard(taken) // it is buffered
	}
	if len(text) > maxLine {
		return line{err: fault.New(fault.TooLarge, "a line is longer than 1 MB; split it into several commands")}, nil
	}
	return line{text: string(text)}, nil
}

// waiting reports whether next would return a whole line at once.
func (r *lineReader) waiting() bool {
	for !bytes.ContainsAny(r.buffered(), "\r\n") {
		if r.raw.Buffered() == 0 {
			return false
		}
		if _, err := r.text.Peek(r.text.Buffered() + 1); err != nil { // decodes another piece
			return false
		}
	}
	return true
}

// buffered returns the input that has come, less the LF of a CR LF.
func (r *lineReader) buffered() []byte {
	if r.afterCR && r.text.Buffered() > 0 {
		r.afterCR = false
		if next, _ := r.text.Peek(1); next[0] == '\n' {
			_, _ = r.text.Discard(1)
		}
	}
	buffered, _ := r.text.Peek(r.text.Buffered())
	return buffered
}

func inputFailure(err error) error {
	if errors.Is(err, io.EOF) {
		return io.EOF
	}
	return fault.New(fault.IO, "cannot read the input (%v); check where it comes from", fault.Reason(err))
}
