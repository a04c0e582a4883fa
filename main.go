// Command minesweeper is Minesweeper for the shell: one command per move, or
// full screen.
package main

import (
	"math/rand/v2"
	"os"
	"runtime"
	"time"

	"github.com/minesweeper/minesweeper/cmd"
)

// version is set by release builds.
var version string

func main() {
	growStack()
	os.Exit(cmd.Run(cmd.Env{
		In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Getenv: os.Getenv,
		Now: time.Now, NewSeed: rand.Uint64, Version: version,
	}, os.Args[1:]))
}

// growStack makes room for a move while the stack is shallow. To grow it later, the
// runtime would page in tables for every frame, from all over the binary.
//
//go:noinline
func growStack() {
	var room [32 << 10]byte
	runtime.KeepAlive(&room)
}
