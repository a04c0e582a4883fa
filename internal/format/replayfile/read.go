// Package replayfile reads the replays of other programs, and writes two of
// their formats. A replay holds mouse events; package mouse, which the full screen
// shares, turns them into moves.
//
// Each format's reader lays the board in a playback, and feeds it the events.
package replayfile

import (
	"bytes"
	"io"
	"path/filepath"
	"strings"

	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// The limits of one file.
const (
	MaxBytes = 32 << 20
	MaxMoves = 1_000_000
)

// HeadBytes is how much of a file Is needs to see.
const HeadBytes = 4096

// Replay is a game from a file. At least one cell is opened in it; if it was
// left unfinished, it is resigned. SafeStart is the first cell opened, unless
// that was a mine.
type Replay struct {
	engine.Recording
	// ElapsedMS and Clicks can exceed those of the moves: a file also has clicks
	// off the board, and, if unfinished, time after the last move.
	ElapsedMS int64
	Clicks    engine.Clicks
	Flagless  bool   // no flag was placed
	NoGuess   bool   // the file says that it was played in a no-guess mode
	StartedMS int64  // Unix milliseconds; 0 if the file has no date
	Player    string // safe to print; it may be empty
}

// format is a kind of file. Its reader's error is a fault that does not name the file.
type format struct {
	name string
	read func(data []byte, p *playback) error
}

// Is reports whether a file is meant to be a replay, sound or not. data is the
// whole file, or its first HeadBytes; then AVF and EVF need their extensions.
func Is(data []byte, name string) bool {
	_, known := identify(data, name)
	return known || isSet(data, name)
}

// identify trusts a signature before the name, and the name before a guess.
func identify(data []byte, name string) (f format, known bool) {
	avf, evf, mvf := format{"AVF", readAVF}, format{"EVF", readEVF}, format{"MVF", readMVF}
	rmv, rawvf := format{"RMV", readRMV}, format{"RAWVF", readRAWVF}
	switch {
	case bytes.HasPrefix(data, []byte(rmvSignature)):
		return rmv, true
	case hasRAWVFHeader(data):
		return rawvf, true
	}
	extension := strings.TrimPrefix(filepath.Ext(name), ".")
	for _, f := range [...]format{avf, evf, mvf, rmv, rawvf} {
		if strings.EqualFold(extension, f.name) {
			return f, true
		}
	}
	// Standard input has no name. These formats have no signature, but nothing
	// else passes all of their checks.
	for _, f := range [...]format{avf, evf, mvf} {
		if f.read(data, new(playback)) == nil {
			return f, true
		}
	}
	return format{}, false
}

// Read is Parse for a stream.
func Read(r io.Reader, name string) (Replay, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return Replay{}, Unreadable(name, err)
	}
	return Parse(data, name)
}

// Unreadable is the fault for a file that the system would not read.
func Unreadable(name string, err error) error {
	return refuse(name, fault.New(fault.BadFile, "cannot read it (%v); check the path", fault.Reason(err)))
}

// Parse reads a file of one game in any of the formats, and keeps no part of data.
// The name, which is "-" for standard input, is for messages and its extension.
func Parse(data []byte, name string) (replay Replay, err error) {
	games := 0
	for replay, err = range Games(data, name) {
		games++
		if games > 1 {
			return Replay{}, refuse(name, fault.New(fault.BadFile, "this is a set of several games; import it, and then name one by its ID"))
		}
	}
	return replay, err
}

func parseOne(data []byte, name string) (Replay, error) {
	f, known := identify(data, name)
	if !known {
		return Replay{}, refuse(name, fault.New(fault.BadFile, "this is not a replay; give an AVF, RMV, MVF, EVF or RAWVF file"))
	}
	replay, err := play(f, data)
	if err != nil {
		return Replay{}, refuse(name, err)
	}
	return replay, nil
}

// play reads one game. Its error does not name the file.
func play(f format, data []byte) (Replay, error) {
	var p playback
	switch err := f.read(data, &p); {
	case err != nil:
		return Replay{}, fault.New(fault.BadFile, "this %s file cannot be played: %v", f.name, fault.Reason(err))
	case len(p.Moves) > MaxMoves:
		return Replay{}, fault.New(fault.TooLarge, "it has more than %d moves, the limit for a replay", MaxMoves)
	case !p.started():
		return Replay{}, fault.New(fault.BadFile, "no cell is opened in this replay, so it holds no game")
	case p.lastMS-p.firstMS > maxElapsedMS:
		return Replay{}, fault.New(fault.BadFile, "this %s file cannot be played: %v", f.name, tooLong())
	}
	return p.finish(), nil
}

// refuse puts the file's name before a fault.
func refuse(name string, err error) error {
	e := fault.From(err)
	if name == "-" {
		return fault.New(e.Code, "%v: %v", i18n.M("standard input"), e.Message)
	}
	return fault.New(e.Code, "%v: %v", i18n.M("%q", name), e.Message)
}

func cutShort() error { return fault.New(fault.BadFile, "it is cut short") }

func tooLong() i18n.Message {
	return i18n.M("the game lasts more than %d days", maxElapsedMS/(24*60*60*1000))
}

func unknownEvent(code int) error {
	return fault.New(fault.BadFile, "it has an event of unknown kind %d", code)
}

func unknownVersion(version int) error {
	return fault.New(fault.BadFile, "it is of version %d, which this program does not know", version)
}
