package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/exchange/azgaar"
	"pathcrawl/geo/atlas"
)

// A layer is one file's share of an import.
type layer struct {
	file, name string
	header     *header
	degrees    bool
	// exact is set for Pathcrawl's own export, which is taken as it stands.
	exact bool
	// bbox is in the file's coordinates. In degrees it may run east past 180.
	bbox *orb.Bound

	drafts []draft
	pieces []piece
}

// A draft is a record that is understood, with its shape in the file's coordinates.
type draft struct {
	record record
	class  class
	// feature has all but its kind, its default tier and its shape.
	feature atlas.Feature
	shape   shape
}

func newLayer(doc *document, coordinates Coordinates, r *report) (*layer, error) {
	l := &layer{file: doc.file, name: doc.name, header: doc.header}
	saysPlanar := doc.header != nil && doc.header.Planar
	if saysPlanar && coordinates == LonLat {
		return nil, errors.New("it says that its coordinates are map units, not degrees: leave out --lonlat")
	}
	l.degrees = !saysPlanar && coordinates != Planar
	l.exact = saysPlanar && doc.header.Version > 0

	// Longitudes past 180 are a habit of Pacific maps, but unless the GM has
	// asked for degrees they more likely mean a planar map.
	farthestEast := 180.0
	if coordinates == LonLat {
		farthestEast = 360
	}
	for _, rec := range doc.records {
		d, err := l.newDraft(rec, farthestEast)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", rec, err)
		}
		if d.shape.empty() {
			r.leaveOut("no geometry", l, d)
			continue
		}
		if rec.properties.has("kind") {
			r.noteUnused(rec.properties, d.class.kind)
		}
		l.drafts = append(l.drafts, d)
	}
	return l, l.readBBox(doc.bbox, farthestEast)
}

func (l *layer) newDraft(rec record, farthestEast float64) (draft, error) {
	d := draft{record: rec}
	if what := generatorLayer(rec.properties); l.degrees && what != "" {
		return d, fmt.Errorf("it is a %s from Azgaar's Fantasy Map Generator, whose degrees are not the Earth's and carry no scale: %s", what, azgaar.Advice)
	}
	var err error
	if d.feature, err = readProperties(rec.properties); err != nil {
		return d, err
	}
	if err := d.shape.add(rec.geometry, 0); err != nil {
		return d, err
	}
	for p := range d.shape.all() {
		if l.degrees && !isDegrees(*p, farthestEast) {
			return d, notDegrees(*p)
		}
	}
	if d.class = classify(rec.properties, d.shape); rec.properties.has("kind") {
		d.feature, err = readKeying(d.feature, rec.properties, d.class.kind)
	}
	if !l.exact {
		d.feature = tidy(d.feature)
	}
	return d, err
}

func notDegrees(p orb.Point) error {
	advice := "if the coordinates are map units, use --planar"
	switch {
	case isDegrees(p, 360):
		advice += "; if its longitudes run past 180, use --lonlat"
	case isDegrees(orb.Point{p[1], p[0]}, 180):
		advice += "; if they are degrees, put the longitude first"
	}
	return fmt.Errorf("[%v, %v] cannot be degrees of longitude and latitude: %s", p[0], p[1], advice)
}

func (l *layer) readBBox(v value, farthestEast float64) error {
	items, isList := v.list()
	if v.blank() || isList && len(items) == 0 {
		return nil
	}
	unusable := fmt.Errorf("its bbox is %s: write it as [west, south, east, north], or take it out", v)
	if len(items) == 6 {
		items = slices.Concat(items[:2], items[3:5])
	}
	if len(items) != 4 {
		return unusable
	}
	var b orb.Bound
	for i, edge := range []*float64{&b.Min[0], &b.Min[1], &b.Max[0], &b.Max[1]} {
		var ok bool
		if *edge, ok = items[i].number(); !ok || max(*edge, -*edge) > atlas.MaxCoordinate {
			return unusable
		}
	}
	if l.degrees {
		for _, corner := range []orb.Point{b.Min, b.Max} {
			if !isDegrees(corner, farthestEast) {
				return fmt.Errorf("in its bbox, %w", notDegrees(corner))
			}
		}
		if b.Max[0] < b.Min[0] {
			b.Max[0] += 360
		}
	}
	if b.Max[0] < b.Min[0] || b.Max[1] < b.Min[1] {
		return unusable
	}
	// The box that a GIS program writes round a lone point is no frame.
	if b.Max[0] > b.Min[0] && b.Max[1] > b.Min[1] {
		l.bbox = &b
	}
	return nil
}

// guessLand takes untold polygons as land, if no area that the players may see
// has a kind. Beside other areas that would be unsafe, for all outside land is sea.
func guessLand(layers []*layer) {
	for _, l := range layers {
		if slices.ContainsFunc(l.drafts, func(d draft) bool {
			return !d.feature.Secret && (d.class.kind.IsArea() || d.record.properties.has("kind"))
		}) {
			return
		}
	}
	for _, l := range layers {
		for i, d := range l.drafts {
			if d.class.why == untold {
				l.drafts[i].class = class{kind: atlas.Land, guess: `an area with no "kind", taken as land`}
			}
		}
	}
}

// place turns the drafts into features on the map's ground.
func (l *layer) place(g ground, r *report) error {
	t := l.transformTo(g)
	for _, d := range l.drafts {
		if d.class.kind == "" {
			r.leaveOut(d.class.why, l, d)
			continue
		}
		for p := range d.shape.all() {
			*p = t.point(*p)
		}
		f := d.feature
		f.Kind, f.Tier, f.Sight = d.class.kind, cmp.Or(f.Tier, d.class.tier), t.length(f.Sight)
		f.NameShift = orb.Point{t.length(f.NameShift[0]), t.length(f.NameShift[1])}
		features, why, err := shapeFeatures(f, d.shape)
		if err != nil {
			return fmt.Errorf("%s: %w: redraw it or take it out", d.record, err)
		}
		if why != "" {
			r.leaveOut(why, l, d)
		}
		if d.class.guess != "" && len(features) > 0 {
			r.guess(d.class.guess, l, d)
		}
		inferred := !d.record.properties.has("kind") && d.feature.Tier == atlas.NoTier
		for _, f := range features {
			if err := f.Check(); err != nil {
				return fmt.Errorf("%s: %w: correct it or take it out", d.record, err)
			}
			l.pieces = append(l.pieces, piece{Feature: f, exact: l.exact, inferred: inferred})
		}
	}
	return nil
}
