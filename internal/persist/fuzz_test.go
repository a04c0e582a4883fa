package persist_test

import (
	"bytes"
	"os"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/persist/kv"
)

// The fuzzers change a little of a sound file. Given whole files, they would spend
// their time on copying and shrinking them, and get no change past a checksum.

// fuzzSample is a small file with every kind of record.
func fuzzSample(f *testing.F) []byte {
	path := newPath(f)
	a := appOn(path)
	enrich(f, a)
	must(a.On(2).Resign())
	must(a.On(2).Undo())
	return must(os.ReadFile(path))
}

// expectSoundSalvage fails unless an audit has rescued only what is sound.
func expectSoundSalvage(t *testing.T, report *persist.Report, err error) {
	t.Helper()
	ok(t, err)
	again, err := persist.AuditRecords(report.Sound())
	ok(t, err)
	if len(again.Problems) > 0 || again.Games != report.Games || again.Results != report.Results || again.Saves != report.Saves {
		t.Errorf("of %+v, a salvage kept %+v", report, again)
	}
}

// FuzzAudit changes one record, as if its checksum had missed the damage.
func FuzzAudit(f *testing.F) {
	records := slices.Collect(kv.RescueBytes(fuzzSample(f)).Records.All)
	for i := range records {
		f.Add(uint8(i), false, uint16(i), uint8(1), []byte{1})
	}
	f.Add(uint8(9), true, uint16(8), uint8(1), []byte{2})
	f.Fuzz(func(t *testing.T, which uint8, inKey bool, at uint16, cut uint8, patch []byte) {
		table := kv.NewMemory()
		for i, r := range records {
			switch {
			case i != int(which)%len(records):
			case inKey:
				r.Key = append(r.Key[:1:1], spliced(r.Key[1:], int(at), int(cut), patch)...)
			default:
				r.Value = spliced(r.Value, int(at), int(cut), patch)
			}
			table.Add(r)
		}
		report, err := persist.AuditRecords(table)
		expectSoundSalvage(t, report, err)
	})
}

// FuzzRescue overwrites a part of the file's pages.
func FuzzRescue(f *testing.F) {
	sample := fuzzSample(f)
	for page := range len(sample) / persist.PageSize {
		f.Add(uint8(page), uint16(10), []byte{0xff})
	}
	f.Fuzz(func(t *testing.T, page uint8, at uint16, patch []byte) {
		data := bytes.Clone(sample)
		copy(data[(int(page)*persist.PageSize+int(at)%persist.PageSize)%len(data):], patch)
		report, err := persist.AuditBytes(data)
		expectSoundSalvage(t, report, err)
	})
}

// spliced is data with a patch in place of some bytes.
func spliced(data []byte, at, cut int, patch []byte) []byte {
	at %= len(data) + 1
	return slices.Concat(data[:at], patch, data[min(at+cut, len(data)):])
}
