//go:build unix

package e2e

import (
	"os"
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
		t.Errorf("the game is %s", g.Status)
	}
}
