package persist_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/persist"
)

const sampleGames = 24

// victim is a sound file, and what it answers.
type victim struct {
	data []byte
	path string
	want []string
}

func newVictim(t *testing.T) victim {
	v := victim{data: sampleFile(t, sampleGames), path: filepath.Join(t.TempDir(), "victim.db")}
	ok(t, os.WriteFile(v.path, v.data, 0o600))
	v.want, _ = answers(appOn(v.path), sampleGames)
	return v
}

// usedPages is how many pages the file has ever used.
func (v victim) usedPages() int {
	return len(bytes.TrimRight(v.data, "\x00"))/persist.PageSize + 1
}

// flips lists bits to flip: half of them in the pages' headers and tables,
// where damage does most harm.
func (v victim) flips(count int) []int {
	random, bits := rand.New(rand.NewPCG(3, 4)), make([]int, count)
	for i := range bits {
		bits[i] = 8*persist.PageSize*random.IntN(v.usedPages()) + random.IntN(8*[]int{16, 96, persist.PageSize, persist.PageSize}[i%4])
	}
	return bits
}

func flipped(data []byte, bit int) []byte {
	data = bytes.Clone(data)
	data[bit/8] ^= 1 << (bit % 8)
	return data
}

// expectTruthOrDamage reports whether any answer was refused.
func (v victim) expectTruthOrDamage(t *testing.T, what string, data []byte) (refused bool) {
	t.Helper()
	ok(t, os.WriteFile(v.path, data, 0o600))
	a, warned := appOn(v.path), false
	a.Store.Warn = func(w persist.Warning) { warned = w.Kind == persist.BadMetaPage }
	got, failures := answers(a, sampleGames)
	for _, err := range failures {
		if !fault.Is(err, fault.Damaged) || fault.From(err).Next != fault.Salvage {
			t.Fatalf("%s: got %v, want damaged", what, err)
		}
	}
	for i := range got {
		if got[i] != v.want[i] && !warned && !strings.HasPrefix(got[i], "!") {
			t.Fatalf("%s: answer %d is\n%s\nwant\n%s", what, i, got[i], v.want[i])
		}
	}
	report, err := persist.Open(v.path).Check()
	if err != nil || (warned || len(failures) > 0) && len(report.Problems) == 0 {
		t.Fatalf("%s: commands gave %v, but check gave %+v, %v", what, failures, report, err)
	}
	return len(failures) > 0
}

func TestAFlippedBitGivesTheTruthOrDamaged(t *testing.T) {
	v, refused := newVictim(t), 0
	for _, bit := range v.flips(600) {
		if v.expectTruthOrDamage(t, fmt.Sprint("bit ", bit), flipped(v.data, bit)) {
			refused++
		}
	}
	if refused < 50 {
		t.Errorf("only %d flips hit anything, so the test is too weak", refused)
	}
}

func TestATruncatedFileIsDamaged(t *testing.T) {
	v := newVictim(t)
	sizes := []int{9, 19, 20, 79, 80, 4095} // the first 8 bytes are zeros, and so a blank file
	for page := 1; page < v.usedPages(); page++ {
		sizes = append(sizes, page*persist.PageSize, page*persist.PageSize+100)
	}
	for _, size := range sizes {
		if !v.expectTruthOrDamage(t, fmt.Sprint("size ", size), v.data[:size]) {
			t.Errorf("size %d was not noticed", size)
		}
		if _, err := appOn(v.path).New(beginner(), nil); !fault.Is(err, fault.Damaged) || !bytes.Equal(must(os.ReadFile(v.path)), v.data[:size]) {
			t.Errorf("size %d: a write gave %v, or changed the file", size, err)
		}
	}
}

