package keys_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/record"
	"pathcrawl/geo/atlas"
)

func place(c *campaign.Campaign, name string) campaign.Place {
	return campaign.FeaturePlace(c.Open, ct.Named(c, name).ID)
}

func keyed(c *campaign.Campaign, name, notes, gmNotes string) *campaign.Campaign {
	return ct.Must(keys.Put(c, campaign.Key{Place: place(c, name), Notes: notes, GMNotes: gmNotes}))
}

// world is the proving ground with a crypt, a known person, a secret one and a table.
func world() *campaign.Campaign {
	c := ct.WithCrypt(ct.ProvingGround()).WithOpen(0)
	c = ct.Must(c.ChangeRecord(func(r *campaign.Record) error {
		r.People = []campaign.Person{{Name: "Old Meg"}, {Name: "The Spy", Secret: true}}
		return nil
	}))
	return ct.Must(c.PutTables(campaign.RandomTable{Name: "Gossip", Text: "1 Rain\n2 War"}, campaign.RandomTable{Name: "Oakford", Text: "1 Ale\n2 Pie"}))
}

func changed(c *campaign.Campaign, name string, change func(*atlas.Feature)) *campaign.Campaign {
	f := ct.Named(c, name)
	change(&f)
	return ct.Must(keys.FollowRenames(c, ct.Must(c.Change(f))))
}

func TestALinkFindsAPlaceAPersonOrATable(t *testing.T) {
	c := ct.With(world(), playtest.RuinAt("Ford", atlas.Local, 20, 20), playtest.RuinAt("Ford", atlas.Local, 50, 20))
	for name, want := range map[string]string{
		"oakford": "place Oakford", "Silverrun": "place Silverrun", "Well": "place Well", "The Crypt/room 1": "place Hall", "hex 0407": "place hex 0407",
		"old meg": "person Old Meg", "Gossip": "table Gossip", "table:Oakford": "table Oakford", "Ford @48,21": "place Ford",
		"Ford":    ` 2 places are called "Ford": write [[Ford @20,20]] or [[Ford @50,20]]`,
		"Nowhere": ` no place, person or table is called "Nowhere"`,
	} {
		target := keys.Resolve(c, 0, name)
		if e, _ := keys.For(c, true).Entry(target.Place); target.Kind == keys.PlaceTarget {
			target.Name = e.Title
		}
		playtest.WantEqual(t, name, fmt.Sprint(target.Kind, " ", cmp.Or(target.Problem, target.Name)), want)
	}
}

func TestThePlayersLinksShowOnlyWhatTheyKnow(t *testing.T) {
	const written = "[[Highkeep]], [[Saltmouth]], [[Old Meg]]; [[Wyrm Lair]], [[Wyrm Lair|a cave]], [[The Spy]], [[Gossip]], [[Well]], [[Nowhere]], [[Old Mill"
	c := changed(keyed(world(), "Oakford", written, "[[Wyrm Lair]]"), "Saltmouth", func(f *atlas.Feature) { f.PlayerName = "The Port" })
	const hidden = "; (unknown), a cave, (unknown), (unknown), (unknown), (unknown), (unknown)"
	e, _ := keys.For(c, false).Entry(place(c, "Oakford"))
	playtest.WantEqual(t, "their Markdown", e.Notes+e.GMNotes, "[[Highkeep]], [[The Port]], [[Old Meg]]"+hidden)
	theirs, gms := keys.For(c, false).Read(e.Place)
	playtest.WantEqual(t, "their words", theirs.Plain()+gms.Plain(), "Highkeep, The Port, Old Meg"+hidden)
	playtest.WantEqual(t, "their links", len(theirs.Targets()), 3)
	lair := keys.ToPlace(place(c, "Wyrm Lair"))
	playtest.WantEqual(t, "what they see linking to the lair", len(keys.For(c, false).LinksTo(lair)), 0)
	playtest.WantEqual(t, "what the GM sees", keys.For(c, true).LinksTo(lair)[0].Title, "Oakford")

	theirs, _ = keys.For(ct.Must(disclose.Reveal(c, lair.Place.Feature)), false).Read(e.Place)
	if !strings.Contains(theirs.Plain(), "; Wyrm Lair, a cave,") {
		t.Errorf("once the lair is revealed they read %q", theirs.Plain())
	}
}

