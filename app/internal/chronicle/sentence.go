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
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

// worthTelling reports whether the event at an index belongs in a report, and whether the players would usually read it.
func (s *story) worthTelling(i int) (worth, open bool) {
	e := s.events[i]
	open = e.Audience == campaign.Everyone
	theirs := s.Map(e.Map).Tracing.Players()
	switch e.Kind {
	case campaign.Camped, campaign.Stayed, campaign.Barred, campaign.Reoriented, campaign.Parted, campaign.Rejoined:
		return true, open
	case campaign.Sighted, campaign.Spotted, campaign.Visited, campaign.Entered:
		return s.nameIn(e) != "", open
	case campaign.Revealed, campaign.Directions:
		// A plain word, such as "trail", is not worth telling. The GM's name has no say in the players' report.
		open = open && !unicode.IsLower(firstRune(e.PlayerName))
		// What was shown by mistake and taken back is not in their report.
		return s.nameIn(e) != "" && (open || !unicode.IsLower(firstRune(e.Name))), open && len(theirs.WithName(e.PlayerName)) > 0
	case campaign.SetOut:
		d := s.departure(i)
		return d.origin != "" || d.goals != nil, true
	case campaign.Arrived:
		return s.arrival(i) != "", open
	case campaign.Forded:
		return true, (&scenery{Atlas: theirs}).nearest(e.At, theirs.Sheet().Ranges.Join, atlas.River) != ""
	case campaign.Ruled:
		if isMeeting(e.Note.Kind) {
			faced, _ := meetingAfter(e, s.events[i+1:])
			return true, faced
		}
		n := e.Note
		finished := n.Kind == rules.Crafted && n.Count >= n.Of
		return finished || isHarm(n.Kind) || n.Kind == rules.Found || n.Kind == rules.Strayed || n.Kind == rules.Forced, !n.Secret()
	default:
		return false, open
	}
}

// sentence words a passage. Its first letter may still need a capital.
func (s *story) sentence(p passage, v *voice) string {
	switch p.Kind {
	case campaign.SetOut:
		return s.setOut(p, v)
	case campaign.Camped:
		return s.camped(p, v)
	case campaign.Stayed:
		return s.stayed(p, v)
	case campaign.Sighted:
		return s.sighted(p, v)
	case campaign.Spotted, campaign.Visited, campaign.Entered, campaign.Revealed, campaign.Directions:
		return s.places(p, v)
	case campaign.Arrived:
		v.at = s.sceneryOf(p.Map).siteAt(p.At)
		return v.when(hourOf(p.Clock)) + v.who + s.arrival(p.last())
	case campaign.Forded:
		river := cmp.Or(s.sceneryOf(p.Map).nearest(p.At, s.Map(p.Map).Sheet().Ranges.Join, atlas.River), "a river")
		v.firstMention(river)
		return fmt.Sprintf(v.pick(p.Kind, "%s forded %s.", "%s found a way across %s.", "The way led over %[2]s, which had to be forded."), v.who, river)
	case campaign.Barred:
		if !s.forGM {
			return v.who + " found the way barred."
		}
		return fmt.Sprintf("%s could go no farther: %s.", v.who, p.Name)
	case campaign.Reoriented:
		return fmt.Sprintf(v.pick(p.Kind,
			"%s had gone astray, and only now found the way again.",
			"It became plain that %s had lost the way, and they took their bearings afresh.",
			"The land was not as it should have been: %s had wandered off course, and had to set it right.",
		), v.who)
	case campaign.Parted:
		return p.PlayerName + " went their own way."
	case campaign.Rejoined:
		return p.PlayerName + " joined up again."
	default:
		return s.ruled(p, v)
	}
}

// nameIn is this side's name for the place in an event.
func (s *story) nameIn(e campaign.Event) string {
	if s.forGM {
		return phrase.OneLine(e.Name)
	}
	return phrase.OneLine(e.PlayerName)
}

