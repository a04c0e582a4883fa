package main

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"

	"github.com/minesweeper/minesweeper/cmd"
)

// writeManuals fills a folder with all that an archive holds but the program.
func writeManuals(folder, version string) error {
	man, completions := filepath.Join(folder, "man"), filepath.Join(folder, "completions")
	err := errors.Join(os.MkdirAll(man, 0o755), os.MkdirAll(completions, 0o755))
	for _, tree := range []string{"docs", "examples"} {
		err = errors.Join(err, os.CopyFS(filepath.Join(folder, tree), os.DirFS(tree)))
	}
	for _, name := range []string{"README.md", "README.zh.md", "LICENSE", "config.yaml"} {
		content, reading := os.ReadFile(name)
		err = errors.Join(err, reading, os.WriteFile(filepath.Join(folder, name), content, 0o644))
	}
	if err != nil {
		return err
	}

	root := cmd.Commands()
	root.DisableAutoGenTag = true
	// A page shows a flag's default after its name, where a reader wants to see
	// what the flag takes.
	for _, command := range append(root.Commands(), root) {
		command.LocalFlags().VisitAll(func(f *pflag.Flag) {
			if f.NoOptDefVal == "" {
				f.DefValue = f.Value.Type()
			}
		})
	}
	return errors.Join(
		doc.GenManTree(root, &doc.GenManHeader{Section: "1", Source: "minesweeper " + version, Manual: "Minesweeper Manual"}, man),
		root.GenBashCompletionFileV2(filepath.Join(completions, "minesweeper.bash"), true),
		root.GenZshCompletionFile(filepath.Join(completions, "_minesweeper")),
		root.GenFishCompletionFile(filepath.Join(completions, "minesweeper.fish"), true),
		root.GenPowerShellCompletionFileWithDesc(filepath.Join(completions, "minesweeper.ps1")),
	)
}
