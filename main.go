// Pathcrawl is a map tool for tabletop game masters.
package main

import (
	_ "embed"
	"os"

	"pathcrawl/app"
)

//go:embed FyneApp.toml
var manifest []byte

func main() { os.Exit(app.Main(manifest)) }
