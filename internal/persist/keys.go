package persist

import (
	"encoding/binary"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/persist/kv"
	"github.com/minesweeper/minesweeper/internal/score"
)

// A key's first byte says what its record is.
const (
	formatTag        = kv.FirstKey
	trainingTag      = 'C'
	dailyTag         = 'D'
	resultTag        = 'E'
	fingerprintTag   = 'F'
	gameTag          = 'G'
	indexTag         = 'I'
	playerTag        = 'P'
	format1ResultTag = 'R'
	saveTag          = 'S'
	standingTag      = 'T'
	unfinishedTag    = 'U'
	removedTag       = 'W'
	deletedTag       = 'X'
	countersTag      = kv.LastKey
)

// The parts of a game. In this order the last page of the log, the header and
// the board lie side by side, and a move on a small board dirties one page.
const (
	logPart    = 'e'
	headerPart = 'h'
	boardPart  = 'p'
	namePart   = 's'
	tracePart  = 't'
)

// gamePrefixSize is the length of a gamePrefix.
const gamePrefixSize = 1 + 8

func formatKey() []byte   { return []byte{formatTag} }
func countersKey() []byte { return []byte{countersTag} }

func gamePrefix(id uint64) []byte {
	return binary.BigEndian.AppendUint64(append(make([]byte, 0, gamePrefixSize+5), gameTag), id)
}

func partPrefix(id uint64, part byte) []byte { return append(gamePrefix(id), part) }

func headerKey(id uint64) []byte { return partPrefix(id, headerPart) }

func logKey(id uint64, page int) []byte {
	return binary.BigEndian.AppendUint32(partPrefix(id, logPart), uint32(page))
}

func chunkKey(id uint64, chunk int) []byte {
	return binary.BigEndian.AppendUint16(partPrefix(id, boardPart), uint16(chunk))
}

func nameKey(id uint64, name string) []byte {
	return append(partPrefix(id, namePart), board.FoldName(name)...)
}

// traceKey tells a game's saves apart by their positions, and its names, which have
// no fixed position, by their order.
func traceKey(id uint64, s Save) []byte {
	place := uint64(s.Events)
	if s.nameNumber > 0 {
		place = ^uint64(s.nameNumber)
	}
	key := binary.BigEndian.AppendUint64(partPrefix(id, tracePart), place)
	return append(key, s.foldedFirstName()...)
}

// playerPrefix ends in a zero byte, which no name holds.
func playerPrefix(tag byte, player string) []byte {
	return append(append([]byte{tag}, board.FoldName(player)...), 0)
}

func playerKey(player string) []byte { return playerPrefix(playerTag, player) }

func trainingKey(player string) []byte { return playerPrefix(trainingTag, player) }

func (r *result) fingerprintKey() []byte {
	return binary.BigEndian.AppendUint64(fingerprintPrefix(r.Player, r.fingerprint), r.ID)
}

func indexPrefix(player string, status board.Status) []byte {
	return append(playerPrefix(indexTag, player), byte(status))
}

func indexKey(player string, status board.Status, id uint64) []byte {
	return binary.BigEndian.AppendUint64(indexPrefix(player, status), id)
}

// resultKey sorts by date, even before 1970, and then by sequence.
func resultKey(placeMS int64, sequence uint64) []byte {
	key := binary.BigEndian.AppendUint64(append(make([]byte, 0, resultKeySize), resultTag), uint64(placeMS)^signBit)
	return binary.BigEndian.AppendUint64(key, sequence)
}

const (
	resultKeySize = 1 + 8 + 8
	signBit       = 1 << 63
)

func deletedKey(id uint64) []byte { return binary.BigEndian.AppendUint64([]byte{deletedTag}, id) }

func removedKey(player string, id uint64) []byte {
	return binary.BigEndian.AppendUint64(playerPrefix(removedTag, player), id)
}

func fingerprintPrefix(player, fingerprint string) []byte {
	return append(playerPrefix(fingerprintTag, player), fingerprint...)
}

func saveKey(player, name string) []byte {
	return append(playerPrefix(saveTag, player), board.FoldName(name)...)
}

func categoryKey(tag byte, player string, category score.Category) []byte {
	c := codec{data: playerPrefix(tag, player)}
	categoryFields(&c, &category)
	return c.data
}

func dailyPrefix(player, date string, category score.Category) []byte {
	c := codec{data: categoryKey(dailyTag, player, category)}
	text(&c, &date)
	return c.data
}

func dailyKey(g *Game) []byte {
	return binary.BigEndian.AppendUint64(dailyPrefix(g.Player, g.Daily, g.Category), g.ID)
}

// trailingID reads the number at the end of a key.
func trailingID(key []byte) uint64 {
	if len(key) < 8 {
		return 0
	}
	return binary.BigEndian.Uint64(key[len(key)-8:])
}

// partOf says which part of which game a key is for; the part is 0 if none.
func partOf(key []byte) (id uint64, part byte) {
	if len(key) <= gamePrefixSize || key[0] != gameTag {
		return 0, 0
	}
	return trailingID(key[:gamePrefixSize]), key[gamePrefixSize]
}
