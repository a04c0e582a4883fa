package replayfile

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// The files below all hold smallGame, between them in every spelling that the
// formats allow.

func smallAVF(version, trailer string) string {
	return unhex(version+"00000000 06 03 01 0001 0103") + "[9|\x7f8[3|W4H2M1|3.9.2025.17:00:08:6660|3.17:00:14:081|B4T1,80]" + unhex(`0505
		03 00 01 08 00 00 00 08  15 00 01 08 00 00 00 08
		09 00 01 28 28 00 00 08  91 00 01 28 28 00 00 08
		0b 00 01 18 46 00 00 18  05 00 01 18 46 00 00 18
		21 00 01 28 50 00 00 18  c1 00 01 28 50 00 00 18
		00 00 00 00 00 00 00 00`) + trailer
}

func smallRMV(version string, sections ...string) string {
	file := "*rmv" + unhex(version+"00000000")
	for i, section := range sections {
		digits := 4
		if i == 6 {
			digits = 8
		}
		file += unhex(fmt.Sprintf("%0*x", digits, len(unhex(section))))
	}
	return file + unhex(strings.Join(sections, ""))
}

const rmvBoard = "60000000 04 02 0001 0200"

func smallRMV1(end string) string {
	return smallRMV("0001", "", "", "0000", rmvBoard, "", "00000003", `00 01020304
		03 000000 00 0014 0040  12 0000
		04 000190 00 0034 0040  05 000190 00 0034 0040
		06 0002bc 00 0024 0050  07 0002bc 00 0024 0050
		06 000320 00 0034 0050  07 000320 00 0034 0050`+end, "")
}

func smallRMV2(cellSide string) string {
	return smallRMV("0002 0105", "", "", rmvBoard, "0000", "000000030400"+cellSide, "", `03 000000 00 0008 0008  1c 05 f7
		04 000190 00 0034 0008  05 000190 00 ffff ffff
		07 0002bc 00 0024 0020  07 000320 00 0034 0020  10 000320`, "")
}

// smallSamples are the buttons (1 right, 2 middle, 4 left), x, y and time.
func smallSamples() [][4]uint64 {
	return [][4]uint64{{4, 8, 8, 0}, {0, 8, 8, 0}, {1, 40, 8, 400}, {5, 24, 24, 600}, {1, 24, 24, 700}, {0, 24, 24, 710}, {2, 40, 24, 750}, {0, 40, 24, 800}}
}

func smallMVF(head string, sampleBytes int) string {
	file := head + unhex("05 00 07dd 0b370d 04 01 000050")
	if sampleBytes == sampleBytes097 {
		file += strings.Repeat("\x00", 10)
	}
	file += unhex("00 04 02 0001 0301 00 1234 000008")
	for _, s := range smallSamples() {
		bits := s[0] | s[2]<<3 | s[1]<<12 | s[3]/10<<21
		if sampleBytes == sampleBytes2006 {
			bits = s[0] | (s[2]+32)<<3 | (s[1]+32)<<14 | s[3]<<25
		}
		stored := make([]byte, sampleBytes)
		for logical, place := range shuffle(0x1234, sampleBytes) {
			stored[place/8] |= byte(bits>>logical&1) << (place % 8)
		}
		file += string(stored)
	}
	return file
}

func cloneHead(year string, size int) string {
	return fmt.Sprintf("%-*s", size, "\x11Minesweeper Clone\t2004-200"+year)
}

func smallOldEVF(head string, texts int, end string) string {
	return unhex(head+"02 04 0001 10 0000 0004 000320") + strings.Repeat("x\x00", texts) + unhex(`20
		0a 000000 0008 0008  0a 000000 0008 0008
		0b 000190 0028 0008  09 000258 0018 0018  03 0002bc 0018 0018  0b 0002bc 0018 0018
		0c 000320 0028 0018  0c 000320 0028 0018`+end)
}

