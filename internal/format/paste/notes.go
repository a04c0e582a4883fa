package paste

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/minesweeper/minesweeper/internal/board"
)

// notes is what the words around a grid state. No sentence is interpreted: one
// counts only if it is wholly made of the fields in the table of forms.
type notes struct {
	totals, left []stated // of mines, and of mines less flags; each value once
	rows, cols   stated
	sizes        []statedSize
	legend       []legendEntry
	starts       []line // what follows "start:"

	unfinished int // the last line that broke off in the middle of a sentence
}

// stated is a count, and the line that gives it. That is 0 if none does.
type stated struct{ n, line int }

// statedSize has its sides in either order.
type statedSize struct {
	board.Size
	line    int
	inTitle bool // such as "9x9 puzzle", which a layout need not fit
}

func (s statedSize) fits(size board.Size) bool {
	return s.Size == size || s.Rows == size.Cols && s.Cols == size.Rows
}

// legendEntry is a field like "x = mine".
type legendEntry struct {
	symbol  string
	meaning legendMeaning
}

// legendMeaning is the words for one kind of cell, and what they make of a symbol
// in a position and in a layout.
type legendMeaning struct {
	words string
	means meanings
	lean  lean
}

func legendMeanings() []legendMeaning {
	return []legendMeaning{
		{"mine mines bomb bombs 雷 地雷", flag | wrongFlag, surelyMine},
		{"flag flags flagged 旗 旗子", flag | wrongFlag, leansNowhere},
		{"covered hidden unknown unopened unrevealed closed 未翻开 未知", alsoCovered, leansNowhere},
		{"zero 空白", zero, leansSafe},
		{"safe empty 安全", 0, leansSafe},
	}
}

// Only so much of a line is read, and so many notes of each kind kept.
const (
	longestNote = 1000
	mostNotes   = 8
)

// form is one way to write a field, in lower case and without markup. N is a count,
// and MINES a word for mines. A form with no named group states nothing, and only
// lets the fields beside it count. The last makes a title of its sentence.
type form struct{ example, pattern string }

func forms() []form {
	return []form{
		{"3 of 10 mines left", `N ?(?:of|out of|/) ?(?P<total>N) MINES(?: left| remaining)?`},
		{"12 mines left", `(?:there (?:are|is) |i have )?(?:only |still )?(?P<left>N) (?:more )?MINES (?:are |still )*(?:left|remaining|remains?|to go)(?: to find)?`},
		{"Mines left: 12", `(?:(?:MINES|flags) ?(?:left|remaining)|(?:remaining|unflagged) ?MINES) ?[:= ] ?(?P<left>-?N)`},
		{"还剩12个雷", `还?剩[余下]? ?(?P<left>N) ?[个颗枚]?地?雷`},
		{"剩余雷数: 12", `剩余地?雷数? ?[:=]? ?(?P<left>-?N)`},
		{"a 99-mine board", `(?:an? )?(?P<total>N)-mine (?:board|game|grid|field)`},
		{"99 mines in total", `(?:there (?:are|is) |(?:the|this) (?:board|grid|field) has |(?:a )?total(?: of|:)? )?(?P<total>N) MINES(?: (?:in )?total| in all| altogether| overall| on the board)?`},
		{"Mines: 99", `(?:(?:total|number of|num|n) ?)*(?:mines|bombs|MINES ?(?:total|count|num)) ?[:= ] ?(?:(?P<total>N) ?/ ?)?(?P<total>N)`},
		{"共99个雷", `(?:[总一]?共有?)? ?(?P<total>N) ?[个颗枚]?地?雷`},
		{"雷数: 99", `总?地?雷(?:总?数量?)? ?[:=] ?(?P<total>N)`},
		{"Size: 16x30", `(?:(?:(?:board |grid )?size|dimensions|board|grid|field) ?[:=]? ?|an? )?(?P<side>N) ?(?:x|by) ?(?P<side>N)(?:[x/](?P<total>N))?`},
		{"16 rows", `(?P<rows>N) ?(?:rows|行)`},
		{"30 columns", `(?P<cols>N) ?(?:cols|columns|列)`},
		{"rows: 16", `(?:rows|height|行数) ?[:= ] ?(?P<rows>N)`},
		{"width: 30", `(?:cols|columns|width|列数) ?[:= ] ?(?P<cols>N)`},
		{"1 flag", `N (?:flags?|left|remaining)`},
		{"Time: 0:41", `(?:level|difficulty) ?[:=] ?[a-z]+|(?:[a-z]+(?: [a-z]+)?|用时) ?[:=] ?(?:\d[\d:./]*s?|$)`},
		{"Expert", `beginner|intermediate|expert|custom|[初中高]级|minesweeper|practice|(?:i ?a?m )?stuck|(?:an? |the )?(?:board|grid|field|game|puzzle|level)(?: N\b)?`},
	}
}

type notePatterns struct {
	forms                                       []*regexp.Regexp
	between, sentenceEnd, thousands, legend, to *regexp.Regexp
	markup                                      *strings.Replacer
}

