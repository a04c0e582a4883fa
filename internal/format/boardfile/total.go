package boardfile

import (
	"slices"
	"unicode"
	"unicode/utf8"
)

// The words about a count of mines.
const (
	mineWords = "mines mine bombs bomb 雷 💣"
	leftWords = "left remaining remain remains unflagged go 剩 余 还"
)

// readMines takes the count at i if it is of all the mines, or of those left.
func (n *notes) readMines(number, i, count int) {
	isCount, isLeft := n.countsBefore(i)
	if !isCount {
		isCount, isLeft = n.countsAfter(i)
	}
	if whole, ok := integer(n.word(i + 2)); ok && n.is(i+1, "/ of") { // "mines: 3/10"
		count, isLeft = max(count, whole), false
	}
	list := &n.totals
	if isLeft {
		list = &n.left
	}
	if isCount && len(*list) < mostNotes && !slices.ContainsFunc(*list, func(s stated) bool { return s.n == count }) {
		*list = append(*list, stated{count, number})
	}
}

// countsBefore knows "40 mines" and "12 mines left" from "2 mines next to the 3".
func (n *notes) countsBefore(i int) (isCount, isLeft bool) {
	noun, some := i+1, false
	for ; n.is(noun, leftWords+" - more total hidden 个 颗 枚 地") && noun < i+4; noun++ {
		isLeft, some = isLeft || n.is(noun, leftWords), some || n.is(noun, "more")
	}
	const aboutSome = "flagged found marked placed hit touches touch needs need holds hold least most be those these that 了"
	namesNext := n.is(noun+1, ": =") && n.word(noun+2) != "" // "level 3 mines: 10"
	ofNumber := n.is(i-1, "has") && isNumber(n.word(i-2)) && n.is(i-3, "the this that")
	if !n.is(noun, mineWords) || namesNext || ofNumber || n.is(i-1, ": = x × "+aboutSome) || n.is(i-1, "the") && n.is(i-2, aboutSome) {
		return false, false
	}
	next := noun + 1
	if n.is(next, "are to still") {
		next++
	}
	const sides = "left right top bottom edge corner side"
	if n.is(next, "on") && n.is(next+2, sides) || n.is(next, "left") && n.is(next+1, "of") && n.is(next+2, "the this that") && !n.is(next+4, mineWords) {
		return false, false
	}
	isLeft = isLeft || n.is(next, leftWords) || n.is(i-1, leftWords) || n.is(i-1, "有 下") && n.is(i-2, leftWords)
	first, _ := utf8.DecodeRuneInString(n.word(next))
	ends := !unicode.IsLetter(first) || n.is(next, "total overall altogether here board game on and hidden I help please but so any what where which how") ||
		n.is(next, "in") && n.is(next+1, "total all it")
	ofAll := n.is(i-1, "of /") && (isNumber(n.word(i-2)) || n.is(i-2, "out")) // "3 of 10 mines left"
	return isLeft || ends && !some, isLeft && !ofAll
}

// countsAfter knows "mines: 40" and "mines left: 12" from "mine: 3,4".
func (n *notes) countsAfter(i int) (isCount, isLeft bool) {
	before := i - 1
	const nameWords = mineWords + " " + leftWords + " : = _ * is count number total num 数 总"
	for ; before > i-7 && (n.is(before, nameWords) || isLeft && n.is(before, "flags")); before-- {
		isCount = isCount || n.is(before, "mines bombs 雷 💣 total flags") || n.is(before, "mine bomb") && n.is(before+1, "count _ total")
		isLeft = isLeft || n.is(before, leftWords)
	}
	assigned := n.is(i-1, ": =") || n.is(i-2, ":")
	startsCell := n.is(i+1, ",") && isNumber(n.word(i+2)) && !n.is(i+3, "x mines rows flags")
	return isCount && !startsCell && (assigned || !isNumber(n.word(before))) && !n.is(before, "flagged found marked"), isLeft
}
