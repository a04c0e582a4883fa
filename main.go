// Command minesweeper is Minesweeper for the shell: one command per move, or
// full screen.
package main

import (
	_ "embed"
	"math/rand/v2"
	"os"
	"time"

	"github.com/minesweeper/minesweeper/cmd"
)

//go:embed config.yaml
var defaults []byte

// version is set by release builds.
var version string

func main() {
	os.Exit(cmd.Run(cmd.Env{
		In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Getenv: os.Getenv,
		Now: time.Now, NewSeed: rand.Uint64, Defaults: defaults, Version: version,
	}, os.Args[1:]))
}
