package replayfile

import "bytes"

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
	if s.skipSpace(); len(*s) < 2 {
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
