package play

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// A Fork is an unknown path that the party has come upon.
type Fork struct {
	Path atlas.ID
	// Look is what the party sees, as in "A trail branches northeast, into forest". Leads is for the GM alone.
	Look, Leads string
}

// forkAt describes a path from a point on it.
func forkAt(c *campaign.Campaign, id atlas.ID, at orb.Point) Fork {
	path, _ := c.Atlas().Get(id)
	ranges, line := c.Sheet().Ranges, path.Line
	along, _ := line.Nearest(at)
	var looks, leads []string
	for _, branch := range []*geo.Line{line.Slice(along, line.Length()), line.Slice(0, along).Reverse()} {
		if branch.Length() <= 2*ranges.Join && line.Length() > 4*ranges.Join {
			continue
		}
		bearing := route.Bearing(branch.Start(), branch.At(min(branch.Length(), ranges.Stub)))
		looks = append(looks, bearing+groundAhead(c, branch))
		leads = append(leads, fmt.Sprintf("%s %s %s %s", phrase.Figure(branch.Length(), 1), c.Sheet().Unit, bearing, destination(c, id, branch.End())))
	}
	verb := "branches"
	if len(looks) > 1 {
		verb = "crosses here:"
	}
	return Fork{
		Path:  id,
		Look:  fmt.Sprintf("A %s %s %s", path.Word(), verb, strings.Join(looks, ", and ")),
		Leads: fmt.Sprintf("%s runs %s.", cmp.Or(phrase.OneLine(path.Name), "It"), strings.Join(leads, ", and ")),
	}
}

// groundAhead says what a branch goes into or through, as far as the party can see along it.
func groundAhead(c *campaign.Campaign, branch *geo.Line) string {
	if c.Sheet().Setting != atlas.RegionMap || c.Backdrop().PlayedOn() {
		return "" // the ground of a bought map is only assumed
	}
	here := route.GroundAt(c.Atlas(), branch.Start())
	there := route.GroundAt(c.Atlas(), branch.At(min(branch.Length(), c.Sheet().Ranges.Sight)))
	switch kind := there.Kind(); {
	case there.Wet():
		return ", towards water"
	case kind != here.Kind():
		return ", into " + string(kind)
	case kind == atlas.Plains:
		return ", across the plains"
	default:
		return ", through the " + string(kind)
	}
}

// destination names the site at the end of a path, or else the way that it joins there, or else the place.
func destination(c *campaign.Campaign, path atlas.ID, end orb.Point) string {
	join := c.Sheet().Ranges.Join
	where := "to its end in " + cmp.Or(c.Sheet().CellName(end), "the wilds")
	for _, f := range c.Atlas().Within(end.Bound().Pad(join)) {
		name := cmp.Or(phrase.OneLine(f.Name), "a "+f.Word())
		if c.Tracing().Withholds(f) {
			name += " (secret)"
		}
		if f.IsSite() && !f.False {
			return "to " + name
		}
		if f.ID != path && campaign.IsWayNear(f, end, join) {
			where = "to meet " + name
		}
	}
	return where
}