var patterns = sync.OnceValue(func() (p notePatterns) {
	expand := strings.NewReplacer("MINES", "(?:mines?|bombs?)", "N", `\d{1,7}`)
	for _, f := range forms() {
		p.forms = append(p.forms, regexp.MustCompile(`^(?:`+expand.Replace(f.pattern)+`)(?:$|[ ,;|:()])`))
	}
	p.between = regexp.MustCompile(`^(?:[ ,;|:()/]|- |with |and |x )*`)
	p.sentenceEnd = regexp.MustCompile(`[.!]+(?: +|$)|\?+ +|。|   +|\t`)
	p.thousands = regexp.MustCompile(`(^|[^\dx,])(\d{1,3}),(\d{3})\b`)
	p.markup = strings.NewReplacer("**", "", "_", " ", "×", "x", `"`, "", "'", "", "`", "", "#", "", "{", "", "}", "", "[", "", "]", "", "//", "", "/*", "", "*/", "")
	symbol := `(?:^|[\s,;:(])["'` + "`" + `]?(-?\d\d?|[Ss]pace|[Bb]lank| |[^\s=])["'` + "`" + `]?`
	p.legend = regexp.MustCompile(symbol + ` ?= ?(?:an? )?(\pL+)`)
	p.to = regexp.MustCompile(`(\pL+) ?= ?["'` + "`" + `]?(-?\d\d?|[^\s=])["'` + "`" + `]?(?:$|[\s,;)])`)
	return p
})

// read takes in a line that is no row, and reports whether it states anything.
func (n *notes) read(number int, text string) (states bool) {
	text = text[:min(len(text), longestNote)]
	continues := n.unfinished > 0 && n.unfinished == number-1
	if cell, isStart := CutStart(text); isStart {
		n.starts = append(n.starts[:min(len(n.starts), 1)], line{number: number, text: cell})
		return true
	}
	states = strings.Contains(text, "=") && n.readLegend(text)
	if strings.ContainsAny(text, "0123456789") {
		p := patterns()
		plain := p.thousands.ReplaceAllString(p.markup.Replace(strings.ToLower(text)), "$1$2$3")
		sentences := p.sentenceEnd.Split(strings.TrimSpace(plain), -1)
		if continues && len(sentences) > 1 {
			sentences = sentences[1:]
		}
		for _, sentence := range sentences {
			states = n.readSentence(number, sentence) || states
		}
	}
	if !states && strings.Count(text, " ") > 1 && strings.TrimRight(text, "abcdefghijklmnopqrstuvwxyz,") != text {
		n.unfinished = number
	}
	return states
}

// readSentence takes in a sentence if all of it is fields.
func (n *notes) readSentence(number int, text string) (states bool) {
	p, read, isTitle := patterns(), *n, false
	for text = text[len(p.between.FindString(text)):]; text != ""; text = text[len(p.between.FindString(text)):] {
		i := slices.IndexFunc(p.forms, func(form *regexp.Regexp) bool { return form.MatchString(text) })
		if i < 0 {
			return false
		}
		match := p.forms[i].FindStringSubmatch(text)
		states, text = read.keep(number, p.forms[i].SubexpNames(), match) || states, text[len(match[0]):]
		isTitle = isTitle || i == len(p.forms)-1
	}
	for i := len(n.sizes); i < len(read.sizes); i++ {
		read.sizes[i].inTitle = isTitle
	}
	*n = read
	return states
}

// keep stores the named groups of one field.
func (n *notes) keep(number int, names, match []string) (states bool) {
	counts := map[string][]int{}
	for i, name := range names {
		if count, err := strconv.Atoi(match[i]); err == nil && name != "" {
			counts[name] = append(counts[name], count)
		}
	}
	add := func(list []stated, count int) []stated {
		if len(list) == mostNotes || slices.ContainsFunc(list, func(s stated) bool { return s.n == count }) {
			return list
		}
		return append(slices.Clip(list), stated{count, number})
	}
	for name, values := range counts {
		switch name {
		case "total":
			n.totals = add(n.totals, slices.Max(values)) // as in "Mines: 3/10"
		case "left":
			n.left = add(n.left, values[0])
		case "rows":
			n.rows = stated{values[0], number}
		case "cols":
			n.cols = stated{values[0], number}
		case "side":
			n.sizes = append(slices.Clip(n.sizes[:min(len(n.sizes), mostNotes)]), statedSize{board.Size{Rows: values[0], Cols: values[1]}, number, false})
		}
	}
	return len(counts) > 0
}

// readLegend reads each "x = mine" and "mine = x" of a line.
func (n *notes) readLegend(text string) (states bool) {
	add := func(symbol, word string) {
		if hasWord("space blank", symbol) || symbol == " " {
			symbol = blank
		}
		for _, meaning := range legendMeanings() {
			if hasWord(meaning.words, word) && len(n.legend) < mostNotes {
				n.legend, states = append(n.legend, legendEntry{symbol, meaning}), true
			}
		}
	}
	for _, match := range patterns().legend.FindAllStringSubmatch(text, -1) {
		add(match[1], match[2])
	}
	for _, match := range patterns().to.FindAllStringSubmatch(text, -1) {
		if isCount := board.AllDigits(match[2]) && hasWord("mines bombs flags flagged", match[1]); !isCount {
			add(match[2], match[1])
		}
	}
	return states
}

// meant returns what the legend says of a symbol.
func (n *notes) meant(symbol string) (meaning legendMeaning, found bool) {
	i := slices.IndexFunc(n.legend, func(e legendEntry) bool { return e.symbol == symbol })
	if i < 0 {
		return meaning, false
	}
	return n.legend[i].meaning, true
}

// StartLabel begins the line that names the cell to open first.
const StartLabel = "start:"

// CutStart returns what follows the label of a start line, as board.ParsePoint takes it.
func CutStart(text string) (cell string, ok bool) {
	label, cell, found := strings.Cut(text, ":")
	if !found || !strings.EqualFold(strings.Trim(label, separators)+":", StartLabel) {
		return "", false
	}
	cell, _, _ = strings.Cut(cell, " #")
	return strings.NewReplacer(";", ",", `"`, "").Replace(strings.TrimRight(cell, " \t,;\"")), true
}
