package tui

// Suspend does nothing: Windows has no job control.
func Suspend() {}
