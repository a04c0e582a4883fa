package cmd_test

import (
	"bufio"
	"errors"
	"os/exec"
	"strings"
	"testing"
)

func TestAClosedPipeEndsACommandSilently(t *testing.T) {
	for _, line := range []string{
		"generate --count 100000", "generate --count 100000 --json", "batch --no-save",
		"simulate --games 100000000 --csv", "match --games 100000000 --bot fast --csv",
	} {
		var complaints strings.Builder
		command := exec.Command("minesweeper", strings.Fields(line)...)
		command.Env = append(command.Environ(), "DEFAULTS=../config.yaml", "XDG_CONFIG_HOME="+t.TempDir())
		command.Stdin, command.Stderr = strings.NewReader(strings.Repeat("new\n", 100000)), &complaints
		out, err := command.StdoutPipe()
		if err := errors.Join(err, command.Start()); err != nil {
			t.Fatal(err)
		}
		replied := bufio.NewScanner(out).Scan()
		_ = out.Close()
		_ = command.Wait()
		const signalled = -1
		if status := command.ProcessState.ExitCode(); !replied || status != signalled && status != 141 || complaints.Len() > 0 {
			t.Errorf("%s: exit status %d, and %q", line, status, &complaints)
		}
	}
}
