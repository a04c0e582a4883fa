package cmd

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/config"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/score"
)

// boardFlags choose a kind of board and its seed.
type boardFlags struct {
	flags             *pflag.FlagSet
	rows, cols, mines int
	seed              uint64
}

func (b *boardFlags) register(flags *pflag.FlagSet) {
	b.flags = flags
	flags.Var(cli.Setting("LEVEL"), "difficulty", i18n.Key("beginner, intermediate, expert or a preset"))
	flags.Var(boardNumber(&b.rows), "rows", i18n.Key("rows, from 1 to 1000 (also --height)"))
	flags.Var(boardNumber(&b.cols), "cols", i18n.Key("columns, from 1 to 1000 (also --width)"))
	flags.Var(boardNumber(&b.mines), "mines", i18n.Key("mines (default: the level's density)"))
	flags.Var(cli.Number(&b.seed, "N", 0, math.MaxUint64), "seed", i18n.Key("the same seed and first reveal give the same board"))
	flags.Var(cli.Setting("RULE"), "first-click", i18n.Key("opening, safe or any: what protects the first reveal"))
	flags.Bool("no-guess", false, i18n.Key("a board that logic alone can clear"))
	flags.SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		switch name {
		case "height":
			return "rows"
		case "width":
			return "cols"
		}
		return pflag.NormalizedName(name)
	})
}

// boardNumber leaves the range to the board, which knows its own.
func boardNumber(target *int) pflag.Value {
	return cli.Parsed(target, "N", func(argument string) (int, error) {
		n, err := strconv.ParseInt(board.Narrow(argument), 10, 32)
		switch {
		case err == nil:
			return int(n), nil
		case cli.IsInteger(board.Narrow(argument)):
			return 0, fault.New(fault.BadBoard, "no board is larger than %[1]dx%[1]d", board.MaxSide)
		default:
			return 0, fault.New(fault.Usage, "give a whole number")
		}
	})
}

// given returns one of the ways in which the command line chose a board, or "".
func (b *boardFlags) given(args []string) string {
	for _, name := range [...]string{"difficulty", "rows", "cols", "mines", "seed", "first-click", "no-guess"} {
		if b.flags.Changed(name) {
			return "--" + name
		}
	}
	if len(args) > 0 {
		return "LEVEL"
	}
	return ""
}

// chosenSeed is nil unless --seed was given.
func (b *boardFlags) chosenSeed() *uint64 {
	if b.flags.Changed("seed") {
		return &b.seed
	}
	return nil
}

// spec applies the optional LEVEL argument and the size flags to the settings.
func (b *boardFlags) spec(settings config.Settings, args []string) (spec board.Spec, err error) {
	level := settings.Difficulty
	if len(args) > 0 {
		if level, err = findLevel(settings.Levels, args[0]); err != nil {
			return spec, err
		}
		if b.flags.Changed("difficulty") && level != settings.Difficulty {
			return spec, cli.Conflict("LEVEL", "--difficulty")
		}
	}
	size := level.Size
	if b.flags.Changed("rows") {
		size.Rows = b.rows
	}
	if b.flags.Changed("cols") {
		size.Cols = b.cols
	}
	if err := size.CheckSides(); err != nil {
		return spec, err
	}
	spec = level.Resized(size)
	if b.flags.Changed("mines") {
		spec.Mines = b.mines
	}
	return spec, nil
}

// category is spec, with the rules for laying the mines.
func (b *boardFlags) category(settings config.Settings, args []string) (score.Category, error) {
	spec, err := b.spec(settings, args)
	category := score.Category{Spec: spec, FirstClick: settings.FirstClick, NoGuess: settings.NoGuess}
	if err != nil {
		return category, err
	}
	if implied := app.WithImpliedRules(category); implied != category {
		if err := noGuessConflict(settings); err != nil {
			return category, err
		}
		category = implied
	}
	return category, category.Check()
}

// noGuessConflict refuses another rule than opening with no-guess, unless
// no-guess was asked for in a stronger place, and so implies opening.
func noGuessConflict(settings config.Settings) error {
	entry := func(key string) config.Entry {
		return settings.Entries[slices.IndexFunc(settings.Entries, func(e config.Entry) bool { return e.Key == key })]
	}
	rule, noGuess := entry("first_click"), entry("no_guess")
	if noGuess.Origin > rule.Origin {
		return nil
	}
	code := fault.BadConfig
	if rule.Origin == config.Flag {
		code = fault.Usage
	}
	return fault.New(code, "a no-guess board needs the first-click rule opening, and %q asks for %s; drop that, or add --no-guess=false", rule.Source, rule.Value)
}

func findLevel(levels board.Levels, name string) (board.Level, error) {
	level, found := config.FindLevel(levels, name)
	if found {
		return level, nil
	}
	if spec, isSize := board.ParseSpec(name); isSize {
		return level, spec.Check()
	}
	if nearest, near := fault.Nearest(name, levels.Names()); near {
		return level, fault.New(fault.Usage, "there is no level %q; did you mean %q?", fault.Clip(name), nearest)
	}
	return level, fault.New(fault.Usage, "there is no level %q; choose from %s, or give ROWSxCOLS/MINES, such as 8x8/10", fault.Clip(name), fault.Clip(strings.Join(levels.Names(), ", ")))
}

// seriesFlags are boardFlags for a run of boards on consecutive seeds.
type seriesFlags struct {
	boardFlags
	start board.Point
	jobs  int
}

func (s *seriesFlags) register(flags *pflag.FlagSet, startUsage string) {
	const mostJobs = 1 << 16
	s.boardFlags.register(flags)
	flags.Var(cli.Parsed(&s.start, "ROW,COL", parseStart), "start", startUsage)
	flags.Var(cli.Number(&s.jobs, "N", 1, mostJobs), "jobs", i18n.Key("cores to use (default: all); the result is the same"))
}

func parseStart(text string) (board.Point, error) {
	start, err := board.ParsePoint(text)
	if err != nil && !fault.Is(err, fault.OffBoard) {
		err = fault.New(fault.Usage, "give one cell as ROW,COL, such as 3,4")
	}
	return start, err
}

// series returns the kind of board and the first seed, and checks --start.
func (s *seriesFlags) series(in *cli.Invocation, args []string) (category score.Category, seed uint64, err error) {
	category, err = s.category(in.Settings, args)
	if err == nil && s.flags.Changed("start") {
		err = category.CheckPoint(s.start)
	}
	seed = s.seed
	if s.chosenSeed() == nil {
		seed = in.Env.NewSeed()
	}
	return category, seed, err
}

// runFlags are seriesFlags for boards that are played: by simulate, or in a match.
type runFlags struct {
	seriesFlags
	games int
	csv   bool
}

func (r *runFlags) register(flags *pflag.FlagSet) {
	r.games = 1000
	r.seriesFlags.register(flags, i18n.Key("the first reveal (default: the solver's choice)"))
	flags.Var(cli.Number(&r.games, "N", 1, math.MaxInt32), "games", i18n.Key("how many games (default 1000)"))
	flags.BoolVar(&r.csv, "csv", false, i18n.Key("print CSV, a row for each game and bot"))
}