// A move either refuses and leaves the file alone, or succeeds and costs the
// file no game that it still had.
func TestAMoveNeverMakesDamageWorse(t *testing.T) {
	v := newVictim(t)
	bits := v.flips(200)
	for page := range v.usedPages() {
		const freelistPage = 0x10
		if at := page * persist.PageSize; v.data[at+8] == freelistPage {
			for entry := range int(binary.NativeEndian.Uint16(v.data[at+10:])) {
				first := 8 * (at + 16 + 8*entry)
				bits = append(bits, first, first+1, first+2, first+3)
			}
		}
	}
	for _, bit := range bits {
		data := flipped(v.data, bit)
		ok(t, os.WriteFile(v.path, data, 0o600))
		before := must(persist.Open(v.path).Check())
		_, err := appOn(v.path).Play(t.Context(), board.Mark, []board.Point{{Row: 1, Col: 1}})
		after := must(persist.Open(v.path).Check())
		switch {
		case err != nil && (!fault.Is(err, fault.Damaged) || !bytes.Equal(must(os.ReadFile(v.path)), data)):
			t.Fatalf("bit %d: the move gave %v, or wrote to the file", bit, err)
		case after.Games < before.Games || after.Results < before.Results:
			t.Fatalf("bit %d: the move left %+v of %+v", bit, after, before)
		}
	}
}

func TestSalvageLosesOnlyWhatTheBitHit(t *testing.T) {
	v, losses := newVictim(t), 0
	whole := must(persist.Open(v.path).Check())
	for i, bit := range v.flips(240) {
		ok(t, os.WriteFile(v.path, flipped(v.data, bit), 0o600))
		report := must(persist.Open(v.path).Check())
		if len(report.Problems) == 0 {
			continue
		}
		rescued := fmt.Sprint(v.path, i)
		ok(t, report.Salvage(rescued))
		lost := whole.Games - report.Games + whole.Results - report.Results
		if again := must(persist.Open(rescued).Check()); lost > 1 || again.Games != report.Games || len(again.Problems) > 0 {
			t.Fatalf("bit %d: of %+v, rescued %+v", bit, whole, again)
		}
		got, _ := answers(appOn(rescued), sampleGames)
		for id := range sampleGames + 2 {
			if got[id] != v.want[id] && !slices.Contains(report.LostGames, uint64(id)) && v.want[id] != "" {
				t.Fatalf("bit %d: game %d differs, and was not reported lost", bit, id)
			}
		}
		losses += lost
	}
	if losses == 0 {
		t.Error("no flip lost anything, so the test is too weak")
	}
}

// Whichever record is lost, what is rescued with the others is sound.
func TestSalvageOfEveryKindOfRecordIsSound(t *testing.T) {
	path := newPath(t)
	enrich(t, appOn(path))
	v, tags := victim{data: must(os.ReadFile(path)), path: path}, map[byte]bool{}
	for _, key := range persist.Keys(v.data) {
		tags[key[0]] = true
		ok(t, os.WriteFile(v.path, persist.Spoil(v.data, key), 0o600))
		report, rescued := must(persist.Open(v.path).Check()), newPath(t)
		ok(t, report.Salvage(rescued))
		if again := expectSound(t, appOn(rescued)); len(report.Problems) == 0 || again.Games < 2 || again.Results != 2 {
			t.Errorf("without %q, check gave %v and salvage %+v", key, report.Problems, again)
		}
	}
	if got := string(slices.Sorted(maps.Keys(tags))); got != "ACDEFGIPSTUXZ" {
		t.Errorf("the file had only the records %s", got)
	}
}

func TestSalvageFindsGamesWithoutTheTree(t *testing.T) {
	v := newVictim(t)
	whole := must(persist.Open(v.path).Check())
	ok(t, os.WriteFile(v.path, append(make([]byte, 2*persist.PageSize), v.data[2*persist.PageSize:]...), 0o600))
	if report := must(persist.Open(v.path).Check()); len(report.Problems) == 0 || report.Games < whole.Games || report.Results != whole.Results {
		t.Errorf("with both meta pages gone, found %+v of %+v", report, whole)
	}
	if !persist.IsDataFile(v.path) || persist.IsDataFile(fileOf(t, make([]byte, len(v.data)))) {
		t.Error("an import would not know what is left of a data file from one of zeros")
	}
}
