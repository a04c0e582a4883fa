package config

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/config/keymap"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// machine is a user's folders and variables.
type machine struct {
	Sources
	t           testing.TB
	env         map[string]string
	root        string
	user, local string // the paths of the two settings files
}

func newMachine(t testing.TB) *machine {
	t.Helper()
	root := t.TempDir()
	m := &machine{
		t: t, root: root,
		user:  filepath.Join(root, "config", "minesweeper", "config.yaml"),
		local: filepath.Join(root, "work", "config.yaml"),
		env: map[string]string{
			"HOME": root, "USERPROFILE": root,
			"XDG_CONFIG_HOME": filepath.Join(root, "config"), "XDG_DATA_HOME": filepath.Join(root, "data"),
		},
	}
	m.Sources = Sources{Dir: filepath.Dir(m.local), Getenv: func(name string) string { return m.env[name] }}
	return m
}

// repositoryFile is the text of the config.yaml at the top of the repository.
func repositoryFile(t testing.TB) string {
	t.Helper()
	data, err := os.ReadFile("../../config.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return unixLines(string(data))
}

func (m *machine) write(path, text string) {
	m.t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		m.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		m.t.Fatal(err)
	}
}

func (m *machine) load() Settings {
	m.t.Helper()
	s, err := Load(m.Sources)
	if err != nil {
		m.t.Fatal(err)
	}
	return s
}

// refuses checks that Load fails with this code, in one line that has these parts.
func (m *machine) refuses(code fault.Code, parts ...string) Settings {
	m.t.Helper()
	s, err := Load(m.Sources)
	if !fault.Is(err, code) {
		m.t.Fatalf("error %v, want %s", err, code)
	}
	if strings.ContainsAny(err.Error(), "\n\x1b") {
		m.t.Errorf("error %q is not one plain line", err)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			m.t.Errorf("error %q lacks %q", err, part)
		}
	}
	return s
}

func (s Settings) entry(key string) Entry {
	return s.Entries[slices.IndexFunc(s.Entries, func(e Entry) bool { return e.Key == key })]
}

