package keypanel

import (
	"cmp"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk/draft"
	"pathcrawl/app/internal/desk/reading"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/markup"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/ui/keyeditor"
	"pathcrawl/app/internal/ui/keypage"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/textpage"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// An author writes the sections of the page.
type author struct {
	tab      *Tab
	c        *campaign.Campaign
	book     keys.Book
	links    keypage.Links
	reading  *reading.Reading
	sections []textpage.Section
}

func (a *author) write(s subject) []textpage.Section {
	switch _, placed := reading.PartySpot(a.c); {
	case s.target.Kind == keys.PersonTarget:
		a.back(placed)
		a.person(a.c.Record.PersonNamed(s.target.Name))
		a.add(textpage.Plain, a.links.Listed("Linked from", a.book.LinksTo(s.target))...)
	case s.target.Kind == keys.PlaceTarget:
		a.back(placed)
		a.place(s.target.Place)
		if e, _ := a.book.Entry(s.target.Place); a.feature(e.Place).IsPlace() {
			a.waysOut(campaign.Spot{Map: e.Place.Map, At: e.At})
		}
		a.add(textpage.Plain, a.links.Listed("Linked from", a.book.LinksTo(s.target))...)
	case placed:
		a.partysSpot(s)
	default:
		a.add(textpage.Plain, textpage.Line(textpage.Faint("Put the party on the map, and this shows the key of wherever it is.")))
	}
	return a.sections
}

func (a *author) add(tone textpage.Tone, paragraphs ...textpage.Paragraph) {
	a.sections = append(a.sections, textpage.Section{Tone: tone, Paragraphs: paragraphs})
}

func (a *author) action(label string, do func()) textpage.Run {
	return textpage.Run{Text: label, Do: a.tab.shell.Callback(do)}
}

func (a *author) feature(p campaign.Place) atlas.Feature {
	f, _ := a.c.Map(p.Map).Tracing.GM().Get(p.Feature)
	return f
}

func (a *author) back(placed bool) {
	runs := []textpage.Run{a.action("‹ Back", a.reading.Back)}
	if placed {
		runs = append(runs, textpage.Faint("  ·  "), a.action("Where the party is", a.reading.Close))
	}
	a.add(textpage.Plain, textpage.Line(runs...))
}

// partysSpot has the ways out straight after the party's own place, and the keys of the country after those.
func (a *author) partysSpot(s subject) {
	own, places := keys.PlaceAt(a.c, s.spot), s.places
	if !slices.Contains(places, own) {
		// Open country with no key of its own is named after whatever the day has paused for.
		first := len(a.tab.shell.Desk().Day.Attention())
		places = slices.Insert(slices.Clone(places), min(first, len(places)), own)
	}
	for _, p := range places {
		a.place(p)
		if p == own {
			a.waysOut(s.spot)
		}
	}
	var around []keys.Entry
	for _, p := range keys.Around(a.c, s.spot) {
		if e, ok := a.book.Entry(p); ok && !slices.Contains(places, p) {
			around = append(around, e)
		}
	}
	a.add(textpage.Plain, slices.Concat(a.links.Listed("Around it:", around), a.links.Listed("Linked from", a.book.LinksTo(keys.ToPlace(own))))...)
}

// heading is a title over a line of facts, which ends with what can be done.
func (a *author) heading(title textpage.Run, facts []string, actions ...textpage.Run) {
	runs := []textpage.Run{textpage.Faint(strings.Join(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }), " · "))}
	for _, action := range actions {
		// A line does not break within one.
		action.Text = strings.ReplaceAll(action.Text, " ", "\u00a0")
		runs = append(runs, textpage.Faint(" · "), action)
	}
	a.add(textpage.Plain, textpage.Paragraph{Kind: markup.Heading, Level: 1, Runs: []textpage.Run{title}}, textpage.Paragraph{Runs: runs, Tight: true})
}

func (a *author) place(p campaign.Place) {
	e, _ := a.book.Entry(p)
	title := textpage.Run{Text: phrase.Sentence(phrase.OneLine(e.Title))}
	if a.c.Map(p.Map).Tracing.Withholds(a.feature(p)) {
		title.Colour = kit.SecretColour
	}
	actions := []textpage.Run{a.action(kit.IfElse(keys.Of(a.c, p).IsBlank(), "Write its key", "Edit"), func() { keyeditor.Open(a.tab.shell, p) })}
	spot, placed := reading.PartySpot(a.c)
	if f := a.feature(p); placed && !a.reading.IsOnRoute() && draft.IsDestination(f) && p.Map == a.c.Open && p.Map == spot.Map && keys.PlaceAt(a.c, spot) != p {
		actions = append(actions, a.action("Go there", func() {
			d := a.tab.shell.Desk()
			d.Route.Clear()
			d.Route.GoTo(draft.Waypoint{At: f.Spot(), Feature: f}, false)
			d.Reading.OpenOnRoute(keys.ToPlace(p))
		}))
	}
	if key := keys.Of(a.c, p); key.Withheld && key.Notes != "" {
		key.Withheld = false
		actions = append(actions, a.action("Give to the players", func() {
			a.tab.shell.Desk().Do("give the players a key", func(c *campaign.Campaign) (*campaign.Campaign, error) { return keys.Put(c, key) })
		}))
	}
	a.heading(title, a.facts(e), actions...)
	players, gm := a.book.Read(p)
	a.add(textpage.ForPlayers, a.links.Paragraphs(players)...)
	a.add(textpage.ForGM, a.links.Paragraphs(gm)...)
	a.people(keys.PeopleAt(a.c, p))
}

