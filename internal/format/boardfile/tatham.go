package boardfile

import (
	"crypto/sha1"
	"encoding/hex"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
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

// findGameID reads the one ID in a text, wherever it stands but in a comment.
func (in input) findGameID(text string) (id gameID, found bool, err error) {
	spent := 0
	for number, line := range saidLines(text) {
		if spent += len(line); spent > 2*mostProse {
			break
		}
		if !strings.ContainsAny(line, ":#%") || strings.HasPrefix(strings.TrimLeft(line, " "), "#") {
			continue
		}
		line, seen := strings.TrimSpace(line), ""
		for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return !isIDRune(r) }) {
			alone := len(word) >= len(trimSeparators(line))
			if word = idIn(word, alone); word == "" || word == seen {
				continue
			}
			if found {
				return gameID{line: number, alone: true}, true, in.secondBoard(number)
			}
			id, found, seen = gameID{line: number, alone: alone}, true, word
			if id.Board, err = in.parseGameID(number, word); err != nil {
				return id, true, err
			}
		}
	}
	return id, found, nil
}

func isIDRune(r rune) bool {
	return isDigit(r) || r|0x20 >= 'a' && r|0x20 <= 'z' || r == ':' || r == ',' || r == '#' || r == '%'
}

// idIn returns the ID that a word ends with, or "". Among other words, it takes
// more than a size and a colon to make one.
func idIn(word string, alone bool) string {
	const longest = board.MaxSide*board.MaxSide/4 + 100
	if len(word) > 2*longest || !strings.ContainsAny(word, ":#%") || !strings.ContainsAny(word, "0123456789") {
		return ""
	}
	word = strings.TrimRight(strings.ToLower(word), ",")
	for _, escape := range [...][2]string{{"%3a", ":"}, {"%2c", ","}, {"%23", "#"}} {
		word = strings.ReplaceAll(word, escape[0], escape[1])
	}
	if rest := strings.TrimLeftFunc(word, func(r rune) bool { return !isDigit(r) }); rest != word {
		if before := word[len(word)-len(rest)-1]; before != '#' && before != ':' {
			return ""
		}
		word, alone = rest, false
	}
	size, rest, hasX := cutSize(word)
	options, description, hasColon := strings.Cut(rest, ":")
	if alone && hasX && (hasColon || strings.Contains(rest, "n")) && strings.ContainsAny(rest, ":#") && !strings.Contains(options, "x") ||
		hasX && strings.HasPrefix(rest, "n") && strings.Contains(rest, "#") {
		return word
	}
	start, description, ok := cutIDStart(description)
	lettered := strings.HasPrefix(description, "m") || strings.HasPrefix(description, "u")
	digits := strings.TrimLeft(description, "mu")
	isHex := digits != "" && strings.Trim(digits, "0123456789abcdef") == ""
	whole := isHex && len(digits) == (size.Area()+3)/4
	isLayout := ok && (lettered && (whole || !start.IsZero()) || whole && hasX && len(digits) > 4)
	isRandom := hasX && strings.HasPrefix(rest[len(options):], ":r")
	if hasColon && (options == "" || options[0] == 'n' || options[0] == 'a') && (isLayout || isRandom) {
		return word
	}
	return ""
}

// cutSize reads the COLSxROWS that starts an ID, or the side of a square.
func cutSize(id string) (size board.Size, rest string, hasX bool) {
	cols, rest, _ := cutNumber(id)
	if after, found := strings.CutPrefix(rest, "x"); found {
		if rows, rest, ok := cutNumber(after); ok {
			return board.Size{Rows: rows, Cols: cols}, rest, true
		}
	}
	return board.Size{Rows: cols, Cols: cols}, rest, false
}

func (in input) parseGameID(line int, id string) (Board, error) {
	size, rest, _ := cutSize(id)
	_, description, _ := strings.Cut(rest, ":")
	if strings.Contains(rest, "#") || strings.HasPrefix(description, "r") {
		return Board{}, in.bad(line, i18n.M("this game ID holds a random state and no layout; open a cell in Mines, then copy the ID from Game > Specific"))
	}
	if err := in.checkSides(line, size); err != nil {
		return Board{}, err
	}
	start, description, ok := cutIDStart(description)
	if !ok {
		return Board{}, in.bad(line, i18n.M("this is not a game ID like 5x5:3,4,mfe2f4f8; copy it again"))
	}
	if !start.IsZero() {
		if err := in.checkStart(line, size, start); err != nil {
			return Board{}, err
		}
	}
	layout, problem := decodeIDLayout(size, description)
	if !problem.IsZero() {
		return Board{}, in.bad(line, problem)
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