func smallEVF4() string {
	return unhex("04 88 80 02 04 0001 10 0000 0004 00000320 5858 0000000000000000 0000000000000000") +
		"program\x00converter\x00gbk\x00player\x00\x00\x00" + unhex("0002 abcd 20 0002") + "a\x00b\x00" + unhex(`
		02 07 0008 0008  03 00 0000 0000
		51 64  64 64 0000  c8 64 0000 0000000000000000  c9 32 0001 6100
		04 32 0020 0000  05 00 0000 0000  ff 012c
		02 00 fff0 0010  09 00 0000 0000  05 00 0000 0000  03 00 0000 0000
		07 64 0010 0000  52 00  00 0002 abcd`)
}

func utf16(text string) string {
	return "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00"
}

func editedRAWVF(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(smallRAWVF) }

func smallFiles() map[string]string {
	return map[string]string{
		"0.52.avf":       smallAVF("34", "\rplayer\rMinesweeper Arbiter 0.52"),
		"0.43.AVF":       smallAVF("2b", ""),
		"won.rmv":        smallRMV1("10 000320 ffff"),
		"lost.rmv":       smallRMV1("0f 000320"),
		"abandoned.rmv":  smallRMV1("11 000320"),
		"2.rmv":          smallRMV2("18"),
		"2005.mvf":       smallMVF(cloneHead("5", 74), sampleBytes097),
		"2008.mvf":       smallMVF(cloneHead("8", 74), sampleBytes097),
		"2007.mvf":       smallMVF(cloneHead("7", 71), sampleBytes2006),
		"bare.mvf":       smallMVF("\x00\x00abcde", sampleBytes097),
		"0.evf":          smallOldEVF("00 80", 7, "ff"),
		"1.evf":          smallOldEVF("01 80", 7, strings.Repeat("00", 33)),
		"2.evf":          smallOldEVF("02 80", 8, "ff"),
		"3.evf":          smallOldEVF("03 80 80", 8, "ff"),
		"4.evf":          smallEVF4(),
		"plain.rawvf":    smallRAWVF,
		"misnamed.avf":   smallRAWVF,
		"unended.rawvf":  strings.TrimSpace(editedRAWVF("\n", "\r\n", "Events:", "0.000 start\nnumber3 4 2")),
		"cr.rawvf":       editedRAWVF("\n", "\r"),
		"utf16.rawvf":    utf16(smallRAWVF),
		"capitals.rawvf": "\ufeff" + strings.ToUpper(editedRAWVF("\n", " \n\n", " ", "\t ")),
		"symbols.rawvf":  editedRAWVF("00*0", " ·* ", "0.400", "0,3996", "0.700", ".7", "(8 8)", "( 8 8 ) (l)"),
		"large.rawvf":    editedRAWVF("Marks: Off", "SquareSize: 32", "(40 ", "(80 ", "(24 ", "(48 ", "24)", "48)"),
	}
}

func TestEverySpellingGivesTheSameGame(t *testing.T) {
	want := smallGame()
	for name, file := range smallFiles() {
		for _, known := range []string{name, "-"} {
			r, err := Read(strings.NewReader(file), known)
			if err != nil || !slices.Equal(r.Moves, want.Moves) || !slices.Equal(r.Layout.Lines(), want.Layout.Lines()) ||
				r.Clicks != (engine.Clicks{Reveal: 1, Flag: 1, Chord: 2}) || r.ElapsedMS != 800 || r.Resigned || r.SafeStart != want.Moves[0].At {
				t.Errorf("%s as %s: got %+v, %v", name, known, r, err)
			}
		}
	}
}

// oldMVF is a beginner game that one click wins. Its release is not recorded.
func oldMVF(afterTime string) string {
	return unhex("08 08 000a 0000 0100 0200 0300 0400 0500 0600 0700 0001 0101 00 00  00 05 01 0078 0078 00  0000 05") + afterTime
}

func TestOldMVFEndings(t *testing.T) {
	name := fmt.Sprintf("%-100s", "Ann")
	for tail, want := range map[string]string{name + strings.Repeat("\xcc", 22): "Ann", name + "0123456789": "Ann", "0123456789": ""} {
		r := mustParse(t, []byte(oldMVF(tail)), "old.mvf")
		if r.Player != want || r.Resigned || r.Clicks.Total() != 1 {
			t.Errorf("%q: got %+v", tail, r)
		}
	}
}

