package tables

import (
	"fmt"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/dice"
)

// keepReplaced puts back, under new names, the texts that a campaign's tables had before an import changed them.
// The GM may have written or edited them, and have no other copy. It gives the names of the copies.
func keepReplaced(before, after *campaign.Campaign) (*campaign.Campaign, []string, error) {
	texts := map[string]string{}
	for _, t := range after.Shelf.Tables() {
		texts[dice.Key(t.Name)] = t.Text
	}
	var copies []campaign.RandomTable
	var names []string
	for _, old := range before.Shelf.Tables() {
		if strings.TrimSpace(texts[dice.Key(old.Name)]) == strings.TrimSpace(old.Text) {
			continue
		}
		old.Name = nameForCopy(old, texts)
		texts[dice.Key(old.Name)] = old.Text
		copies, names = append(copies, old), append(names, old.Name)
	}
	after, err := after.PutSavedTables(copies...)
	return after, names, err
}

// nameForCopy is the first of "Moor (old)", "Moor (old 2)" and so on that is free, or has the same text already.
func nameForCopy(t campaign.RandomTable, texts map[string]string) string {
	// A name may have 200 bytes.
	const longestStem = 180
	stem := strings.TrimSpace(strings.ToValidUTF8(t.Name[:min(len(t.Name), longestStem)], ""))
	name := stem + " (old)"
	for n := 2; ; n++ {
		if text, used := texts[dice.Key(name)]; !used || text == t.Text {
			return name
		}
		name = fmt.Sprintf("%s (old %d)", stem, n)
	}
}
