package cmd_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/minesweeper/minesweeper/cmd"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

// In a script each command is a process of its own, whose clock stands still at
// $CLOCK_MS and whose random seed is $NEXT_SEED, if that is set.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"minesweeper": func() {
		defaults, err := os.ReadFile(os.Getenv("DEFAULTS"))
		if err != nil {
			panic(err)
		}
		now, _ := strconv.ParseInt(os.Getenv("CLOCK_MS"), 10, 64)
		seed, err := strconv.ParseUint(os.Getenv("NEXT_SEED"), 10, 64)
		if err != nil {
			seed = rand.Uint64()
		}
		os.Exit(cmd.Run(cmd.Env{
			In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Getenv: os.Getenv, Defaults: defaults,
			Now: func() time.Time { return time.UnixMilli(now) }, NewSeed: func() uint64 { return seed },
		}, os.Args[1:]))
	}})
}

func TestScripts(t *testing.T) {
	testdata, err := filepath.Abs("testdata")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:           "testdata/script",
		UpdateScripts: os.Getenv("UPDATE_SCRIPTS") != "",
		Setup: func(env *testscript.Env) error {
			env.Setenv("DEFAULTS", filepath.Join(testdata, "..", "..", "config.yaml"))
			env.Setenv("TESTDATA", testdata)
			env.Setenv("XDG_DATA_HOME", filepath.Join(env.WorkDir, "data"))
			env.Setenv("XDG_CONFIG_HOME", filepath.Join(env.WorkDir, "settings"))
			env.Setenv("DB", filepath.Join(env.WorkDir, "data", "minesweeper", "games.db"))
			env.Setenv("CLOCK_MS", strconv.FormatInt(time.Date(2027, 1, 10, 12, 0, 0, 0, time.UTC).UnixMilli(), 10))
			env.Setenv("TZ", "UTC")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"later": later, "exits": exits, "refuses": refuses, "gunzip": gunzip},
	})
}

// later DURATION moves the clock; a negative duration steps it back.
func later(ts *testscript.TestScript, _ bool, args []string) {
	by, err := time.ParseDuration(args[0])
	ts.Check(err)
	now, err := strconv.ParseInt(ts.Getenv("CLOCK_MS"), 10, 64)
	ts.Check(err)
	ts.Setenv("CLOCK_MS", strconv.FormatInt(now+by.Milliseconds(), 10))
}

// exits STATUS ARG... runs minesweeper, and expects that exit status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	want, err := strconv.Atoi(args[0])
	ts.Check(err)
	expectStatus(ts, want, args[1:])
}

func expectStatus(ts *testscript.TestScript, want int, args []string) {
	got, err := 0, ts.Exec("minesweeper", args...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if got != want {
		ts.Fatalf("exit status %d, want %d", got, want)
	}
}

// refuses CODE ARG... expects that error of minesweeper: as one JSON object with
// --json, as one line on stderr without, and with no change to the data file.
func refuses(ts *testscript.TestScript, _ bool, args []string) {
	code, args := fault.Code(args[0]), args[1:]
	before, _ := os.ReadFile(ts.Getenv("DB"))

	// These print another format, so --json would be an error of its own.
	if !strings.Contains(" export play replay completion ", " "+args[0]+" ") {
		expectStatus(ts, code.ExitStatus(), append(args[:len(args):len(args)], "--json"))
		var failure protocol.Failure
		ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &failure))
		if failure.Error.Code != code || ts.ReadFile("stderr") != "" {
			ts.Fatalf("the code is %q, want %q and nothing on stderr", failure.Error.Code, code)
		}
	}
	expectStatus(ts, code.ExitStatus(), args)
	if ts.ReadFile("stdout") != "" || strings.Count(ts.ReadFile("stderr"), "\n") != 1 {
		ts.Fatalf("want one line on stderr, and nothing on stdout")
	}
	if after, _ := os.ReadFile(ts.Getenv("DB")); !bytes.Equal(before, after) {
		ts.Fatalf("the data file changed")
	}
}

// gunzip FROM TO unpacks a fixture.
func gunzip(ts *testscript.TestScript, _ bool, args []string) {
	packed, err := gzip.NewReader(strings.NewReader(ts.ReadFile(args[0])))
	ts.Check(err)
	data, err := io.ReadAll(packed)
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), data, 0o600))
}
