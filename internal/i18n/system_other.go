//go:build !windows

package i18n

// systemLanguages has nothing to add: these systems set the locale's variables.
func systemLanguages() []string { return nil }
