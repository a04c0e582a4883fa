package cmd

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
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

func newValue[T comparable](target *T, placeholder string, parse func(string) (T, error)) *value[T] {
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

func text(target *string, placeholder string) pflag.Value {
	return newValue(target, placeholder, func(argument string) (string, error) {
		if argument == "" {
			return "", fault.New(fault.Usage, "it is empty")
		}
		return argument, nil
	})
}

// setting is a flag whose argument package config judges.
func setting(placeholder string) pflag.Value { return text(new(string), placeholder) }

func number[N int | uint64](target *N, placeholder string, least, most N) pflag.Value {
	return newValue(target, placeholder, func(argument string) (N, error) {
		n, err := strconv.ParseUint(board.Narrow(argument), 10, 64)
		if err != nil || n < uint64(least) || n > uint64(most) {
			return 0, fault.New(fault.Usage, "give a whole number from %d to %d", least, most)
		}
		return N(n), nil
	})
}

// choice is a flag that takes one of some words, in any letter case. Its value
// is that word's place among them.
func choice[N ~int | ~uint8](target *N, placeholder string, words []string) pflag.Value {
	return newValue(target, placeholder, func(argument string) (N, error) {
		i := slices.Index(words, strings.ToLower(argument))
		if i < 0 {
			return 0, fault.New(fault.Usage, "choose from %s", strings.Join(words, ", "))
		}
		return N(i), nil
	})
}

// flagFailure words an error from parsing flags.
func (t *tree) flagFailure(cmd *cobra.Command, err error) error {
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		why := fault.From(bad.Unwrap())
		if bad.GetFlag().Value.Type() == "bool" {
			why = fault.New(fault.Usage, "give true or false, or no value")
		}
		return fault.New(why.Code, "--%s cannot be %q; %v", bad.GetFlag().Name, fault.Clip(bad.GetValue()), why.Message)
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return fault.New(fault.Usage, "--%[1]s needs a value; give it as --%[1]s %[2]s", bare.GetFlag().Name, bare.GetFlag().Value.Type())
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return unknownFlag(t.entries[cmd], unknown)
	}
	if garbled, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return noSuchFlag(cmd, garbled.GetSpecifiedFlag())
	}
	return err
}

func unknownFlag(e entry, err *pflag.NotExistError) error {
	cmd := e.cobra
	name, short := err.GetSpecifiedName(), err.GetSpecifiedShortnames()
	if row, _, _ := strings.Cut(short, ","); isInteger(row) && e.takes == cells {
		return fault.New(fault.OffBoard, "-%s is off the board; rows and columns are counted from 1", fault.Clip(short))
	}
	typed := "--" + name
	if short != "" {
		name, typed = short, "-"+short
	}
	var names []string
	cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
	if nearest, near := fault.Nearest(name, names); near {
		return fault.New(fault.Usage, "%s has no flag %q; did you mean --%s?", cmd.Name(), fault.Clip(typed), nearest)
	}
	return noSuchFlag(cmd, typed)
}

func noSuchFlag(cmd *cobra.Command, typed string) error {
	return fault.New(fault.Usage, "%s has no flag %q; see its flags with: %s --help", cmd.Name(), fault.Clip(typed), cmd.CommandPath())
}

func isInteger(text string) bool { return board.AllDigits(strings.TrimPrefix(text, "-")) }

// conflict refuses flags that cannot go together.
func conflict(one, other string) error {
	return fault.New(fault.Usage, "%s and %s cannot be used together; leave one out", one, other)
}
