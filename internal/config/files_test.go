package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/minesweeper/minesweeper/internal/fault"
)

func TestFilesAsEditorsSaveThem(t *testing.T) {
	const text = "# 设置\ndifficulty: expert\nplayer: Zoë\n"
	utf16 := func(order unicode.Endianness) string {
		encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	for name, saved := range map[string]string{
		"BOM":            "\ufeff" + text,
		"CRLF":           strings.ReplaceAll(text, "\n", "\r\n"),
		"UTF-16LE":       utf16(unicode.LittleEndian),
		"UTF-16BE":       utf16(unicode.BigEndian),
		"Latin-1 remark": "# r\xe9glages\n" + text,
		"no-break space": strings.ReplaceAll(text, ": ", ":\u00a0"),
		"document marks": "---\n" + text + "...\n",
	} {
		t.Run(name, func(t *testing.T) {
			m := newMachine(t)
			m.write(m.local, saved)
			if s := m.load(); s.Difficulty.Name != "expert" || s.Player != "Zoë" {
				t.Errorf("got %+v", s)
			}
		})
	}
}

func TestWhoseLocalFileItIs(t *testing.T) {
	padding := strings.Repeat("# padding\n", maxFileSize/10+1)
	const read, skipped fault.Code = "read", "skipped"
	for _, c := range []struct {
		text string
		want fault.Code
	}{
		{"", read},
		{"theme: stars\nplayer: ann", read},
		{"no_guess: false\ndb: here.db", read},
		{"theme: dark", skipped},
		{"theme: stars\nport: 80", skipped},
		{"theme: stars\ndb: app.sqlite", skipped},
		{"db:\n  host: localhost", skipped},
		{"game:\n  difficulty: 3", skipped},
		{"secrets: {}\nprojects: []", skipped},
		{"- a\n- b", skipped},
		{"port: {{ .Port }\n", skipped},
		{"\x00\x01\xff\xfe", skipped},
		{"port: 80\n" + padding, skipped},
		{strings.Repeat("[", 30000), skipped},
		{"difficulty: expert\nport: 80", fault.BadConfig},
		{"diffculty: expert", fault.BadConfig},
		{"noGuess: true", fault.BadConfig},
		{"difficulty: [expert", fault.BadConfig},
		{"difficulty=expert", fault.BadConfig},
		{"difficulty：expert", fault.BadConfig},
		{"difficulty: expert\n" + padding, fault.TooLarge},
	} {
		t.Run(fault.Clip(c.text), func(t *testing.T) {
			m := newMachine(t)
			m.write(m.local, c.text)
			if c.want != read && c.want != skipped {
				m.refuses(c.want, m.local)
				return
			}
			s := m.load()
			file := s.Files[1]
			if file.Path != m.local || file.Read() != (c.want == read) {
				t.Errorf("%+v, want it %s", file, c.want)
			}
			if c.want == skipped && s.Theme != "classic" {
				t.Errorf("a skipped file set the theme to %s", s.Theme)
			}
		})
	}
}

func TestALocalFolderIsSkipped(t *testing.T) {
	m := newMachine(t)
	if err := os.MkdirAll(m.local, 0o700); err != nil {
		t.Fatal(err)
	}
	if file := m.load().Files[1]; file.Read() || !strings.Contains(file.Skipped.String(), "not a regular file") {
		t.Errorf("got %+v", file)
	}
}

func TestRunningInAClone(t *testing.T) {
	m := newMachine(t)
	m.write(m.user, "difficulty: expert\ndb: mine.db")
	db := m.load().DB

	m.write(m.local, "# of an older release\r\n"+strings.ReplaceAll(repositoryFile(t), "\n", "\r\n"))
	if s := m.load(); s.Difficulty.Name != "expert" || s.DB != db || s.Files[1].Read() {
		t.Errorf("the repository's file changed the settings: %+v", s)
	}
	m.write(m.local, strings.NewReplacer("beginner\n", "tiny\n", "#  tiny", "  tiny").Replace(repositoryFile(t)))
	if s := m.load(); s.Difficulty.Name != "tiny" || s.DB != db {
		t.Errorf("an edited copy gave %+v", s)
	}
}

func TestRunningInTheConfigFolder(t *testing.T) {
	m := newMachine(t)
	m.write(m.user, "db: mine.db")
	m.Dir = filepath.Dir(m.user)
	if files := m.load().Files; len(files) != 1 || !files[0].Read() {
		t.Errorf("files %+v, want the one, read", files)
	}
}

func TestWhereTheDataFileIs(t *testing.T) {
	m := newMachine(t)
	check := func(want ...string) {
		t.Helper()
		if got, err := m.load().DataFile(); err != nil || got != filepath.Join(want...) {
			t.Errorf("data file %q, %v; want %q", got, err, filepath.Join(want...))
		}
	}
	m.write(m.user, "db: sub/a.db")
	check(filepath.Dir(m.user), "sub", "a.db")
	m.write(m.user, "db: ~/b.db")
	check(m.root, "b.db")
	m.env["MINESWEEPER_DB"] = "~c.db"
	check(m.Dir, "~c.db")
	m.Flags = []Override{{"db", "--db", filepath.Join(m.root, "D.db")}}
	check(m.root, "D.db")

	m.Flags = nil
	clear(m.env)
	if _, err := m.load().DataFile(); !fault.Is(err, fault.BadConfig) {
		t.Errorf("with no home folder: %v", err)
	}
}

func TestUserFolders(t *testing.T) {
	env := map[string]string{"HOME": "home", "USERPROFILE": "profile", "AppData": "roaming", "LocalAppData": "local"}
	getenv := func(name string) string { return env[name] }
	support := filepath.Join("home", "Library", "Application Support")
	for goos, want := range map[string]folders{
		"linux":   {home: "home", config: filepath.Join("home", ".config"), data: filepath.Join("home", ".local", "share")},
		"darwin":  {home: "home", config: support, data: support},
		"windows": {home: "profile", config: "roaming", data: "local"},
	} {
		env["XDG_CONFIG_HOME"], env["XDG_DATA_HOME"] = "relative", ""
		if got := userFolders(goos, getenv); got != want {
			t.Errorf("%s: %+v, want %+v", goos, got, want)
		}
		want.config, want.data = t.TempDir(), t.TempDir()
		env["XDG_CONFIG_HOME"], env["XDG_DATA_HOME"] = want.config, want.data
		if got := userFolders(goos, getenv); got != want {
			t.Errorf("%s with XDG variables: %+v, want %+v", goos, got, want)
		}
	}
}
