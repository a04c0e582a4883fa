package cmd

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/bots/referee"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
	"github.com/minesweeper/minesweeper/internal/ui/render"
	"github.com/minesweeper/minesweeper/internal/ui/shellwords"
)

type matchFlags struct {
	runFlags
	bots         []referee.Bot
	boards, keep string
	moveTime     time.Duration
}

func matchCommand() (*cobra.Command, cli.Action) {
	flags := matchFlags{moveTime: 5 * time.Second}
	cmd := &cobra.Command{
		Use:   "match [LEVEL]",
		Short: i18n.Key("Referee bots on the same boards, and compare them"),
		Long:  i18n.Key("Have bots play the same boards, and report each one's win rate, how it lost, and whether its lead over another is real. Nothing is stored. Ctrl-C reports the games played so far.\n\nA bot is a command, run with no shell, that stays running. For each turn it reads a line of JSON with game, status, rows, cols, mines and board. It prints and flushes one line: reveal, flag or chord with one or more cells as ROW COL, or resign. It must not answer a line whose status is won or lost. A crash, a timeout or any other line forfeits the game. NAME= before a command names the bot in the report and in the kept files.\n\nThis is no sandbox: a bot can do whatever you can. For a contest leave out --seed, which a bot could guess or look up."),
		Example: `minesweeper match expert --bot "python3 bot.py" --bot solver --games 1000
minesweeper match --bot new=./bot --bot "old=python3 v1/bot.py" --keep lost
minesweeper match --boards puzzles --bot ./my-bot --csv`,
		Args: cli.Takes(0, 1),
	}
	cmd.Flags().Var(cli.Parsed(new(string), "[NAME=]COMMAND", flags.addBot), "bot", i18n.Key("a command, or solver, fast or safest; repeat for each bot"))
	flags.register(cmd.Flags())
	cmd.Flags().Var(cli.Text(&flags.boards, "PATH"), "boards", i18n.Key("play a board or replay file, or a folder of them"))
	cmd.Flags().Var(cli.Parsed(&flags.moveTime, "TIME", parseMoveTime), "move-time", i18n.Key("the time for each answer, such as 200ms (default 5s)"))
	cmd.Flags().Var(cli.Text(&flags.keep, "DIR"), "keep", i18n.Key("write the lost games to this folder, as replay files"))
	return cmd, func(in *cli.Invocation, args []string) error { return runMatch(in, &flags, args) }
}

// maxBotName keeps a name whole in a table, and short in the name of a file.
const maxBotName = 20

// addBot takes COMMAND or NAME=COMMAND. A bot with no name goes by its command,
// which is numbered if it is entered again.
func (f *matchFlags) addBot(argument string) (string, error) {
	name, command, named := strings.Cut(strings.TrimSpace(argument), "=")
	named = named && isBotName(name)
	if !named {
		command = strings.TrimSpace(argument)
	}
	words, err := shellwords.Split(command)
	if err != nil {
		return "", err
	}
	if len(words) == 0 || words[0] == "" {
		return "", fault.New(fault.Usage, "it is empty")
	}
	label := name
	if !named {
		name, label = command, "bot"+strconv.Itoa(len(f.bots)+1)
	}
	taken := func(b referee.Bot) bool { return b.Name == name }
	for n := 2; !named && slices.ContainsFunc(f.bots, taken); n++ {
		name = command + " #" + strconv.Itoa(n)
	}
	switch {
	case utf8.RuneCountInString(label) > maxBotName:
		return "", fault.New(fault.Usage, "a bot's name has at most %d characters", maxBotName)
	case slices.ContainsFunc(f.bots, func(b referee.Bot) bool { return taken(b) || strings.EqualFold(b.Label, label) }):
		return "", fault.New(fault.Usage, "two bots would be called %q; give each its own name", label)
	}
	f.bots = append(f.bots, referee.Bot{Name: name, Label: label, Command: words})
	return argument, nil
}

// isBotName tells a name from the start of a command such as "bot.py --depth=3".
func isBotName(word string) bool {
	return word != "" && !strings.ContainsFunc(word, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_.", r)
	})
}

// parseMoveTime takes a bare number for seconds.
func parseMoveTime(argument string) (time.Duration, error) {
	argument = strings.ToLower(board.Narrow(argument))
	if strings.Trim(argument, "0123456789.") == "" {
		argument += "s"
	}
	limit, err := time.ParseDuration(argument)
	if err != nil || limit < time.Millisecond || limit > 24*time.Hour {
		return 0, fault.New(fault.Usage, "give a time from 1ms to 24h, such as 200ms or 5s")
	}
	return limit, nil
}

