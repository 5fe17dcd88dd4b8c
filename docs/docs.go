// Package docs puts the manual's pages and pictures inside the program.
package docs

import "embed"

// Files holds the pages, and under pictures/ what they show.
//
//go:embed *.md pictures/*.jpg
var Files embed.FS
