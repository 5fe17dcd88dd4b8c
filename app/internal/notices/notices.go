// Package notices holds the licences of Pathcrawl and of all that is in it. "make notices" gathers them.
package notices

import (
	_ "embed"
	"strings"
)

//go:embed NOTICES.txt
var gathered string

// A Notice is the licence of one work.
type Notice struct{ Of, Text string }

// All lists the notices, with Pathcrawl's own first.
func All() (all []Notice) {
	for _, part := range strings.Split("\n"+gathered, "\n======== ")[1:] {
		of, text, _ := strings.Cut(part, "\n")
		all = append(all, Notice{Of: of, Text: strings.Trim(text, "\n")})
	}
	return all
}
