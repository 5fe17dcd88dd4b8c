package tool

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// hit finds what a click means: a site, or else a line, an ornament, a realm's border, or the smallest area.
func (fi finder) hit(p Pointer) (atlas.Feature, bool) {
	features := slices.DeleteFunc(fi.near(p), fi.layers.Frozen)
	for _, find := range []func([]atlas.Feature, Pointer) (atlas.Feature, bool){nearestPoint, nearestLine, fi.topOrnament, nearestBorder} {
		if f, ok := find(features, p); ok {
			return f, true
		}
	}
	return fi.smallestArea(features, p)
}

func (fi finder) smallestArea(features []atlas.Feature, p Pointer) (atlas.Feature, bool) {
	frame := fi.campaign.Sheet().Frame
	return nearest(features, math.MaxFloat64, func(f atlas.Feature) float64 {
		if f.Area == nil || f.Kind == atlas.Realm {
			return math.Inf(1)
		}
		// A mainland fills the view, so it is taken only by its coast.
		mainland := f.Kind == atlas.Land && frame.Union(f.Bound()) != frame
		if (mainland || !f.Area.Covers(p.At)) && edgeDistance(f, p) > lineMargin*p.Pixel {
			return math.Inf(1)
		}
		size := geo.Distance(f.Bound().Min, f.Bound().Max)
		if f.Kind == atlas.Land {
			return size + 4*atlas.MaxCoordinate // land lies under everything
		}
		return size
	})
}

func edgeDistance(area atlas.Feature, p Pointer) float64 {
	return geo.Distance(area.Area.NearestEdge(p.At), p.At)
}

// nearestBorder finds a realm by its border, unless that is a shore, by which the land or the lake is taken.
// Of two realms that share a border, it finds the one on the pointer's side.
func nearestBorder(features []atlas.Feature, p Pointer) (atlas.Feature, bool) {
	margin := lineMargin * p.Pixel
	realm, ok := nearest(features, 2*margin, func(f atlas.Feature) float64 {
		if f.Kind != atlas.Realm {
			return math.Inf(1)
		}
		switch gap := edgeDistance(f, p); {
		case gap > margin:
			return math.Inf(1)
		case f.Area.Covers(p.At):
			return gap
		default:
			return gap + margin
		}
	})
	if !ok || slices.ContainsFunc(features, func(f atlas.Feature) bool {
		return f.Kind.HasShore() && edgeDistance(f, p) < edgeDistance(realm, p)+p.Pixel
	}) {
		return atlas.Feature{}, false
	}
	return realm, true
}

// realmAt finds the smallest realm that the pointer is in.
func (fi finder) realmAt(p Pointer) (atlas.Feature, bool) {
	return nearest(fi.near(p), math.MaxFloat64, func(f atlas.Feature) float64 {
		if f.Kind != atlas.Realm || fi.layers.Frozen(f) || !f.Area.Covers(p.At) {
			return math.Inf(1)
		}
		return f.Area.Size()
	})
}

// topOrnament finds the last ornament with ink near the pointer. One that is selected is taken anywhere within its outline.
func (fi finder) topOrnament(features []atlas.Feature, p Pointer) (atlas.Feature, bool) {
	for _, f := range slices.Backward(features) {
		if f.Kind != atlas.Ornament {
			continue
		}
		if under := pixelsUnder(f, p); !under.Empty() && (slices.Contains(fi.selected, f.ID) || hasInk(f.Symbol, under)) {
			return f, true
		}
	}
	return atlas.Feature{}, false
}

// pixelsUnder is the part of an ornament's symbol that is near the pointer.
func pixelsUnder(ornament atlas.Feature, p Pointer) image.Rectangle {
	size := ornament.Symbol.Size()
	scale := float64(size.X) / ornament.Width
	sin, cos := math.Sincos(ornament.Angle * math.Pi / 180)
	east, north := p.At[0]-ornament.Point[0], p.At[1]-ornament.Point[1]
	at := orb.Point{float64(size.X)/2 + scale*(east*cos+north*sin), float64(size.Y)/2 + scale*(east*sin-north*cos)}
	near := at.Bound().Pad(scale * clickSlip * p.Pixel)
	covered := image.Rect(int(math.Floor(near.Min[0])), int(math.Floor(near.Min[1])), int(math.Ceil(near.Max[0])), int(math.Ceil(near.Max[1])))
	return covered.Intersect(image.Rectangle{Max: size})
}

// hasInk reports whether any of some pixels of a symbol can be seen. A damaged symbol is all ink, so that it can be picked and deleted.
func hasInk(symbol *atlas.Symbol, pixels image.Rectangle) bool {
	const faintest = 0x1000
	picture, err := png.Decode(bytes.NewReader(symbol.Data()))
	if err != nil {
		return true
	}
	for y := pixels.Min.Y; y < pixels.Max.Y; y++ {
		for x := pixels.Min.X; x < pixels.Max.X; x++ {
			if _, _, _, alpha := picture.At(x, y).RGBA(); alpha >= faintest {
				return true
			}
		}
	}
	return false
}
