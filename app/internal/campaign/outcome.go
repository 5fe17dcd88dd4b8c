package campaign

import (
	"slices"

	"pathcrawl/geo"
	"pathcrawl/rules"
)

func (d *dayInPlay) note(e Event) {
	e.Day = d.report.Day
	d.report.Events = append(d.report.Events, e)
}

// tell logs what the rules made happen, and does what that means for the map.
func (d *dayInPlay) tell(notes []rules.Note) {
	for _, n := range notes {
		audience := Everyone
		if n.Secret() {
			audience = GMOnly
		}
		e := d.event(Ruled, audience)
		e.Note = n
		switch n.Kind {
		case rules.Quiet, rules.Struck:
			e.Kind = map[rules.NoteKind]EventKind{rules.Quiet: Checked, rules.Struck: Encounter}[n.Kind]
			e.Note, e.Watch, e.Die, e.Roll = rules.Note{}, n.What, n.Of, n.Count
			d.report.Checks = append(d.report.Checks, n.Count)
		case rules.Met, rules.Soon, rules.Outside:
			there, zone := d.list(*d.party, n.Count > 0)
			for _, next := range there.upcoming(zone, 1) {
				_, e.Seen = splitSeen(next.What)
			}
			if there.takeEncounter(zone); n.Kind == rules.Met {
				e.Note.Who = d.posted()
			}
		case rules.Found:
			d.takePeculiarity(d.party.At)
			e.Note.What, e.Seen = splitSeen(n.What)
			d.party.Finds = append(slices.Clip(d.party.Finds), Find{Text: n.What, At: d.party.At})
		case rules.Strayed:
			d.party.Lost, d.here = &Lost{Veer: float64(n.Count), Believed: d.party.At}, nil
		default:
		}
		d.note(e)
	}
}

func (d *dayInPlay) endDay() error {
	// A night in a town or a dungeon is marked, and logged, at its doorstep.
	kind, at := Camped, d.surface(*d.party)
	switch lost := d.party.Lost; {
	case d.party.Today.Use == rules.InTown:
		kind = Stayed
	case lost != nil:
		d.party.Lost = lost.with(Stray{Day: d.report.Day, Believed: geo.NewLine(lost.Believed), True: geo.NewLine(d.party.At), Camp: true})
	default:
		t, err := d.Maps[at.Map].Tracing.Camp(at.At, d.report.Day)
		if err != nil {
			return err
		}
		d.Maps[at.Map].Tracing = t
	}
	e := d.event(kind, Everyone)
	if e.Distance = d.party.Marched; at.Map != d.Open {
		e.Map, e.At = at.Map, at.At
	}
	d.note(e)
	d.party.Today, d.party.Marched = rules.Day{}, 0
	if d.party.Behind > 0 {
		d.party.Behind--
		return nil
	}
	d.Days++
	for i := range d.Parties {
		if &d.Parties[i] != d.party {
			d.Parties[i].Behind++
		}
	}
	return nil
}
