// Command release builds an archive for each system, with the program, its
// manual pages, completions and docs. Run it from the top of the repository:
//
//	go run ./tools/release -version v1.0.0
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const allTargets = "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64"

func main() {
	version := flag.String("version", "", "the release's name (default: from git describe)")
	out := flag.String("out", "dist", "the folder for the archives")
	targets := flag.String("targets", allTargets, "the systems to build for")
	flag.Parse()
	if err := release(*version, *out, strings.Split(*targets, ",")); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func release(version, out string, targets []string) error {
	if version == "" {
		described, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
		if err != nil {
			return errors.New("git cannot name this version; give one with -version")
		}
		version = strings.TrimSpace(string(described))
	}
	scratch, err := os.MkdirTemp("", "minesweeper-release-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	contents := filepath.Join(scratch, "contents")
	if err := errors.Join(writeManuals(contents, version), os.MkdirAll(out, 0o755)); err != nil {
		return err
	}

	var sums strings.Builder
	for _, target := range targets {
		name, archive, err := pack(target, version, contents)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		if err := os.WriteFile(filepath.Join(out, name), archive, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "checksums.txt"), []byte(sums.String()), 0o644)
}

// pack builds the program for one system beside the contents, and archives both.
func pack(target, version, contents string) (name string, archive []byte, err error) {
	system, arch, _ := strings.Cut(target, "/")
	top := fmt.Sprintf("minesweeper_%s_%s_%s", version, system, arch)
	program, ending, write := filepath.Join(contents, "minesweeper"), ".tar.gz", tarball
	if system == "windows" {
		program, ending, write = program+".exe", ".zip", zipFile
	}

	build := exec.Command("go", "build", "-trimpath", "-ldflags", "-s -w -X main.version="+version, "-o", program, ".")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch), os.Stderr
	if err := build.Run(); err != nil {
		return "", nil, err
	}
	archive, err = write(contents, top)
	return top + ending, archive, errors.Join(err, os.Remove(program))
}