// facts say what a place is, where it is, and what the players make of it.
func (a *author) facts(e keys.Entry) []string {
	m, f := a.c.Map(e.Place.Map), a.feature(e.Place)
	sheet := m.Sheet()
	if f.ID == 0 {
		return []string{kit.IfElse(sheet.Setting == atlas.DungeonMap, "square", string(route.GroundAt(m.Tracing.GM(), e.At).Kind()))}
	}
	facts := []string{kit.IfElse(f.Name == "", f.Word(), cmp.Or(f.Key(), f.Word()))}
	if f.IsSite() && sheet.Setting == atlas.RegionMap {
		facts = append(facts, sheet.CellName(f.Point))
	}
	if e.Place.Map != a.c.Open {
		facts = append(facts, sheet.Name)
	}
	switch theirs, known := keys.For(a.c, false).Entry(e.Place); {
	case f.False:
		facts = append(facts, "a false rumour")
	case m.Tracing.Withholds(f):
		facts = append(facts, "secret")
	case !known:
		facts = append(facts, "unknown to them")
	case theirs.Title != e.Title:
		facts = append(facts, "their "+phrase.OneLine(theirs.Title))
	}
	return facts
}

func label(text string) textpage.Paragraph {
	run := textpage.Faint(text)
	run.Bold = true
	return textpage.Line(run)
}

func (a *author) people(people []campaign.Person) {
	if len(people) == 0 {
		return
	}
	lines := []textpage.Paragraph{label("Who is here")}
	for _, p := range people {
		name := a.links.To(keys.Target{Kind: keys.PersonTarget, Name: p.Name}, p.Name)
		line := textpage.Paragraph{Tight: true, Runs: []textpage.Run{name}}
		if p.Secret {
			line.Runs[0].Colour = kit.SecretColour
		}
		if about, _, _ := strings.Cut(cmp.Or(p.Notes, p.GMNotes), "\n"); about != "" {
			line.Runs = append(line.Runs, textpage.Run{Text: ": " + a.book.Parse(keys.HomeMap(a.c), about).Plain()})
		}
		lines = append(lines, line)
	}
	a.add(textpage.Plain, lines...)
}

func (a *author) person(index int) {
	p := a.c.Record.People[index]
	title := textpage.Run{Text: p.Name}
	if p.Secret {
		title.Colour = kit.SecretColour
	}
	a.heading(title, []string{kit.IfElse(p.Secret, "not yet met", "person")}, a.action("Edit", func() { a.tab.editCard(index) }))
	a.add(textpage.ForPlayers, a.links.Paragraphs(a.book.Parse(keys.HomeMap(a.c), p.Notes))...)
	a.add(textpage.ForGM, a.links.Paragraphs(a.book.Parse(keys.HomeMap(a.c), p.GMNotes+"\n\n"+p.Stats))...)
	if p.Haunt != nil || p.Placed {
		home, _ := a.book.Entry(keys.PlaceAt(a.c, *cmp.Or(p.Haunt, &p.Met)))
		a.add(textpage.Plain, a.links.Listed(kit.IfElse(p.Haunt != nil, "To be found at", "Met at"), []keys.Entry{home})...)
	}
}

func (a *author) waysOut(s campaign.Spot) {
	ways := a.reading.WaysOut(s)
	if len(ways) == 0 {
		return
	}
	lines := []textpage.Paragraph{label("Ways out")}
	for _, way := range ways {
		by := textpage.Run{Text: way.Name}
		if place := campaign.FeaturePlace(s.Map, way.By.ID); !keys.Of(a.c, place).IsBlank() {
			by = a.links.To(keys.ToPlace(place), way.Name)
		}
		bearing := textpage.Run{Text: phrase.Sentence(way.Bearing) + ": ", Style: markup.Style{Bold: true}}
		runs := slices.Concat([]textpage.Run{bearing, by, {Text: way.Then + " to "}}, a.destination(s.Map, way.Destination))
		for i, other := range way.Also {
			runs = append(runs, textpage.Faint(kit.IfElse(i == 0, "\nAlso to ", ", ")), a.linkTo(s.Map, other))
		}
		lines = append(lines, textpage.Paragraph{Runs: runs, Marker: "•", Depth: 1, Tight: len(lines) == 1})
	}
	a.add(textpage.Plain, lines...)
}

func (a *author) linkTo(mapID campaign.MapID, to planning.Destination) textpage.Run {
	name := textpage.Run{Text: to.Title()}
	if to.To.ID != 0 {
		name = a.links.To(keys.ToPlace(campaign.FeaturePlace(mapID, to.To.ID)), name.Text)
	}
	if to.Secret {
		name.Colour = kit.SecretColour
	}
	return name
}

func (a *author) destination(mapID campaign.MapID, to planning.Destination) []textpage.Run {
	name := a.linkTo(mapID, to)
	details := slices.DeleteFunc(append([]string{to.Cost(a.c.WithOpen(mapID))}, to.Remarks()...), func(detail string) bool { return detail == "" })
	if len(details) == 0 {
		return []textpage.Run{name}
	}
	return []textpage.Run{name, textpage.Faint(" (" + strings.Join(details, ", ") + ")")}
}
