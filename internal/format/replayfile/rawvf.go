package replayfile

import (
	"bytes"
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// lines reads text a line at a time.
type lines struct {
	rest   []byte
	ending []byte
	number int // of the line last read
}

func newLines(data []byte) lines {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // it replaces what it cannot read
	l := lines{rest: text, ending: []byte("\n")}
	if !bytes.Contains(text, l.ending) {
		l.ending = []byte("\r")
	}
	return l
}

func (l *lines) more() bool { return len(l.rest) > 0 }

func (l *lines) next() []byte {
	line, rest, _ := bytes.Cut(l.rest, l.ending)
	l.rest = rest
	l.number++
	return line
}

// header reads "Key: value" lines up to "Board:". It keeps the keys that are of
// use, in lower case.
func (l *lines) header() (values map[string]string, complete bool) {
	const mostLines, longestLine = 10_000, 1000 // far beyond any header, so that junk is soon refused
	values = map[string]string{}
	for l.more() && l.number < mostLines {
		line := l.next()
		key, value, isPair := bytes.Cut(line[:min(len(line), longestLine)], []byte(":"))
		if !isPair {
			continue
		}
		switch key := strings.ToLower(string(bytes.TrimSpace(key))); key {
		case "board":
			return values, true
		case "width", "height", "mines", "marks", "questionmarks", "squaresize", "player", "timestamp", "level", "mode":
			values[key] = string(bytes.TrimSpace(value))
		}
	}
	return values, false
}

// hasRAWVFHeader asks for a width too, because a drawn board can have the title
// "Board:".
func hasRAWVFHeader(data []byte) bool {
	head := data[:min(len(data), HeadBytes)]
	if bytes.IndexByte(head, ':') < 0 {
		return false
	}
	l := newLines(head)
	values, complete := l.header()
	return complete && values["width"] != ""
}

// readRAWVF reads the text format: a header, the board, and an event a line.
func readRAWVF(data []byte, p *playback) error {
	l := newLines(data)
	spec, err := readRAWVFHeader(&l, p)
	if err != nil {
		return err
	}
	if err := readRAWVFBoard(&l, spec, p); err != nil {
		return err
	}
	// Nearly all of an expert game's 10,000 lines move the pointer. Only the last
	// can matter: its time ends an unfinished game.
	var lastPointerMove scanner
	for l.more() && !p.game.Status().Over() {
		line := scanner(l.next())
		if looksLikePointerMove(line) {
			lastPointerMove = line
		} else if ms, e, x, y := line.mouseEvent(); e != noEvent {
			p.play(e, ms, x, y)
			lastPointerMove = nil
		}
	}
	if ms, e, x, y := lastPointerMove.mouseEvent(); e != noEvent {
		p.play(e, ms, x, y)
	}
	return nil
}

func readRAWVFHeader(l *lines, p *playback) (spec board.Spec, err error) {
	values, complete := l.header()
	if !complete {
		return spec, fault.New(fault.BadFile, "it has no line %q", "Board:")
	}
	is := func(key, value string) bool { return strings.EqualFold(values[key], value) }
	if is("mode", "cheat") || is("level", "marathon") {
		return spec, fault.New(fault.BadFile, "cheat mode and marathons have other rules")
	}
	if values["squaresize"] == "" {
		values["squaresize"] = strconv.Itoa(cellPixels)
	}
	var cellSide int
	for _, field := range [...]struct {
		key    string
		number *int
	}{{"Width", &spec.Cols}, {"Height", &spec.Rows}, {"Mines", &spec.Mines}, {"SquareSize", &cellSide}} {
		*field.number, err = strconv.Atoi(values[strings.ToLower(field.key)])
		if err != nil {
			return spec, fault.New(fault.BadFile, "its header has no whole number for %s", field.key)
		}
	}
	p.marks = is("marks", "on") || is("questionmarks", "on")
	p.Player, p.StartedMS = cleanName([]byte(values["player"])), parseDate([]byte(values["timestamp"]))
	return spec, cmp.Or(p.setSize(spec), p.setCellSide(cellSide))
}

func readRAWVFBoard(l *lines, spec board.Spec, p *playback) error {
	for i := 0; i < spec.Area(); {
		if !l.more() {
			return cutShort()
		}
		// Any character but '*' is a safe cell, so spaces go only if they are too many.
		row := bytes.TrimRight(l.next(), "\r")
		if utf8.RuneCount(row) != spec.Cols {
			row = bytes.TrimSpace(row)
		}
		if cells := utf8.RuneCount(row); cells != spec.Cols && cells > 0 {
			return fault.New(fault.BadFile, "line %d is not a row of %d cells", l.number, spec.Cols)
		}
		for _, symbol := range string(row) {
			if symbol == '*' {
				p.Layout.Mines.Set(i)
			}
			i++
		}
	}
	return p.begin(spec.Mines)
}

// looksLikePointerMove is a quick test for a line such as "0.35 mv 2 2 (24 18)".
func looksLikePointerMove(line []byte) bool {
	space := bytes.IndexByte(line, ' ')
	return space > 0 && line[space-1] <= '9' && bytes.HasPrefix(line[space:], []byte(" mv ")) && bytes.LastIndexByte(line, ')') > 0
}

// scanner is the rest of a RAWVF line.
type scanner []byte

// mouseEvent reads a line such as "0.35 lc 2 2 (24 18)", where the column and
// row are optional. A line of any other shape gives noEvent.
func (s *scanner) mouseEvent() (ms int64, e event, x, y int) {
	ms, timed := s.milliseconds()
	if !timed {
		return 0, noEvent, 0, 0
	}
	e = s.kind()
	s.integer()
	s.integer()
	opened := s.take('(')
	x, hasX := s.integer()
	y, hasY := s.integer()
	if !opened || !hasX || !hasY || !s.take(')') {
		return 0, noEvent, 0, 0
	}
	return ms, e, x, y
}

// rawvfName is an event's two letters, or empty if RAWVF has no such event.
func (e event) rawvfName() string {
	return [...]string{
		pointerMoved: "mv", leftDown: "lc", leftUp: "lr", rightDown: "rc", rightUp: "rr", middleDown: "mc", middleUp: "mr",
		shiftLeftDown: "sc", marksSwitched: "mt",
	}[e]
}

func (s *scanner) kind() event {
	s.skipSpace()
	if len(*s) < 2 {
		return noEvent
	}
	const lower = 'a' - 'A'
	name := string([]byte{(*s)[0] | lower, (*s)[1] | lower})
	*s = (*s)[2:]
	for e := range marksSwitched + 1 {
		if e.rawvfName() == name {
			return e
		}
	}
	return noEvent
}

// milliseconds reads seconds as a decimal, because floating point would make
// 1.001 into 1000.
func (s *scanner) milliseconds() (ms int64, found bool) {
	negative := s.take('-')
	seconds, found := s.digits()
	ms = seconds * 1000
	if len(*s) > 0 && ((*s)[0] == '.' || (*s)[0] == ',') {
		*s = (*s)[1:]
		var tenths int64 // of a millisecond
		for place := int64(1000); s.atDigit(); place /= 10 {
			tenths += place * int64((*s)[0]-'0')
			*s, found = (*s)[1:], true
		}
		ms += (tenths + 5) / 10
	}
	if negative {
		ms = -ms
	}
	return ms, found
}

func (s *scanner) integer() (n int, found bool) {
	negative := s.take('-')
	magnitude, found := s.digits()
	if negative {
		return -int(magnitude), found
	}
	return int(magnitude), found
}

// digits reads a number, and stops it growing once it is beyond every limit.
func (s *scanner) digits() (n int64, found bool) {
	for ; s.atDigit(); *s = (*s)[1:] {
		n, found = min(n*10+int64((*s)[0]-'0'), 1<<30), true
	}
	return n, found
}

func (s *scanner) atDigit() bool { return len(*s) > 0 && (*s)[0] >= '0' && (*s)[0] <= '9' }

// take skips spaces, and then the symbol if it is next.
func (s *scanner) take(symbol byte) bool {
	s.skipSpace()
	if len(*s) == 0 || (*s)[0] != symbol {
		return false
	}
	*s = (*s)[1:]
	return true
}

func (s *scanner) skipSpace() {
	for len(*s) > 0 && (*s)[0] <= ' ' {
		*s = (*s)[1:]
	}
}