func TestASecretTwinChangesNothingInThePlayersLinks(t *testing.T) {
	c, twin := keyed(world(), "Saltmouth", "[[Oakford]] and [[Old Meg]]", ""), playtest.RuinAt("Oakford", atlas.Local, 20, 20)
	twin.Secret = true
	namesake := twin
	namesake.Name = "Old Meg"
	e, _ := keys.For(ct.With(c, twin, namesake), false).Entry(place(c, "Saltmouth"))
	playtest.WantEqual(t, "their key", e.Notes, "[[Oakford]] and [[Old Meg]]")
}

func TestASiteSeenFromAfarGivesNeitherItsKeyNorItsLink(t *testing.T) {
	c := playtest.Prairie(playtest.NoEncounters("pathcrawl"), playtest.RuinAt("Doom", atlas.Spotted, 105, 102), playtest.RuinAt("Home", atlas.Major, 50, 50))
	c = keyed(keyed(c, "Doom", "A pit.", ""), "Home", "Go to [[Doom]].", "")
	c, _ = playtest.Travelled(t, playtest.Eastward(c, 10), 1, false)
	playtest.WantEqual(t, "how they know it", c.Tracing().Shown(ct.Named(c, "Doom").ID)[0].Standing, atlas.Seen)
	all := keys.For(c, false).All(0)
	playtest.WantEqual(t, "their keys", len(all), 1)
	playtest.WantEqual(t, "their words", all[0].Notes, "Go to (unknown).")
}

func TestAWithheldHexKeyStaysTheGMsThoughThePartyGoesThere(t *testing.T) {
	c := playtest.Eastward(playtest.Prairie(playtest.NoEncounters("pathcrawl")), 18)
	key := campaign.Key{Place: keys.CellAt(c, campaign.Spot{At: orb.Point{112, 100}}), Notes: "A gibbet.", Withheld: true}
	c, _ = playtest.Travelled(t, ct.Must(keys.Put(c, key)), 0, false)
	playtest.WantEqual(t, "their keys", len(keys.For(playtest.Reopened(c), false).All(0)), 0)
	key.Withheld = false
	playtest.WantEqual(t, "once it is given", keys.For(ct.Must(keys.Put(c, key)), false).All(0)[0].Notes, "A gibbet.")
}

func TestARumourGivesOnlyTheQuotationThatOpensTheKey(t *testing.T) {
	const arrival = "A reeking pit, in sight of [[Oakford]]."
	for notes, want := range map[string]string{arrival: "", "> Gold,\n> they say.\n\n" + arrival: "Gold,\nthey say."} {
		c := keyed(world(), "Wyrm Lair", notes, "")
		lair := place(c, "Wyrm Lair")
		c = ct.Must(disclose.Rumour(c, lair.Feature))
		e, _ := keys.For(c, false).Entry(lair)
		text, _ := keys.For(c, false).Read(lair)
		mapped := keys.WithPlayersNotes(c, c.Tracing().Players()).Named("Wyrm Lair")[0]
		playtest.WantEqual(t, "the rumour", [3]string{e.Notes, text.Plain(), mapped.Notes}, [3]string{want, want, want})
		playtest.WantEqual(t, "what links to Oakford", len(keys.For(c, false).LinksTo(keys.ToPlace(place(c, "Oakford")))), 0)
		e, _ = keys.For(ct.Must(disclose.Reveal(c, lair.Feature)), false).Entry(lair)
		playtest.WantEqual(t, "once it is revealed", e.Notes, notes)
	}
}

