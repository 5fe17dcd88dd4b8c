package chronicle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// A departure is what one side can say of a setting out. Any of it may be empty.
type departure struct {
	origin, way, heading string
	goals                []string
}

// departure works out the setting out at an index from the words of its route, and from the track that followed.
func (s *story) departure(i int) (d departure) {
	e, before := s.events[i], s.settings[i]
	sc := s.sceneryOf(e.Map)
	if !before.marching {
		d.origin = sc.siteAt(before.here)
		if track := sc.walked(e.Day, before.here); track != nil {
			cell := sc.Sheet().Grid.Size
			d.way, d.heading = sc.wayAlong(track.Slice(0, min(cell, track.Length()))), heading(track.Start(), track.At(min(2*cell, track.Length())), 0)
		}
	}
	const mostGoals = 3
	for _, name := range route.Destinations(e.Name) {
		if goal := s.goal(name, i); goal != "" && goal != d.origin && !slices.Contains(d.goals, goal) {
			d.goals = append(d.goals, goal)
		}
	}
	d.goals = d.goals[max(0, len(d.goals)-mostGoals):]
	return d
}

// goal is this side's name for a site that a route named. For the players it is empty unless they had heard of it by then.
func (s *story) goal(name string, setOut int) string {
	e := s.events[setOut]
	if !s.HasMap(e.Map) {
		return ""
	}
	t, sc := s.Map(e.Map).Tracing, s.sceneryOf(e.Map)
	for _, site := range t.GM().Named(name) {
		if !site.Kind.IsSite() {
			continue
		}
		if s.forGM {
			return withArticle(phrase.OneLine(site.Title()))
		}
		shown := t.Shown(site.ID)
		if len(shown) == 0 || s.Map(e.Map).Unknown {
			continue
		}
		for i := setOut - 1; i >= 0 && !site.KnownFromStart(); i-- {
			if earlier := &s.events[i]; earlier.Name == site.Title() && earlier.Map == e.Map && earlier.Audience == campaign.Everyone && earlier.PlayerName != "" {
				return withDefiniteArticle(phrase.OneLine(earlier.PlayerName))
			}
		}
		if day, learnt := sc.learnt[site.ID]; site.KnownFromStart() || learnt && day < e.Day {
			return withDefiniteArticle(phrase.OneLine(shown[0].Title()))
		}
	}
	return ""
}

// setOut says where the party left, by which way and heading, and for where.
func (s *story) setOut(p passage, v *voice) string {
	d, before := s.departure(p.last()), s.settings[p.last()]
	var goals string
	if last := len(d.goals) - 1; last >= 0 {
		goals = d.goals[last] + landmark{"by way of", phrase.Listed(d.goals[:last])}.String()
	}
	if strings.Contains(strings.ToLower(d.way), d.heading) {
		d.heading = "" // nobody takes the South Road south
	}
	by := spaced(d.heading) + landmark{"by", d.way}.String()
	v.firstMention(d.way)
	justThere := v.at == d.origin
	v.at = ""
	switch {
	case d.origin == "" && before.underWay:
		return fmt.Sprintf("%s changed course, and made for %s.", v.who, goals)
	case d.origin == "":
		return fmt.Sprintf("%s set out%s for %s.", v.who, by, goals)
	case justThere:
		return fmt.Sprintf("From there %s went on%s%s.", v.who, by, landmark{"toward", goals})
	}
	if d.way == "" && d.heading != "" {
		by = ", heading " + d.heading
	} else if d.way != "" {
		by = ", taking " + d.way + spaced(d.heading)
	}
	if goals == "" {
		return fmt.Sprintf(v.pick(p.Kind, "%s set out from %s%s.", "%s left %s%s."), v.who, d.origin, by)
	}
	return fmt.Sprintf(v.pick(p.Kind,
		"%[1]s set out from %[2]s for %[4]s%[3]s.",
		"%[1]s left %[2]s for %[4]s%[3]s.",
		"Bound for %[4]s, %[1]s set out from %[2]s%[3]s.",
	), v.who, d.origin, by, goals)
}

// heading is the direction from one point to another, unless a walk of some length between them was too roundabout to have one.
func heading(from, to orb.Point, walked float64) string {
	if apart := geo.Distance(from, to); apart <= geo.Epsilon || apart < walked/2 {
		return ""
	}
	return compassPoint(from, to)
}

// withDefiniteArticle makes "the tower" of a plain word, and leaves a name as it is.
func withDefiniteArticle(name string) string {
	if slices.Contains(atlas.Kinds(), atlas.Kind(name)) {
		return "the " + name
	}
	return name
}
