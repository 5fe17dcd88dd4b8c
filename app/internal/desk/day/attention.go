package day

import (
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/play"
)

// Attention lists the keyed places that the present pause is about: the hex just entered, the secret or
// the site in sight, the room, the unknown way. It is empty if there is none.
func (d *Day) Attention() (places []campaign.Place) {
	c, stop := d.editor.Campaign(), d.standing()
	ids := slices.Clone(stop.InSight)
	for _, fork := range stop.Forks {
		ids = append(ids, fork.Path)
	}
	for _, cue := range slices.Backward(d.cues()) {
		if cue.Feature != 0 {
			ids = slices.Insert(ids, 0, cue.Feature)
		} else if cue.Kind == campaign.KeyReached {
			places = append(places, campaign.Place{Spot: campaign.Spot{Map: cue.Map, At: cue.At}})
		}
	}
	for _, f := range c.Features(ids) {
		if place := campaign.FeaturePlace(c.Open, f.ID); f.Notes+f.GMNotes != "" && !slices.Contains(places, place) {
			places = append(places, place)
		}
	}
	return places
}

// standing is the report of the last order, for as long as the party stands where that left it.
// Unlike Played, it outlasts a roll from the tray or an edit to a key.
func (d *Day) standing() play.Report {
	if d.last.after == nil {
		return play.Report{}
	}
	c := d.editor.Campaign()
	now, placed := c.Party()
	then, _ := d.last.after.Party()
	samePlace := placed && now.Name == then.Name && now.Map == then.Map && now.At == then.At && now.Pause == then.Pause
	sameTime := c.Day() == d.last.report.Day && now.Today.Clock == then.Today.Clock && now.Today.Turns == then.Today.Turns
	if !samePlace || !sameTime {
		return play.Report{}
	}
	report := d.last.report
	if report.Stop != play.AtSite && report.Stop != play.AtFork {
		report.Forks, report.InSight = nil, nil
	}
	return report
}

// cues are what the GM alone is being told of.
func (d *Day) cues() []campaign.Event {
	if party, _ := d.editor.Campaign().Party(); party.Pause != nil {
		return party.Pause.Cues
	}
	return d.standing().Cues
}

// cueWords tells of the cues. It is empty if there are none.
func (d *Day) cueWords() string {
	var lines []string
	for _, cue := range d.cues() {
		lines = append(lines, chronicle.Told(d.editor.Campaign(), cue))
	}
	return strings.Join(lines, ". ")
}

// describeForks says what the party sees of some unknown ways, and for the GM, where they lead.
func describeForks(forks []play.Fork) (look, leads string) {
	var looks, ends []string
	for _, fork := range forks {
		looks, ends = append(looks, fork.Look), append(ends, fork.Leads)
	}
	return strings.Join(looks, ". "), strings.Join(ends, " ")
}
