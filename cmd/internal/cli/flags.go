package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// value is a flag that takes an argument. Unlike pflag's own, its numbers are
// always base 10, its errors are faults, and it can be put back for the next
// line of a batch.
type value[T comparable] struct {
	target      *T
	initial     T
	placeholder string // what help calls the argument
	parse       func(string) (T, error)
}

// Parsed is a flag with a parser of its own. The target's value is its default.
func Parsed[T comparable](target *T, placeholder string, parse func(string) (T, error)) pflag.Value {
	return &value[T]{target, *target, placeholder, parse}
}

func (v *value[T]) Type() string { return v.placeholder }
func (v *value[T]) reset()       { *v.target = v.initial }

func (v *value[T]) String() string {
	var zero T
	if *v.target == zero {
		return ""
	}
	return fmt.Sprint(*v.target)
}

func (v *value[T]) Set(argument string) error {
	parsed, err := v.parse(argument)
	if err == nil {
		*v.target = parsed
	}
	return err
}

// resetFlags puts back the flags that a command line gave.
func resetFlags(flags *pflag.FlagSet) {
	flags.Visit(func(f *pflag.Flag) {
		if v, ok := f.Value.(interface{ reset() }); ok {
			v.reset()
		} else {
			_ = f.Value.Set(f.DefValue) // a switch, which takes its own default
		}
		f.Changed = false
	})
}

// Text is a flag that takes any text but none.
func Text(target *string, placeholder string) pflag.Value {
	return Parsed(target, placeholder, parseText)
}

func parseText(argument string) (string, error) {
	if argument == "" {
		return "", fault.New(fault.Usage, "it is empty")
	}
	return argument, nil
}

// Setting is a flag whose argument package config judges.
func Setting(placeholder string) pflag.Value { return Text(new(string), placeholder) }

// Number is a flag that takes a whole number in a range.
func Number[N int | uint64](target *N, placeholder string, least, most N) pflag.Value {
	return Parsed(target, placeholder, func(argument string) (N, error) {
		n, err := strconv.ParseUint(board.Narrow(argument), 10, 64)
		if err != nil || n < uint64(least) || n > uint64(most) {
			return 0, fault.New(fault.Usage, "give a whole number from %d to %d", least, most)
		}
		return N(n), nil
	})
}

// Choice is a flag that takes one of some words, in any letter case. Its value
// is that word's place among them.
func Choice[N ~int | ~uint8](target *N, placeholder string, words []string) pflag.Value {
	return Parsed(target, placeholder, func(argument string) (N, error) {
		i := slices.Index(words, strings.ToLower(argument))
		if i < 0 {
			return 0, fault.New(fault.Usage, "choose from %s", strings.Join(words, ", "))
		}
		return N(i), nil
	})
}
