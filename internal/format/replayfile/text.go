package replayfile

import (
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/minesweeper/minesweeper/internal/board"
)

// cleanName makes text in an undeclared code page safe to print. What is not
// UTF-8 becomes U+FFFD, and control characters go.
func cleanName(text []byte) string {
	var name []rune
	for _, r := range string(text[:min(len(text), board.MaxName*utf8.UTFMax)]) {
		if len(name) < board.MaxName && board.Printable(r) {
			name = append(name, r)
		}
	}
	return strings.TrimSpace(string(name))
}

// plausibleMS is an instant in Unix milliseconds, or 0 if no game can have been
// played then.
func plausibleMS(t time.Time) int64 {
	if year := t.UTC().Year(); year < 1980 || year >= 2200 {
		return 0
	}
	return t.UnixMilli()
}

// parseDate reads a date as the recorders spell it, or returns 0. One with no
// zone is local.
func parseDate(spelt []byte) int64 {
	text := string(spelt[:min(len(spelt), 64)])
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		// Seconds, milliseconds or microseconds: at most one gives a year to believe.
		return max(plausibleMS(time.Unix(min(n, 1<<40), 0)), plausibleMS(time.UnixMilli(n)), plausibleMS(time.UnixMicro(n)))
	}
	// Arbiter puts a fraction after a third colon.
	if parts := strings.SplitN(text, ":", 4); len(parts) == 4 && board.AllDigits(parts[3]) && !strings.ContainsAny(parts[2], "+-") {
		text = strings.Join(parts[:3], ":")
	}
	for _, layout := range [...]string{"2.1.2006.15:4:5", time.RFC3339, "2006-1-2T15:4:5", "2006-1-2 15:4:5", "2006-1-2"} {
		if t, err := time.ParseInLocation(layout, text, time.Local); err == nil {
			return plausibleMS(t)
		}
	}
	return 0
}
