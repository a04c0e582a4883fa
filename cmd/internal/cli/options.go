package cli

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/config"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/render"
	"github.com/minesweeper/minesweeper/internal/ui/shellwords"
)

// Options are the global flags that are not settings.
type Options struct {
	Game               app.Ref // from --game, or else from gameVariable
	JSON, Delta, Quiet bool    // --get sets JSON too
	get, config        string
	exitStatus, help   bool
}

func (o *Options) register(flags *pflag.FlagSet) {
	flags.SortFlags = false
	flags.BoolVar(&o.JSON, "json", false, i18n.Key("print one JSON object on one line, errors included"))
	flags.Var(Parsed(&o.get, "FIELDS", o.addFields), "get", i18n.Key("print these fields of the JSON bare, such as id,status"))
	flags.BoolVar(&o.Delta, "delta", false, i18n.Key("with --json, list the changed cells in place of the board"))
	flags.BoolVarP(&o.Quiet, "quiet", "q", false, i18n.Key("print nothing but errors"))
	flags.BoolVar(&o.exitStatus, "exit-status", false, i18n.Key("exit 10 if the game is now won, 11 if it is lost"))
	flags.Var(Parsed(&o.Game, "NAME|ID", parseGame), "game", i18n.Key("act on this game, not the current one"))
	flags.Var(Setting("NAME"), "player", i18n.Key("each player has their own games, saves and statistics"))
	flags.Var(Setting("FILE"), "db", i18n.Key("the data file"))
	flags.Var(Text(&o.config, "FILE"), "config", i18n.Key("read this settings file and no other"))
	flags.Var(Setting("THEME"), "theme", i18n.Key("classic, stars or unicode"))
	flags.Var(Setting("WHEN"), "color", i18n.Key("auto, always or never"))
	flags.Var(Setting("LANG"), "lang", i18n.Key("auto, en or zh"))
	flags.BoolVarP(&o.help, "help", "h", false, i18n.Key("show help"))
}

func parseGame(text string) (app.Ref, error) {
	ref, err := app.ParseRef(text)
	if err != nil {
		return ref, fault.New(fault.Usage, "give a game's name or ID")
	}
	return ref, nil
}

// gameVariable sets --game for the commands that act on a game.
const gameVariable = "MINESWEEPER_GAME"

// readGameVariable leaves a line alone, as that is on the game of its batch or prompt.
func (in *Invocation) readGameVariable(c Command) error {
	text := in.Env.Getenv(gameVariable)
	if text == "" || in.isLine || in.Options.HasGame() || !c.Is(OnGame) {
		return nil
	}
	ref, err := parseGame(text)
	if err != nil {
		return fault.New(fault.BadConfig, "%s: %v", gameVariable, fault.From(err).Message)
	}
	in.Options.Game = ref
	in.Style.Shell = in.shell()
	return nil
}

// HasGame reports whether the user chose the game to act on.
func (o Options) HasGame() bool { return o.Game != app.Ref{} }

// addFields lets --get be repeated.
func (o *Options) addFields(fields string) (string, error) {
	fields, err := parseText(fields)
	return strings.TrimPrefix(o.get+","+fields, ","), err
}

// AllJSON reports whether the whole reply is printed as JSON, and so carries the
// notes and errors that would otherwise go to stderr.
func (o Options) AllJSON() bool { return o.JSON && o.get == "" }

// actsOn reports whether a global flag makes a difference to a command. It is
// accepted either way, so that a script can give every command the same flags.
func actsOn(flag string, c Command) bool {
	switch flag {
	case "get":
		return c.Replies != nil
	case "quiet":
		return !c.Is(AnySettings)
	}
	return c.Is(map[string]Trait{
		"json": PrintsJSON, "delta": ChangesCells, "game": OnGame, "exit-status": OnGame, "player": OnPlayer, "db": OnDataFile, "theme": DrawsBoard,
	}[flag])
}

// apply adds a command's parsed flags to what the invocation inherits. Even after
// an error the style is good enough to word it.
func (in *Invocation) apply(flags Options, given []config.Override) (err error) {
	o := &in.Options
	// A program that waits for each line's reply must get one.
	o.Quiet = o.Quiet || flags.Quiet && !o.JSON
	o.JSON, o.Delta, o.Game = o.JSON || flags.JSON || flags.get != "", o.Delta || flags.Delta, flags.Game
	o.get, o.config, o.exitStatus = flags.get, cmp.Or(o.config, flags.config), flags.exitStatus

	if !in.isLine || len(given) > 0 {
		inherited := slices.DeleteFunc(slices.Clone(in.overrides), func(outer config.Override) bool {
			return slices.ContainsFunc(given, func(own config.Override) bool { return own.Key == outer.Key })
		})
		in.overrides = append(inherited, given...)
		in.Settings, in.Style, err = configure(in.Env, o.config, in.overrides)
	}
	in.Style.Shell = in.shell()
	return err
}

// shell says how to spell a suggested command. A line needs neither the program's
// name nor the flags that it inherits.
func (in *Invocation) shell() render.Shell {
	shell := render.Shell{ByID: in.Options.HasGame(), Game: in.Options.Game}
	if in.isLine {
		return shell
	}
	shell.Program = "minesweeper "
	for _, o := range in.overrides {
		if o.Key == "player" || o.Key == "db" {
			shell.Flags += " " + o.Flag + " " + shellwords.Quote(o.Value)
		}
	}
	if in.Options.config != "" {
		shell.Flags += " --config " + shellwords.Quote(in.Options.config)
	}
	return shell
}

// guessFlags finds out how to word things for a command line that does not parse.
func guessFlags(args []string) (flags Options, given []config.Override) {
	for i, arg := range args {
		name, argument, joined := strings.Cut(arg, "=")
		if !joined && i+1 < len(args) {
			argument = args[i+1]
		}
		switch {
		case arg == "--json":
			flags.JSON = true
		case name == "--json":
			flags.JSON, _ = strconv.ParseBool(argument)
		case name == "--get":
			flags.get = argument
		case name == "--config":
			flags.config = argument
		case name == "--lang":
			given = []config.Override{{Key: "lang", Flag: name, Value: argument}}
		}
	}
	return flags, given
}

// overrides lists the settings that a command line's flags give.
func overrides(flags *pflag.FlagSet) (given []config.Override) {
	for _, name := range [...]string{"difficulty", "first-click", "no-guess", "fair", "player", "theme", "color", "lang", "db"} {
		if f := flags.Lookup(name); f != nil && f.Changed {
			given = append(given, config.Override{Key: strings.ReplaceAll(name, "-", "_"), Flag: "--" + name, Value: f.Value.String()})
		}
	}
	return given
}

func configure(env Env, file string, given []config.Override) (config.Settings, render.Style, error) {
	settings, err := config.Load(config.Sources{Defaults: env.Defaults, File: file, Flags: given, Getenv: env.Getenv})
	width, onTerminal := terminalWidth(env.Out)
	forced := !slices.Contains([]string{"", "0"}, env.Getenv("CLICOLOR_FORCE"))
	wanted := env.Getenv("NO_COLOR") == "" && (forced || onTerminal && env.Getenv("TERM") != "dumb")
	return settings, render.Style{
		Lang: i18n.Detect(cmp.Or(settings.Lang, "auto"), env.Getenv), Theme: render.ThemeNamed(settings.Theme),
		FewColors: render.HasFewColors(env.Getenv("TERM")),
		Color:     settings.Color == "always" || settings.Color == "auto" && wanted, Width: width, Zone: time.Local,
	}, err
}
