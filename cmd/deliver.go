package cmd

import (
	"bytes"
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

// deliver writes what a look at the game gives to a file, or to standard output.
// It changes the game only once the output is sure to be written, as far as that
// can be known beforehand, and replaces a file whole or leaves what was there.
func deliver(in *invocation, a app.App, path string, write func(app.App, io.Writer) error) error {
	out, err := openOutput(in, path)
	if err != nil {
		return err
	}
	defer out.discard()

	var content bytes.Buffer
	looker, settle := a.DeferLook()
	if err := write(looker, &content); err != nil {
		return err
	}
	if err := out.stage(content.Bytes()); err != nil {
		return err
	}
	g, err := settle()
	if err != nil {
		return err
	}
	if g.ID != 0 {
		in.track(g)
	}
	return out.publish()
}

// destination takes content in two steps, the first of which shows it to nobody.
type destination interface {
	stage(content []byte) error
	publish() error
	discard() // what is left after either
}

func openOutput(in *invocation, path string) (destination, error) {
	if path == standardStream {
		if in.options.quiet {
			return &stream{to: io.Discard, failure: outputFailure}, nil
		}
		return &stream{to: in.env.Out, failure: outputFailure}, in.flush()
	}
	failure := func(err error) error { return unwritable(path, err) }
	info, err := os.Stat(path)
	switch data, _ := os.Stat(in.settings.DB); {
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

// stage writes no bytes, which a full device or a closed descriptor refuses too.
func (s *stream) stage(content []byte) error {
	s.content = content
	_, err := s.to.Write(nil)
	if file, ok := s.to.(*os.File); ok && err == nil {
		err = checkReader(file)
	}
	return s.failure(err)
}

func (s *stream) publish() error {
	_, err := s.to.Write(s.content)
	return s.failure(err)
}

func (s *stream) discard() {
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
	mode := fs.FileMode(0o666)
	target, err := filepath.EvalSymlinks(path)
	if errors.Is(err, fs.ErrNotExist) {
		target = path
	} else if err != nil {
		return nil, err
	} else if info, err := os.Stat(target); err == nil {
		mode = info.Mode().Perm()
	}
	name := filepath.Join(filepath.Dir(target), ".minesweeper-"+rand.Text())
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	return &draft{file, target, failure}, err
}

func (d *draft) stage(content []byte) error {
	_, err := d.file.Write(content)
	return d.failure(cmp.Or(err, d.file.Sync(), d.file.Close()))
}

func (d *draft) publish() error { return d.failure(os.Rename(d.file.Name(), d.target)) }

func (d *draft) discard() {
	_ = d.file.Close()
	_ = os.Remove(d.file.Name())
}
