package gazetteer

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/dice"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/zones"
	"pathcrawl/geo/atlas"
)

// Rolls are one table to roll on.
type Rolls struct {
	// Title may be empty. Dice is what is rolled, as in "2d6".
	Title, Dice string
	Rows        []Row
}

// A Row is an entry of a table, cut at its calls to other tables.
type Row struct {
	Rolls string
	Text  []Mention
}

// addZones adds a map's zones and its grounds, and says of each place where its encounters come from.
func (k compiler) addZones(ch *chart) {
	sheet := ch.atlas.Sheet()
	for _, z := range zones.InUse(ch.c) {
		encounters, peculiarities := z.Starters(ch.c.Kinds())
		if z.Area == nil && sheet.Setting == atlas.TownMap && z.Encounters+z.Peculiarities == "" {
			continue
		}
		a := &Article{Kind: Zone, Title: phrase.Sentence(z.Title()), On: ch.article, Facts: factsOf(z, ch.atlas)}
		if len(k.Maps) > 1 {
			a.Facts = append(a.Facts, ch.article.Title)
		}
		if len(z.Listed) > 0 {
			listed := Rolls{Title: "The next encounters", Dice: "In order"}
			for i, e := range z.Listed {
				listed.Rows = append(listed.Rows, Row{fmt.Sprint(i + 1), []Mention{{Words: e.What}}})
			}
			a.Rolls = append(a.Rolls, listed)
		}
		k.addRolls(a, "Encounters", cmp.Or(z.Encounters, encounters))
		k.addRolls(a, "Peculiarities", cmp.Or(z.Peculiarities, peculiarities))
		// Dungeons that share the starter tables share an article.
		if twin := slices.IndexFunc(k.Zones, func(other *Article) bool { return z.Area == nil && sameTables(a, other) }); twin >= 0 {
			k.Zones[twin].Facts = append(k.Zones[twin].Facts, ch.article.Title)
			a = k.Zones[twin]
		} else {
			k.Zones = append(k.Zones, a)
		}
		ch.article.relate("Encounters", a)
		if realm := ch.features[z.ID]; z.Realm && realm != nil {
			realm.relate("Encounters", a)
			continue
		}
		for _, p := range ch.places {
			if z.Area != nil && p.Kind != Feature && z.Area.Covers(p.at) {
				p.relate("Zone", a)
				a.relate("Holds", p.Article)
			}
		}
	}
}

func sameTables(a, b *Article) bool {
	sameRow := func(x, y Row) bool { return x.Rolls == y.Rolls && slices.Equal(x.Text, y.Text) }
	return a.Title == b.Title && a.Facts[0] == b.Facts[0] &&
		slices.EqualFunc(a.Rolls, b.Rolls, func(x, y Rolls) bool { return x.Title == y.Title && slices.EqualFunc(x.Rows, y.Rows, sameRow) })
}

// factsOf has first what a zone is and its rules, and then where it is.
func factsOf(z campaign.Zone, on *atlas.Atlas) []string {
	sheet := on.Sheet()
	what := "ground"
	if z.Area != nil {
		what = "zone"
	}
	if z.Realm {
		what = "realm's zone"
	}
	if z.Area != nil && z.Encounters == "" {
		what += " with its ground's encounters"
	}
	if z.Die > 0 {
		what += fmt.Sprint(", checked on a d", z.Die)
	}
	if z.IsDry(on.Kinds()) {
		what += ", dry"
	} else if z.Watered {
		what += ", has water"
	}
	if z.Area == nil || sheet.CellName(z.Area.Heart()) == "" {
		return []string{what}
	}
	return []string{what, "about " + sheet.CellName(z.Area.Heart())}
}

// addRolls adds the tables of a text to an article. One that cannot be read is given line by line, as it was typed.
func (k compiler) addRolls(a *Article, title, text string) {
	if strings.TrimSpace(text) == "" {
		return
	}
	readings, err := dice.ReadTables(text)
	if err != nil || slices.ContainsFunc(readings, func(r dice.Reading) bool { return r.Fault != nil }) {
		typed := Rolls{Title: strings.TrimSpace(title + " (this table needs mending)"), Dice: "Line"}
		for line := range strings.Lines(text) {
			typed.Rows = append(typed.Rows, Row{fmt.Sprint(len(typed.Rows) + 1), []Mention{{Words: line}}})
		}
		a.Rolls = append(a.Rolls, typed)
		return
	}
	for _, r := range readings {
		name := title
		if len(readings) > 1 {
			name = strings.TrimPrefix(title+": "+r.Name, ": ")
		}
		k.addTable(a, name, r.Table)
	}
}

func (k compiler) addTable(a *Article, title string, t *dice.Table) {
	if len(t.Entries()) == 0 {
		for _, column := range t.Columns() {
			k.addTable(a, column.Name(), column)
		}
		return
	}
	rolls := Rolls{Title: title, Dice: t.Dice()}
	for _, e := range t.Entries() {
		rolls.Rows = append(rolls.Rows, Row{e.Rolls, k.withCalls(a, e.Text)})
	}
	a.Rolls = append(a.Rolls, rolls)
}

var call = regexp.MustCompile(`\[\[?([^\[\]|]+)(?:\|[^\[\]]*)?\]\]?`)

// withCalls cuts an entry at its calls to the campaign's tables, and adds their articles.
func (k compiler) withCalls(from *Article, entry string) (parts []Mention) {
	done := 0
	for _, at := range call.FindAllStringSubmatchIndex(entry, -1) {
		if called := k.table(entry[at[2]:at[3]]); called != nil {
			called.linkFrom(from)
			parts, done = append(parts, Mention{Words: entry[done:at[0]]}, Mention{called.Title, called}), at[1]
		}
	}
	return append(parts, Mention{Words: entry[done:]})
}

// table is the article of one of the campaign's tables or columns, which it adds if need be. It is nil if there is no such table.
func (k compiler) table(name string) *Article {
	t, found := k.c.Book().Find(strings.TrimSpace(name))
	if !found {
		return nil
	}
	target := keys.Target{Kind: keys.TableTarget, Name: t.Name()}
	if k.Find(target) == nil {
		a := &Article{Kind: Table, Title: t.Name(), Facts: []string{t.Dice()}}
		k.Tables, k.targets[target] = append(k.Tables, a), a
		if saved, whole := k.c.FindTable(t.Name()); whole {
			k.addRolls(a, "", saved.Text)
		} else {
			k.addTable(a, "", t)
		}
	}
	return k.Find(target)
}

// addLinkedTables adds the tables that keys link to, and puts all of them in order.
func (k compiler) addLinkedTables() {
	for _, a := range k.All() {
		for _, t := range a.targets() {
			if t.Kind == keys.TableTarget {
				k.table(t.Name)
			}
		}
	}
	slices.SortStableFunc(k.Tables, func(a, b *Article) int { return cmp.Compare(atlas.Fold(a.Title), atlas.Fold(b.Title)) })
}
