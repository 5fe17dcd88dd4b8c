package campaign

import (
	"regexp"
	"strings"

	"pathcrawl/app/internal/phrase"
)

var seenMark = regexp.MustCompile(`(?i)\s*\(\s*seen\s*:((?:[^()]|\([^()]*\))*)\)`)

// SplitSeen parts a rolled entry into the GM's words and those that say what the players see, which may be none.
func SplitSeen(entry string) (gm, seen string) {
	if marks := seenMark.FindAllStringSubmatch(entry, -1); marks != nil {
		seen = phrase.OneLine(marks[len(marks)-1][1])
	}
	return strings.TrimSpace(seenMark.ReplaceAllString(entry, "")), seen
}
