package chronicle

import (
	"slices"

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
	s := &story{narrator{c, forGM}, events, settingsOf(events), map[campaign.MapID]*scenery{}}
	for i := range events {
		if e := &events[i]; e.Kind == campaign.KeyReached && s.inTown(e.Map) {
			s.retellAsVisit(e)
		}
	}
	return s
}

// retellAsVisit makes a visit of a key's cue, which is all that the log has of a call at a building that was on the players' map
// already. They read it only if the key has words for them: otherwise it would show where the GM has something.
func (s *story) retellAsVisit(e *campaign.Event) {
	t := s.Map(e.Map).Tracing
	building, _ := t.GM().Get(e.Feature)
	if building.Kind != atlas.Building {
		return
	}
	e.Kind = campaign.Visited
	if shown := t.Shown(building.ID); len(shown) > 0 && shown[0].HasKey && s.sceneryOf(e.Map).knewBy(building, e.Day) {
		e.Audience, e.PlayerName = campaign.Everyone, shown[0].Title()
	}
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
	entry.Dates = datesOf(s.Almanac, entry.Day, entry.LastDay)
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
	for _, i := range tellingOrder(s.events, from, to) {
		worth, open := s.worthTelling(i)
		p := passage{s.events[i], []int{i}, isForPlayers(s.events[i], open)}
		if !worth && p.Words == "" || !p.open && !s.forGM {
			continue
		}
		if p.Kind == campaign.Entered && p.Day == s.settings[i].slept {
			p.Day++ // the log dates it by the day that is over
		}
		// What is called for between two days has the coming day's number, and what is written after it must not go back.
		p.Day = max(p.Day, reached[p.Party])
		reached[p.Party] = p.Day
		switch last := len(all) - 1; {
		case last >= 0 && (s.sharesSentence(all[last], p) || s.crossesOver(all[last], p)):
			all[last].indexes = append(all[last].indexes, i)
		case p.Kind == campaign.Camped:
			all = slices.Insert(all, s.nightfall(all, p), p)
		default:
			all = append(all, p)
		}
	}
	return all
}

// nightfall is where a camp belongs among the passages so far. It is logged at dawn, after all that happened in the night.
func (s *story) nightfall(before []passage, camp passage) int {
	at := len(before)
	for i, p := range slices.Backward(before) {
		if p.Party != camp.Party {
			continue
		}
		if p.Day != camp.Day || p.Kind == campaign.Camped {
			break
		}
		if s.befellAtNight(p) && p.Clock > camp.Clock-travel.Instant {
			at = i
		}
	}
	return at
}

// befellAtNight reports whether a passage at the end of a day's march comes after the camp. A party that halts early
// still has the daylight's checks made for it, and those come before.
func (s *story) befellAtNight(p passage) bool {
	if !isMeeting(p.Note.Kind) {
		return isHarm(p.Note.Kind)
	}
	watch := s.watchOf(p.last())
	if h := hourOfWatch(watch); h != anyHour {
		return h == night
	}
	return watch != "" && s.outdoors(p.Map)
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

func (s *story) inTown(id campaign.MapID) bool {
	return s.HasMap(id) && s.Map(id).Sheet().Setting == atlas.TownMap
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
	return slices.Contains([]rules.NoteKind{rules.Starved, rules.Afflicted, rules.Thirsted, rules.Fell, rules.Died, rules.Broke}, kind)
}
