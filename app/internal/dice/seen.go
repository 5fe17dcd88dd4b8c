package dice

import (
	"strings"

	"pathcrawl/app/internal/dice/internal/layout"
)

// SplitSeen parts a rolled entry into the GM's words and those of its mark "(seen: a pedlar)", which are the only
// ones that the players may read. With no mark, they get none.
func SplitSeen(entry string) (gm, seen string) {
	if marks := layout.SeenMarks(entry); marks != nil {
		seen = strings.Join(strings.Fields(marks[len(marks)-1].Words), " ")
	}
	return strings.TrimSpace(withoutSeen(entry)), seen
}

// Key is a table's name in the form in which names are compared.
func Key(name string) string { return layout.Key(name) }
