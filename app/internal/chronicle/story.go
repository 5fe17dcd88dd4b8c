package chronicle

import (
	"cmp"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/travel"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

// A story tells a log to one side. It drops the events that its side may not read before it does anything else, so that
// a hidden event can neither split a run nor change a word.
type story struct {
	narrator
	events []campaign.Event
	// settings has one for each event.
	settings []setting
	scenery  map[campaign.MapID]*scenery
}

// newStory is the story of some events, which start at the log's beginning.
func newStory(c *campaign.Campaign, events []campaign.Event, forGM bool) *story {
	if forGM {
		for _, w := range c.Wanderings() {
			w.Correct(events)
		}
	}
	return &story{narrator{c, forGM}, events, settingsOf(events), map[campaign.MapID]*scenery{}}
}

// A passage is the events that one entry tells of.
type passage struct {
	// Event is the first of them, and indexes are the places of all of them in the log.
	campaign.Event
	indexes []int
	// open is set if the players read it.
	open bool
}

func (p passage) last() int { return p.indexes[len(p.indexes)-1] }

// entries tells of the events from one index up to another.
func (s *story) entries(from, to int) (entries []Entry) {
	var v voice
	for _, p := range s.joinQuietDays(s.passages(from, to)) {
		if entry := s.entry(p, &v); entry.Text != "" {
			entries = append(entries, entry)
		}
	}
	return entries
}

// entry words the next passage. Its text is empty if it has nothing new to say.
func (s *story) entry(p passage, v *voice) Entry {
	v.turnTo(p)
	text := keys.For(s.Campaign, s.forGM).ShownAnywhere(p.Words)
	if text == "" {
		text = phrase.Sentence(s.sentence(p, v))
	}
	if text == "" {
		return Entry{}
	}
	v.spoke(p, text)
	entry := Entry{
		Day: p.Day, LastDay: max(p.Day, s.events[p.last()].Day), Text: text, Spot: campaign.Spot{Map: p.Map, At: geo.Round(s.events[p.last()].At)},
		GMOnly: !p.open, LeftOut: p.LeftOut, Mapless: !s.HasMap(p.Map), Typed: p.Words != "",
	}
	switch {
	case s.forGM:
		entry.Events, entry.Tally = p.indexes, s.tally(p)
	case s.Map(p.Map).Unknown:
		entry.Spot = campaign.Spot{}
	case p.Audience == campaign.GMOnly:
		// Such an event has the true place of a party that may be lost.
		entry.At = geo.Round(s.settings[p.last()].here)
	}
	return entry
}

// passages gathers the events that this side reads, in the order that they are told.
func (s *story) passages(from, to int) (all []passage) {
	reached := map[string]int{}
	for i := from; i < to; i++ {
		worth, open := s.worthTelling(i)
		p := passage{s.events[i], []int{i}, isForPlayers(s.events[i], open)}
		if !worth && p.Words == "" || !p.open && !s.forGM {
			continue
		}
		// What is called for between two days has the coming day's number, and what is written after it must not go back.
		p.Day = max(p.Day, reached[p.Party])
		reached[p.Party] = p.Day
		switch last := len(all) - 1; {
		case last >= 0 && s.sharesSentence(all[last], p):
			all[last].indexes = append(all[last].indexes, i)
		case p.Kind == campaign.Camped:
			all = slices.Insert(all, s.nightfall(all, p), p)
		default:
			all = append(all, p)
		}
	}
	return all
}

// nightfall is where a camp belongs among the passages so far. It is logged at dawn, after all that happened in it.
func (s *story) nightfall(before []passage, camp passage) int {
	at := len(before)
	for i, p := range slices.Backward(before) {
		if p.Day != camp.Day || p.Party != camp.Party || p.Kind != campaign.Ruled && p.Kind != campaign.Noted {
			break
		}
		inCamp := isHarm(p.Note.Kind) || isMeeting(p.Note.Kind) && s.watchOf(p.indexes[0]) != ""
		if inCamp && p.Map == camp.Map && p.Clock > camp.Clock-travel.Instant {
			at = i
		}
	}
	return at
}

// alike reports whether two passages are of one kind, and the GM has done the same to both.
func alike(a, b passage) bool {
	return a.Kind == b.Kind && a.Note.Kind == b.Note.Kind && a.Party == b.Party && a.Map == b.Map && a.open == b.open && a.LeftOut == b.LeftOut && a.Words == b.Words
}

// sharesSentence reports whether an event is told in one sentence with those before it: more days in one town,
// or in one day more places learned of, more rooms entered or more people gone hungry.
func (s *story) sharesSentence(run, p passage) bool {
	if !alike(run, p) {
		return false
	}
	switch p.Kind {
	case campaign.Stayed:
		return p.At == run.At && p.Distance == 0 && run.Distance == 0
	case campaign.Sighted, campaign.Spotted, campaign.Revealed, campaign.Directions:
		return p.Day == run.Day
	case campaign.Visited:
		return p.Day == run.Day && !s.outdoors(p.Map)
	default:
		return p.Day == run.Day && isHarm(p.Note.Kind)
	}
}

// joinQuietDays runs together the days in a row that have nothing to tell but the same sort of camp.
func (s *story) joinQuietDays(all []passage) (joined []passage) {
	quiet := func(i int) bool {
		sameDay := func(j int) bool {
			return j >= 0 && j < len(all) && all[j].Day == all[i].Day && all[j].Party == all[i].Party
		}
		return all[i].Kind == campaign.Camped && !sameDay(i-1) && !sameDay(i+1) && s.dayOf(all[i].last()).shortage() == ""
	}
	for i, p := range all {
		if i > 0 && quiet(i) && quiet(i-1) && alike(all[i-1], p) && p.Day == all[i-1].Day+1 && s.dayOf(p.last()).use() == s.dayOf(all[i-1].last()).use() {
			run := &joined[len(joined)-1]
			run.indexes = append(run.indexes, p.indexes...)
		} else {
			joined = append(joined, p)
		}
	}
	return joined
}

func (s *story) outdoors(id campaign.MapID) bool {
	return s.HasMap(id) && s.Map(id).Sheet().Setting == atlas.RegionMap
}

// isForPlayers says whose report an event is in, given whose it usually would be.
func isForPlayers(e campaign.Event, usually bool) bool {
	if e.Retold != "" {
		return e.Retold == campaign.Everyone
	}
	return usually
}

func isHarm(kind rules.NoteKind) bool {
	return slices.Contains([]rules.NoteKind{rules.Starved, rules.Thirsted, rules.Fell, rules.Died, rules.Broke}, kind)
}

// A voice remembers what has just been said, so that a sentence can follow on from it.
type voice struct {
	// previous is the passage that was last worded. It has no indexes at a chapter's start.
	previous passage
	day      int
	// today counts the day's sentences of each kind, and named holds the ways and places that they have named.
	today            map[campaign.EventKind]int
	named, yesterday []string
	// hour is the time of day that was last mentioned.
	hour string
	// who is the subject of the sentence being worded.
	who string
	// ledWithWho is set if the day's last sentence began with its subject.
	ledWithWho bool
	// at is the site that the party last came to today.
	at string
}

// turnTo gets ready to word a passage. The party is "they" unless that could be taken for somebody else.
func (v *voice) turnTo(p passage) {
	before := v.previous
	if v.today == nil || p.Day != v.day || p.Party != before.Party {
		*v = voice{previous: before, day: p.Day, today: map[campaign.EventKind]int{}, yesterday: v.named}
	}
	ofOthers := before.Words != "" || before.Note.Who != "" || isMeeting(before.Note.Kind) || before.Kind == campaign.Parted || before.Kind == campaign.Rejoined
	fresh := len(v.today) == 0 && (p.Party != "" || p.Kind == campaign.SetOut)
	v.who = "they"
	if before.indexes == nil || before.Party != p.Party || ofOthers || fresh {
		v.who = lowerArticle(cmp.Or(p.Party, "The party"))
	}
}

func (v *voice) spoke(p passage, text string) {
	v.previous, v.ledWithWho = p, strings.HasPrefix(text, phrase.Sentence(v.who)+" ")
	v.today[p.Kind]++
}

// pick takes one of some wordings of a kind of passage: another on the next day, and another the next time today.
// Where it can, it keeps two sentences in a row from starting with "They".
func (v *voice) pick(kind campaign.EventKind, wordings ...string) string {
	others := slices.DeleteFunc(slices.Clone(wordings), func(w string) bool { return strings.HasPrefix(w, "%s ") || strings.HasPrefix(w, "%[1]s ") })
	if v.ledWithWho && len(others) > 0 {
		wordings = others
	}
	return wordings[(max(0, v.day-1)+v.today[kind])%len(wordings)]
}

// firstMention reports whether a name is new today, and notes it.
func (v *voice) firstMention(name string) bool {
	if slices.Contains(v.named, name) {
		return false
	}
	v.named = append(v.named, name)
	return true
}

// isNews is firstMention for scenery, which is not worth naming two days running.
func (v *voice) isNews(name string) bool {
	return !slices.Contains(v.yesterday, name) && v.firstMention(name)
}

// when is a time of day to start a sentence with, unless it has just been given.
func (v *voice) when(hour string) string {
	if hour == "" || hour == v.hour {
		return ""
	}
	v.hour = hour
	return hour + " "
}
