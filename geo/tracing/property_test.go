package tracing

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A maker draws in a square of 20 miles from 40,40, often on a lattice so that things meet exactly.
type maker struct{ *rand.Rand }

func newMaker(t *rapid.T) maker {
	return maker{rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))}
}

func pick[T any](m maker, from ...T) T { return from[m.IntN(len(from))] }

func (m maker) point() orb.Point {
	if m.IntN(2) == 0 {
		return orb.Point{pick(m, 40.0, 50, 60), pick(m, 40.0, 50, 60)}
	}
	return orb.Point{40 + 20*m.Float64(), 40 + 20*m.Float64()}
}

func (m maker) line() *geo.Line {
	return geo.NewLine(m.point(), m.point(), m.point())
}

func (m maker) feature(id atlas.ID) atlas.Feature {
	f := atlas.Feature{
		ID: id, Kind: pick(m, atlas.Path, atlas.Path, atlas.River, atlas.Forest, atlas.Mountains, atlas.Lair, atlas.Tower, atlas.Label),
		Tier: pick[atlas.Tier](m, 1, 2, 2, 3, 3), Name: pick(m, "", "Ash", "Elm"), Secret: m.IntN(6) == 0,
	}
	switch p := m.point(); {
	case f.Kind.IsLine():
		f.Line = geo.Chain(m.line(), lineOf(50, 61))
	case atlas.BuiltInKinds().IsArea(f.Kind):
		f.Area = box(f.Kind, p[0]-4, p[1]-4, p[0]+4, p[1]+4).Area
	default:
		f.Point = p
	}
	return f
}

func (m maker) atlas() *atlas.Atlas {
	a := mapOf()
	for id := range atlas.ID(6) {
		a = a.Put(m.feature(id + 1))
	}
	return a
}

func (m maker) edit(a *atlas.Atlas) *atlas.Atlas {
	id := atlas.ID(1 + m.IntN(6))
	f, exists := a.Get(id)
	switch n := m.IntN(7); {
	case !exists || n == 0:
		f = m.feature(id)
	case n == 1:
		return a.Delete(id)
	case n == 2:
		s := a.Sheet()
		s.Ranges.Join = pick(m, 0.3, 200)
		return a.WithSheet(s)
	case n == 3:
		f.Secret = !f.Secret
	case n == 5:
		f.Known, f.False = pick(m, atlas.KnownYes, atlas.KnownNo), f.IsSite() && m.IntN(2) == 0
	case n == 4:
		f = f.Moved(m.Float64(), 0)
	default:
		f.ID = atlas.ID(1 + m.IntN(6))
	}
	return a.Put(f)
}

func mustMatch(t *rapid.T, got, want *Tracing) {
	for _, pair := range [2][2]*atlas.Atlas{{got.Players(), want.Players()}, {got.Marks(), want.Marks()}} {
		for c := range pair[0].Since(pair[1]) {
			t.Fatalf("got  %+v\nwant %+v\nin %q\nand %q", c.New, c.Old, sheet(got), sheet(want))
		}
	}
}

func TestATracingGrownStepByStepEqualsOneMadeFromItsPieces(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := newMaker(t)
		tr := must(New(m.atlas()))
		for day := range 12 {
			switch m.IntN(8) {
			case 0:
				tr = must(walked(tr, m.line(), 1, 2).Camp(m.point(), day))
			case 6, 7:
				tr = must(pick(m, tr.BrushIn, tr.BrushOut)(pick(m, m.line(), geo.NewLine(m.point())), pick(m, 0.5, 2, 6), day))
			case 1:
				// A step that does not suit its feature is refused, which leaves the tracing as it was.
				if next, err := pick(m, tr.Reveal, tr.Conceal, tr.Direct)(atlas.ID(1+m.IntN(6)), day); err == nil {
					tr = next
				}
			default:
				tr = must(tr.Follow(m.edit(tr.GM()), day))
			}
		}
		fresh, err := New(tr.GM(), slices.Collect(tr.Pieces())...)
		if err != nil {
			t.Fatal(err)
		}
		mustMatch(t, tr, fresh)
	})
}

// halfKnown is a line or area that starts in the maker's square and ends out of
// sight of it, where its shape comes from another maker.
func halfKnown(near, far maker, id atlas.ID) atlas.Feature {
	points := []orb.Point{{30, 85}, {40 + 9*near.Float64(), 40 + 20*near.Float64()}, {51 + 9*near.Float64(), 40 + 20*near.Float64()}, {70, 85}}
	for x := 69.0; x > 31; x -= 1 + 20*far.Float64() {
		points = append(points, orb.Point{x, 90 + 20*far.Float64()})
	}
	f := atlas.Feature{ID: id, Kind: pick(near, atlas.Path, atlas.River, atlas.Lake, atlas.Mountains), Tier: 2, Name: "Half"}
	if atlas.BuiltInKinds().IsArea(f.Kind) {
		start := far.IntN(len(points))
		f.Area = geo.NewArea(orb.Polygon{slices.Concat(points[start:], points[:start])})
	} else {
		f.Line, f.Hexes = geo.NewLine(append([]orb.Point{{20 * far.Float64(), 99}}, points...)...), 9*far.Float64()
	}
	return f
}

func TestThePlayersAtlasDoesNotDependOnAnythingUnknown(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := newMaker(t)
		seed := m.Uint64()
		half := func() atlas.Feature { return halfKnown(maker{rand.New(rand.NewPCG(seed, 0))}, m, 7) }
		gm, line := m.atlas().Put(half()), m.line()
		if f, _ := gm.Get(7); f.Line != nil {
			line = geo.Chain(line, geo.NewLine(f.Line.Points()[2:4]...))
		}
		want := walked(must(New(gm)), line)

		other := gm.Put(half())
		for id := range atlas.ID(10) {
			if id++; id == 7 || want.Knows(id) {
				continue
			}
			f := m.feature(id)
			if f.Known = atlas.KnownNo; !f.Secret {
				f = f.Moved(0, 50)
			}
			other = pick(m, other.Delete(id), other.Put(f))
		}
		mustMatch(t, must(want.Follow(other, 2)), want)

		// A route gains a point wherever it meets a way, secret or not.
		at := line.Length() * m.Float64()
		mustMatch(t, walked(must(New(other)), geo.Chain(line.Slice(0, at), line.Slice(at, line.Length()))), want)
	})
}
