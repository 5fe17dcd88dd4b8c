package chronicle

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

// A day is the event that ends one, and the rules' notes on its rest and its supplies.
type day struct {
	campaign.Event
	notes map[rules.NoteKind]rules.Note
	// gained is the rations that were foraged, hunted or gathered.
	gained int
}

// dayOf is the day that the camp or the lodging at an index ends.
func (s *story) dayOf(end int) day {
	d := day{Event: s.events[end], notes: map[rules.NoteKind]rules.Note{}}
	for _, e := range s.events[s.settings[end].dayBegan:end] {
		if e.Kind == campaign.Ruled && e.Day == d.Day && (e.Party == d.Party || e.Party == "" || d.Party == "") {
			d.notes[e.Note.Kind] = e.Note
			d.gained += e.Note.RationsGained()
		}
	}
	return d
}

// A dayUse is what a day was spent on.
type dayUse uint8

const (
	idling dayUse = iota
	travelling
	resting
	hunting
)

func (d day) use() dayUse {
	const leastWorthTelling = 0.5 // in the map's unit
	_, hunted := d.notes[rules.Hunted]
	_, rested := d.notes[rules.Rested]
	switch {
	case d.Distance >= leastWorthTelling:
		return travelling
	case hunted:
		return hunting
	case rested:
		return resting
	default:
		return idling
	}
}

// shortage is a sentence, after a space, on the supplies that ran out. Until they do, they are no part of the story,
// and a party that eats only what it finds each day has none to run out of.
func (d day) shortage() string {
	var gone []string
	if ate := d.notes[rules.Ate]; ate.Count > 0 && ate.Of == 0 && d.gained < ate.Count {
		gone = append(gone, "ate the last of their food")
	}
	if drank := d.notes[rules.Drank]; drank.Count > 0 && drank.Of == 0 {
		gone = append(gone, "drank the last of their water")
	}
	if gone == nil {
		return ""
	}
	return " At supper they " + phrase.Listed(gone) + "."
}

// courseOf is the heading and the landmarks of the days of a passage, after a space. It leaves out what has been said already.
func (s *story) courseOf(p passage, distance float64, v *voice) string {
	const mostLandmarks = 2
	// A day that began on another map has no one course.
	if v.steered || v.today[campaign.Entered] > 0 || !s.outdoors(p.Map) {
		return ""
	}
	sc := s.sceneryOf(p.Map)
	var passed []string
	for _, i := range p.indexes {
		if track := sc.walked(s.events[i].Day, s.settings[i].dawn); track != nil && len(passed) < mostLandmarks {
			course := sc.course(track)
			if course.noun != "" && course != v.course && v.firstMention(course.noun) {
				passed = append(passed, course.String())
			}
			v.course = course
		}
	}
	return spaced(heading(s.settings[p.indexes[0]].dawn, s.events[p.last()].At, distance)) + strings.Join(passed, " and")
}

const there = " there"

// campAt is where a night was spent, after a space. It is empty if there is nothing new to say of that.
func (s *story) campAt(e campaign.Event, v *voice) string {
	sc := s.sceneryOf(e.Map)
	switch site := sc.siteAt(e.At); {
	case site != "" && site == v.at && (v.previous.Kind == campaign.Visited || v.previous.Kind == campaign.Arrived):
		return there
	case site != "":
		return " at " + site
	case !s.HasMap(e.Map):
		return ""
	case !s.outdoors(e.Map):
		return spaced(s.whereabouts(campaign.Spot{Map: e.Map, At: e.At}))
	}
	place, last := sc.campsite(e.At), v.camp
	v.camp = place
	switch {
	case place == last:
		return ""
	case v.firstMention(place.noun):
		return place.String()
	case place.preposition == "beside" && strings.HasSuffix(v.said, place.noun+"."):
		return " on its bank"
	case place.preposition == "beside":
		return place.String()
	default:
		return ""
	}
}

// camped tells of the end of a day, or of some quiet days.
func (s *story) camped(p passage, v *voice) string {
	const shortMarch = 4.5 // in the map's unit
	d := s.dayOf(p.last())
	if d.use() != travelling {
		return s.stoodStill(p, v) + d.shortage()
	}
	var distance float64
	for _, i := range p.indexes {
		distance += s.events[i].Distance
	}
	far, course := spelledDistance(distance, s.Map(p.Map).Sheet().Unit), s.courseOf(p, distance, v)
	if course != "" {
		v.said = course + "." // the camp's words come straight after it
	}
	where := s.campAt(d.Event, v)
	slept := "camped" + where
	if where == there || where == " on the water" || strings.HasPrefix(where, " at ") {
		slept = "spent the night" + where
	}
	var andSlept string
	if where != "" {
		andSlept = ", and " + slept
	}
	var wording string
	switch {
	case len(p.indexes) > 1:
		wording = "For " + spelledDays(len(p.indexes)) + " %[1]s travelled%[3]s, %[2]s in all%[5]s."
	case where == there:
		wording = v.pick(p.Kind, "There %[1]s spent the night, with %[2]s behind them.", "%[1]s had come %[2]s that day, and went no farther.")
	case v.at != "" && where == " at "+v.at:
		wording = "%[1]s %[4]s, with %[2]s behind them."
	case distance < shortMarch:
		wording = "%[1]s went only %[2]s%[3]s that day%[5]s."
	case len(v.today) == 0:
		wording = "%[1]s travelled %[2]s%[3]s%[5]s."
	case where == "":
		wording = v.pick(p.Kind, "By nightfall %[1]s had come %[2]s%[3]s.", "In all %[1]s travelled %[2]s%[3]s that day.")
	case course == "":
		wording = v.pick(p.Kind, "At the day's end %[1]s %[4]s, with %[2]s behind them.", "In all %[1]s travelled %[2]s that day%[5]s.")
	default:
		wording = v.pick(p.Kind, "After %[2]s%[3]s, %[1]s %[4]s.", "That day %[1]s travelled %[2]s%[3]s%[5]s.")
	}
	return fmt.Sprintf(wording, v.who, far, course, slept, andSlept) + d.shortage()
}

