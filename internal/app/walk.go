package app

import (
	"io/fs"
	"iter"
	"os"
	"path/filepath"
)

// foundFile is a file to import.
type foundFile struct {
	path    string
	named   bool // by the user, and not found in a folder
	regular bool // not a pipe, which can be read only once
}

func (f foundFile) isStdin() bool { return f.named && f.path == StandardStream }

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
	// With a separator at its end, a link that the user named is followed.
	root := folder + string(filepath.Separator)
	more = true
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			more = yield(foundFile{path: filepath.Clean(path)}, err)
		case isRegular(path, entry):
			more = yield(foundFile{path: path, regular: true}, nil)
		}
		if !more {
			return fs.SkipAll
		}
		return nil
	})
	return more
}

func isRegular(path string, entry fs.DirEntry) bool {
	if entry.Type()&fs.ModeSymlink == 0 {
		return entry.Type().IsRegular()
	}
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
