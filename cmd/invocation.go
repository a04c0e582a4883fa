package cmd

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/config"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// invocation is one run of one command, from the shell or as a line of a batch or
// a prompt. What it was given is fixed before the command starts.
type invocation struct {
	ctx      context.Context
	env      Env
	cmd      *cobra.Command
	options  globalFlags
	settings config.Settings
	style    render.Style
	seat     *seat
	at       time.Time     // when its line was read; zero for now
	stdin    io.Reader     // nil where it holds the commands
	out      *bufio.Writer // a failed write shows when it is flushed
	redraws  bool          // a board takes the place of what was on the screen

	notes  []string     // for stderr, once the result is out
	acted  bool         // on a game
	status board.Status // of that game
	failed bool         // the result itself reports a failure
}

// seat is what lasts from one invocation to the next: the store, and the game
// that each player is on.
type seat struct {
	store    *persist.Store    // nil until a command needs it
	followed map[string]uint64 // by folded name
	detach   bool
}

func (s *seat) follow(g app.Summary) { s.followed[board.FoldName(g.Player)] = g.ID }

// app returns the use cases, for the player and the game that the flags choose.
func (in *invocation) app() (app.App, error) {
	s := in.seat
	if s.store == nil {
		path, err := in.settings.DataFile()
		if err != nil {
			return app.App{}, err
		}
		s.store = persist.Open(path)
		s.store.Warn = in.warn
	}
	return app.App{
		Store: s.store, Now: in.env.Now, NewSeed: in.env.NewSeed, Levels: in.settings.Levels, Player: in.settings.Player,
		Game: in.options.game, Followed: s.followed[board.FoldName(in.settings.Player)], Detach: s.detach,
	}.At(in.at), nil
}

// onData makes the action of a command that always uses the data file.
func onData(act func(in *invocation, a app.App, args []string) error) action {
	return func(in *invocation, args []string) error {
		a, err := in.app()
		if err != nil {
			return err
		}
		return act(in, a, args)
	}
}

// overrides lists the settings that a command line's flags give.
func overrides(flags *pflag.FlagSet) (given []config.Override) {
	for _, name := range [...]string{"difficulty", "first-click", "no-guess", "player", "theme", "color", "lang", "db"} {
		if f := flags.Lookup(name); f != nil && f.Changed {
			given = append(given, config.Override{Key: strings.ReplaceAll(name, "-", "_"), Flag: "--" + name, Value: f.Value.String()})
		}
	}
	return given
}

// configure works out the settings and the style. Even after an error they are
// good enough to word it.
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
