package label

import (
	"slices"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/plane"
)

// A block is all that matters to names in one square of the plane. Blocks spare
// each name a search of the atlas.
type block struct {
	claims        []*claim
	sites, tokens []plane.Box
	samples       []sample
	seen          plane.Box
}

// A sample is a point on a line that names would rather not cover.
type sample struct {
	at     plane.Point
	weight float64
}

const (
	blockSide = 192
	// reach is the farthest, in units of type, that a name lies from its feature's bounds.
	reach = 160
)

func (l *Layout) newBlock(box plane.Box) *block {
	s := l.stage.Survey(box)
	b := &block{}
	add := func(c *claim) {
		if c != nil && c.extent.Overlaps(box) {
			b.claims = append(b.claims, c)
		}
	}
	near := box.Pad(reach * s.Type)
	for _, site := range s.Sites(near) {
		if site.Box.Overlaps(box) {
			b.sites = append(b.sites, site.Box)
		}
		add(l.claim(claimKey{id: site.ID}, func() *claim { return l.siteClaim(site) }))
	}
	for _, token := range slices.Concat(s.Camps(box), s.Pennants(box)) {
		b.tokens = append(b.tokens, token.Box)
	}
	follow := func(line *geo.Line, weight float64) {
		for along := range s.Zoom.Beats(line, box, 4*s.Type) {
			b.samples = append(b.samples, sample{s.Zoom.Along(line, along), weight})
		}
	}
	for _, f := range s.MarksWithin(box) {
		if f.Line != nil {
			for along := range s.Zoom.Beats(f.Line, box, 4*s.Type) {
				b.samples = append(b.samples, sample{s.Track(f.Line, along), 0.7})
			}
		}
	}
	for _, f := range s.Within(near) {
		switch {
		case f.Kind == atlas.Label:
			add(l.claim(claimKey{id: f.ID}, func() *claim { return l.labelClaim(f) }))
		case f.Area != nil:
			add(l.claim(claimKey{id: f.ID}, func() *claim { return l.areaClaim(f) }))
			if f.Kind.HasShore() {
				for _, shore := range f.Area.Edge() {
					follow(shore, 0.25)
				}
			}
		case s.ShowsLine(f):
			add(l.claim(claimKey{f.ID, distancePart}, func() *claim { return l.distanceClaim(f) }))
			for _, part := range l.stretchesNear(f, near) {
				add(l.claim(claimKey{f.ID, part}, func() *claim { return l.lineClaim(f, part) }))
			}
			switch {
			case s.IsStub(f):
				// A name that covered a stub would hide all of it.
				for _, stub := range s.Stubs(f) {
					follow(stub, 8)
				}
			case f.Kind == atlas.Path:
				follow(f.Line, 1)
			default:
				follow(f.Line, 0.5)
			}
		}
	}
	b.seen = s.Seen
	return b
}

// claim returns the one claim with a key, or nil if that feature wants no name.
func (l *Layout) claim(key claimKey, build func() *claim) *claim {
	if key.part != distancePart && l.stage.Hidden.Has(atlas.Names) {
		return nil
	}
	c, ok := l.claims[key]
	if !ok {
		if c = build(); c != nil {
			c.claimKey = key
		}
		l.claims[key] = c
	}
	return c
}
