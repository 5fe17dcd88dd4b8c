package windowtest

import (
	"slices"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/markup"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/record"
	"pathcrawl/app/internal/roster"
	"pathcrawl/app/internal/zones"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
	"pathcrawl/rules"
)

// writtenIn is a campaign with one of each thing that has a box, on a map that is quick to draw.
// Its tenth mission is under way, so that the phase has a box too.
func writtenIn() *campaign.Campaign {
	c := ct.Must(campaign.New(campaign.NewSheet("Vale", atlas.RegionMap, atlas.Miles), 1)).WithRules(ct.Rules("isla-grande"))
	c = ct.With(c, atlas.Feature{Kind: atlas.Town, Tier: atlas.Major, Name: "Aston", Point: orb.Point{40, 40}})
	c = ct.Must(play.PlaceParty(c, route.Place{Point: orb.Point{100, 70}}))
	c = ct.Must(roster.AddMember(c, "Ann"))
	c = ct.Must(roster.ChangeMember(c, "Ann", func(m *rules.Member) error {
		m.Project = rules.Project{Name: "A raft", Steps: 3}
		return nil
	}))
	c = ct.Must(c.PutTables(campaign.RandomTable{Name: "Gorse", Text: "1-6 Wolves"}))
	c, _, err := zones.Put(c, campaign.Zone{Name: "Fen", Area: ct.Box(110, 10, 130, 30)})
	c = ct.Must(c, err)
	for range campaign.PhaseLength - 1 {
		c = ct.Must(record.EndMission(ct.Must(record.StartMission(c, campaign.Mission{}, false))))
	}
	c = ct.Must(record.StartMission(c, campaign.Mission{}, false))
	c = ct.Must(record.AddEntry(c, "It rained", false))
	met := c.NewEvent(campaign.Ruled, campaign.Everyone)
	met.Note = rules.Note{Kind: rules.Met, What: "A pedlar"}
	c = c.Draft()
	c.Log = c.Log.With(met)
	return ct.Must(c.ChangeRecord(func(r *campaign.Record) error {
		r.People = []campaign.Person{{Name: "Meg"}}
		r.Items = []campaign.Item{{Name: "Rope", Count: 1, Share: campaign.Shares()[0]}}
		return nil
	}))
}

// boxGroups lists every box whose text goes into the campaign.
func boxGroups() []boxGroup {
	return slices.Concat(boxesOfTheMap(), boxesOfKeys(), boxesOfTheRecord(), boxesOfMissions(), boxesOfTheParty(), boxesOfTheRules())
}

// byAnswering lists the ways to answer a dialog whose last box has one line.
func byAnswering(button string) []finish {
	return append(byAnsweringFromANote(button), byKeys("Return"))
}

func byAnsweringFromANote(button string) []finish {
	return []finish{byKeys("ctrl+Return"), byButton(button), byKeys("Tab", "ctrl+Return")}
}

func byEnter() []finish { return []finish{byKeys("Return")} }

func doing(action string) func(*gm) { return func(g *gm) { g.do(action) } }

// clicking runs an action, and then clicks some controls.
func clicking(action string, names ...string) func(*gm) {
	return func(g *gm) {
		g.do(action)
		for _, name := range names {
			g.click(name)
		}
	}
}

func without(marks string) func(string) bool {
	return func(text string) bool { return !strings.ContainsAny(text, marks) }
}

func last[T any](list []T) (item T) {
	if len(list) > 0 {
		item = list[len(list)-1]
	}
	return item
}

// newest is the feature that was drawn last.
func newest(c *campaign.Campaign) (found atlas.Feature) {
	for f := range c.Atlas().All() {
		if f.ID > found.ID {
			found = f
		}
	}
	return found
}

func selectAston(g *gm) {
	g.click("Draw")
	g.keys("v")
	g.clickMap(40, 40)
}

func renameAston(g *gm) {
	selectAston(g)
	g.do("Rename")
}

func boxesOfTheMap() []boxGroup {
	name := func(c *campaign.Campaign) string { return newest(c).Name }
	mapName := func(c *campaign.Campaign) string { return c.MapName(last(c.MapIDs())) }
	placing := func(tool string) func(*gm) {
		return func(g *gm) {
			g.do(tool)
			g.clickMap(70, 30)
		}
	}
	return []boxGroup{
		{"a new site", placing("Site"), []box{{saved: name}}, byLeaving()},
		{"a new label", placing("Label"), []box{{saved: name}}, byLeaving()},
		{"a false rumour", placing("Tell a false rumour"), []box{{saved: name}}, byLeaving()},
		{"a renamed site", renameAston, []box{{saved: name}}, byLeaving()},
		{"the inspector", selectAston, []box{
			{label: "Name", saved: name},
			{label: "Players' name", saved: func(c *campaign.Campaign) string { return newest(c).PlayerName }},
		}, byLeaving()},
		{"the map's names", doing("Name and frame…"), []box{
			{label: "Name", saved: mapName},
			{label: "Players' name", saved: func(c *campaign.Campaign) string { return c.Sheet().PlayerName }},
		}, byAnswering("Apply")},
		{"an added map", doing("Add a town or a dungeon…"), []box{{label: "Name", saved: mapName}}, byAnswering("Start drawing")},
		{"a new campaign", doing("New map…"), []box{{label: "Name", saved: mapName}}, []finish{{"Enter, and a new file", func(g *gm) {
			g.keys("Return", "ctrl+s")
			g.file = g.path("new.pathcrawl")
			g.enter(g.file)
		}}}},
	}
}

