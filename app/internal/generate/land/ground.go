package land

import (
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/field"
)

// ground is what the map has at each point of a plot. Each field but shore is above zero where its thing is.
type ground struct {
	// shore is the distance inland, which is negative at sea.
	shore field.Field
	// terrain is all terrain on land, of which mountains, hills and deserts are part.
	terrain, mountains, hills, deserts, reefs field.Field
	lakes, rivers                             field.Field
	sites, paths, barriers                    field.Field
	// bare is the wide stretches that had no terrain to begin with. The gaps in finished country are not bare.
	bare field.Field
}

const (
	// widestGap is the radius of the widest open ground in finished country.
	widestGap = 3.2
	// sketchShare is the share of the land in terrain below which all the rest is bare.
	sketchShare = 0.17
)

func (p *plot) readGround() *ground {
	g := &ground{shore: field.Depth(p.Lattice, p.dryLand().Above)}
	for _, mask := range []*field.Field{&g.terrain, &g.mountains, &g.hills, &g.deserts, &g.reefs, &g.lakes, &g.rivers, &g.sites, &g.paths, &g.barriers} {
		*mask = field.New(p.Lattice, 0)
	}
	for _, f := range p.features() {
		p.paint(f, g.masksOf(p.job.Atlas().Kinds(), f)...)
	}
	g.bare = p.gaps(g, g.terrain.Above, widestGap)
	open := func(i int) bool { return g.shore.Above(i) && p.allowed.Above(i) }
	if p.count(func(i int) bool { return open(i) && g.terrain.Above(i) }) < sketchShare*p.count(open) {
		g.bare = field.New(p.Lattice, 1)
	}
	return g
}

// features lists what lies on the plot.
func (p *plot) features(kinds ...atlas.Kind) []atlas.Feature {
	return p.job.Atlas().Within(p.corner.Bound().Extend(p.toMap(p.box.Max)).Pad(2*margin*p.league), kinds...)
}

func (p *plot) dryLand() field.Field {
	if !p.job.Atlas().HasLand() {
		return field.New(p.Lattice, 1)
	}
	dry := field.New(p.Lattice, 0)
	for _, f := range p.features(atlas.Land) {
		p.paint(f, dry)
	}
	return dry
}

func (g *ground) masksOf(kinds *atlas.KindTable, f atlas.Feature) []field.Field {
	switch {
	case f.IsSite():
		return []field.Field{g.sites}
	case f.Kind == atlas.Path:
		return []field.Field{g.paths}
	case f.Kind == atlas.River:
		return []field.Field{g.rivers}
	case f.Kind == atlas.Lake:
		return []field.Field{g.lakes}
	case f.Kind.IsBarrier():
		return []field.Field{g.barriers}
	case f.Kind == atlas.Land || !f.IsGround():
		return nil
	case kinds.InWater(f.Kind):
		return []field.Field{g.reefs}
	case kinds.IsLike(f.Kind, atlas.Mountains):
		return []field.Field{g.terrain, g.mountains}
	case kinds.IsLike(f.Kind, atlas.Hills):
		return []field.Field{g.terrain, g.hills}
	case kinds.Row(f.Kind).Dry:
		return []field.Field{g.terrain, g.deserts}
	default:
		return []field.Field{g.terrain}
	}
}

// built reports whether a site, a path or a barrier is at a point.
func (g *ground) built(i int) bool {
	return g.sites.Above(i) || g.paths.Above(i) || g.barriers.Above(i)
}

// gaps marks every disc of a radius that has its centre well inland, and no marked point in it.
func (p *plot) gaps(g *ground, marked func(i int) bool, radius float32) field.Field {
	apart := field.Distance(p.Lattice, marked)
	centres := field.Distance(p.Lattice, func(i int) bool { return apart.Values[i] > radius && p.isInterior(g, i) })
	return p.mask(func(i int) bool { return centres.Values[i] < min(apart.Values[i]+radius, 1.3*radius) })
}

// isInterior reports whether a point is clear of the shore and the frame.
func (p *plot) isInterior(g *ground, i int) bool {
	return g.shore.Values[i] > 1 && !g.lakes.Above(i) && inset(p.Point(i), p.box) > 1
}

// taken reports whether a point can have no new terrain or lake.
func (p *plot) taken(g *ground, i int) bool {
	return !p.allowed.Above(i) || !g.shore.Above(i) || g.terrain.Above(i) || g.lakes.Above(i)
}

// fit returns the parts of a shape that are clear of the barred points, and no smaller than least.
func (p *plot) fit(shape field.Field, least float64, barred func(i int) bool) []*geo.Area {
	room := field.Distance(p.Lattice, func(i int) bool { return barred(i) || p.OnBorder(i) })
	fitted := field.Of(p.Lattice, func(i int) float32 {
		return min(shape.Values[i], room.Values[i]-1.5*step-0.45*max(p.fray.Values[i]+0.2, 0))
	})
	// Blurring takes away threads and necks.
	body := p.mask(fitted.Above).Blurred(2 * step)
	for i, share := range body.Values {
		fitted.Values[i] = min(fitted.Values[i], share-0.45)
	}
	return p.outlines(fitted, least, barred)
}

// lay adds what fits of a shape. The players know the large parts from the start.
func (p *plot) lay(g *ground, kind atlas.Kind, shape field.Field, least float64, barred func(i int) bool) {
	known := 12 * p.league * p.league
	if kind == atlas.Mountains || kind == atlas.Lake {
		known /= 4
	}
	for _, area := range p.fit(shape, least, barred) {
		f := atlas.Feature{Kind: kind, Area: area}
		if area.Size() > known {
			f.Tier = atlas.Major
		}
		p.add(g, f)
	}
}

// add reports whether the job took the feature.
func (p *plot) add(g *ground, f atlas.Feature) bool {
	f = p.job.Add(f)[0]
	if f.ID != 0 {
		p.paint(f, g.masksOf(p.job.Atlas().Kinds(), f)...)
	}
	return f.ID != 0
}
