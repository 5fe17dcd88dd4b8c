// Package app starts Pathcrawl: it runs a command, or opens the window.
package app

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"pathcrawl/app/internal/cli"
)

// details is the part of FyneApp.toml that the program reads.
type details struct{ Name, Version string }

// Main runs the program on the process's arguments, and returns its exit code.
// The manifest is FyneApp.toml, which go build does not embed by itself.
func Main(manifest []byte) int {
	var m struct{ Details details }
	if err := toml.Unmarshal(manifest, &m); err != nil {
		fmt.Fprintln(os.Stderr, "pathcrawl: FyneApp.toml:", err)
		return 1
	}
	screen := newScreen(m.Details)
	env := cli.Environment{Stdout: os.Stdout, Stderr: os.Stderr, Version: m.Details.Version, Seed: rand.Uint64, Window: screen.open}
	if !fromDesktop() {
		return cli.Run(context.Background(), os.Args[1:], env)
	}
	var complaint strings.Builder
	env.Stderr = io.MultiWriter(&complaint, os.Stderr)
	code := cli.Run(context.Background(), os.Args[1:], env)
	if code != 0 {
		screen.complain(strings.TrimSpace(strings.TrimPrefix(complaint.String(), "pathcrawl: ")))
	}
	return code
}

// fromDesktop reports whether nobody will read the standard error. The Linux desktop entry
// says so, and Windows gives none to a program that has no console.
func fromDesktop() bool {
	_, err := os.Stderr.Stat()
	return err != nil || os.Getenv("PATHCRAWL_FROM_DESKTOP") != ""
}
