package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/minesweeper/minesweeper/"

// Sets of standard packages. Those that compute can be used anywhere; "world" is
// any standard package, for code that has I/O, a clock or global randomness.
const (
	computing = "bytes cmp container/heap context encoding/binary errors fmt iter maps math math/bits slices sort strconv strings sync sync/atomic unicode unicode/utf8"
	world     = "world"
	wording   = " fault i18n "
	decoding  = " golang.org/x/text/encoding/unicode golang.org/x/text/transform "
	parsing   = " github.com/spf13/cobra github.com/spf13/pflag "
	values    = " board score solver solver/guess coach/explain coach/review coach/puzzle bots/simulate bots/referee config config/keymap "
)

// allowed lists all that each package may import beside the computing packages:
// ours by their paths under internal, and libraries by their whole paths.
var allowed = map[string]string{
	"i18n":    "golang.org/x/sys/windows",
	"fault":   world + " board i18n",
	"inorder": "runtime",

	"board":   "golang.org/x/text/width",
	"engine":  "board math/rand/v2", // for its seeded PCG alone; see TestTheEngineHasNoGlobalRandomness
	"score":   "board",
	"noguess": "board engine fault",

	"solver":            "board",
	"solver/guess":      "board solver",
	"solver/solvertest": "board math/rand/v2",

	"coach/explain": "board solver solver/guess",
	"coach/review":  "board engine solver solver/guess coach/explain",
	"coach/puzzle":  "board engine solver solver/guess coach/explain coach/review score",

	"fair": "board engine score solver coach/explain coach/review",

	"bots/simulate": "board engine solver/guess inorder",
	"bots/referee":  world + wording + decoding + "board engine solver/guess coach/review bots/simulate inorder golang.org/x/sys/unix golang.org/x/sys/windows",

	"format/paste":     "encoding/json regexp" + wording + "board format/reading",
	"format/reading":   "board",
	"format/boardfile": world + wording + decoding + "board format/paste github.com/charmbracelet/x/ansi",

	"format/replayfile": world + wording + decoding + "board engine ui/mouse",
	"format/chart":      "board score time",
	"format/picture": world + wording + "board format/chart golang.org/x/image/font golang.org/x/image/font/gofont/goregular " +
		"golang.org/x/image/font/opentype golang.org/x/image/math/fixed golang.org/x/image/draw",
	"format/screenshot": world + wording + "board solver format/reading golang.org/x/image/bmp golang.org/x/image/webp",

	"config":        world + wording + decoding + "board config/keymap github.com/spf13/viper go.yaml.in/yaml/v3",
	"config/keymap": "board",
	"persist/kv":    world + " go.etcd.io/bbolt go.etcd.io/bbolt/errors github.com/google/btree golang.org/x/sys/unix golang.org/x/sys/windows",
	"persist":       world + wording + "persist/kv board engine score fair",

	"app": world + wording + values + "engine noguess fair persist format/boardfile format/replayfile format/screenshot inorder",

	"ui/shellwords": world + " fault github.com/google/shlex",
	"ui/mouse":      "board",
	"ui/render":     world + wording + values + "app format/chart ui/shellwords github.com/charmbracelet/x/ansi",
	"ui/protocol":   world + wording + values + "app",
	"ui/tui": world + wording + values + "app ui/render ui/mouse charm.land/bubbletea/v2 " +
		"github.com/charmbracelet/colorprofile github.com/charmbracelet/x/ansi golang.org/x/sys/unix golang.org/x/term",

	"cmd/internal/cli": world + wording + parsing + "board config persist app ui/render ui/protocol ui/shellwords ui/tui " +
		"golang.org/x/term golang.org/x/sys/unix golang.org/x/sys/windows",
	"cmd/internal/repl": world + wording + decoding + "board persist app ui/render ui/shellwords ui/tui cmd/internal/cli golang.org/x/term",
	"cmd": world + wording + values + parsing + "app engine persist format/boardfile format/reading format/replayfile format/picture format/screenshot " +
		"ui/render ui/protocol ui/shellwords ui/tui cmd/internal/cli cmd/internal/repl github.com/inconshreveable/mousetrap",
}

// listPackages maps each package of the program, as built for a system, to a list
// from go list.
func listPackages(t *testing.T, system, field string) map[string][]string {
	t.Helper()
	list := exec.Command("go", "list", "-f", "{{.ImportPath}} {{join ."+field+` " "}}`, "./cmd/...", "./internal/...")
	list.Env = append(list.Environ(), "GOOS="+system)
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	lists := map[string][]string{}
	for line := range strings.Lines(strings.NewReplacer(module+"internal/", "", module, "").Replace(string(out))) {
		names := strings.Fields(line)
		lists[names[0]] = names[1:]
	}
	return lists
}

// breaches lists the packages that have no rule, and the imports that none allows.
func breaches(imports map[string][]string) (found []string) {
	for name, used := range imports {
		rule, known := allowed[name]
		if !known {
			found = append(found, name+" has no rule")
		}
		words := strings.Fields(computing + " " + rule)
		for _, other := range used {
			_, ours := imports[other]
			standard := !ours && !strings.Contains(strings.Split(other, "/")[0], ".")
			if known && !slices.Contains(words, other) && (!standard || !slices.Contains(words, world)) {
				found = append(found, name+" may not import "+other)
			}
		}
	}
	slices.Sort(found)
	return found
}

func TestEveryImportIsAllowed(t *testing.T) {
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, breach := range breaches(listPackages(t, system, "Imports")) {
			t.Errorf("%s: %s", system, breach)
		}
	}
}

func TestTheRulesRefuseWhatTheyDoNotName(t *testing.T) {
	got := breaches(map[string][]string{
		"solver": {"slices", "math/rand/v2"}, "stranger": nil, "persist": {"os"}, "ui/tui": {"os", "persist", "example.org/library"},
	})
	want := []string{"solver may not import math/rand/v2", "stranger has no rule", "ui/tui may not import example.org/library", "ui/tui may not import persist"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheEngineHasNoGlobalRandomness(t *testing.T) {
	files, err := filepath.Glob("internal/engine/*.go")
	if err != nil || len(files) == 0 {
		t.Fatal(files, err)
	}
	for _, file := range slices.DeleteFunc(files, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, use := range regexp.MustCompile(`\brand\.[A-Z]\w*`).FindAllString(string(source), -1) {
			if use != "rand.PCG" {
				t.Errorf("%s uses %s", file, use)
			}
		}
	}
}

// lipgloss asks tmux about its colours as it starts, which doubles a move's cost.
func TestNothingUsesLipgloss(t *testing.T) {
	if slices.ContainsFunc(listPackages(t, "linux", "Deps")["cmd"], func(name string) bool { return strings.Contains(name, "lipgloss") }) {
		t.Error("the program depends on lipgloss")
	}
}
