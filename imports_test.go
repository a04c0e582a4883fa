package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/minesweeper/minesweeper/"

// listPackages maps each package of the program to a list from go list. Our own
// packages go by the last part of their paths.
func listPackages(t *testing.T, field string) map[string][]string {
	t.Helper()
	out, err := exec.Command("go", "list", "-f", "{{.ImportPath}} {{join ."+field+` " "}}`, "./cmd", "./internal/...").Output()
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

func forbid(t *testing.T, lists map[string][]string, rules map[string][]string) {
	t.Helper()
	for name, forbidden := range rules {
		if lists[name] == nil {
			t.Errorf("there is no package %s", name)
		}
		for _, other := range forbidden {
			if slices.Contains(lists[name], other) {
				t.Errorf("%s must not use %s", name, other)
			}
		}
	}
}

func TestAdviceAndPicturesCannotReachTheMines(t *testing.T) {
	keepers := []string{"engine", "persist", "app", "noguess"}
	forbid(t, listPackages(t, "Deps"), map[string][]string{"solver": keepers, "picture": keepers, "engine": {"solver", "persist"}})
}

func TestRulesDoNoIOAndFrontEndsGoThroughApp(t *testing.T) {
	world, behindApp := []string{"os", "time", "io", "math/rand", "crypto/rand"}, []string{"engine", "persist", "noguess"}
	forbid(t, listPackages(t, "Imports"), map[string][]string{
		"engine": world, "solver": world, "score": world, "noguess": world,
		"render": behindApp, "protocol": behindApp, "tui": behindApp,
	})
}

func TestEachLibraryHasOneUser(t *testing.T) {
	for name, imports := range listPackages(t, "Imports") {
		for library, user := range map[string]string{
			"go.etcd.io/bbolt": "persist", "github.com/spf13/viper": "config", "github.com/spf13/cobra": "cmd", "charm.land/bubbletea/v2": "tui",
		} {
			if slices.Contains(imports, library) != (name == user) {
				t.Errorf("%s: only %s uses %s", name, user, library)
			}
		}
	}
}

// lipgloss asks tmux about its colours as it starts, which doubles a move's cost.
func TestNothingUsesLipgloss(t *testing.T) {
	if i := slices.IndexFunc(listPackages(t, "Deps")["cmd"], func(name string) bool { return strings.Contains(name, "lipgloss") }); i >= 0 {
		t.Error("the program depends on lipgloss")
	}
}