// nounIn is nameIn for the middle of a sentence: "a tower", "Oakford", "room 3" or "the Scriptorium".
func (s *story) nounIn(e campaign.Event) string {
	name := s.nameIn(e)
	room := e.Kind == campaign.Visited && s.Map(e.Map).Sheet().Setting == atlas.DungeonMap
	if room && unicode.IsUpper(firstRune(name)) && lowerArticle(name) == name && !strings.ContainsAny(name, "'’") {
		return "the " + name
	}
	return withArticle(name)
}

// places tells of the sites, rooms or maps that were spotted, come to or heard of.
func (s *story) places(p passage, v *voice) string {
	var names []string
	for _, i := range p.indexes {
		if name := s.nounIn(s.events[i]); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	var wording string
	switch {
	case p.Kind == campaign.Spotted:
		wording = v.pick(p.Kind, "Some way off %s made out %s.", "%s caught sight of %s in the distance.", "From afar %s saw %s.")
	case p.Kind == campaign.Entered && s.outdoors(p.Map) && !s.outdoors(s.settings[p.last()].on):
		wording = "%[1]s came out into the open again."
	case p.Kind == campaign.Entered:
		wording = v.pick(p.Kind, "%s entered %s.", "Next %s went into %s.")
		if len(v.today) == 0 {
			wording = "%s entered %s."
		}
	case p.Kind == campaign.Revealed:
		wording = "%s learned of %s."
	case p.Kind == campaign.Directions:
		wording = v.pick(p.Kind, "%s heard tell of %s.", "There was talk of %[2]s.", "Word reached them of %[2]s.")
		if v.previous.indexes == nil {
			wording = "%s heard tell of %s."
		}
	case s.outdoors(p.Map):
		v.at = s.sceneryOf(p.Map).siteAt(p.At)
		wording = v.when(hourOf(p.Clock)) + v.pick(p.Kind, "%s came to %s.", "%s reached %s.", "%s arrived at %s.")
	case len(names) > 1:
		wording = "%s made their way through %s."
	default:
		wording = v.pick(p.Kind, "%s came to %s.", "Beyond lay %[2]s.", "Next %s came to %s.")
		if len(v.today) == 0 {
			wording = "%s went on to %s."
		}
	}
	return fmt.Sprintf(wording, v.who, phrase.Listed(names))
}

// sighted tells of the paths that were first taken, and of the country that first came into view.
func (s *story) sighted(p passage, v *voice) string {
	var paths, sights, clauses []string
	for _, i := range p.indexes {
		noun, list := withArticle(s.nameIn(s.events[i])), &sights
		if named := s.sceneryOf(p.Map).WithName(noun); len(named) > 0 {
			noun = nounFor(named[0])
			if named[0].Kind == atlas.Path {
				list = &paths
			}
		}
		if v.firstMention(noun) {
			*list = append(*list, noun)
		}
	}
	if sights != nil && paths == nil && !s.settings[p.last()].underWay {
		return fmt.Sprintf("From %s %s could see %s.", cmp.Or(s.sceneryOf(p.Map).siteAt(p.At), "where they stood"), v.who, phrase.Listed(sights))
	}
	if sights == nil && paths != nil && v.at != "" && v.at == s.sceneryOf(p.Map).siteAt(p.At) {
		// A path that is met at a site may be the one that they came by, or the one that they left by.
		return "Their way lay along " + phrase.Listed(paths) + "."
	}
	if paths != nil {
		clauses = append(clauses, v.pick(p.Kind, "took ", "followed ", "turned onto ")+phrase.Listed(paths))
	}
	if sights != nil && paths == nil && len(v.today) > 0 {
		return fmt.Sprintf(v.pick(p.Kind, "On the way %s came in sight of %s.", "Before long %[2]s came into view.", "As they went, %[2]s opened before them."), v.who, phrase.Listed(sights))
	}
	if sights != nil {
		clauses = append(clauses, v.pick(p.Kind, "came in sight of ", "had their first sight of ")+phrase.Listed(sights))
	}
	if clauses == nil {
		return ""
	}
	if len(v.today) > 0 {
		return v.pick(p.Kind, "Then ", "Farther on ") + v.who + " " + strings.Join(clauses, ", and ") + "."
	}
	return v.who + " " + strings.Join(clauses, ", and ") + "."
}

// arrival is the end of a sentence on a journey's end at an index: at a site where the party had been before, or at a rumour
// that came to nothing. It is empty for any other, which the first visit or the camp tells of.
func (s *story) arrival(i int) string {
	e, before, sc := s.events[i], s.settings[i], s.sceneryOf(s.events[i].Map)
	join := sc.Sheet().Ranges.Join
	if !s.outdoors(e.Map) || before.visiting && geo.Distance(before.here, e.At) <= 2*join {
		return ""
	}
	inVain := func(site atlas.Feature) string {
		return " came to where " + withDefiniteArticle(phrase.OneLine(site.Title())) + " was said to be, and saw no sign of it."
	}
	t := s.Map(e.Map).Tracing
	for _, f := range t.Players().Within(e.At.Bound().Pad(join), atlas.Sites()...) {
		switch {
		case geo.Distance(f.Point, e.At) > join:
		case f.Standing == atlas.Rumoured && f.Roughly == 0:
			return inVain(f)
		case f.Standing == atlas.Visited && sc.siteAt(e.At) != "":
			return " came back to " + sc.siteAt(e.At) + "."
		}
	}
	// The site may have been found since, so its rumour is looked for in the tracing.
	for _, rumour := range sc.rumours {
		if shown := t.Shown(rumour.Source); len(shown) > 0 && rumour.Day <= e.Day && geo.Distance(rumour.Along.Start(), e.At) <= join {
			return inVain(shown[0])
		}
	}
	return ""
}

// ruled tells of an encounter, a find or a hardship.
func (s *story) ruled(p passage, v *voice) string {
	var names []string
	for _, i := range p.indexes {
		names = append(names, s.events[i].Note.Who)
	}
	who, n := phrase.Listed(names), p.Note
	switch n.Kind {
	case rules.Met, rules.Soon, rules.Outside:
		return s.met(p, v)
	case rules.Found:
		if !s.forGM {
			return who + " found " + cmp.Or(lowerArticle(p.Seen), "something") + "."
		}
		return who + " found " + lowerArticle(campaign.Find{Text: n.What}.Name()) + "."
	case rules.Crafted:
		return who + " finished work on " + cmp.Or(n.What, "a long task") + "."
	case rules.Strayed:
		return "Without knowing it, " + v.who + " strayed from their course."
	case rules.Forced:
		return v.who + " forced the pace, and would pay for it in rest."
	case rules.Starved:
		return fmt.Sprintf(v.pick(p.Kind, "%s went hungry.", "There was nothing for %s to eat.", "%s lay down unfed."), who)
	case rules.Thirsted:
		return fmt.Sprintf(v.pick(p.Kind, "%s had nothing to drink.", "Thirst told on %s."), who)
	case rules.Fell:
		return who + " collapsed."
	case rules.Died:
		return who + " died of thirst."
	case rules.Broke:
		return "The hardship left a lasting mark on " + who + "."
	default:
		return ""
	}
}

// hourOf is the time of day at a share of a day's march.
func hourOf(clock float64) string {
	switch {
	case clock < 0.35:
		return inTheMorning
	case clock < 0.6:
		return aroundMidday
	case clock < 0.85:
		return inTheAfternoon
	default:
		return towardEvening
	}
}

// The times of day, as they start a sentence.
const (
	inTheMorning   = "In the morning"
	aroundMidday   = "Around midday"
	inTheAfternoon = "In the afternoon"
	towardEvening  = "Toward evening"
	inTheNight     = "In the night"
)

// spaced puts a space before some words, if there are any.
func spaced(words string) string {
	if words == "" {
		return ""
	}
	return " " + words
}

// lowerArticle fits words such as "A pedlar" for the middle of a sentence.
func lowerArticle(words string) string {
	if first, rest, _ := strings.Cut(words, " "); rest != "" && slices.Contains([]string{"A", "An", "The", "Some"}, first) {
		return strings.ToLower(first) + " " + rest
	}
	return words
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
