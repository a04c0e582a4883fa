package replayfile

import (
	"iter"
	"path/filepath"
	"strings"

	"github.com/minesweeper/minesweeper/internal/fault"
)

// An EVFS file is Metasweeper's set of the games of one sitting: a version, the
// length of a checksum, and then for each game a name, an EVF file and its checksum.

// isSet goes by the name or, like identify, by a first game that is sound.
func isSet(data []byte, name string) bool {
	if strings.EqualFold(filepath.Ext(name), ".evfs") {
		return true
	}
	if _, known := identify(data, name); known {
		return false
	}
	for evf, err := range gamesOfSet(data) {
		return err == nil && readEVF(evf, new(playback)) == nil
	}
	return false
}

// gamesOfSet yields each EVF file of a set. An error is the last thing that it yields.
func gamesOfSet(data []byte) iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		c := cursor{rest: data}
		version, checksumSize := c.u8(), c.u16()
		if version > 0 {
			yield(nil, unknownVersion(version))
			return
		}
		if len(c.rest) == 0 {
			yield(nil, fault.New(fault.BadFile, "it holds no game"))
		}
		for len(c.rest) > 0 {
			c.terminated() // the game's file name
			evf := c.bytes(int(c.number(4)))
			c.skip(checksumSize)
			if c.short || len(evf) == 0 {
				yield(nil, cutShort())
				return
			}
			if !yield(evf, nil) {
				return
			}
		}
	}
}

// Games yields each game of a set, or the one game of any other replay file. If
// some of a set's games cannot be read, it yields the rest and then one error.
func Games(data []byte, name string) iter.Seq2[Replay, error] {
	return func(yield func(Replay, error) bool) {
		switch {
		case len(data) > MaxBytes && Is(data, name):
			yield(Replay{}, refuse(name, fault.New(fault.TooLarge, "it is larger than %d MB, the limit for a replay", MaxBytes>>20)))
		case isSet(data, name):
			playSet(data, name, yield)
		default:
			yield(parseOne(data, name))
		}
	}
}

func playSet(data []byte, name string, yield func(Replay, error) bool) {
	var first error
	number, bad := 0, 0
	for evf, err := range gamesOfSet(data) {
		number++
		var replay Replay
		if err == nil {
			replay, err = play(format{"EVF", readEVF}, evf)
		}
		if err != nil {
			bad++
			if bad == 1 {
				first = fault.New(fault.BadFile, "game %d of the set: %v", number, fault.Reason(err))
			}
		} else if !yield(replay, nil) {
			return
		}
	}
	if bad > 1 {
		first = fault.New(fault.BadFile, "%v (and %d more of its games)", fault.Reason(first), bad-1)
	}
	if first != nil {
		yield(Replay{}, refuse(name, first))
	}
}
