package cmd

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/config"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/render"
)

// overrides lists the settings that a command line's flags give.
func overrides(flags *pflag.FlagSet) (given []config.Override) {
	for _, name := range [...]string{"difficulty", "first-click", "no-guess", "player", "theme", "color", "lang", "db"} {
		if f := flags.Lookup(name); f != nil && f.Changed {
			given = append(given, config.Override{Key: strings.ReplaceAll(name, "-", "_"), Flag: "--" + name, Value: f.Value.String()})
		}
	}
	return given
}

// prepare works out the options, settings and style of the running command.
func (c *cli) prepare(flags *pflag.FlagSet) error {
	given := overrides(flags)
	c.options, c.prepared = c.flags, true
	if s := c.session; s != nil {
		c.options = s.inherit(c.flags)
		// A line needs neither the program's name nor the flags that it inherits.
		defer func() { c.style.Shell = render.Shell{ByID: c.options.game != 0, Game: c.options.game} }()
		if len(given) == 0 {
			c.settings, c.style = s.outer.settings, s.outer.style
			return nil
		}
		given = append(slices.DeleteFunc(slices.Clone(s.overrides), func(outer config.Override) bool {
			return slices.ContainsFunc(given, func(o config.Override) bool { return o.Key == outer.Key })
		}), given...)
	}
	return c.loadSettings(given)
}

func (c *cli) loadSettings(given []config.Override) (err error) {
	c.settings, err = config.Load(config.Sources{Defaults: c.env.Defaults, File: c.options.config, Flags: given, Getenv: c.env.Getenv})
	width, onTerminal := terminalWidth(c.env.Out)
	wanted := onTerminal && c.env.Getenv("NO_COLOR") == "" && c.env.Getenv("TERM") != "dumb"
	c.style = render.Style{
		Lang: i18n.Detect(cmp.Or(c.settings.Lang, "auto"), c.env.Getenv), Theme: render.ThemeNamed(c.settings.Theme),
		Color: c.settings.Color == "always" || c.settings.Color == "auto" && wanted, Width: width, Zone: time.Local,
		Shell: render.Shell{Program: "minesweeper ", ByID: c.options.game != 0, Game: c.options.game},
	}
	for _, o := range given {
		if o.Key == "player" || o.Key == "db" {
			c.style.Shell.Flags += " " + o.Flag + " " + render.ShellWord(o.Value)
		}
	}
	if c.options.config != "" {
		c.style.Shell.Flags += " --config " + render.ShellWord(c.options.config)
	}
	return err
}

// prepareAnyway finds out how to word an error that came before prepare, in a
// command line that may not parse.
func (c *cli) prepareAnyway(args []string) {
	if c.prepared {
		return
	}
	var given []config.Override
	for i, arg := range args {
		name, argument, joined := strings.Cut(arg, "=")
		if !joined && i+1 < len(args) {
			argument = args[i+1]
		}
		switch {
		case arg == "--json" || arg == "--json=true":
			c.options.json = true
		case name == "--config":
			c.options.config = argument
		case name == "--lang":
			given = []config.Override{{Key: "lang", Flag: name, Value: argument}}
		}
	}
	// Whatever is wrong with the settings, the first error is the one to report.
	_ = c.loadSettings(given)
}

// app returns the use cases, for the player and the game that the flags choose.
func (c *cli) app() (app.App, error) {
	if s := c.session; s != nil {
		a := c.appOn(s.store)
		a.Followed, a.Detach = s.followed[board.FoldName(a.Player)], s.detach
		return a, nil
	}
	path, err := c.settings.DataFile()
	return c.appOn(persist.Open(path)), err
}

func (c *cli) appOn(store *persist.Store) app.App {
	return app.App{Store: store, Now: c.env.Now, NewSeed: c.env.NewSeed, Levels: c.settings.Levels, Player: c.settings.Player, Game: c.options.game}
}
