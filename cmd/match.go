package cmd

import (
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/bots/referee"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/lines"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

// botStartUp is the time that a bot has to start, beyond --move-time.
const botStartUp = 5 * time.Second

type matchFlags struct {
	runFlags
	bots         []referee.Bot
	boards, keep string
	moveTime     time.Duration
}

func matchCommand() (*cobra.Command, action) {
	flags := matchFlags{moveTime: 5 * time.Second}
	cmd := &cobra.Command{
		Use:   "match [LEVEL]",
		Short: i18n.Key("Referee bots on the same boards, and compare them"),
		Long:  i18n.Key("Have bots play the same boards, and report each one's win rate, how it lost, and whether its lead over another is real. Nothing is stored. Ctrl-C reports the games played so far.\n\nA bot is a command, run with no shell, that stays running. For each turn it reads a line of JSON with game, status, rows, cols, mines and board. It prints and flushes one line: reveal, flag or chord with one or more cells as ROW COL, or resign. It must not answer a line whose status is won or lost. A crash, a timeout or any other line forfeits the game.\n\nThis is no sandbox: a bot can do whatever you can. For a contest leave out --seed, which a bot could guess or look up."),
		Example: `minesweeper match expert --bot 'python3 bot.py' --bot solver --games 1000
minesweeper match --bot ./new-bot --bot ./old-bot --keep lost
minesweeper match --boards puzzles --bot ./my-bot --csv`,
		Args: takes(0, 1),
	}
	cmd.Flags().Var(newValue(new(string), "COMMAND", flags.addBot), "bot", i18n.Key("a command, or solver, fast or safest; repeat for each bot"))
	flags.register(cmd.Flags())
	cmd.Flags().Var(text(&flags.boards, "PATH"), "boards", i18n.Key("play a board or replay file, or a folder of them"))
	cmd.Flags().Var(newValue(&flags.moveTime, "TIME", parseMoveTime), "move-time", i18n.Key("the time for each answer, such as 200ms (default 5s)"))
	cmd.Flags().Var(text(&flags.keep, "DIR"), "keep", i18n.Key("write the lost games to this folder, as replay files"))
	return cmd, func(in *invocation, args []string) error { return runMatch(in, &flags, args) }
}

// addBot names a bot by its command, and numbers one that is entered again.
func (f *matchFlags) addBot(command string) (string, error) {
	words, err := lines.Split(command)
	if err != nil {
		return "", err
	}
	if len(words) == 0 || words[0] == "" {
		return "", fault.New(fault.Usage, "it is empty")
	}
	command = strings.TrimSpace(command)
	name := command
	for n := 2; slices.ContainsFunc(f.bots, func(b referee.Bot) bool { return b.Name == name }); n++ {
		name = command + " #" + strconv.Itoa(n)
	}
	f.bots = append(f.bots, referee.Bot{Name: name, Command: words})
	return command, nil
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

func runMatch(in *invocation, flags *matchFlags, args []string) error {
	if len(flags.bots) == 0 {
		return fault.New(fault.Usage, "a match needs a bot; give a command as --bot 'python3 bot.py', or try --bot solver")
	}
	if flags.csv && in.options.json {
		return noJSON("match --csv")
	}
	match := referee.Match{Bots: flags.bots, Games: flags.games, Jobs: flags.jobs, MoveTime: flags.moveTime, StartUp: botStartUp, Record: flags.keep != ""}
	about, err := flags.chooseBoards(in, args, &match)
	if err != nil {
		return err
	}
	audience, err := newMatchAudience(in, flags, match, about)
	if err != nil {
		return err
	}
	about.ForfeitsSeen = audience.forfeits != nil && in.env.onScreen(in.env.Out)

	began := in.env.Now()
	report, err := audience.watch()
	if err != nil {
		return quietIfPipeClosed(in, err)
	}
	if about.Took = in.env.Now().Sub(began); audience.keeper != nil {
		if about.Kept, err = audience.keeper.finish(); err != nil {
			return err
		}
	}
	if flags.csv {
		in.note(in.style.MatchNotes(about, report))
		return audience.rows.print(nil)
	}
	return reply(in, func() protocol.Match { return protocol.NewMatch(report, about.Seed, about.Took) }, func(w io.Writer) { in.style.Match(w, about, report) })
}
