package job

import (
	"iter"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/sight"
	"pathcrawl/geo/tracing"
)

// playersWatch reports whether the players have been playing with the open map, so that nothing they have of it may change.
func playersWatch(c *campaign.Campaign) bool { return c.InPlay() && !c.Map(c.Open).Unknown }

// tracedGround lists the ground of the open map where nothing may be added. Some of it is listed more than once.
func tracedGround(c *campaign.Campaign) []patch {
	var patches []patch
	for piece := range learnt(c) {
		patches = append(patches, patchesOf(c, piece)...)
	}
	for _, picture := range c.Atlas().Within(c.Sheet().Frame, atlas.Picture) {
		patches = append(patches, patch{area: picture.Area})
	}
	if playersWatch(c) {
		patches = append(patches, groundOfGroups(c)...)
		for shown := range c.Tracing().Players().All() {
			if coversGround(shown) {
				patches = append(patches, patch{area: shown.Area})
			}
		}
	}
	return patches
}

// coversGround reports whether to know a feature is to know the ground there. To know a coast is not to know what lies inland.
func coversGround(f atlas.Feature) bool { return f.IsGround() && f.Kind != atlas.Land }

// toldOf is the set of the GM's features that may gain no name or key, since the players have them.
func toldOf(c *campaign.Campaign) map[atlas.ID]bool {
	told := map[atlas.ID]bool{}
	if playersWatch(c) {
		for id := range c.BelievedTracing().AllShown() {
			told[id] = true
		}
		return told
	}
	for piece := range learnt(c) {
		told[piece.Source] = c.Tracing().Knows(piece.Source)
	}
	return told
}

// learnt yields the pieces of the tracing that count. Before play, those that come of putting the party down do not.
func learnt(c *campaign.Campaign) iter.Seq[tracing.Piece] {
	if playersWatch(c) {
		return c.Tracing().Pieces()
	}
	stands := eventsAt(c, campaign.Placed)
	return func(yield func(tracing.Piece) bool) {
		for p := range c.Tracing().Pieces() {
			ofPlacing := p.How == tracing.Seen || p.How == tracing.Visited || p.How == tracing.Stub ||
				p.How == tracing.Traced && p.Along.Length() == 0 && slices.Contains(stands, p.Along.Start()) &&
					(p.Reach == c.Sheet().Ranges.Sight || p.Reach == c.Sheet().Ranges.Peaks)
			if !ofPlacing && !yield(p) {
				return
			}
		}
	}
}

// patchesOf is the ground that one piece has shown to the players. What is seen from afar tells nothing of the ground before it.
func patchesOf(c *campaign.Campaign, p tracing.Piece) []patch {
	f, _ := c.Atlas().Get(p.Source)
	ranges := c.Sheet().Ranges
	fromAfar := f.ID != 0 && (c.Kinds().Row(f.Kind).SeenFromAfar || f.Kind.IsBarrier())
	switch {
	case p.How == tracing.Walked || p.How == tracing.Camped:
		return []patch{{line: p.Along, reach: ranges.Sight, trodden: true}}
	case !c.Tracing().Knows(p.Source):
	case p.How == tracing.Revealed && coversGround(f):
		return []patch{{area: f.Area}}
	case p.How == tracing.Glimpsed && !fromAfar:
		return []patch{{area: geo.NewArea(orb.Polygon{orb.Ring(p.Along.Points())})}}
	case p.How == tracing.Traced && (!fromAfar || p.Reach != ranges.Peaks), p.How == tracing.Stub:
		return []patch{{line: p.Along, reach: p.Reach}}
	}
	return nil
}

// groundOfGroups is where the groups have stood, looked round and strayed, and the line of each journey under way, whose length in days they may have been told.
func groundOfGroups(c *campaign.Campaign) (patches []patch) {
	ranges := c.Sheet().Ranges
	tread := func(line *geo.Line) { patches = append(patches, patch{line: line, reach: ranges.Sight, trodden: true}) }
	for _, at := range eventsAt(c, campaign.Placed, campaign.Entered) {
		tread(geo.NewLine(at))
	}
	for _, at := range eventsAt(c, campaign.Looked) {
		eye := sight.From(c.Atlas(), at, sight.NoLimit, c.Tracing().Withholds)
		patches = append(patches, patch{line: geo.NewLine(at), reach: eye.Reach(), trodden: true})
	}
	for _, party := range c.Parties {
		if party.Map != c.Open {
			continue
		}
		tread(geo.NewLine(party.At))
		if party.Lost != nil {
			for _, stray := range party.Lost.Strays {
				tread(stray.True)
				tread(stray.Believed)
			}
		}
		if party.Journey != nil {
			for _, leg := range party.Journey.Legs {
				patches = append(patches, patch{line: leg.Line, reach: max(ranges.Stub, 2*ranges.Join)})
			}
		}
	}
	return patches
}

// eventsAt lists where events of some kinds have happened on the open map.
func eventsAt(c *campaign.Campaign, kinds ...campaign.EventKind) (places []orb.Point) {
	for e := range c.Log.Backward() {
		if e.Map == c.Open && slices.Contains(kinds, e.Kind) {
			places = append(places, e.At)
		}
	}
	return places
}
