package boardfile

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
)

func utf16(t testing.TB, text string, order unicode.Endianness, bom unicode.BOMPolicy) string {
	t.Helper()
	encoded, err := unicode.UTF16(order, bom).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func checkBoard(t *testing.T, file, rows string, start board.Point) {
	t.Helper()
	b, err := ReadBoard(strings.NewReader(file), "-")
	if err != nil {
		t.Fatalf("%q: %v", file, err)
	}
	if got := strings.Join(b.Layout.Lines(), " "); got != rows || b.Start != start {
		t.Errorf("%q gave %s from %v, want %s from %v", file, got, b.Start, rows, start)
	}
}

func checkFault(t *testing.T, err error, code fault.Code, says string) {
	t.Helper()
	if !fault.Is(err, code) || !strings.Contains(err.Error(), says) {
		t.Errorf("error %v, want %s with %q", err, code, says)
	}
}

func TestOneBoardInEveryForm(t *testing.T) {
	const plain = "..*\n*..\n"
	for name, file := range map[string]string{
		"plain":               plain,
		"no last line end":    "..*\n*..",
		"letters":             "..x\nX..\n",
		"digits":              "001\n100\n",
		"spaces":              "  . . *  \n  * . .\n",
		"tabs":                "0\t0\t1\n1\t0\t0\n",
		"commas":              "0, 0, 1\n1, 0, 0\n",
		"quoted":              "\"0\";\"0\";\"1\"\n\"1\";\"0\";\"0\"\n",
		"spreadsheet":         "sep=;\nBoard 1;;;;\n;;;;\n;0;0;1;\n;1;0;0;\n;;;;\n",
		"column headings":     "A,B,C\n0,0,1\n1,0,0\n",
		"titles":              "Sunday's 2x3: hard\n我的棋盘\n\n" + plain,
		"Latin-1 title":       "d\xe9fi\n" + plain,
		"comments":            "# 9x9:u00\n..* # corner\n  # *.*\n*..\n\n# end",
		"comments on digits":  "0 0 1 # top\n1 0 0 # 2\n",
		"numbers in comments": "by Sam (2024)\n0 0 1 # 24\n# 24\n1 0 0 #1\n",
		"a version":           "v1.2\n" + plain,
		"blank lines":         "\n \n" + plain + "\n\t\n",
		"CRLF":                "..*\r\n*..\r\n",
		"doubled CRLF":        "..*\r\r\n*..\r\r\n",
		"CR":                  "..*\r*..\r\x1a",
		"BOM":                 "\ufeff" + plain,
		"UTF-16LE":            utf16(t, "棋盘\r\n"+plain, unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":            utf16(t, plain, unicode.BigEndian, unicode.UseBOM),
		"UTF-16LE, no BOM":    utf16(t, plain, unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16BE, no BOM":    utf16(t, plain, unicode.BigEndian, unicode.IgnoreBOM),
		"full width":          "０，０，１\n１，０，０\n",
		"Markdown":            "```text\n" + plain + "```\n",
		"MBF":                 "\x03\x02\x00\x02\x02\x00\x00\x01",
		".mine":               "3x2x2\nH2M\n?21\n",
		".mine, edited":       "\ufeffA puzzle\r\n3 X 2 X 2\r\n\r\nh h f\r\nf h h\r\n",
		"game ID":             "3x2:u30\n",
		"game ID, no letter":  "3x2n2:30",
		"JSON":                `{"rows":2,"cols":3,"mines":2,"seed":"1","layout":["..*","*.."]}` + "\n",
		"JSON, several lines": "{\n \"start\": null,\n \"layout\": [\n  \"..*\",\n  \"*..\"\n ]\n}",
	} {
		t.Run(name, func(t *testing.T) { checkBoard(t, file, "..* *..", board.Point{}) })
	}
	checkBoard(t, "…*\n*…\n", "...* *...", board.Point{})
}

func TestStartCells(t *testing.T) {
	for _, file := range []string{
		"start: 2,3\n..*\n*..\n",
		"Title\nStart : (2, 3)\n\n..*\n*..\n",
		"\"start: 2,3\";;\n0;0;1\n1;0;0\n",
		"..*\n*..\nstart: 2 3\n",
		"3x2:2,1,u30",
		`{"start":[2,3],"layout":["..*","*.."]}`,
	} {
		checkBoard(t, file, "..* *..", board.Point{Row: 2, Col: 3})
	}
}

func TestMaskedGameIDs(t *testing.T) {
	checkBoard(t, "5x5:3,4,mfe2f4f8", "...*. *.... ..... *.... *....", board.Point{Row: 5, Col: 4})
	checkBoard(t, "6x4:4,3,md86499", "*.***. .....* ...... ......", board.Point{Row: 4, Col: 5})

	// From Mines itself, and long enough for each mask to need a second hash.
	b, err := ReadBoard(strings.NewReader("30x16:29,15,ma9f62c3718fcee7c054c9d1d21461ba7e3d5bbbdbb3ca3f87a65935b22dab48ec32c1533f298c2f83f7e68bea70a7dbabc40d4a2da3c70a396305960"), "-")
	if err != nil {
		t.Fatal(err)
	}
	start := b.Layout.Index(b.Start)
	if b.Layout.Spec() != board.NewSpec(16, 30, 99) || b.Layout.Mines.Has(start) || b.Layout.Numbers()[start] != 0 {
		t.Errorf("got %+v from %v, want expert from an opening", b.Layout.Spec(), b.Start)
	}
}

func TestBrokenBoards(t *testing.T) {
	for _, c := range []struct{ file, says string }{
		{"", "no board"},
		{"just words\n", "no board"},
		{"..*\n*.\n", "line 2: this row has 2 cells, not 3"},
		{"title\n..*\n*o.\n", `line 3: "o" in column 2`},
		{".o*\n*..\n", "line 1"},
		{"..*\n..#\n", "line 2"},
		{"..*\n.\x7f.\n", `"\x7f"`},
		{"..*\nfoo\n", "line 2"},
		{"1*1\n121\n", "line 2: the 2 in column 2"},
		{"..*\n100\n", "does not go with the other cells"},
		{"0,,1\n1,0,\n", "line 1: a cell near column 2 is empty"},
		{"0,1,\n,1,0\n", "is empty"},
		{"#VALUE!,0,1\n1,0,0\n", "line 1"},
		{"0,0,1\n#N/A,0,0\n", "line 2"},
		{"..*\n...\n\n*..\n", "line 4: a second board"},
		{"start: 1,1\n..*\nstart: 1,1\n*..\n", "line 4: a second board"},
		{"..*\nthe end\n*..\n", `line 2: "the end" stands between two rows`},
		{"start: 3,1\n..*\n*..\n", "line 1: the start 3,1 is off"},
		{"start: 0,0\n..*\n", "line 1: the start 0,0 is off"},
		{"start: here\n..*\n", "line 1"},

		{"\x03\x02\x00", "cut short"},
		{"\x03\x02\x00\x02\x02\x00", "6 bytes where its header calls for 8"},
		{"\x03\x02\x00\x01\x02\x00\x00", "7 bytes"},
		{"\x00\x02\x00\x00", "side of 0"},
		{"\x03\x02\x00\x01\x00\x02", "3,1 is off"},
		{"\x03\x02\x00\x02\x01\x01\x01\x01", "2,2 is listed twice"},
		{"PK\x03\x04\x14\x00\x00\x00", "neither text nor"},

		{"3x2x2\nHHM\nHHH\n", "no whole layout"},
		{"3x2x2\nHHM\nM31\n", "line 3: the 3 in column 2"},
		{"2x3x2\nHHM\nMHH\n", "line 2: this row has 3 cells, not 2"},
		{"3x2x2\nHHM\n", "ends after 1 of its 2 rows"},
		{"3x1x1\nHHM\nHHH\n", "line 3"},
		{"3x1x1\nH9M\n", `line 2: "9"`},
		{"0x2x0\n", "side of 0"},

		{"9x9n10#12345", "random state"},
		{"9x9:r10,u,0a1b", "random state"},
		{"3x2:u3", "length 1 where its size calls for 2"},
		{"3x2:u3g", "hexadecimal"},
		{"3x2:u31", "off the board"},
		{"3x2:3,0,u30", "the start 1,4 is off"},
		{"3x2:1,u30", "not a game ID"},
		{"3x2:u30\n3x2:u30\n", "line 2: a second board"},

		{`{"board":["##"]}`, `every cell is "#"`},
		{`{"layout":["..*","*."]}`, "row 2"},
		{`{"layout":[""]}`, "no board"},
		{`{"mines":2,"layout":["..*"]}`, `"mines" is 2 but the board has 1`},
		{`{"start":[1],"layout":["..*"]}`, "names no cell"},
		{`{"start":[2,1],"layout":["..*"]}`, "is off"},
		{"{\"layout\":[\"..*\"],\n\"rows\":\"1\"}", `line 2: "rows" has the wrong type`},
		{"{\"layout\":\n\n,}", "line 3: this is not valid JSON"},
		{`{"layout":["..*"`, "cut short"},
		{"{\"layout\":[\"..*\"]}\n{\"layout\":[\"..*\"]}\n", "line 2: more follows"},
	} {
		t.Run(c.file, func(t *testing.T) {
			_, err := ReadBoard(strings.NewReader(c.file), "-")
			checkFault(t, err, fault.BadFile, c.says)
		})
	}
}

func TestBoardsOutOfRange(t *testing.T) {
	for _, c := range []struct{ file, says string }{
		{strings.Repeat(".", 1001), "line 1: the board has more than 1000 columns"},
		{strings.Repeat(".\n", 1001), "line 1001: the board has more than 1000 rows"},
		{"**\n**\n", "every cell is a mine"},
		{"\x01\x01\x00\x01\x00\x00", "every cell is a mine"},
		{"1001x2x0\n", "1001 columns"},
		{"2x2x5\nMM\nMM\n", "5 mines"},
		{"2x99999999999999999999:u0", "rows"},
	} {
		_, err := ReadBoard(strings.NewReader(c.file), "-")
		checkFault(t, err, fault.BadBoard, c.says)
	}
}

func TestTheNameOnlyWordsTheFault(t *testing.T) {
	if _, err := ReadBoard(strings.NewReader("..*\n"), "text.mbf"); err != nil {
		t.Error(err)
	}
	_, err := ReadBoard(strings.NewReader("\t\t"), "cut.MBF")
	checkFault(t, err, fault.BadFile, `"cut.MBF": this MBF file is broken (it is cut short)`)
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestReadersThatFailOrNeverEnd(t *testing.T) {
	for r, code := range map[io.Reader]fault.Code{endless{}: fault.TooLarge, iotest.ErrReader(errors.New("is a directory")): fault.BadFile} {
		_, err := ReadBoard(r, "-")
		checkFault(t, err, code, "standard input")
		_, err = ReadView(r, "-", board.UnknownTotal, 0)
		checkFault(t, err, code, "standard input")
	}
}

func TestPaddingIsPassedOverButEndlessProseIsNot(t *testing.T) {
	for _, padding := range []string{"\n", "# note\n"} {
		checkBoard(t, strings.Repeat(padding, 1<<18)+"..*\n*..\n", "..* *..", board.Point{})
	}
	_, err := ReadView(strings.NewReader(strings.Repeat("hello\n", 1<<17)+"1#\n##\n"), "-", 1, 0)
	checkFault(t, err, fault.BadFile, "over 1 MB")
}

func TestPositions(t *testing.T) {
	const hidden, flag = board.Hidden, board.Flagged
	for file, last := range map[string]board.Cell{
		"3x2x2\n1FM\n8H?\n":                                          hidden,
		"# odds?\r\n3x2x2\r\n1fh\r\n8hh":                             hidden,
		`{"mines":2,"board":["1F*","8##"]}`:                          hidden,
		`{"id":7,"rows":2,"cols":3,"mines":2,"board":["1F#","8#?"]}`: board.Marked,
	} {
		p, err := ReadView(strings.NewReader(file), "-", board.UnknownTotal, 0)
		v := p.View
		if want := []board.Cell{1, flag, hidden, 8, hidden, last}; err != nil || v.Spec != board.NewSpec(2, 3, 2) || !slices.Equal(v.Cells, want) {
			t.Errorf("%q gave %v, %v", file, v, err)
		}
	}
}

func TestBrokenPositions(t *testing.T) {
	for _, c := range []struct {
		file string
		code fault.Code
		says string
	}{
		{"..*\n", fault.BadFile, "looks like a layout"},
		{"\x03\x02\x00\x00", fault.BadFile, "looks like a layout"},
		{`{"mines":1,"board":["##","#"]}`, fault.BadFile, "row 2: this row has 1 cell, not 2"},
		{`{"mines":1,"board":["#8"]} {"mines":1}`, fault.BadFile, "more follows"},
		{`{"mines":1,"rows":2,"board":["##"]}`, fault.BadFile, `"rows" is 2`},
		{`{"mines":-1,"board":["##"]}`, fault.BadBoard, "-1 mines"},
		{`{"mines":1,"board":["` + strings.Repeat("#", 1001) + `"]}`, fault.BadBoard, "more than 1000 columns"},
	} {
		_, err := ReadView(strings.NewReader(c.file), "-", board.UnknownTotal, 0)
		checkFault(t, err, c.code, c.says)
	}
}
