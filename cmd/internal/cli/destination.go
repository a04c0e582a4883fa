package cli

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// Export writes what a look at the game gives to a file, or to standard output.
// It replaces a file whole, or leaves what was there.
func (in *Invocation) Export(a app.App, path string, write func(app.App, io.Writer) error) error {
	to, err := in.openDestination(path)
	if err != nil {
		return err
	}
	g, err := a.Export(to, write)
	if g.ID != 0 {
		in.Track(g)
	}
	return err
}

func (in *Invocation) openDestination(path string) (app.Destination, error) {
	if path == app.StandardStream {
		if in.Options.Quiet {
			return &stream{to: io.Discard, failure: OutputFailure}, nil
		}
		return &stream{to: in.Env.Out, failure: OutputFailure}, in.Flush()
	}
	failure := func(err error) error { return app.Unwritable(path, err) }
	info, err := os.Stat(path)
	switch data, _ := os.Stat(in.Settings.DB); {
	case err == nil && data != nil && os.SameFile(info, data):
		return nil, fault.New(fault.Usage, "%q is the data file; name another file with -o", path)
	case err == nil && info.IsDir():
		return nil, fault.New(fault.IO, "%q is a folder; name a file in it with -o", path)
	case err == nil && !info.Mode().IsRegular():
		device, err := os.OpenFile(path, os.O_WRONLY, 0)
		return &stream{to: device, opened: device, failure: failure}, failure(err)
	}
	d, err := newDraft(path, failure)
	return d, failure(err)
}

// stream is standard output, a device or a pipe, which cannot be replaced.
type stream struct {
	to      io.Writer
	opened  *os.File // to, if it is ours to close
	content []byte
	failure func(error) error
}

// Stage writes no bytes, which a full device or a closed descriptor refuses too.
func (s *stream) Stage(content []byte) error {
	s.content = content
	_, err := s.to.Write(nil)
	if file, ok := s.to.(*os.File); ok && err == nil {
		err = checkReader(file)
	}
	return s.failure(err)
}

func (s *stream) Publish() error {
	_, err := s.to.Write(s.content)
	return s.failure(err)
}

func (s *stream) Discard() {
	if s.opened != nil {
		_ = s.opened.Close()
	}
}

// draft is a file that is written beside its target, and then takes its place.
type draft struct {
	file    *os.File
	target  string
	failure func(error) error
}

// newDraft follows the path's links, and keeps that file's permissions.
func newDraft(path string, failure func(error) error) (*draft, error) {
	old, err := os.Stat(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	mode := fs.FileMode(0o666)
	if old != nil {
		mode = old.Mode().Perm()
	}
	folder, name := followLinks(path)
	file, err := os.OpenFile(folder+".minesweeper-"+rand.Text(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err == nil && old != nil {
		_ = file.Chmod(mode) // to undo the umask, on a file system that has modes
	}
	return &draft{file, folder + name, failure}, err
}

// followLinks finds where a path with no loop leads, even if no file is there yet.
// It never cleans a path, since ".." after a link is not the link's own folder.
func followLinks(path string) (folder, name string) {
	folder, name = filepath.Split(path)
	switch link, err := os.Readlink(path); {
	case err != nil:
		return folder, name
	case filepath.IsAbs(link):
		return followLinks(link)
	default:
		return followLinks(folder + link)
	}
}

func (d *draft) Stage(content []byte) error {
	_, err := d.file.Write(content)
	return d.failure(cmp.Or(err, d.file.Sync(), d.file.Close()))
}

func (d *draft) Publish() error { return d.failure(os.Rename(d.file.Name(), d.target)) }

func (d *draft) Discard() {
	_ = d.file.Close()
	_ = os.Remove(d.file.Name())
}