func TestLinksFollowARename(t *testing.T) {
	const written = "[[old mill|the mill]] [[Old Meg]] [[Gossip]] [[Well]] [[Nowhere]]"
	c := keyed(world(), "Oakford", "", written)
	follow := func(next *campaign.Campaign, err error) *campaign.Campaign {
		return ct.Must(keys.FollowRenames(c, ct.Must(next, err)))
	}
	for want, next := range map[[2]string]*campaign.Campaign{
		{"old mill", "New Mill"}:      changed(c, "Old Mill", func(f *atlas.Feature) { f.Name = "New Mill" }),
		{"Well", "Shaft"}:             changed(c.WithOpen(1), "Well", func(f *atlas.Feature) { f.Name = "Shaft" }).WithOpen(0),
		{"Well", "room 2"}:            changed(c.WithOpen(1), "Well", func(f *atlas.Feature) { f.Name, f.PlayerName = "", "" }).WithOpen(0),
		{"Well", "The Crypt/Well"}:    changed(c, "Highkeep", func(f *atlas.Feature) { f.Name = "Well" }),
		{"Old Meg", "person:Old Meg"}: changed(c, "Highkeep", func(f *atlas.Feature) { f.Name = "Old Meg" }),
		{"Old Meg", "Meg"}:            follow(record.ChangePerson(c, 0, func(p *campaign.Person) { p.Name = "Meg" })),
		{"Gossip", "Talk"}:            follow(c.DeleteTables("Gossip").PutTables(campaign.RandomTable{Name: "Talk", Text: "1 Rain\n2 War"})),
		{"old mill", "old mill"}:      follow(c.Delete(ct.Named(c, "Old Mill").ID)),
	} {
		playtest.WantEqual(t, want[1], ct.Named(next, "Oakford").GMNotes, strings.Replace(written, want[0], want[1], 1))
	}
}

func TestAMarkedKeyIsNumberedAndAnUnmarkedOneIsNot(t *testing.T) {
	c := keyed(keyed(world(), "Saltmouth", "Salt.", ""), "Highkeep", "Stone.", "")
	c = ct.Must(keys.AddLine(c, place(c, "Saltmouth"), "Good fish.", false))
	c = ct.Must(keys.AddLine(c, place(c, "Highkeep"), "A vampire.", true))
	var got []string
	for _, e := range keys.For(c, false).All(0) {
		got = append(got, e.Mark+" "+e.Title+": "+e.Notes)
	}
	playtest.WantEqual(t, "their keys", got, []string{"1 Saltmouth: Salt.\nGood fish.", " Highkeep: Stone."})
	playtest.WantEqual(t, "the marks once it is emptied", len(keyed(c, "Saltmouth", " ", "").Record.Keys), 0)
}

func TestAHexKeyIsDatedAndNumberedFromWhenItIsGiven(t *testing.T) {
	c := playtest.Eastward(playtest.Prairie(playtest.NoEncounters("pathcrawl")), 48)
	prepared := campaign.Key{Place: keys.CellAt(c, campaign.Spot{At: orb.Point{112, 130}}), Notes: "A gibbet.", Withheld: true}
	c = ct.Must(keys.Put(c, prepared))
	c = ct.Must(keys.AddLine(c, keys.CellAt(c, campaign.Spot{At: orb.Point{100, 100}}), "Good water.", false))
	c, _ = playtest.Travelled(t, c, 2, false)
	prepared.Withheld = false
	c = ct.Must(keys.Put(c, prepared))
	var got []string
	for _, e := range keys.For(c, false).Marked(0) {
		got = append(got, fmt.Sprintf("%s %s day %d", e.Mark, e.Notes, keys.Of(c, e.Place).Day))
	}
	playtest.WantEqual(t, "their keys", got, []string{"1 Good water. day 0", "2 A gibbet. day 2"})
}
