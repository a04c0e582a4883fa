package app

import (
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// namesAtOnce is how much of a folder is listed, and sorted, at a time.
// filepath.WalkDir would hold all of it.
const namesAtOnce = 4096

// foundFile is a file to import.
type foundFile struct {
	path    string
	named   bool // by the user, and not found in a folder
	regular bool // not a pipe, which can be read only once
}

func (f foundFile) isStdin() bool { return f.named && f.path == "-" }

// filesIn yields the files that paths name, and the regular files in and under
// the folders that they name. It follows no link to a folder that it finds, so it
// cannot loop. An error comes with the folder that could not be listed.
func filesIn(paths []string) iter.Seq2[foundFile, error] {
	return func(yield func(foundFile, error) bool) {
		for _, path := range paths {
			file, isFolder := foundFile{path: path, named: true}, false
			// If this fails, so will opening the file, which says why.
			if info, err := os.Stat(path); err == nil && !file.isStdin() {
				file.regular, isFolder = info.Mode().IsRegular(), info.IsDir()
			}
			if isFolder && !walk(path, yield) || !isFolder && !yield(file, nil) {
				return
			}
		}
	}
}

func walk(folder string, yield func(foundFile, error) bool) (more bool) {
	dir, err := os.Open(folder)
	if err != nil {
		return yield(foundFile{path: folder}, err)
	}
	defer func() { _ = dir.Close() }()
	for err == nil {
		var entries []fs.DirEntry
		entries, err = dir.ReadDir(namesAtOnce)
		slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
		for _, entry := range entries {
			path := filepath.Join(folder, entry.Name())
			if entry.IsDir() && !walk(path, yield) || isRegular(path, entry) && !yield(foundFile{path: path, regular: true}, nil) {
				return false
			}
		}
	}
	return errors.Is(err, io.EOF) || yield(foundFile{path: folder}, err)
}

func isRegular(path string, entry fs.DirEntry) bool {
	if entry.Type()&fs.ModeSymlink == 0 {
		return entry.Type().IsRegular()
	}
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
