package chronicle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

// sentence words events[i], and reports whether the players would usually read it. The text is empty for an event that is not
// worth telling.
func (t narrator) sentence(events []campaign.Event, i int) (text string, open bool) {
	e := events[i]
	open = e.Audience == campaign.Everyone
	switch e.Kind {
	case campaign.Noted:
		return "", open
	case campaign.Camped:
		return t.camped(e) + t.supplies(events[:i], e), open
	case campaign.Stayed:
		return t.stayed(e, 1), open
	case campaign.Sighted, campaign.Spotted, campaign.Visited, campaign.Entered:
		return t.runSentence(events[i : i+1]), open
	case campaign.Revealed, campaign.Directions:
		// A plain word, such as "trail", is not worth telling. The GM's name has no say in the players' report.
		open = open && !unicode.IsLower(firstRune(e.PlayerName))
		if !open && unicode.IsLower(firstRune(e.Name)) {
			return "", false
		}
		// What was shown by mistake and taken back is not in their report.
		return t.runSentence(events[i : i+1]), open && len(t.Map(e.Map).Tracing.Players().WithName(e.PlayerName)) > 0
	case campaign.Barred:
		if !t.forGM {
			return cmp.Or(e.Party, "The party") + " found the way barred.", open
		}
		return fmt.Sprintf("%s could go no farther: %s.", cmp.Or(e.Party, "The party"), e.Name), open
	case campaign.Reoriented:
		return cmp.Or(e.Party, "The party") + " had gone astray, and found the way again.", open
	case campaign.Parted:
		return e.PlayerName + " split off.", open
	case campaign.Rejoined:
		return e.PlayerName + " joined again.", open
	case campaign.Ruled:
		return t.ruled(events, i)
	default:
		return "", false
	}
}

