package app

import (
	"bytes"
	"io"
)

// Destination takes content in two steps, the first of which shows it to nobody.
type Destination interface {
	Stage(content []byte) error
	Publish() error
	Discard() // what is left after either
}

// Export sends what write makes of one look at a game to a destination. The look
// changes the game only once the content is sure to arrive, as far as that can be
// known beforehand. The Summary is zero if it has not.
func (a App) Export(to Destination, write func(App, io.Writer) error) (Summary, error) {
	defer to.Discard()
	var content bytes.Buffer
	looker, settle := a.deferLook()
	if err := write(looker, &content); err != nil {
		return Summary{}, err
	}
	if err := to.Stage(content.Bytes()); err != nil {
		return Summary{}, err
	}
	g, err := settle()
	if err != nil {
		return Summary{}, err
	}
	return g, to.Publish()
}
