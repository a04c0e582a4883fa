package config

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

const (
	appFolder = "minesweeper"
	fileName  = "config.yaml"
	dataName  = "games.db"
)

// folders are where paths start. One that is unknown is "".
type folders struct{ work, home, config, data string }

func newFolders(src Sources) folders {
	f := userFolders(runtime.GOOS, src.Getenv)
	f.work = src.Dir
	if f.work == "" {
		f.work, _ = os.Getwd() // without it, relative paths stay relative
	}
	return f
}

func userFolders(goos string, getenv func(string) string) folders {
	f := folders{home: getenv("HOME")}
	switch goos {
	case "windows":
		f = folders{home: getenv("USERPROFILE"), config: getenv("AppData"), data: getenv("LocalAppData")}
	case "darwin":
		f.config = under(f.home, "Library", "Application Support")
		f.data = f.config
	default:
		f.config, f.data = under(f.home, ".config"), under(f.home, ".local", "share")
	}
	// The XDG specification says to ignore a relative path.
	if dir := getenv("XDG_CONFIG_HOME"); filepath.IsAbs(dir) {
		f.config = dir
	}
	if dir := getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		f.data = dir
	}
	return f
}

// under joins names to a folder, unless the folder is unknown.
func under(folder string, names ...string) string {
	if folder == "" {
		return ""
	}
	return filepath.Join(folder, filepath.Join(names...))
}

// resolve starts path at the home folder if it begins with ~/, and at base if
// it is relative.
func (f folders) resolve(path, base string) string {
	if rest, ok := strings.CutPrefix(path, "~"); ok && f.home != "" && (rest == "" || os.IsPathSeparator(rest[0])) {
		return filepath.Join(f.home, rest)
	}
	if filepath.IsAbs(path) || filepath.VolumeName(path) != "" || os.IsPathSeparator(path[0]) {
		return path
	}
	return filepath.Join(base, path)
}

// dataFile is the path that a value of db stands for.
func (f folders) dataFile(db value) string {
	switch {
	case db.text == "":
		return under(f.data, appFolder, dataName)
	case db.origin == UserFile, db.origin == LocalFile, db.origin == NamedFile:
		return f.resolve(db.text, filepath.Dir(db.source))
	default:
		return f.resolve(db.text, f.work)
	}
}
