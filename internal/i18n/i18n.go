// Package i18n words messages in English or Simplified Chinese.
//
// A message is written in English where it is used, as a fmt format, and that
// format is its key in the Chinese catalogue. Formats must be string literals:
// a test collects them from the source and fails on one with no translation.
package i18n

import (
	"fmt"
	"strings"
)

// Lang is a language that the program speaks. The zero value is English.
type Lang uint8

// The languages.
const (
	English Lang = iota
	Chinese
)

// Detect resolves the lang setting. Under "auto" the first locale variable
// that is set decides, in POSIX order.
func Detect(setting string, getenv func(string) string) Lang {
	if setting == "auto" {
		for _, name := range [...]string{"LC_ALL", "LC_MESSAGES", "LANG"} {
			if setting = getenv(name); setting != "" {
				break
			}
		}
	}
	if strings.HasPrefix(strings.ToLower(setting), "zh") {
		return Chinese
	}
	return English
}

// Message is text that has not been put into a language yet.
type Message struct {
	format string
	args   []any
}

// M makes a message. An argument that is itself a Message is worded too.
func M(format string, args ...any) Message {
	return Message{format, args}
}

// Count makes a message about n things; both forms take n as their one %d.
// Only the plural form needs a translation.
func Count[N ~int | ~int64 | ~uint64](n N, one, many string) Message {
	return Message{many, []any{counted{int64(n), one}}}
}

type counted struct {
	n   int64
	one string
}

// IsZero reports whether m says nothing.
func (m Message) IsZero() bool { return m.format == "" }

// String words m in English.
func (m Message) String() string { return English.Say(m) }

// T words a message at once.
func (l Lang) T(format string, args ...any) string {
	return l.Say(Message{format, args})
}

// Key marks text that is no format, such as a command's help, for Text to
// translate later.
func Key(text string) string { return text }

// Text translates what Key marked.
func (l Lang) Text(key string) string {
	if l == Chinese {
		if translated, ok := chinese()[key]; ok {
			return translated
		}
	}
	return key
}

// Say words m.
func (l Lang) Say(m Message) string {
	format := l.Text(m.format)
	args := make([]any, len(m.args))
	for i, arg := range m.args {
		switch arg := arg.(type) {
		case Message:
			args[i] = l.Say(arg)
		case counted:
			args[i] = arg.n
			if arg.n == 1 && l == English {
				format = arg.one
			}
		default:
			args[i] = arg
		}
	}
	return fmt.Sprintf(format, args...)
}
