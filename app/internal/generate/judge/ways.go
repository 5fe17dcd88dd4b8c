package judge

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/travel"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
	"pathcrawl/geo/tracing"
)

// A walker goes from each site to the next ones, by every road and trail.
type walker struct {
	timing  travel.Timing
	network route.Network
	// highways has no secrets and no sight lines. Blank is a tracing of the sites and paths alone, on which nothing has been found.
	highways *atlas.Atlas
	blank    *tracing.Tracing
	verdict  *Verdict
	// emptiest is where the longest empty stretch ends.
	emptiest orb.Point
}

func judgeWays(c *campaign.Campaign, v *Verdict) error {
	blank, err := tracing.New(without(c.Atlas(), func(f atlas.Feature) bool { return !f.IsSite() && f.Kind != atlas.Path }))
	if err != nil {
		return err
	}
	w := walker{timing: c.Timing(), blank: blank, verdict: v, highways: without(c.Atlas(), func(f atlas.Feature) bool {
		return f.Secret || f.Kind == atlas.Path && (f.Boat || f.Tier == atlas.Spotted && !f.Ferry)
	})}
	for site := range w.highways.All() {
		if !isOpenSite(site) {
			continue
		}
		exits := slices.DeleteFunc(w.network.Exits(w.highways, site.Point, w.timing.RouteOptions().OnFoot()), func(e route.Exit) bool {
			return e.By.Kind != atlas.Path
		})
		if isSettlement(w.highways, site) {
			v.Settlements++
			if len(exits) >= 2 {
				v.TwoWaysOut++
			}
		}
		for _, exit := range exits {
			for _, lead := range exit.Leads {
				if slices.ContainsFunc(lead.Ways, func(way atlas.Feature) bool { return way.Kind == atlas.River }) {
					continue
				}
				if err := w.walk(lead.Route); err != nil {
					return err
				}
			}
		}
	}
	if v.Settlements > 2 && 2*v.TwoWaysOut <= v.Settlements {
		v.fault(Looped, "only %d of %d settlements have two ways out", v.TwoWaysOut, v.Settlements)
	}
	if v.LongestEmpty > 1 {
		v.fault(Eventful, "%.2f days pass with nothing, on the way to %s", v.LongestEmpty, route.Coordinates(w.emptiest))
	}
	return nil
}

// walk times the stretches of a route between the sites that the tracing finds on it.
func (w *walker) walk(r route.Route) error {
	var total float64
	for _, leg := range r.Legs {
		total += w.timing.LegDays(leg)
	}
	if total <= w.verdict.LongestEmpty && !slices.ContainsFunc(r.Legs, func(leg route.Leg) bool { return leg.Ferried }) {
		return nil
	}
	_, finds, err := w.blank.Walk(r.Line, 1, nil)
	if err != nil {
		return err
	}
	finds = slices.DeleteFunc(finds, func(find tracing.Find) bool {
		f, _ := w.blank.GM().Get(find.Source)
		return !f.IsSite()
	})
	var along, empty, aboard float64
	// A road may be drawn on past the frame, where nobody can go.
	inFrame := r.Line.Length()
	if spans := r.Line.Inside(geo.NewArea(w.highways.Sheet().Frame.ToPolygon())); len(spans) > 0 {
		inFrame = spans[0].To
	}
	pass := func(days, to float64) {
		empty += days
		if empty > w.verdict.LongestEmpty {
			w.verdict.LongestEmpty, w.emptiest = empty, r.Line.At(to)
		}
	}
	for _, leg := range r.Legs {
		if leg.Ford {
			// A wait at a crossing is itself something met.
			empty = 0
			continue
		}
		days, length := w.timing.LegDays(leg), max(leg.Line.Length(), geo.Epsilon)
		end := along + length
		if leg.Ferried {
			empty, aboard, days = 0, aboard+days, 0
			w.verdict.LongestFerry = max(w.verdict.LongestFerry, aboard)
		}
		for ; len(finds) > 0 && finds[0].Along <= end; finds = finds[1:] {
			pass(days*(finds[0].Along-along)/length, finds[0].Along)
			along, empty = finds[0].Along, 0
		}
		pass(days*max(0, min(end, inFrame)-along)/length, end)
		along = end
	}
	return nil
}
