package cmd

import (
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

func (env Env) version() string {
	if info, ok := debug.ReadBuildInfo(); env.Version == "" && ok {
		return strings.Trim(info.Main.Version, "()")
	}
	return env.Version
}

func printVersion(in *invocation) error {
	version := in.env.version()
	return reply(in, func() protocol.Version { return protocol.Version{Version: version} }, func(w io.Writer) {
		fmt.Fprintf(w, "minesweeper version %s (%s, %s/%s)\n", version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	})
}