func TestAnMVFWithNoDayIsDatedTheFirst(t *testing.T) {
	r := mustParse(t, []byte(smallFiles()["2007.mvf"]), "-")
	if got := time.UnixMilli(r.StartedMS).Format(time.DateTime); got != "2013-05-01 11:55:13" {
		t.Errorf("got %s", got)
	}
}

func TestDates(t *testing.T) {
	const want = 1621792544000
	for text, want := range map[string]int64{
		"1621792544": want, "1621792544000": want, "1621792544000000": want, "2021-05-23T19:55:44+02:00": want,
		"23.5.2021.17:55:44:081": time.Date(2021, 5, 23, 17, 55, 44, 0, time.Local).UnixMilli(),
		"":                       0, "0": 0, "-1": 0, "9223372036854775807": 0, "31.2.2021.1:1:1": 0, "9999-01-01": 0,
	} {
		if got := parseDate([]byte(text)); got != want {
			t.Errorf("%q: got %d, want %d", text, got, want)
		}
	}
}

func TestQuestionMarksAndClicksOffTheBoard(t *testing.T) {
	header, _, _ := strings.Cut(smallRAWVF, "Events:")
	click := func(seconds, button, at string) string {
		return fmt.Sprintf("%s %sc (%s)\n%[1]s %[2]sr (%[3]s)\n", seconds, button, at)
	}
	r := mustParse(t, []byte(header+click("-1", "l", "-1 8")+"0 mt (0 0)\n"+click("1", "l", "8 8")+
		click("2", "r", "56 8")+click("3.002", "r", "56 8")+click("3.001", "r", "56 8")+click("4", "m", "64 8")+"9 mv (0 0)"), "-")
	want := []engine.TimedMove{
		move(board.Reveal, 1, 1, 0), move(board.Flag, 1, 4, 1000), move(board.Flag, 1, 4, 2001), move(board.Mark, 1, 4, 2001), move(board.Mark, 1, 4, 2001),
	}
	if !slices.Equal(r.Moves, want) || r.Clicks != (engine.Clicks{Reveal: 2, Flag: 3, Chord: 1, Wasted: 2}) || r.ElapsedMS != 8000 || !r.Resigned || r.Flagless {
		t.Errorf("got %+v", r)
	}
}

