//go:build unix

package e2e

import (
	"bytes"
	"errors"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

// The README's game must go as it shows; "…" stands for what it leaves out.
func TestTheREADMEsGame(t *testing.T) {
	h := newHome(t)
	readme, err := os.ReadFile("../README.md")
	h.check(err)
	_, transcript, _ := strings.Cut(string(readme), "```console\n")
	transcript, _, _ = strings.Cut(transcript, "```")

	for _, step := range strings.Split(transcript, "$ minesweeper ")[1:] {
		line, shown, _ := strings.Cut(step, "\n")
		out, err := h.minesweeper(line).Output()
		h.check(err)
		for part := range strings.SplitSeq(shown, "…") {
			if !strings.Contains(regexp.MustCompile(` +\n`).ReplaceAllString(string(out), "\n"), strings.TrimSpace(part)) {
				t.Errorf("%s printed\n%s\nwhich lacks\n%s", line, out, part)
			}
		}
	}
	if g := h.do("status"); g.Status != "won" {
		t.Errorf("the puzzle is %s", g.Status)
	}

	drawn, err := os.ReadFile("../docs/odds.png")
	h.check(err)
	path := filepath.Join(t.TempDir(), "odds.png")
	h.check(h.minesweeper("analyze --game 1 --move 3 -o " + path).Run())
	if now, err := os.ReadFile(path); err != nil || !samePicture(t, drawn, now) {
		t.Errorf("docs/odds.png is not what analyze --game 1 --move 3 draws (%v)", err)
	}
}

// samePicture compares pixels, since another Go may compress them differently.
func samePicture(t *testing.T, a, b []byte) bool {
	t.Helper()
	first, err := png.Decode(bytes.NewReader(a))
	second, err2 := png.Decode(bytes.NewReader(b))
	if err := errors.Join(err, err2); err != nil {
		t.Fatal(err)
	}
	return reflect.DeepEqual(first, second)
}
