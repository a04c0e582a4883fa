package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// Takes accepts from least to most arguments.
func Takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return fault.New(fault.Usage, "an argument is missing; the form is: minesweeper %s", cmd.Use)
		case len(args) > most:
			return fault.New(fault.Usage, "%q is more than %s takes; the form is: minesweeper %s", fault.Clip(strings.Join(args[most:], " ")), cmd.Name(), cmd.Use)
		}
		return nil
	}
}

// flagFailure words an error from parsing flags.
func flagFailure(cmd *cobra.Command, takes Argument, err error) error {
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
		return unknownFlag(cmd, takes, unknown)
	}
	if garbled, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return noSuchFlag(cmd, garbled.GetSpecifiedFlag())
	}
	return err
}

func unknownFlag(cmd *cobra.Command, takes Argument, err *pflag.NotExistError) error {
	name, short := err.GetSpecifiedName(), err.GetSpecifiedShortnames()
	if row, _, _ := strings.Cut(short, ","); IsInteger(row) && takes == Cells {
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

// IsInteger reports whether text is digits, perhaps after a minus sign.
func IsInteger(text string) bool { return board.AllDigits(strings.TrimPrefix(text, "-")) }

// Conflict refuses flags that cannot go together.
func Conflict(one, other string) error {
	return fault.New(fault.Usage, "%s and %s cannot be used together; leave one out", one, other)
}

// CommandNames lists the commands and their aliases.
func CommandNames(root *cobra.Command) (names []string) {
	for _, cmd := range root.Commands() {
		if !cmd.Hidden {
			names = append(append(names, cmd.Name()), cmd.Aliases...)
		}
	}
	return names
}

// UnknownCommand refuses a word, and suggests the command that was meant.
func UnknownCommand(root *cobra.Command, word string) error {
	nearest, near := fault.Nearest(word, CommandNames(root))
	if IsInteger(word) || strings.EqualFold(word, "open") {
		nearest, near = "reveal", true
	}
	if near {
		return fault.New(fault.Usage, "there is no command %q; did you mean %q?", fault.Clip(word), nearest)
	}
	return fault.New(fault.Usage, "there is no command %q; see the commands with: minesweeper help", fault.Clip(word))
}

// NoJSON refuses --json where the output is a screen or another format.
func NoJSON(what string) error {
	return fault.New(fault.Usage, "%s does not print JSON; leave out --json and --get", what)
}

func notHere(command string) error {
	return fault.New(fault.Usage, "%s cannot be run from here; run it as a command of its own", command)
}

func noGetInBatch() error {
	return fault.New(fault.Usage, "a batch replies with whole lines of JSON; leave out --get")
}
