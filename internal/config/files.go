package config

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// maxFileSize is the most bytes in a settings file.
const maxFileSize = 64 << 10

// readFiles returns the layers of the settings files, the weakest first, and
// what became of each file.
func readFiles(src Sources, where folders, defaults []layer) (layers []layer, files []File) {
	if named := cmp.Or(src.File, src.Getenv(envPrefix+"CONFIG")); named != "" {
		path := where.resolve(named, where.work)
		return []layer{readOwn(place{origin: NamedFile, source: path})}, []File{{Path: path}}
	}

	user, local := under(where.config, appFolder, fileName), filepath.Join(where.work, fileName)
	for _, path := range slices.Compact([]string{user, local}) {
		if path == "" {
			continue
		}
		var l layer
		skipped := whyAbsent(path)
		switch {
		case !skipped.IsZero():
		case path == user:
			l = readOwn(place{origin: UserFile, source: path})
		default:
			l, skipped = readLocal(path, defaults)
		}
		layers = append(layers, l)
		files = append(files, File{path, skipped})
	}
	return layers, files
}

// readOwn reads a file that is certainly ours.
func readOwn(at place) layer {
	text, whole, err := readText(at.source)
	switch {
	case err != nil:
		return layer{err: at.fault(i18n.M("cannot read the settings (%v); check the path and its permissions", fault.Reason(err)))}
	case !whole:
		return layer{err: tooLarge(at.source)}
	}
	return parse(text, at).layer()
}

// readLocal reads ./config.yaml, which may well be another program's.
func readLocal(path string, defaults []layer) (l layer, skipped i18n.Message) {
	text, whole, err := readText(path)
	foreign := i18n.M("it looks like another program's")
	switch {
	case err != nil:
		return layer{}, fault.Reason(err)
	case !whole && mentionsOwnKey(text):
		return layer{err: tooLarge(path)}, skipped
	case !whole:
		return layer{}, foreign
	}
	doc := parse(text, place{origin: LocalFile, source: path})
	l = doc.layer()
	switch {
	case slices.ContainsFunc(defaults, l.copies):
		// Running in a clone must not hide the user's own settings.
		return layer{}, i18n.M("it is an unchanged copy of the defaults")
	case doc.hasOwnKey(), doc.err != nil && mentionsOwnKey(text), l.isHarmless():
		return l, skipped
	}
	return layer{}, foreign
}

// whyAbsent says why there is no file at path, or nothing if there is one. It
// does not open it, since opening a named pipe waits for a writer.
func whyAbsent(path string) i18n.Message {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return i18n.M("it does not exist")
	case err != nil:
		return fault.Reason(err)
	case !info.Mode().IsRegular():
		return i18n.M("it is not a regular file")
	}
	return i18n.Message{}
}

// readText returns up to maxFileSize bytes of a file as UTF-8, and whether that
// is all of it. Bytes that are not text become U+FFFD, so that a comment in an
// old code page does no harm.
func readText(path string) (text string, whole bool, err error) {
	f, err := os.Open(path)
	if err != nil {
		return "", false, err
	}
	data, err := io.ReadAll(io.LimitReader(f, maxFileSize+1))
	_ = f.Close() // it was only read
	if err != nil {
		return "", false, err
	}
	text, _, _ = transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(data))
	text = strings.ReplaceAll(text, ":\u00a0", ": ") // a no-break space, from a web page
	return unixLines(text), len(data) <= maxFileSize, nil
}

func unixLines(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

func tooLarge(path string) error {
	return fault.New(fault.TooLarge, "%s is larger than the %d KB that a settings file may be; shorten it", fault.Inert(path), maxFileSize>>10)
}

// mentionsOwnKey guesses whether text that cannot be parsed is ours, from the
// word that starts each line.
func mentionsOwnKey(text string) bool {
	for line := range strings.Lines(text) {
		line = strings.TrimLeft(line, `{"'`)
		if end := strings.IndexAny(line, ":=： \t\"'"); end > 0 && line[0] != '#' && isOwnKey(line[:end]) {
			return true
		}
	}
	return false
}

// isHarmless reports whether l holds nothing but valid settings other than db.
func (l layer) isHarmless() bool {
	for _, v := range l.values {
		if _, err := v.canonical(nil); err != nil || v.key == keyDB {
			return false
		}
	}
	return l.err == nil
}
