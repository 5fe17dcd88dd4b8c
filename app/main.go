// Package app starts Pathcrawl: it runs a command, or opens the window.
package app

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"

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
	return cli.Run(context.Background(), os.Args[1:], cli.Environment{
		Stdout: os.Stdout, Stderr: os.Stderr, Version: m.Details.Version, Seed: rand.Uint64,
		Window: func(file, sample, mapName string) error { return openWindow(m.Details, file, sample, mapName) },
	})
}