// stoodStill tells of days on which the party went nowhere.
func (s *story) stoodStill(p passage, v *voice) string {
	where, long := s.campAt(s.events[p.last()], v), spelledDays(len(p.indexes))
	switch use := s.dayOf(p.last()).use(); {
	case use == hunting:
		outcome := "in vain"
		if slices.ContainsFunc(p.indexes, func(i int) bool { return s.dayOf(i).notes[rules.Hunted].Count > 0 }) {
			outcome = "and brought back meat"
		}
		return fmt.Sprintf("%s spent %s hunting%s, %s.", v.who, long, where, outcome)
	case use == resting:
		return fmt.Sprintf("%s rested%s for %s.", v.who, where, long)
	case len(v.today) > 0 && v.today[campaign.SetOut] == 0 && where != "":
		return fmt.Sprintf("%s spent the night%s.", v.who, where)
	case s.settings[p.last()].underWay:
		return fmt.Sprintf("For %s %s made no headway%s.", long, v.who, where)
	default:
		return fmt.Sprintf("%s stayed%s for %s.", v.who, cmp.Or(where, " in camp"), long)
	}
}

// stayed tells of nights in a town.
func (s *story) stayed(p passage, v *voice) string {
	where := cmp.Or(s.campAt(p.Event, v), " in town")
	if s.dayOf(p.last()).use() == travelling {
		return fmt.Sprintf("%s found lodging%s, after a journey of %s.", v.who, where, spelledDistance(p.Distance, s.Map(p.Map).Sheet().Unit))
	}
	return fmt.Sprintf("%s stayed%s for %s.", v.who, where, spelledDays(len(p.indexes)))
}

// tally is the bookkeeping of a passage, for the GM: a camp's cell and the supplies, a harm's figures, or an encounter's reaction.
func (s *story) tally(p passage) string {
	var lines []string
	switch {
	case isMeeting(p.Note.Kind):
		if _, attitude := meetingAfter(p.Event, s.events[p.last()+1:]); attitude != "" {
			lines = append(lines, "Reaction: "+attitude)
		}
	case p.Kind == campaign.Ruled && (isHarm(p.Note.Kind) || p.Note.Kind == rules.Forced || p.Note.Kind == rules.Strayed):
		for _, i := range p.indexes {
			n := s.events[i].Note
			n.Dice = ""
			lines = append(lines, n.String())
		}
	case p.Kind == campaign.Camped:
		if cell := s.Map(p.Map).Sheet().CellName(s.events[p.last()].At); cell != "" && s.outdoors(p.Map) {
			lines = append(lines, "Camp in "+cell)
		}
		lines = append(lines, s.supplies(p)...)
	}
	if lines == nil {
		return ""
	}
	return strings.Join(lines, ". ") + "."
}

// supplies adds up what was found and used on the days of a passage.
func (s *story) supplies(p passage) (lines []string) {
	kinds := []rules.NoteKind{rules.Foraged, rules.Hunted, rules.Ate, rules.Drank}
	totals := make([]rules.Note, len(kinds))
	for _, i := range p.indexes {
		notes := s.dayOf(i).notes
		for k, kind := range kinds {
			if n, noted := notes[kind]; noted {
				totals[k] = rules.Note{Kind: kind, Count: totals[k].Count + n.Count, Of: n.Of}
			}
		}
	}
	for _, total := range totals {
		if total.Count > 0 {
			lines = append(lines, total.String())
		}
	}
	return lines
}

func spelledDays(days int) string {
	if days == 1 {
		return "a day"
	}
	return phrase.Spelled(days) + " days"
}

func spelledDistance(distance float64, unit atlas.Unit) string {
	words := map[atlas.Unit][2]string{
		atlas.Miles: {"a mile", "miles"}, atlas.Kilometres: {"a kilometre", "kilometres"}, atlas.Feet: {"a foot", "feet"}, atlas.Metres: {"a metre", "metres"},
	}[unit]
	if whole := int(math.Round(distance)); whole > 1 {
		return phrase.Spelled(whole) + " " + words[1]
	}
	return words[0]
}