func TestDefaults(t *testing.T) {
	m := newMachine(t)
	got := m.load()
	var values []string
	for _, e := range got.Entries {
		values = append(values, e.Key+"="+e.Value)
		if e.Origin != Default || e.Source != "default" {
			t.Errorf("%+v is not a default", e)
		}
	}
	db := filepath.Join(m.root, "data", "minesweeper", "games.db")
	if want := []string{
		"difficulty=beginner", "first_click=opening", "no_guess=false", "fair=false", "player=default",
		"theme=classic", "color=auto", "lang=auto", "db=" + db, "presets=", "timer=true", "keys=",
	}; !slices.Equal(values, want) {
		t.Errorf("entries %q, want %q", values, want)
	}
	got.Entries, got.Files = nil, nil
	levels := board.StandardLevels()
	want := Settings{Difficulty: levels[0], Player: "default", Theme: "classic", Color: "auto", Lang: "auto", DB: db, Levels: levels, Timer: true, Keys: keymap.Map{}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestEachSourceWinsOverTheOneBefore(t *testing.T) {
	m := newMachine(t)
	for _, step := range []struct {
		add  func()
		want Entry
	}{
		{func() { m.write(m.user, "player: ann\ntheme: stars") }, Entry{"player", "ann", UserFile, m.user}},
		{func() { m.write(m.local, "player: bo") }, Entry{"player", "bo", LocalFile, m.local}},
		{func() { m.env["MINESWEEPER_PLAYER"] = "cy" }, Entry{"player", "cy", Environment, "MINESWEEPER_PLAYER"}},
		{func() { m.Flags = []Override{{"player", "--player", "di"}} }, Entry{"player", "di", Flag, "--player"}},
	} {
		step.add()
		if s := m.load(); s.entry("player") != step.want || s.Player != step.want.Value || s.Theme != "stars" {
			t.Errorf("got %+v and theme %s, want %+v and stars", s.entry("player"), s.Theme, step.want)
		}
	}
}

func TestANamedFileIsTheOnlyFile(t *testing.T) {
	m := newMachine(t)
	m.write(m.user, "theme: stars")
	m.write(m.local, "difficulty: broken")
	m.write(filepath.Join(m.Dir, "a.conf"), "player: ann")
	m.write(filepath.Join(m.Dir, "b.json"), `{"player": "bo"}`)

	m.env["MINESWEEPER_CONFIG"] = "a.conf"
	if s := m.load(); s.Player != "ann" || s.Theme != "classic" || len(s.Files) != 1 || !s.Files[0].Read() {
		t.Errorf("with the variable: %+v", s)
	}
	m.File = "b.json"
	if s := m.load(); s.Player != "bo" {
		t.Errorf("with the flag too, the player is %s", s.Player)
	}
	m.File = "missing.yaml"
	m.refuses(fault.BadConfig, "missing.yaml", "no such file")
}

func TestValuesStayAsWritten(t *testing.T) {
	m := newMachine(t)
	m.write(m.user, "Player: 007\nNO_GUESS: Yes\ndifficulty: HARD\nfirst_click: ｓａｆｅ\npresets:\n  010: {rows: 010, cols: 012, mines: 09}\n")
	s := m.load()
	if s.Player != "007" || !s.NoGuess || s.Difficulty.Name != "expert" || s.FirstClick != board.Safe {
		t.Errorf("got %+v", s)
	}
	if want := (board.Level{Name: "010", Spec: board.NewSpec(10, 12, 9)}); s.Levels[3] != want {
		t.Errorf("preset %+v, want %+v", s.Levels[3], want)
	}
}

func TestPresetsAddUpInOrder(t *testing.T) {
	m := newMachine(t)
	m.write(m.user, "presets:\n  zed: &z {rows: 2, cols: 3, mines: 1}\n  v1.2: *z\n  Tall: *z")
	m.write(m.local, "difficulty: TALL\npresets:\n  小: {rows: 3, cols: 3, mines: 0}\n  tall: {rows: 20, cols: 4, mines: 9}")
	m.env["MINESWEEPER_PRESETS"] = "{wide: {rows: 4, cols: 20, mines: 9}}"
	s := m.load()
	if got, want := s.entry("presets").Value, "zed, v1.2, tall, 小, wide"; got != want {
		t.Errorf("presets %q, want %q", got, want)
	}
	if s.Difficulty.Spec != board.NewSpec(20, 4, 9) {
		t.Errorf("difficulty %+v, want the local preset", s.Difficulty)
	}
}

func TestMistakesInAFile(t *testing.T) {
	for _, c := range []struct{ text, line, says string }{
		{"theme: stars\ndiffculty: expert", "2", `did you mean "difficulty"`},
		{"first-click: safe", "1", `did you mean "first_click"`},
		{"volume: 11", "1", "choose from difficulty, first_click"},
		{"\n\ndifficulty: exprt", "3", `did you mean "expert"`},
		{"difficulty: hrad", "1", `did you mean "hard"`},
		{"difficulty:", "1", "choose from beginner"},
		{"no_guess: maybe", "1", "true, false"},
		{"theme: [stars]", "1", "single value"},
		{"theme: stars\nTheme: classic", "2", "twice"},
		{"theme: stars\n---\ntheme: classic", "3", "twice"},
		{`player: "\e[2J"`, "1", "player's name"},
		{"player: " + strings.Repeat("x", 65), "1", "1 to 64"},
		{"player: Zo\xeb", "1", "UTF-8"},
		{"theme=stars", "1", "name: value"},
		{"presets:\n\ttiny: {}", "2", "begins with a tab"},
		{"presets:\n  tiny:\n  \trows: 3\n", "3", "begins with a tab"},
		{"player: Ann\n\ttheme: classic\nlang: en", "2", "begins with a tab"},
		{"\tplayer: Ann", "1", "begins with a tab"},
		{"theme: stars\n\nplayer: a\x00", "3", "not valid YAML"},
		{"# mine\nlang: en\npresets:\n    a: 1\n  b: 2\ntheme: stars", "5", "not valid YAML"},
		{"lang: en\npresets:\n  a: {rows: 3\n  b: 2", "3", "not valid YAML"},
		{"lang: en\nplayer: \"ann\ntheme: stars", "2", "not valid YAML"},
		{"lang: en\nplayer: *ann\ntheme: stars", "2", "not valid YAML"},
		{"presets: [a]", "1", "name: value"},
		{"presets:\n  a: 5x5", "2", "needs rows, cols and mines"},
		{"presets:\n  a: {rows: 5, cols: 5}", "2", "needs rows, cols and mines"},
		{"presets:\n  a:\n    rows: 5\n    colz: 5", "4", `did you mean "cols"`},
		{"presets:\n  a: {rows: 12.9, cols: 5, mines: 1}", "2", "whole number"},
		{"presets:\n  a: {rows: 1001, cols: 5, mines: 1}", "2", "1 to 1000"},
		{"presets:\n  a: {rows: 5, cols: 5, mines: 25}", "2", "0 to 24"},
		{"presets:\n  Easy: {rows: 5, cols: 5, mines: 2}", "2", "already names a level"},
		{"presets:\n  custom: {rows: 5, cols: 5, mines: 2}", "2", "already names a level"},
		{"presets:\n  a: &a {rows: 5, cols: 5, mines: 2}\n  A: *a", "3", "twice"},
		{"presets: &loop\n  a: *loop", "2", `no setting "a"`},
		{"theme: " + strings.Repeat("{a: ", 5000) + strings.Repeat("}", 5000), "1", "single value"},
	} {
		t.Run(fault.Clip(c.text), func(t *testing.T) {
			m := newMachine(t)
			m.write(m.user, c.text)
			m.refuses(fault.BadConfig, m.user+", line "+c.line+":", c.says)
		})
	}
}

func TestMistakesInFlagsAndVariables(t *testing.T) {
	m := newMachine(t)
	m.env["MINESWEEPER_THEME"] = "star"
	m.refuses(fault.BadConfig, "MINESWEEPER_THEME", `"stars"`)

	m.Flags = []Override{{"theme", "--theme", "Unicode"}}
	if s := m.load(); s.Theme != "unicode" {
		t.Errorf("theme %s, want the flag's", s.Theme)
	}
	for _, o := range []Override{{"theme", "--theme", "dark"}, {"theme", "--theme", ""}} {
		m.Flags = []Override{o}
		m.refuses(fault.Usage, "--theme", "classic, stars, unicode")
	}
	clear(m.env)
	for _, o := range []Override{{"db", "--db", ""}, {"player", "--player", " "}} {
		m.Flags = []Override{o}
		m.refuses(fault.Usage, o.Flag)
	}
}

func TestAnErrorKeepsTheLanguage(t *testing.T) {
	m := newMachine(t)
	m.write(m.user, "them: stars\nlang: zh")
	m.env["MINESWEEPER_LANG"] = "fr"
	if s := m.refuses(fault.BadConfig); s.Lang != "zh" {
		t.Errorf("lang %q, want the file's", s.Lang)
	}
	m.write(m.user, "{{{")
	m.Flags = []Override{{"lang", "--lang", "en"}}
	if s := m.refuses(fault.BadConfig); s.Lang != "en" {
		t.Errorf("lang %q, want the flag's", s.Lang)
	}
}

func BenchmarkLoad(b *testing.B) {
	for _, c := range []struct{ name, file string }{
		{"defaults", ""},
		{"plain file", "difficulty: expert\ntheme: stars\n"},
		{"presets", "presets:\n  tiny: {rows: 5, cols: 5, mines: 3}\n"},
	} {
		b.Run(c.name, func(b *testing.B) {
			m := newMachine(b)
			if c.file != "" {
				m.write(m.user, c.file)
			}
			b.ReportAllocs()
			for b.Loop() {
				m.load()
			}
		})
	}
}
