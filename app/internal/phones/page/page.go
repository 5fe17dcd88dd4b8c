// Package page holds the players' page: its markup, script, style and lettering. It knows nothing of campaigns.
package page

import (
	"embed"
	"io/fs"
)

//go:embed web
var embedded embed.FS

// Files are the page's files, with index.html at the top.
func Files() fs.FS {
	files, _ := fs.Sub(embedded, "web") // the name is a valid one
	return files
}
