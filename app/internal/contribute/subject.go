package contribute

import (
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/atlas"
)

// writingsOn lists the writings of a kind that stand on a card or an item.
func writingsOn(c *campaign.Campaign, kind campaign.WritingKind, name string) (found []campaign.Writing) {
	identity := atlas.Identity(name)
	for _, w := range c.Record.Writings {
		if w.Kind == kind && w.State == campaign.Stands && atlas.Identity(w.Effect.Subject) == identity {
			found = append(found, w)
		}
	}
	return found
}

// linesOn lists those of them that have added a line.
func linesOn(c *campaign.Campaign, kind campaign.WritingKind, name string) []campaign.Writing {
	return slices.DeleteFunc(writingsOn(c, kind, name), func(w campaign.Writing) bool { return w.Effect.Line == "" })
}

// madeByPlayers reports whether a writing that still stands made a card or an item.
func madeByPlayers(c *campaign.Campaign, kind campaign.WritingKind, name string) bool {
	return anyMade(writingsOn(c, kind, name))
}

func anyMade(writings []campaign.Writing) bool {
	return slices.ContainsFunc(writings, func(w campaign.Writing) bool { return w.Effect.Made })
}
