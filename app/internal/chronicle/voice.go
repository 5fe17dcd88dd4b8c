package chronicle

import (
	"cmp"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
)

// A voice remembers what has just been said, so that a sentence can follow on from it.
type voice struct {
	// previous is the passage that was last worded. It has no indexes at a chapter's start.
	previous passage
	// said is its text.
	said string
	// course and camp are the landmarks of the last march, which are not worth naming again for the next.
	course, camp landmark
	// hungry is who last went unfed, and hungryOn the day of that.
	hungry   string
	hungryOn int

	day int
	// today counts the day's sentences of each kind, and named holds the ways and places that they have named.
	today map[campaign.EventKind]int
	named []string
	// hour is the latest time of day that has been mentioned.
	hour hour
	// who is the subject of the sentence being worded.
	who string
	// ledWithWho is set if the day's last sentence began with its subject.
	ledWithWho bool
	// at is the site that the party last came to today.
	at string
	// steered is set once a sentence has said which way the party went today.
	steered bool
}

// turnTo gets ready to word a passage. The party is "they" unless that could be another group, or someone in the GM's own words.
func (v *voice) turnTo(p passage) {
	before := v.previous
	if p.Party != before.Party {
		v.course, v.camp = landmark{}, landmark{}
	}
	if v.today == nil || p.Day != v.day || p.Party != before.Party {
		*v = voice{
			previous: before, course: v.course, camp: v.camp, hungry: v.hungry, hungryOn: v.hungryOn,
			day: p.Day, today: map[campaign.EventKind]int{},
		}
	}
	ofOthers := before.Words != "" || before.Kind == campaign.Parted || before.Kind == campaign.Rejoined
	v.who = "they"
	if before.indexes == nil || before.Party != p.Party || ofOthers || len(v.today) == 0 && p.Party != "" {
		v.who = lowerArticle(cmp.Or(p.Party, "The party"))
	}
}

func (v *voice) spoke(p passage, text string) {
	v.previous, v.said, v.ledWithWho = p, text, strings.HasPrefix(text, phrase.Sentence(v.who)+" ")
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

// next puts "Then" before a wording that starts with its subject, if the last sentence started so too.
func (v *voice) next(wording string) string {
	if v.ledWithWho {
		return "Then " + wording
	}
	return wording
}

// firstMention reports whether a name is new today, and notes it.
func (v *voice) firstMention(name string) bool {
	if slices.Contains(v.named, name) {
		return false
	}
	v.named = append(v.named, name)
	return true
}

// when is a time of day to start a sentence with. It is empty unless that is later than the last one given.
func (v *voice) when(h hour) string {
	if h <= v.hour {
		return ""
	}
	v.hour = h
	return [...]string{morning: "In the morning ", midday: "Around midday ", afternoon: "In the afternoon ", evening: "Toward evening ", night: "In the night "}[h]
}

// An hour is a time of day.
type hour uint8

const (
	anyHour hour = iota
	morning
	midday
	afternoon
	evening
	night
)

// hourOf is the time of day at a share of a day's march.
func hourOf(clock float64) hour {
	switch {
	case clock < 0.35:
		return morning
	case clock < 0.6:
		return midday
	case clock < 0.85:
		return afternoon
	default:
		return evening
	}
}

// hourOfWatch is anyHour for a dungeon's turn, and for a watch that house rules have given a name of their own.
func hourOfWatch(name string) hour {
	return map[string]hour{"morning": morning, "noon": midday, "midday": midday, "afternoon": afternoon, "evening": evening, "night": night}[name]
}
