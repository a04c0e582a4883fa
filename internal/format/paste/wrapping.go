package paste

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// wrapping is something that stands around the cells of a line, and is no part of them.
type wrapping struct {
	example, becomes string
	needs            string // one of these words, or the line is not searched
	pattern          func() *regexp.Regexp
	with             string              // what takes its place, as for Regexp.Expand
	by               func(string) string // or what makes that
	isLead           bool
}

const (
	tags     = `code|pre|tt|spoiler|quote|blockquote|color|font|size|span|div|strong|table|tbody|thead`
	rowLabel = `(?:\d{1,4}|[A-Za-z])`
)

// wrappings are stripped from every line, in this order. Bars are put where a row's ends are known.
var wrappings = sync.OnceValue(func() []wrapping {
	return []wrapping{
		{example: `\u25a0`, becomes: "■", needs: `\u`, pattern: pattern(`(?:\\u[0-9a-fA-F]{4})+`), by: unescaped},
		{example: "<tr><td>1</td><td></td></tr>", becomes: "| 1| |", needs: "<", pattern: pattern(`<tr(?: [^<>]*)?>|</t[dh]>`), with: "| "},
		{example: "1#<br>##<br/>", becomes: `1#\n##`, needs: "<", pattern: pattern(`(?:<br ?/?>|</tr>)(\S)`), with: `\n$1`},
		{example: "<b>1</b>[code]#[/code]", becomes: "1#", needs: "< [", pattern: pattern(`</?(?:` + tags + `|t[rdh]|br|[pbi])(?:[ =/][^<>]*)?>|\[/?(?:` + tags + `)(?:[ =][^\[\]]*)?\]`)},
		{example: ">!1!< >!*!<", becomes: "||1|| ||*||", needs: ">!", pattern: pattern(`>!(.*?)!<`), with: "||$1||"},
		{example: "> > 1 #", becomes: "1 #", needs: ">", pattern: pattern(`^(?:> ?)+`)},
		{example: "```text", becomes: "", needs: "``` ~~~", pattern: pattern("^ *(?:```+ ?(?:[a-z]|[a-z+]*[adgijklnpqrtvwyz][a-z+]*)?|~~~+[a-z]+) *$")},
		{example: "```1 #", becomes: "1 #", needs: "```", pattern: pattern("```+")},
		{example: "[12:01] <sam> 1 #", becomes: "1 #", needs: "<", pattern: pattern(`^(?:\[?\d[\d:]+\]? )?<[^<>/= ]{2,}> `)},
		{example: `  - "1#"`, becomes: "|1#|", needs: "-", pattern: pattern(`^ *- (["'\[].{2,}|[.*xX#]{3,})$`), with: "$1"},
		{example: "1&nbsp;#", becomes: "1 #", needs: "&nbsp", pattern: pattern(`&nbsp;`), with: " "},
		{example: `\* \_`, becomes: "* _", needs: `\`, pattern: pattern(`\\([*#_.-])`), with: "$1"},
		{example: ":one::bomb:", becomes: "1💣", needs: ":", pattern: pattern(`:[a-z_]+:`), by: emojiNamed},
		{example: "| **12** | # |", becomes: "| 12 | # |", needs: "**", pattern: pattern(`^(?: *\| *(?:\*\*\w{1,3}\*\*|\*|[^|*]{0,3})){3,} *$`), by: strings.NewReplacer("**", "").Replace},
		{example: "1,0;0,0", becomes: "1.0;0.0", needs: ";", pattern: pattern(`^[ ;"]*-?\d+,0+"?(?:;[ ;"]*-?\d+,0+"?)+[ ;]*$`), by: strings.NewReplacer(",", ".").Replace},
		{example: "[,1] [,2]", becomes: "  1    2", needs: "[,", pattern: pattern(`\[,(\d+)\]`), with: "  $1 "},
		{example: "[1,] 0", becomes: " 1   0", needs: ",]", pattern: pattern(`^( *)\[(\d+),\] `), with: "$1 $2   "},
		{example: "Row 2: 1 #", becomes: "2| 1 #", needs: "ow OW", pattern: pattern(`^ *(?i:row) *(\d+:?\s)`), with: "$1"},
		{example: "[1][ ][#]", becomes: "|1 |  |# |", needs: "]", pattern: pattern(`(?:\[[^\[\],]{1,3}\] ?){2,}`), by: strings.NewReplacer("] [", " |", "][", " |", "[", "|", "]", " |").Replace},
		{example: "B: 1 #", becomes: "B| 1 #", needs: ":", pattern: pattern(`^( *` + rowLabel + `):(?: *\||(\s|$))`), with: "$1|$2"},
		{example: `"1 #" +`, becomes: "|1 #|", needs: "[ { ( \" ' `", pattern: pattern(`^\s*(?:\[([^\[\]{};]+?),?\]|\{([^\[\]{}]+?),?\}|\(([^()\[\]{}]+?),?\)|"([^"\[\]{}]+)"|'([^'\[\]{}]+)'|` + "`([^`]+)`" + `)[\s,;+]*$`), with: "|$1$2$3$4$5$6|"},
	}
})

// wordWrappings are stripped from a line of prose, if that leaves only cells.
var wordWrappings = sync.OnceValue(func() []wrapping {
	return []wrapping{
		{example: "1 # <- here?", becomes: "1 #", needs: "<- ←", pattern: pattern(`\s(?:<--?|←)(?:\s.*)?$`)},
		{example: "1 # # top row", becomes: "1 #", needs: "# //", pattern: pattern(`\s(?://|#) ?\pL\p{Ll}.*$`)},
		{example: "sam: 1 #", becomes: "1 #", needs: ": =", pattern: lead, with: "$1", isLead: true},
	}
})

// lead is words that end in a colon or an equals sign, as a speaker's or a variable's name does.
var lead = pattern(`^(?:[^#]|#\d){0,200}(?:= ?|: |:([\t"'\[]))`)

// rowWrappings are stripped only where every row of a table has them.
var rowWrappings = sync.OnceValue(func() []wrapping {
	return []wrapping{
		{example: "||1|| ||*||", becomes: "  1     *  ", needs: "||", pattern: pattern(`^[^|]*(?:\|\|[^|]*\|\|[^|]*)*$`), by: strings.NewReplacer("|", " ").Replace},
		{example: " ! 1 # !", becomes: " | 1 # |", needs: "!", pattern: pattern(`^( *)!( .* )! *$`), with: "$1|$2|"},
	}
})

func (w wrapping) mayBeIn(text string) bool {
	for word := range strings.SplitSeq(w.needs, " ") {
		if strings.Contains(text, word) {
			return true
		}
	}
	return false
}

func (w wrapping) strip(text string) string {
	switch {
	case !w.mayBeIn(text):
		return text
	case w.by != nil:
		return w.pattern().ReplaceAllStringFunc(text, w.by)
	default:
		return w.pattern().ReplaceAllString(text, w.with)
	}
}

func unwrap(text string) string {
	for _, w := range wrappings() {
		text = w.strip(text)
	}
	return text
}

// unwrapRows strips what all the rows among some lines have.
func unwrapRows(lines []line) []line {
	isRow := ofKind(cellLine, emptyLine)
	for _, w := range rowWrappings() {
		rows := only(lines, isRow)
		if !slices.ContainsFunc(rows, func(l line) bool { return w.mayBeIn(l.text) }) || !every(rows, func(l line) bool { return w.pattern().MatchString(l.text) }) {
			continue
		}
		lines = slices.Clone(lines)
		for i, l := range lines {
			if isRow(l) {
				lines[i] = l.respelt(w.strip(l.text))
			}
		}
	}
	return lines
}

func unescaped(escapes string) (text string) {
	_ = json.Unmarshal([]byte(`"`+escapes+`"`), &text) // the pattern has checked them
	return Fold(text)
}

// emojiNamed gives the symbol for a name like :bomb:, or else the name.
func emojiNamed(name string) string {
	for _, emoji := range [...]struct{ names, symbol string }{
		{"zero", "0"}, {"one", "1"}, {"two", "2"}, {"three", "3"}, {"four", "4"}, {"five", "5"}, {"six", "6"},
		{"seven", "7"}, {"eight", "8"}, {"nine", "9"}, {"keycap_ten", "10"},
		{"bomb mine", "💣"}, {"boom collision", "💥"}, {"skull", "💀"}, {"x", "❌"},
		{"triangular_flag_on_post flag", "🚩"}, {"question", "❓"}, {"grey_question", "❔"},
		{"white_large_square", "⬜"}, {"black_large_square", "⬛"}, {"white_medium_square", "◻"}, {"black_medium_square", "◼"},
		{"white_small_square", "▫"}, {"white_square_button", "🔳"}, {"black_square_button", "🔲"}, {"stop_button", "⏹"},
		{"blue_square large_blue_square", "🟦"}, {"green_square large_green_square", "🟩"}, {"red_square large_red_square", "🟥"},
	} {
		if hasWord(emoji.names, strings.Trim(name, ":")) {
			return emoji.symbol
		}
	}
	return name
}

var (
	semicolonRows = pattern(`^[^\[\]]*\[[^\[\];]*\w[ ,]+[^\[\];]+;[^\[\]]*\w[^\[\]]*(?:\].*)?$`)
	slashRows     = pattern(`^(?:[^ /]{3,}|[^ /\d]{2})(?:/[^ /]{2,})+$`)
)

// splitRows cuts a line that holds several rows: at \n, at MATLAB's semicolons,
// or at slashes between rows of one length.
func splitRows(text string) []string {
	bare := strings.Trim(text, " ;|")
	switch {
	case strings.Contains(text, `\n`):
		return strings.Split(strings.TrimSuffix(strings.TrimRight(text, spacing+";|"), `\n`), `\n`)
	case strings.Contains(text, ";") && semicolonRows().MatchString(text):
		return strings.Split(bare, ";")
	case strings.Contains(text, "/") && slashRows().MatchString(bare):
		rows := strings.Split(bare, "/")
		if every(rows, func(row string) bool { return len([]rune(row)) == len([]rune(rows[0])) && spellsCells(row) }) {
			return rows
		}
	}
	return []string{text}
}
