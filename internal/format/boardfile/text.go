package boardfile

import (
	"bytes"
	"io"
)

const startLabel = "start:"

// WriteText writes a row a line, under "start: ROW,COL" if b has a start.
func WriteText(w io.Writer, b Board) error {
	var out bytes.Buffer
	if !b.Start.IsZero() {
		out.WriteString(startLabel + " " + b.Start.String() + "\n")
	}
	for _, line := range b.Layout.Lines() {
		out.WriteString(line)
		out.WriteByte('\n')
	}
	_, err := out.WriteTo(w)
	return err
}