func TestNamesStayText(t *testing.T) {
	for text, want := range map[string]string{
		"\x1b[2J\u009bA\u202enn\a ": "[2JAnn", "Jos\xe9": "Jos\ufffd", strings.Repeat("名", 999): strings.Repeat("名", board.MaxName),
	} {
		if got := mustParse(t, []byte(editedRAWVF("player", text)), "-").Player; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestMalformedFilesNameTheirFault(t *testing.T) {
	files := smallFiles()
	edit := func(name, from, to string) string { return strings.Replace(files[name], unhex(from), unhex(to), 1) }
	for _, c := range [][3]string{
		{"a.txt", "..*\n...\n", "not a replay"},
		{"a.avf", "", "cut short"},
		{"a.avf", edit("0.52.avf", "06 03", "07 03"), "level 7"},
		{"a.avf", edit("0.52.avf", "0001 0103", "ffff 0103"), "cut short"},
		{"a.avf", edit("0.52.avf", "0001 0103", "0001 0301"), "3,1 is off the board"},
		{"a.avf", edit("0.52.avf", "0001 0103", "0002 0103 0103"), "listed twice"},
		{"a.avf", edit("0.52.avf", "21 00 01", "22 00 01"), "kind 34"},
		{"a.rmv", "something else", "*rmv"},
		{"a.rmv", smallRMV("0003"), "version 3"},
		{"a.rmv", smallRMV1(""), "cut short"},
		{"a.rmv", smallRMV1("1c 0000"), "kind 28"},
		{"a.rmv", smallRMV2("00"), "0 pixels"},
		{"a.rmv", edit("2.rmv", "04 02 0001", "00 02 0001"), "0 columns"},
		{"a.mvf", edit("2005.mvf", "1234 000008", "1234 ffffff"), "cut short"},
		{"a.mvf", "something else", "classic level"},
		{"a.evf", "\x05", "version 5"},
		{"a.evf", edit("4.evf", "02 04 0001", "ff ff 0001"), "cut short"},
		{"a.evf", edit("4.evf", "02 04 0001", "02 04 0002"), "declares 2 mines"},
		{"a.evf", edit("4.evf", "52 00", "0d 00"), "kind 13"},
		{"a.evf", edit("0.evf", "0c 000320", "0d 000320"), "kind 13"},
		{"a.rawvf", "Width: 3", `no line "Board:"`},
		{"a.rawvf", editedRAWVF("Height: 2", "Height: two"), "Height"},
		{"a.rawvf", editedRAWVF("Height: 2", "Height: 2000000000"), "2000000000 rows"},
		{"a.rawvf", editedRAWVF("Mines: 1", "Mines: 8"), "8 mines"},
		{"a.rawvf", editedRAWVF("Height: 2", "Height: 3"), "line 16"},
		{"a.rawvf", editedRAWVF("Classic", "Cheat"), "other rules"},
		{"a.rawvf", editedRAWVF("Custom", "Marathon"), "other rules"},
		{"a.rawvf", editedRAWVF("0.800 mr", strings.Repeat("9", 30)+" mr"), "49 days"},
		{"a.rawvf", editedRAWVF(" lr ", " xx "), "no cell is opened"},
	} {
		if _, err := Parse([]byte(c[1]), c[0]); !fault.Is(err, fault.BadFile) || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("want %q, got %v", c[2], err)
		}
	}
}

func TestLimits(t *testing.T) {
	busy := smallOldEVF("00 80", 7, "")
	busy = busy[:len(busy)-8] + strings.Repeat(unhex("07 000320 0008 0008"), MaxMoves) + "\xff"
	for _, file := range [][]byte{make([]byte, MaxBytes+1), []byte(busy)} {
		if _, err := Parse(file, "a.evf"); !fault.Is(err, fault.TooLarge) {
			t.Errorf("%d bytes: got %v", len(file), err)
		}
	}
}

func TestBoardFilesAreNoReplays(t *testing.T) {
	mbf := oldMVF("")[:24]
	for _, file := range []string{"", "Board:\n..*\n...\n", `{"layout":["..*"]}`, mbf, "\x03\x01\x00\x01\x02\x00"} {
		if Is([]byte(file), "-") {
			t.Errorf("%q passes for a replay", file)
		}
	}
}

func FuzzAVF(f *testing.F)   { fuzzReader(f, ".avf") }
func FuzzRMV(f *testing.F)   { fuzzReader(f, ".rmv") }
func FuzzMVF(f *testing.F)   { fuzzReader(f, ".mvf") }
func FuzzEVF(f *testing.F)   { fuzzReader(f, ".evf") }
func FuzzRAWVF(f *testing.F) { fuzzReader(f, ".rawvf") }

// fuzzReader checks that a file is refused as bad, or keeps Replay's promises.
func fuzzReader(f *testing.F, extension string) {
	files := smallFiles()
	files["old.mvf"] = oldMVF("0123456789")
	for name, file := range files {
		if strings.HasSuffix(name, extension) {
			f.Add([]byte(file))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := Read(bytes.NewReader(data), extension)
		if err != nil {
			if !fault.Is(err, fault.BadFile) {
				t.Fatal(err)
			}
			return
		}
		game, lastMS := engine.NewOn(r.Layout), int64(0)
		for _, m := range r.Moves {
			if _, err := game.Apply(m.Move); err != nil || m.ElapsedMS < lastMS || m.ElapsedMS > r.ElapsedMS {
				t.Fatalf("%+v after %d ms: %v", m, lastMS, err)
			}
			lastMS = m.ElapsedMS
		}
		if game.Status() == board.Ready || game.Status().Over() == r.Resigned || r.Clicks.Total() < game.Tally().Clicks.Total() ||
			strings.ContainsFunc(r.Player, unicode.IsControl) {
			t.Fatalf("got %+v", r)
		}
		checkRoundTrips(t, r)
	})
}
