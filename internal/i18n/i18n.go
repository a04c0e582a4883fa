// Package i18n words messages in English or Simplified Chinese.
//
// A message is written in English where it is used, as a fmt format, and that
// format is its key in the Chinese catalogue. Formats must be string literals:
// a test collects them from the source and fails on one with no translation.
package i18n

import (
	"cmp"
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

// Detect resolves the lang setting. Under "auto" it follows the environment, and
// where that is silent the system.
func Detect(setting string, getenv func(string) string) Lang {
	wanted := []string{setting}
	if setting == "auto" {
		wanted = preferred(getenv)
	}
	for _, name := range wanted {
		if name = strings.ToLower(name); strings.HasPrefix(name, "zh") {
			return Chinese
		} else if strings.HasPrefix(name, "en") {
			break
		}
	}
	return English
}

// preferred lists the user's languages as gettext does: those of LANGUAGE, unless
// a script has asked for the C locale, and then the locale's.
func preferred(getenv func(string) string) []string {
	locale := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"))
	languages := strings.Split(getenv("LANGUAGE"), ":")
	switch locale {
	case "C", "POSIX":
		return nil
	case "":
		return append(languages, systemLanguages()...)
	default:
		return append(languages, locale)
	}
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

// Original returns the one among some keys whose Chinese is text; else text.
func Original(text string, among []string) string {
	for _, key := range among {
		if Chinese.Text(key) == text {
			return key
		}
	}
	return text
}

// Say words m.
func (l Lang) Say(m Message) string {
	format := l.Text(m.format)
	args := make([]any, len(m.args))
	for i, arg := range m.args {
		switch arg := arg.(type) {
		case Message:
			args[i] = l.Say(arg)
		case string:
			args[i] = arg
			if strings.Contains(arg, `\`) {
				args[i] = withBackslashes(arg)
			}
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

// withBackslashes is a string in which %q leaves them single, so that a Windows path reads as it was typed.
type withBackslashes string

func (t withBackslashes) Format(w fmt.State, verb rune) {
	spelt := fmt.Sprintf(fmt.FormatString(w, verb), string(t))
	if verb == 'q' {
		spelt = strings.ReplaceAll(spelt, `\\`, `\`)
	}
	fmt.Fprint(w, spelt)
}
