// Command minesweeper is Minesweeper for the shell: one command per move, or
// full screen.
package main

import (
	"math/rand/v2"
	"os"
	"time"

	"github.com/minesweeper/minesweeper/cmd"
)

// version is set by release builds.
var version string

func main() {
	os.Exit(cmd.Run(cmd.Env{
		In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Getenv: os.Getenv,
		Now: time.Now, NewSeed: rand.Uint64, Version: version,
	}, os.Args[1:]))
}
