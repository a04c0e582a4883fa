package cli

import (
	"bufio"
	"context"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/config"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// Invocation is one run of one command, from the shell or as a line of a batch or
// a prompt. What it was given is fixed before the command starts.
type Invocation struct {
	Ctx      context.Context
	Env      Env
	Cmd      *cobra.Command // nil until the words have parsed
	Options  Options
	Settings config.Settings
	Style    render.Style
	Session  *Session
	At       time.Time     // when its line was read; zero for now
	Out      *bufio.Writer // a failed write shows when it is flushed
	Redraws  bool          // a board takes the place of what was on the screen

	Status board.Status // of the last game that was acted on
	Failed bool         // the result itself reports a failure

	dispatcher *dispatcher
	isLine     bool               // of a batch or a prompt, so the standard input is taken
	overrides  []config.Override  // the settings that flags gave, inherited ones too
	selection  protocol.Selection // of --get
	notes      []string           // for stderr, once the result is out
}

// Session is what lasts from one line to the next: the store, and the game that
// each player is on.
type Session struct {
	Store    *persist.Store    // nil until a command needs it
	Followed map[string]uint64 // by the player's folded name
	Detach   bool
}

// Follow puts a game's player on that game.
func (s *Session) Follow(g app.Summary) { s.Followed[board.FoldName(g.Player)] = g.ID }

// Followed is the game that the player is on, or 0.
func (in *Invocation) Followed() uint64 {
	return in.Session.Followed[board.FoldName(in.Settings.Player)]
}

// ForLines returns the invocation that each line of a batch or a prompt starts
// from. The lines inherit this command's flags.
func (in *Invocation) ForLines(store *persist.Store, out io.Writer) *Invocation {
	line := &Invocation{
		Env: in.Env, Options: in.Options, Settings: in.Settings, Style: in.Style, Out: bufio.NewWriter(out),
		Session:    &Session{Store: store, Followed: map[string]uint64{board.FoldName(in.Settings.Player): in.Options.Game.ID}},
		dispatcher: newDispatcher(in.dispatcher.program, ""), isLine: true, overrides: in.overrides,
	}
	line.Options.Game, line.Style.Shell = app.Ref{}, render.Shell{}
	return line
}

// App returns the use cases, for the player and the game that the flags choose.
func (in *Invocation) App() (app.App, error) {
	if in.Session.Store == nil {
		path, err := in.Settings.DataFile()
		if err != nil {
			return app.App{}, err
		}
		in.Session.Store = persist.Open(path)
		in.Session.Store.Warn = in.warn
	}
	return in.AppForFiles(), nil
}

// AppForFiles is App for a use case that needs no data file.
func (in *Invocation) AppForFiles() app.App {
	a := app.App{
		Store: in.Session.Store, Now: in.Env.Now, NewSeed: in.Env.NewSeed, Levels: in.Settings.Levels, Player: in.Settings.Player,
		Followed: in.Followed(), Detach: in.Session.Detach,
	}
	if !in.isLine {
		a.Stdin = in.Env.In
	}
	return a.OnRef(in.Options.Game).At(in.At)
}
