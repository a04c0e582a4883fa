package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
)

// addFiles copies each file under folder to the writer that begin gives for it.
// In the archive they all lie under top.
func addFiles(folder, top string, begin func(name string, info fs.FileInfo) (io.Writer, error)) error {
	files := os.DirFS(folder)
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		content, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		w, err := begin(path.Join(top, name), info)
		if err == nil {
			_, err = w.Write(content)
		}
		return err
	})
}

func tarball(folder, top string) ([]byte, error) {
	var archive bytes.Buffer
	packed := gzip.NewWriter(&archive)
	w := tar.NewWriter(packed)
	err := addFiles(folder, top, func(name string, info fs.FileInfo) (io.Writer, error) {
		// Windows has no bit for it, so the name says what can be run.
		mode := int64(0o644)
		if path.Base(name) == "minesweeper" || path.Ext(name) == ".sh" {
			mode = 0o755
		}
		return w, w.WriteHeader(&tar.Header{Name: name, Size: info.Size(), Mode: mode, ModTime: info.ModTime()})
	})
	err = errors.Join(err, w.Close(), packed.Close())
	return archive.Bytes(), err
}

func zipFile(folder, top string) ([]byte, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	err := addFiles(folder, top, func(name string, info fs.FileInfo) (io.Writer, error) {
		return w.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: info.ModTime()})
	})
	err = errors.Join(err, w.Close())
	return archive.Bytes(), err
}
