package boardfile

import (
	"bytes"
	"strings"
)

// stripMarkup takes the markup of chats and forums out of each line. It writes
// over data, which nothing lengthens.
func stripMarkup(data []byte) []byte {
	out := data[:0]
	for lines := 0; len(data) > 0 && lines < mostProse/leastLine+mostCellLines; {
		// Most of a large file has no markup, and is passed over in one step.
		mark := bytes.IndexAny(data, "`~<>[:\\&-")
		if mark < 0 {
			break
		}
		start := bytes.LastIndexByte(data[:mark], '\n') + 1
		out = append(out, data[:start]...)
		line, _, _ := bytes.Cut(data[start:], []byte("\n"))
		if data, lines = data[start+len(line):], lines+1; len(line) > longestLine {
			out = append(out, line...)
		} else {
			out = append(out, withoutMarkup(string(line))...)
		}
	}
	return append(out, data...)
}

func withoutMarkup(text string) string {
	text = withoutLead(text)
	if isFence(strings.TrimSpace(text)) {
		return ""
	}
	text = withoutTags(withoutTags(text, "<", ">"), "[", "]")
	for _, pair := range [...][2]string{
		{"```", ""}, {">!", "||"}, {"!<", "||"}, {"&nbsp;", " "}, {`\*`, "*"}, {`\#`, "#"}, {`\_`, "_"}, {`\.`, "."}, {`\-`, "-"},
	} {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return withEmoji(text)
}

// isFence knows a fence and its language from a fence and a first row, as a chat
// may have it.
func isFence(text string) bool {
	if !strings.HasPrefix(text, "```") && !strings.HasPrefix(text, "~~~") {
		return false
	}
	language := strings.TrimLeft(text, text[:1])
	if language == "" {
		return text[0] == '`' // tildes may be cells
	}
	return strings.Trim(language, "abcdefghijklmnopqrstuvwxyz+ ") == "" && (len(language) == 1 || !spellsCells(language))
}

// withoutLead drops what a quotation, a prompt, a chat or a list starts a line with.
func withoutLead(text string) string {
	for strings.HasPrefix(text, ">") && !strings.HasPrefix(text, ">!") {
		text = strings.TrimPrefix(text[1:], " ")
	}
	head, rest, _ := strings.Cut(text, "> ")
	if clock, _, found := strings.Cut(head, " <"); found && strings.Contains(clock, ":") && strings.Trim(clock, "[]:0123456789") == "" {
		head = head[len(clock)+1:]
	}
	if nick, found := strings.CutPrefix(head, "<"); found && len(nick) > 1 && rest != "" && !strings.ContainsAny(nick, "<>/= ") && !isTag(nick, "<") {
		return rest
	}
	if item, found := strings.CutPrefix(strings.TrimLeft(text, " "), "- "); found && len(item) > 2 &&
		(strings.ContainsAny(item[:1], `"'[`) || strings.Trim(item, ".*xX#") == "") {
		return item
	}
	return text
}

// withoutTags drops the tags of HTML or BBCode. A table's cells get bars.
func withoutTags(text, opener, closer string) string {
	if !strings.Contains(text, opener) {
		return text
	}
	var out strings.Builder
	first := true
	for part := range strings.SplitSeq(text, opener) {
		tag, rest, closed := strings.Cut(part, closer)
		if end := strings.IndexAny(tag, " ="); end > 0 {
			tag = tag[:end]
		}
		switch tag = strings.TrimSuffix(tag, "/"); {
		case first:
			out.WriteString(part)
		case closed && (tag == "tr" || tag == "/td" || tag == "/th"):
			out.WriteString("|" + rest)
		case closed && (tag == "br" || tag == "/tr") && strings.TrimSpace(rest) == "":
			out.WriteString(`\n`)
		case closed && tag == "br":
			out.WriteString(`\n` + rest)
		case closed && isTag(tag, opener):
			out.WriteString(rest)
		default:
			out.WriteString(opener + part)
		}
		first = false
	}
	return strings.TrimSuffix(out.String(), `\n`)
}

func isTag(tag, opener string) bool {
	name := strings.TrimPrefix(tag, "/")
	if len(name) == 1 && opener == "[" {
		return false // more likely a cell in brackets
	}
	return len(name) <= len("blockquote") && hasWord("code pre tt spoiler quote blockquote color font size span div p b i strong table tbody thead tr td th", name)
}

// withEmoji puts a rune for each name like :bomb:.
func withEmoji(text string) string {
	if strings.Count(text, ":") < 2 {
		return text
	}
	var out strings.Builder
	for {
		before, rest, _ := strings.Cut(text, ":")
		name, after, closed := strings.Cut(rest, ":")
		if !closed {
			return out.String() + text
		}
		out.WriteString(before)
		if emoji := emojiNamed(name); emoji != "" {
			out.WriteString(emoji)
			text = after
		} else {
			out.WriteString(":")
			text = rest
		}
	}
}

func emojiNamed(name string) string {
	for _, emoji := range [...][2]string{
		{"zero", "0"}, {"one", "1"}, {"two", "2"}, {"three", "3"}, {"four", "4"}, {"five", "5"}, {"six", "6"},
		{"seven", "7"}, {"eight", "8"}, {"nine", "9"}, {"keycap_ten", "10"},
		{"bomb", "💣"}, {"mine", "💣"}, {"boom", "💥"}, {"collision", "💥"}, {"skull", "💀"}, {"x", "❌"},
		{"triangular_flag_on_post", "🚩"}, {"flag", "🚩"}, {"question", "❓"}, {"grey_question", "❔"},
		{"white_large_square", "⬜"}, {"black_large_square", "⬛"}, {"white_medium_square", "◻"}, {"black_medium_square", "◼"},
		{"white_small_square", "▫"}, {"white_square_button", "🔳"}, {"black_square_button", "🔲"}, {"stop_button", "⏹"},
		{"blue_square", "🟦"}, {"large_blue_square", "🟦"}, {"green_square", "🟩"}, {"large_green_square", "🟩"},
		{"red_square", "🟥"}, {"large_red_square", "🟥"},
	} {
		if emoji[0] == name {
			return emoji[1]
		}
	}
	return ""
}
