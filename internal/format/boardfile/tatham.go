package boardfile

import (
	"cmp"
	"crypto/sha1"
	"encoding/hex"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/format/paste"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// A game ID of Simon Tatham's Mines is COLSxROWS:X,Y, then u (plain) or m
// (masked), then a bit a cell in hexadecimal. X,Y and the letter are optional,
// and a square may give one side.

// WriteID writes a masked game ID. Mines opens the start, if b has one.
func WriteID(w io.Writer, b Board) error {
	size := b.Layout.Size
	bits := make([]byte, (size.Area()+7)/8)
	for mine := range b.Layout.Mines.All() {
		bits[mine/8] |= 0x80 >> (mine % 8)
	}
	front, back := bits[:len(bits)/2], bits[len(bits)/2:]
	applyMask(front, back)
	applyMask(back, front)
	bits[len(bits)-1] &^= idPadding(size)
	start := ""
	if !b.Start.IsZero() {
		start = fmt.Sprintf("%d,%d,", b.Start.Col-1, b.Start.Row-1)
	}
	_, err := fmt.Fprintf(w, "%dx%d:%sm%s\n", size.Cols, size.Rows, start, hex.EncodeToString(bits)[:(size.Area()+3)/4])
	return err
}

// idPadding is the bits of the last byte that stand for no cell.
func idPadding(size board.Size) byte { return byte(1)<<(-size.Area()&7) - 1 }

// gameID is an ID that was found in a text.
type gameID struct {
	Board
	line  int
	alone bool // on its line
}

// An ID's size and options, and then what follows its colon or #. Alone on a line,
// anything that starts so is meant for one. Among words it must be of a known kind.
const idSize = `(\d+)(?:x(\d+))?`

var (
	idAlone = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\d+x\d+(?:[^x:#]*:|n[^x:#]*#)\S*$`) })
	idParts = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^` + idSize + `[^:#]*(.*)`) })
	idAmong = sync.OnceValue(func() *regexp.Regexp {
		const options = `(?:[na][0-9a-z]*)?`
		return regexp.MustCompile(`(?:^|[^0-9a-z,])(\d+x\d+(?:n[0-9a-z]*#[0-9a-z]*|` + options + `:r\d[0-9a-z,]*)|` +
			idSize + options + `:(\d+,\d+,)?([mu])?([0-9a-f]+)\b)`)
	})
)

// idsIn lists the different IDs on a line.
func idsIn(line string) (ids []string, alone bool) {
	line = strings.NewReplacer("%3a", ":", "%2c", ",", "%23", "#").Replace(strings.ToLower(strings.Trim(line, separators+"`")))
	if idAlone().MatchString(line) {
		return []string{line}, true
	}
	for _, match := range idAmong().FindAllStringSubmatch(line, -1) {
		id, hasRows, hasStart, lettered, digits := match[1], match[3] != "", match[4] != "", match[5] != "", match[6]
		whole := len(digits) == (idSizeOf(match[2], match[3]).Area()+3)/4
		switch {
		case digits == "", lettered && (whole || hasStart), whole && hasRows && len(digits) > 4:
			ids = append(ids, id)
		}
	}
	return slices.Compact(ids), len(ids) == 1 && ids[0] == line
}

// idSizeOf reads COLSxROWS, or the side of a square.
func idSizeOf(cols, rows string) board.Size {
	return board.Size{Rows: count(cmp.Or(rows, cols)), Cols: count(cols)}
}

// findGameID reads the one ID in a text, wherever it stands but in a comment. Its
// line is 0 if there is none.
func findGameID(text string) (id gameID, err error) {
	const mostSearched = 2 << 20 // bytes, which is far more than the longest ID
	for number, line := range saidLines(text[:min(len(text), mostSearched)]) {
		if !strings.ContainsAny(line, ":#%") || !strings.ContainsAny(line, "0123456789") {
			continue
		}
		ids, alone := idsIn(line)
		for _, each := range ids {
			if id.line > 0 {
				return gameID{line: number, alone: true}, paste.SecondBoard(number)
			}
			id = gameID{line: number, alone: alone}
			if id.Board, err = parseGameID(number, each); err != nil {
				return id, err
			}
		}
	}
	return id, nil
}

func parseGameID(line int, id string) (Board, error) {
	parts := idParts().FindStringSubmatch(id)
	size, rest := idSizeOf(parts[1], parts[2]), parts[3]
	_, description, _ := strings.Cut(rest, ":")
	if strings.Contains(rest, "#") || strings.HasPrefix(description, "r") {
		return Board{}, bad(line, i18n.M("this game ID holds a random state and no layout; open a cell in Mines, then copy the ID from Game > Specific"))
	}
	if err := checkSides(line, size); err != nil {
		return Board{}, err
	}
	start, description, ok := cutIDStart(description)
	if !ok {
		return Board{}, bad(line, i18n.M("this is not a game ID like 5x5:3,4,mfe2f4f8; copy it again"))
	}
	if !start.IsZero() {
		if err := paste.CheckStart(line, size, start); err != nil {
			return Board{}, err
		}
	}
	layout, problem := decodeIDLayout(size, description)
	if !problem.IsZero() {
		return Board{}, bad(line, problem)
	}
	return Board{Layout: layout, Start: start}, nil
}

// cutIDStart reads the "X,Y," of a description, if it has one.
func cutIDStart(description string) (start board.Point, rest string, ok bool) {
	parts := strings.SplitN(description, ",", 3)
	if len(parts) < 3 {
		return board.Point{}, description, len(parts) == 1
	}
	x, errX := strconv.ParseUint(parts[0], 10, 16)
	y, errY := strconv.ParseUint(parts[1], 10, 16)
	return board.Point{Row: int(y) + 1, Col: int(x) + 1}, parts[2], errX == nil && errY == nil
}

func decodeIDLayout(size board.Size, description string) (board.Layout, i18n.Message) {
	hexDigits, masked := strings.CutPrefix(description, "m")
	if !masked {
		hexDigits = strings.TrimPrefix(description, "u")
	}
	bits, err := hex.DecodeString(hexDigits + strings.Repeat("0", len(hexDigits)%2))
	if err != nil {
		return board.Layout{}, i18n.M("the layout in this game ID is not all hexadecimal digits; copy it again")
	}
	if want := (size.Area() + 3) / 4; len(hexDigits) != want {
		return board.Layout{}, i18n.M("the layout in this game ID has length %d where its size calls for %d; copy all of it again", len(hexDigits), want)
	}
	padding := idPadding(size)
	if bits[len(bits)-1]&padding != 0 {
		return board.Layout{}, i18n.M("this game ID has a mine off the board; copy it again")
	}
	if masked {
		a, b := bits[:len(bits)/2], bits[len(bits)/2:]
		applyMask(b, a)
		b[len(b)-1] &^= padding
		applyMask(a, b)
	}
	layout := board.NewLayout(size)
	for i := range size.Area() {
		if bits[i/8]&(0x80>>(i%8)) != 0 {
			layout.Mines.Set(i)
		}
	}
	return layout, i18n.Message{}
}

// applyMask XORs target with SHA-1(seed+"0"), SHA-1(seed+"1") and so on.
func applyMask(target, seed []byte) {
	text := slices.Clone(seed)
	for block := 0; block*sha1.Size < len(target); block++ {
		text = strconv.AppendInt(text[:len(seed)], int64(block), 10)
		mask := sha1.Sum(text)
		for i := range min(sha1.Size, len(target)-block*sha1.Size) {
			target[block*sha1.Size+i] ^= mask[i]
		}
	}
}