// runSentence tells of a run of events in one sentence. It is empty for places with no names.
func (t narrator) runSentence(run []campaign.Event) string {
	if run[0].Kind == campaign.Stayed {
		return t.stayed(run[0], len(run))
	}
	var names []string
	for _, e := range run {
		name := e.PlayerName
		if t.forGM {
			name = e.Name
		}
		name = withArticle(phrase.OneLine(name))
		if name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if names == nil {
		return ""
	}
	verbs := map[campaign.EventKind]string{campaign.Sighted: "came upon", campaign.Spotted: "spotted", campaign.Visited: "came to", campaign.Entered: "came into", campaign.Revealed: "learned of", campaign.Directions: "heard of"}
	return fmt.Sprintf("%s %s %s.", cmp.Or(run[0].Party, "The party"), verbs[run[0].Kind], phrase.Listed(names))
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

// withArticle makes "a tower" of a plain word, and leaves a name or "room 3" as it is.
func withArticle(name string) string {
	switch {
	case !slices.Contains(atlas.Kinds(), atlas.Kind(name)):
		return name
	case strings.ContainsRune("aeiou", firstRune(name)):
		return "an " + name
	default:
		return "a " + name
	}
}

func (t narrator) camped(e campaign.Event) string {
	who, where := cmp.Or(e.Party, "The party"), t.eventPlace(e)
	if e.Distance == 0 {
		return fmt.Sprintf("%s camped %s.", who, where)
	}
	return fmt.Sprintf("%s travelled %s, and camped %s.", who, t.distance(e), where)
}

func (t narrator) stayed(e campaign.Event, days int) string {
	who, where := cmp.Or(e.Party, "The party"), t.eventPlace(e)
	switch {
	case days > 1:
		return fmt.Sprintf("%s stayed %s for %s.", who, where, phrase.WholeDays(days))
	case e.Distance > 0:
		return fmt.Sprintf("%s travelled %s, and lodged %s.", who, t.distance(e), where)
	default:
		return fmt.Sprintf("%s stayed %s.", who, where)
	}
}

func (t narrator) distance(e campaign.Event) string {
	words := map[atlas.Unit][2]string{
		atlas.Miles: {"mile", "miles"}, atlas.Kilometres: {"kilometre", "kilometres"}, atlas.Feet: {"foot", "feet"}, atlas.Metres: {"metre", "metres"},
	}[t.Map(e.Map).Sheet().Unit]
	return phrase.Counted(e.Distance, 0, words[0], words[1])
}

// supplies tells what was found and used on the day that a camp ends, from the events before it.
func (t narrator) supplies(before []campaign.Event, camp campaign.Event) string {
	var parts []string
	for _, e := range slices.Backward(before) {
		if e.Party != camp.Party {
			continue
		}
		if e.Kind == campaign.Camped || e.Kind == campaign.Stayed {
			break
		}
		if n := e.Note; slices.Contains([]rules.NoteKind{rules.Foraged, rules.Hunted, rules.Ate, rules.Drank}, n.Kind) && n.Count > 0 {
			n.Dice = ""
			parts = slices.Insert(parts, 0, " "+n.String()+".")
		}
	}
	return strings.Join(parts, "")
}

// ruled tells of an encounter, a harm or a day's rest.
func (t narrator) ruled(events []campaign.Event, i int) (text string, open bool) {
	n := events[i].Note
	n.Dice = ""
	switch n.Kind {
	case rules.Met, rules.Soon, rules.Outside:
		return t.met(events[i], events[i+1:])
	case rules.Found:
		if !t.forGM {
			return n.Who + " found " + cmp.Or(events[i].Seen, "something") + ".", false
		}
		return n.Who + " found " + campaign.Find{Text: n.What}.Name() + ".", false
	case rules.Strayed, rules.Forced, rules.Rested, rules.Starved, rules.Thirsted, rules.Fell, rules.Died, rules.Broke:
		return n.String() + ".", !n.Secret()
	default:
		return "", false
	}
}

// met tells of creatures, with the events that follow. The players get only the words
// that were written for them, and nothing at all unless they were face to face.
func (t narrator) met(e campaign.Event, after []campaign.Event) (text string, open bool) {
	what, attitude := e.Note.What, ""
	open = e.Note.Kind == rules.Met
	for _, later := range after {
		if !slices.Contains(meetingKinds(), later.Note.Kind) && later.Kind != campaign.Rolled && later.Kind != campaign.Noted {
			break
		}
		switch n := later.Note; n.Kind {
		case rules.Reacted, rules.Obvious:
			attitude = n.What
		case rules.Stalked:
			open = open && n.What != string(rules.Avoids)
		default:
		}
	}
	if !t.forGM {
		what = e.Seen
	}
	if first, rest, _ := strings.Cut(phrase.OneLine(what), " "); slices.Contains([]string{"A", "An", "The", "Some"}, first) {
		what = strings.ToLower(first) + " " + rest
	}
	opening := map[rules.NoteKind]string{rules.Met: "%s met %s.", rules.Soon: "%s drew the attention of %s.", rules.Outside: "%s's camp outside was visited by %s."}
	text = fmt.Sprintf(opening[e.Note.Kind], cmp.Or(e.Party, "The party"), cmp.Or(strings.TrimSuffix(phrase.OneLine(what), "."), "something"))
	if what == "" && e.Note.Kind == rules.Met {
		text = cmp.Or(e.Party, "The party") + " had an encounter."
	}
	if e.Note.Who != "" {
		text += " " + strings.NewReplacer(" is in front", " was in front", " is awake", " was awake", " are awake", " were awake").Replace(e.Note.Who) + "."
	}
	if attitude != "" && t.forGM {
		text += " Reaction: " + attitude + "."
	}
	return text, open
}

// eventPlace is the whereabouts of an event.
func (t narrator) eventPlace(e campaign.Event) string {
	if !t.HasMap(e.Map) {
		return "off the map"
	}
	return t.whereabouts(campaign.Spot{Map: e.Map, At: e.At})
}

// whereabouts is "at" a site or "in" a room or a hex, by the map of the narrator's side.
func (t narrator) whereabouts(s campaign.Spot) string {
	a := t.Map(s.Map).Tracing.Players()
	if t.forGM {
		a = t.Map(s.Map).Tracing.GM()
	} else if t.Map(s.Map).Unknown {
		return ""
	}
	sheet := a.Sheet()
	for _, f := range a.Within(s.At.Bound().Pad(sheet.Ranges.Join)) {
		if f.Kind.IsSite() && !f.False && f.Standing != atlas.Rumoured {
			return "at " + withArticle(phrase.OneLine(f.Title()))
		}
	}
	if floor, ok := a.FloorAt(s.At); ok && floor.Title() != floor.Word() {
		return "in " + phrase.OneLine(floor.Title()) + ", " + sheet.Name
	}
	if sheet.Setting != atlas.RegionMap {
		return "in " + sheet.Name
	}
	return "in " + cmp.Or(sheet.CellName(s.At), "the wilds")
}