// chooseBoards takes the boards from a seed or from files.
func (f *matchFlags) chooseBoards(in *cli.Invocation, args []string) (app.MatchBoards, error) {
	a := in.AppForFiles()
	if f.boards == "" {
		category, seed, err := f.series(in, args)
		if err != nil {
			return app.MatchBoards{}, err
		}
		return a.SeededBoards(category, seed, f.start, f.games), nil
	}
	if other := f.given(args); other != "" {
		return app.MatchBoards{}, cli.Conflict("--boards", other)
	}
	wanted := 0
	if f.flags.Changed("games") {
		wanted = f.games
	}
	boards, err := a.FileBoards(f.boards, f.start, wanted)
	for _, reading := range boards.Readings {
		in.Remark(reading)
	}
	return boards, err
}

func runMatch(in *cli.Invocation, flags *matchFlags, args []string) error {
	if len(flags.bots) == 0 {
		return fault.New(fault.Usage, "a match needs a bot; give a command as --bot \"python3 bot.py\", or try --bot solver")
	}
	if flags.csv && in.Options.JSON {
		return cli.NoJSON("match --csv")
	}
	boards, err := flags.chooseBoards(in, args)
	if err != nil {
		return err
	}
	live := newLiveReport(in, flags, boards.Games)
	result, err := live.run(app.Match{
		Bots: flags.bots, Boards: boards, Jobs: flags.jobs, MoveTime: flags.moveTime, KeepIn: flags.keep, Version: in.Env.ProgramVersion(),
	})
	if err != nil {
		return cli.QuietIfPipeClosed(in, err)
	}
	about := render.MatchAbout{MatchBoards: boards, Took: result.Took, Kept: result.Kept, ForfeitsSeen: live.forfeits != nil && in.Env.OnScreen(in.Env.Out)}
	if flags.csv {
		in.Note(in.Style.MatchNotes(about, result.Report))
		return live.rows.Print(nil)
	}
	return cli.Reply(in, func() protocol.Match { return protocol.NewMatch(result.Report, boards.Seed, result.Took) },
		func(w io.Writer) { in.Style.Match(w, about, result.Report) })
}

// liveReport tells of each game of a match as it ends.
type liveReport struct {
	in       *cli.Invocation
	bots     []referee.Bot
	games    int
	bar      *cli.Progress
	rows     *cli.RowPrinter // nil without --csv
	forfeits []int           // so far, for each bot; nil if they are not told as they happen
}

func newLiveReport(in *cli.Invocation, flags *matchFlags, games int) *liveReport {
	live := &liveReport{in: in, bots: flags.bots, games: games, bar: cli.NewProgress(in, i18n.Key("Refereeing"))}
	if flags.csv {
		live.rows = cli.NewRowPrinter(in, live.bar, protocol.MatchCSVHeader)
	}
	// A report in words has room for the forfeits, if nobody is watching.
	if !in.Options.Quiet && (flags.csv || in.Options.JSON || in.Env.OnScreen(in.Env.Err)) {
		live.forfeits = make([]int, len(flags.bots))
	}
	return live
}

func (live *liveReport) run(match app.Match) (app.MatchResult, error) {
	ctx, release := cli.CatchEndings(live.in.Ctx)
	defer release()
	live.bar.Show(live.games) // or a stuck bot would leave the screen blank for seconds
	defer live.bar.Erase()
	match.Played = live.played
	return live.in.AppForFiles().Match(ctx, match)
}

func (live *liveReport) played(game referee.Game) error {
	for i, result := range game.Results {
		if result.Forfeit == nil || live.forfeits == nil || live.forfeits[i] == referee.ForfeitsShown {
			continue
		}
		live.forfeits[i]++
		live.bar.Erase()
		live.in.Style.Forfeit(live.in.Env.Err, live.bots[i], referee.GameForfeit{Game: game.Number, Forfeit: *result.Forfeit})
		fmt.Fprintln(live.in.Env.Err)
	}
	if live.rows != nil {
		if err := live.rows.Print(func(w io.Writer) error { return protocol.WriteMatchRows(w, live.bots, game) }); err != nil {
			return err
		}
	}
	live.bar.Report(game.Number, live.games)
	return nil
}
