package boardfile

import (
	"crypto/sha1"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// A game ID of Simon Tatham's Mines is COLSxROWS:X,Y, then u (plain) or m
// (masked), then a bit a cell in hexadecimal. X,Y and the letter are optional.

// cutSize reads the COLSxROWS that starts an ID.
func cutSize(id string) (size board.Size, rest string, ok bool) {
	cols, rest, hasCols := cutNumber(id)
	rest, hasX := strings.CutPrefix(rest, "x")
	rows, rest, hasRows := cutNumber(rest)
	return board.Size{Rows: rows, Cols: cols}, rest, hasCols && hasX && hasRows
}

func isGameID(line string) bool {
	_, rest, ok := cutSize(strings.ToLower(line))
	return ok && strings.ContainsAny(rest, ":#") && !strings.ContainsFunc(rest, unicode.IsSpace)
}

// parseGameID reads the ID at which lines stands.
func (in input) parseGameID(lines scanner) (Board, error) {
	line := lines.number
	size, rest, _ := cutSize(strings.ToLower(lines.text))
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
	if lines.next() {
		return Board{}, in.afterBoard(lines)
	}
	return Board{layout, start}, nil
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
	padding := byte(1)<<(len(bits)*8-size.Area()) - 1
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
