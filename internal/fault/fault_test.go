package fault

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
)

func TestCodesAndExitStatuses(t *testing.T) {
	for status, codes := range map[int]string{
		1: "io damaged foreign_file too_new",
		2: "usage off_board bad_board bad_config bad_file too_large impossible",
		3: "no_game not_found exists game_over not_started nothing_to_undo",
		4: "busy",
	} {
		for code := range strings.FieldsSeq(codes) {
			if got := Code(code).ExitStatus(); got != status {
				t.Errorf("%s exits %d, want %d", code, got, status)
			}
		}
	}
}

func TestAFaultSurvivesWrapping(t *testing.T) {
	err := fmt.Errorf("loading: %w", New(NotFound, "no game %d", 7))
	if got := From(err); got.Code != NotFound || got.Error() != "no game 7" || !Is(err, NotFound) || Is(err, NoGame) {
		t.Errorf("got %+v", got)
	}
	if got := From(errors.New("100% full")); got.Code != IO || !strings.HasSuffix(got.Error(), "100% full") {
		t.Errorf("another error became %+v", got)
	}
	if Is(nil, IO) {
		t.Error("nil is a fault")
	}
}

func TestReasonLeavesOutThePath(t *testing.T) {
	for want, err := range map[string]error{
		"no such file or folder": &fs.PathError{Op: "open", Path: "x", Err: fs.ErrNotExist},
		"permission denied":      &fs.PathError{Op: "open", Path: "x", Err: fs.ErrPermission},
		"disk full":              &fs.PathError{Op: "write", Path: "x", Err: errors.New("disk full")},
		"cross-device link":      &os.LinkError{Op: "rename", Old: "x", New: "y", Err: errors.New("cross-device link")},
	} {
		if got := Reason(err).String(); got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}

func TestClipCountsCharacters(t *testing.T) {
	fits := strings.Repeat("雷", clipRunes)
	if Clip(fits) != fits || Clip(fits+"x") != fits+"…" {
		t.Errorf("got %q and %q", Clip(fits), Clip(fits+"x"))
	}
}

func TestNearest(t *testing.T) {
	choices := []string{"beginner", "expert", "safe", "en"}
	for word, want := range map[string]string{
		"EXPERT": "expert", "exprt": "expert", "experts": "expert", "expart": "expert", "sfae": "safe", "bgeinnr": "beginner",
		"": "", "x": "", "fr": "", "impossible": "",
	} {
		if got, near := Nearest(word, choices); near != (want != "") || near && got != want {
			t.Errorf("%q is nearest to %q (near: %t), want %q", word, got, near, want)
		}
	}
	if _, near := Nearest("a", nil); near {
		t.Error("a word is near one of no choices")
	}
}

func TestAFaultLeadsToItsCause(t *testing.T) {
	if err := New(IO, "no game %d", 7).Wrapping(fs.ErrPermission); !errors.Is(err, fs.ErrPermission) {
		t.Error("the cause is lost")
	}
	if !errors.Is(From(fs.ErrClosed), fs.ErrClosed) {
		t.Error("From loses the cause")
	}
}

func TestTheBoardsErrorsHaveCodes(t *testing.T) {
	misspelt := func(text string) error {
		_, err := board.ParsePoint(text)
		return err
	}
	for want, err := range map[string]error{
		"off_board: 3,1 is off the board; give a row from 1 to 2": board.Size{Rows: 2, Cols: 5}.CheckPoint(board.Point{Row: 3, Col: 1}),
		"bad_board: a board cannot have 0 rows":                   board.NewSpec(0, 5, 0).Check(),
		"bad_board: a board cannot have 1001 columns":             board.NewSpec(1, 1001, 0).Check(),
		"bad_board: a 2x5 board cannot have 10 mines":             board.NewSpec(2, 5, 10).Check(),
		"off_board: 99999999999 is off the board":                 misspelt("99999999999 1"),
		`usage: "\x1b" is not a row`:                              misspelt("\x1b 1"),
		"usage: a cell needs a row and a column":                  misspelt("3"),
		`usage: "1 2 3 4" is more than one cell`:                  misspelt("1 2 3 4"),
	} {
		if got := From(err); !strings.HasPrefix(string(got.Code)+": "+got.Error(), want) || !Is(err, got.Code) {
			t.Errorf("got %s: %v, want %s", got.Code, got, want)
		}
	}
}