func boxesOfKeys() []boxGroup {
	// Where a link has been begun, Enter and Tab complete it, and Esc only puts the offers away.
	leavesNoLinkOpen := func(text string) bool {
		return !slices.ContainsFunc(strings.Split(text, "\n"), func(line string) bool {
			_, open := markup.Unfinished(line)
			return open
		})
	}
	parts := func(key func(*campaign.Campaign) campaign.Key) []box {
		return []box{
			{lines: true, takes: leavesNoLinkOpen, saved: func(c *campaign.Campaign) string { return key(c).Notes }},
			{placeholder: "Who is here*", lines: true, takes: leavesNoLinkOpen, saved: func(c *campaign.Campaign) string { return key(c).GMNotes }},
		}
	}
	finishes := append(byAnsweringFromANote("Done"), byKeys("Escape"), bySavingAtOnce())
	return []boxGroup{
		{"a site's key", func(g *gm) {
			selectAston(g)
			g.do("Write a key…")
		}, parts(func(c *campaign.Campaign) campaign.Key {
			return keys.Of(c, campaign.FeaturePlace(c.Open, newest(c).ID))
		}), finishes},
		{"a hex's key", doing("Write the key of where the party is…"), parts(func(c *campaign.Campaign) campaign.Key { return last(c.Record.Keys) }), finishes},
	}
}

func boxesOfTheRecord() []boxGroup {
	const panel = "Record panel"
	person := func(c *campaign.Campaign) campaign.Person { return last(c.Record.People) }
	item := func(c *campaign.Campaign) campaign.Item { return last(c.Record.Items) }
	lastLine := box{saved: func(c *campaign.Campaign) string { return last(c.Log.Events()).Words }}
	personsLine := box{lead: "Bob: ", saved: func(c *campaign.Campaign) string { return person(c).Notes }}
	itemsLine := box{lead: "3 torches: ", saved: func(c *campaign.Campaign) string { return item(c).Notes }}
	return []boxGroup{
		{"a note for the players", doing("Add a note for the players"), []box{lastLine}, byLeaving()},
		{"a note for the GM", doing("Add a note for the GM alone"), []box{lastLine}, byLeaving()},
		{"a person on the map", doing("Add a person"), []box{personsLine}, byLeaving()},
		{"an item on the map", doing("Add an item"), []box{itemsLine}, byLeaving()},
		{"a note in the panel", clicking(panel, "A note for*"), []box{lastLine}, byEnter()},
		{"a person in the panel", clicking(panel, "People", "Name: one line*"), []box{personsLine}, byEnter()},
		{"an item in the panel", clicking(panel, "Gear", "3 torches*"), []box{itemsLine}, byEnter()},
		{"an entry of the report", clicking(panel, "It rained*", "Edit…"), []box{
			{label: "Words", saved: func(c *campaign.Campaign) string { return c.Log.Events()[c.Log.Len()-2].Words }},
		}, byAnswering("Save")},
		{"what the players saw", clicking(panel, "Word 1 encounter*", "A pedlar"), []box{
			{saved: func(c *campaign.Campaign) string { return last(c.Log.Events()).Seen }},
		}, byAnswering("Save")},
		{"a card", clicking(panel, "People", "Meg"), []box{
			{label: "Name", saved: func(c *campaign.Campaign) string { return person(c).Name }},
			{label: "For the players", lines: true, saved: func(c *campaign.Campaign) string { return person(c).Notes }},
			{label: "Private notes", lines: true, saved: func(c *campaign.Campaign) string { return person(c).GMNotes }},
			{label: "Stats", lines: true, saved: func(c *campaign.Campaign) string { return person(c).Stats }},
		}, byAnsweringFromANote("Save")},
		{"an item", clicking(panel, "Gear", "Rope"), []box{
			{label: "Name", saved: func(c *campaign.Campaign) string { return item(c).Name }},
			{label: "For the players", lines: true, saved: func(c *campaign.Campaign) string { return item(c).Notes }},
			{label: "Private notes", lines: true, saved: func(c *campaign.Campaign) string { return item(c).GMNotes }},
		}, byAnsweringFromANote("Save")},
	}
}

