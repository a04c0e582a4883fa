package replayfile

import (
	"iter"
	"path/filepath"
	"strings"

	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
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
	for evf, problem := range gamesOfSet(data) {
		return problem.IsZero() && readEVF(evf, new(playback)).IsZero()
	}
	return false
}

// gamesOfSet yields each EVF file of a set. A problem is the last thing that it yields.
func gamesOfSet(data []byte) iter.Seq2[[]byte, i18n.Message] {
	return func(yield func([]byte, i18n.Message) bool) {
		c := cursor{rest: data}
		version, checksumSize := c.u8(), c.u16()
		if version > 0 {
			yield(nil, unknownVersion(version))
			return
		}
		if len(c.rest) == 0 {
			yield(nil, i18n.M("it holds no game"))
		}
		for len(c.rest) > 0 {
			c.terminated() // the game's file name
			evf := c.bytes(int(c.number(4)))
			c.skip(checksumSize)
			if c.short || len(evf) == 0 {
				yield(nil, cutShort())
				return
			}
			if !yield(evf, noProblem()) {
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
			yield(Replay{}, refuse(fault.TooLarge, name, i18n.M("it is larger than %d MB, the limit for a replay", MaxBytes>>20)))
		case isSet(data, name):
			playSet(data, name, yield)
		default:
			yield(parseOne(data, name))
		}
	}
}

func playSet(data []byte, name string, yield func(Replay, error) bool) {
	var first i18n.Message
	number, bad := 0, 0
	for evf, problem := range gamesOfSet(data) {
		number++
		var replay Replay
		if problem.IsZero() {
			replay, _, problem = play(format{"EVF", readEVF}, evf)
		}
		if problem.IsZero() {
			if !yield(replay, nil) {
				return
			}
			continue
		}
		bad++
		if bad == 1 {
			first = i18n.M("game %d of the set: %v", number, problem)
		}
	}
	if bad > 1 {
		first = i18n.M("%v (and %d more of its games)", first, bad-1)
	}
	if bad > 0 {
		yield(Replay{}, refuse(fault.BadFile, name, first))
	}
}
