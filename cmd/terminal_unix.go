//go:build !windows

package cmd

import "os"

// enableEscapes has nothing to do: these terminals all read escape sequences.
func enableEscapes(*os.File) bool { return true }