func boxesOfMissions() []boxGroup {
	const startOrEnd = "Start or end a mission…"
	mission := func(c *campaign.Campaign) campaign.Mission { return last(c.Record.Missions) }
	title := box{label: "Title", saved: func(c *campaign.Campaign) string { return mission(c).Title }}
	summary := func(label string) box {
		return box{label: label, lines: true, saved: func(c *campaign.Campaign) string { return mission(c).Summary }}
	}
	who := []box{title, {label: "Who came", lead: "Ann,", takes: without(","), saved: func(c *campaign.Campaign) string { return mission(c).Came[1] }}}
	for i, role := range campaign.Roles() {
		who = append(who, box{label: strings.ToUpper(role[:1]) + role[1:], saved: func(c *campaign.Campaign) string { return mission(c).Roles[i] }})
	}
	end := clicking(startOrEnd, "Only end it")
	return []boxGroup{
		{"a mission's start", func(g *gm) {
			end(g)
			g.do(startOrEnd)
		}, who, byAnswering("Start")},
		{"a mission's details", doing("Who came, roles and haul…"), append(slices.Clone(who), summary("Its phase")), byAnsweringFromANote("Save")},
		{"a mission's end", doing(startOrEnd), []box{title, summary("Its phase")}, []finish{byButton("Only end it")}},
		{"a phase", func(g *gm) {
			end(g)
			clicking("Record panel", "Sum up phase*")(g)
		}, []box{summary("Summary")}, byAnsweringFromANote("Save")},
	}
}

func boxesOfTheParty() []boxGroup {
	inTheTab := func(name string) func(*gm) {
		return func(g *gm) {
			g.click("Party")
			g.click(name)
		}
	}
	member := func(c *campaign.Campaign) rules.Member { return last(c.Parties[0].Company.Members) }
	name := func(c *campaign.Campaign) string { return member(c).Name }
	group := func(c *campaign.Campaign) string { return last(c.Parties).Name }
	return []boxGroup{
		{"a new member", inTheTab("Add a member*"), []box{{saved: name}}, byEnter()},
		{"a member", inTheTab("Ann"), []box{
			{label: "Name", saved: name},
			{label: "Conditions", takes: without(",0123456789"), saved: func(c *campaign.Campaign) string { return last(member(c).Conditions).Name }},
			{label: "Crafting", saved: func(c *campaign.Campaign) string { return member(c).Project.Name }},
		}, byAnswering("Save")},
		{"a renamed group", inTheTab("Rename…"), []box{{label: "Name", saved: group}}, byAnswering("Rename")},
		{"a new group", inTheTab("Split…"), []box{{label: "New group", saved: group}}, byAnswering("Split")},
	}
}

func boxesOfTheRules() []boxGroup {
	zone := func(c *campaign.Campaign) campaign.Zone { return last(zones.Areas(c)) }
	table := func(c *campaign.Campaign) campaign.RandomTable { return last(c.Shelf.Tables()) }
	isTable := func(name, text string) bool {
		_, err := campaign.RandomTable{Name: phrase.OneLine(name), Text: text}.Parse()
		return err == nil
	}
	// Only some texts are tables, so what is typed into a table goes into its last entry.
	const entries = "1-5 Wolves\n6 An odd "
	tableName := box{
		label: "Name",
		takes: func(name string) bool { return isTable(name, entries) },
		saved: func(c *campaign.Campaign) string { return table(c).Name },
	}
	tableText := func(text func(*campaign.Campaign) string) box {
		return box{
			lead:  entries,
			takes: func(end string) bool { return isTable("Any", entries+end) },
			saved: func(c *campaign.Campaign) string { return strings.TrimPrefix(text(c), entries) },
		}
	}
	// The zone's two tables are both blank, and the encounters are above the peculiarities.
	inTheZone := func(which int) func(*gm) {
		return func(g *gm) {
			clicking("Encounter tables…", "Fen")(g)
			g.clickAt(g.layout().named("Blank, to use*")[which].middle())
		}
	}
	return []boxGroup{
		{"a zone", clicking("Encounter tables…", "Fen", "Your own, then Enter"), []box{
			{saved: func(c *campaign.Campaign) string { return last(zone(c).Listed).What }},
			{label: "Name", saved: func(c *campaign.Campaign) string { return zone(c).Name }},
		}, byAnswering("Save")},
		{"a zone's encounters", inTheZone(0), []box{tableText(func(c *campaign.Campaign) string { return zone(c).Encounters })}, byAnsweringFromANote("Save")},
		{"a zone's peculiarities", inTheZone(1), []box{tableText(func(c *campaign.Campaign) string { return zone(c).Peculiarities })}, byAnsweringFromANote("Save")},
		{"a new table", clicking("Encounter tables…", "Paste, type or open a table…"), []box{
			tableText(func(c *campaign.Campaign) string { return table(c).Text }),
			tableName,
		}, byAnswering("Save")},
		{"a renamed table", clicking("Encounter tables…", "Gorse"), []box{tableName}, byAnswering("Save")},
		{"a rule set", doing("Rules…"), []box{
			{label: "Name of this rule set", saved: func(c *campaign.Campaign) string { return c.Rules.Name() }},
		}, []finish{byKeys("Return"), byKeys("ctrl+Return")}},
	}
}
