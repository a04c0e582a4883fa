package kv

import (
	"encoding/binary"
	"hash/crc32"
)

const checksumSize = 4

// seal wraps a value for the file: the value's stamp, the value, and a
// checksum of the key and both. The stamp is the number of the transaction, so
// that a rescue can tell a record from its stale copies. The checksum is IEEE,
// because Castagnoli's tables take a move's whole budget to build.
func seal(key, value []byte, stamp uint64) []byte {
	sealed := make([]byte, 0, binary.MaxVarintLen64+len(value)+checksumSize)
	sealed = append(binary.AppendUvarint(sealed, stamp), value...)
	return binary.BigEndian.AppendUint32(sealed, checksum(key, sealed))
}

// sound reports whether sealed is what seal wrote for this key.
func sound(key, sealed []byte) bool {
	end := len(sealed) - checksumSize
	if end < 1 || binary.BigEndian.Uint32(sealed[end:]) != checksum(key, sealed[:end]) {
		return false
	}
	_, n := binary.Uvarint(sealed[:end])
	return n > 0
}

// unseal opens a sound record.
func unseal(sealed []byte) (value []byte, stamp uint64) {
	stamp, n := binary.Uvarint(sealed)
	end := len(sealed) - checksumSize
	return sealed[n:end:end], stamp
}

func checksum(key, body []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE(key), crc32.IEEETable, body)
}
