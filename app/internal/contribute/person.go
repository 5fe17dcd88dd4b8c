package contribute

import (
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/markup"
	"pathcrawl/app/internal/record"
	"pathcrawl/geo/atlas"
)

// meetPerson adds a line to one of the players' cards, or makes a card. A secret card of that name stays secret and whole, under another.
func meetPerson(c *campaign.Campaign, w *campaign.Writing) (next *campaign.Campaign, news string, err error) {
	name, about := record.SplitLine(markup.Unlinked(w.Text))
	if err := checkLength("the name", name, LongestName); err != nil {
		return nil, "", err
	}
	card := c.Record.PersonNamed(name)
	isNew := card < 0 || c.Record.People[card].Secret
	w.Effect.Made = isNew || madeByPlayers(c, w.Kind, name)
	if about != "" {
		if err := checkRoom("card", linesOn(c, w.Kind, name)); err != nil {
			return nil, "", err
		}
		if line := markup.Unlinked(signed(about, w)); isNew || !record.HasLine(c.Record.People[card].Notes, line) {
			w.Effect.Line = line
		}
	}
	if card >= 0 && isNew {
		w.Effect.Was = record.NameAside(c.Record, c.Record.People[card].Name)
		if c, err = renamed(c, card, w.Effect.Was); err != nil {
			return nil, "", err
		}
	}
	if next, card, err = record.AddToCard(c, name, w.Effect.Line, false); err != nil {
		return nil, "", err
	}
	w.Effect.Subject = next.Record.People[card].Name
	if !isNew {
		return next, "That is on the card of " + w.Effect.Subject + ".", nil
	}
	next, err = record.ChangePerson(next, card, func(p *campaign.Person) { p.Unlinked = true })
	return next, name + " is among the people.", err
}

// renamed gives a card another name, which the links to it follow.
func renamed(c *campaign.Campaign, card int, name string) (*campaign.Campaign, error) {
	next, err := record.ChangePerson(c, card, func(p *campaign.Person) { p.Name = name })
	if err != nil {
		return nil, err
	}
	return keys.FollowRenames(c, next)
}

// forgetPerson takes the line off its card. A card that the players made goes with the last of their writings on it, unless the GM has
// given it words for them. If the GM has given it only private ones, it becomes secret.
func forgetPerson(c *campaign.Campaign, w campaign.Writing) (*campaign.Campaign, error) {
	name, line := w.Effect.Subject, w.Effect.Line
	card := c.Record.PersonNamed(name)
	if card < 0 && line != "" {
		// The GM has renamed it.
		card = slices.IndexFunc(c.Record.People, func(p campaign.Person) bool { return !p.Secret && record.HasLine(p.Notes, line) })
	}
	if card < 0 {
		return c, nil
	}
	p := c.Record.People[card]
	p.Notes = record.WithoutLine(p.Notes, line)
	unwanted := w.Effect.Made && p.Notes == "" && !p.Secret && atlas.SameName(p.Name, name) && len(writingsOn(c, w.Kind, name)) == 0
	if !unwanted || p.GMNotes != "" || p.Stats != "" || p.Haunt != nil {
		p.Secret = p.Secret || unwanted
		return record.ChangePerson(c, card, func(old *campaign.Person) { *old = p })
	}
	next, err := c.ChangeRecord(func(r *campaign.Record) error {
		r.People = slices.Delete(r.People, card, card+1)
		return nil
	})
	if err != nil {
		return nil, err
	}
	if aside := next.Record.PersonNamed(w.Effect.Was); aside >= 0 && next.Record.People[aside].Secret {
		return renamed(next, aside, record.OwnName(w.Effect.Was))
	}
	return next, nil
}
