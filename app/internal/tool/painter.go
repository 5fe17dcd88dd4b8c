package tool

import (
	"errors"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// In pixels: the width of the largest bays of a rough coast, and how near the frame
// a lasso must come to be taken as running off the map.
const (
	bayWidth  = 110
	edgeSlack = 14
)

// geography is a blank feature of the kind that a tool draws.
func (d *Desk) geography(name Name) atlas.Feature {
	kinds := map[Name]atlas.Kind{Land: atlas.Land, Lake: atlas.Lake, Terrain: d.Options.Terrain, River: atlas.River, Pen: atlas.Pen}
	if d.Options.Heavy {
		kinds[Pen] = atlas.Wall
	}
	f := atlas.Feature{Kind: kinds[name]}
	if o := d.Options; o.Major && f.Kind != atlas.Land && (o.majorKind == "" || o.majorKind == f.Kind) {
		f.Tier = atlas.Major
	}
	return f
}

// DrawsMajor reports whether the geography that the tool in hand draws next is of tier 1.
func (d *Desk) DrawsMajor() bool { return d.geography(d.name).Tier == atlas.Major }

// SetMajor ticks or unticks Major for the tool in hand.
func (d *Desk) SetMajor(on bool) { d.Options.Major, d.Options.majorKind = on, "" }

// The painter adds or erases an area: what a lasso goes round, or what a brush goes over.
type painter struct {
	trail stroke
	at    Pointer
	// width is the brush's, in map units. It is zero for the lasso.
	width float64
}

func (t *painter) busy() bool { return t.trail.points != nil }

func (t *painter) press(d *Desk, p Pointer) { t.move(d, p, true) }

func (t *painter) move(d *Desk, p Pointer, down bool) {
	if t.at, t.width = p, 0; d.Options.Brush {
		t.width = d.Options.BrushSize * p.Pixel
	}
	if down {
		t.trail.add(p)
	}
}

func (t *painter) release(d *Desk, _ Pointer) {
	gesture, preview := *t, t.preview()
	t.trail = stroke{}
	erasing, name := d.name == Eraser, d.name
	if erasing {
		name = d.Options.Erases
	}
	f := d.geography(name)
	if !d.mayDraw(f) {
		return
	}
	step, kinds, roughness := "draw "+f.Word(), []atlas.Kind{f.Kind}, d.Options.Roughness
	if name == Terrain {
		kinds = append(atlas.Terrains(), atlas.Plains)
	}
	if erasing {
		step = "erase"
	}
	d.doAside(step, preview, func(c *campaign.Campaign) (*campaign.Campaign, []atlas.ID, error) {
		area, err := gesture.area(c.Sheet(), f.Kind, roughness)
		if err != nil {
			return nil, nil, err
		}
		if name == Pen {
			next, err := mapedit.EraseStrokes(c, area)
			return next, nil, err
		}
		if f.Area = area; erasing {
			next, err := mapedit.Erase(c, area, kinds...)
			return next, nil, err
		}
		next, id, err := mapedit.Paint(c, f, gesture.trail.points[0])
		return next, []atlas.ID{id}, err
	})
}

func (t *painter) area(sheet atlas.Sheet, kind atlas.Kind, roughness float64) (area *geo.Area, err error) {
	pixel := t.at.Pixel
	points, bays := fair(t.trail.upTo(t.at.At), pixel), bayWidth*pixel
	if t.width > 0 {
		bays = min(bays, t.width)
		area, err = geo.NewLine(points...).Widen(t.width / 2)
	} else if t.trail.dragged {
		beyond := bayWidth * pixel
		if kind == atlas.Land {
			// The land goes on a long way, so that growing the frame finds no coast that was never drawn.
			beyond = geo.Distance(sheet.Frame.Min, sheet.Frame.Max)
		}
		area, err = geo.Repair(orb.Polygon{offTheEdge(points, sheet.Frame.Pad(-edgeSlack*pixel), sheet.Frame.Pad(beyond))})
	}
	if area != nil && roughness > 0 {
		area, err = area.Roughen(bays, roughness, uint64(sheet.Seed))
	}
	if area == nil && err == nil {
		err = errors.New("that encloses nothing: hold the button down and draw round the area, or use the brush")
	}
	return area, err
}

// offTheEdge pushes the points that are outside an inner box out to an outer one, so that
// an area drawn to the frame leaves no thin strip there, even when it is roughened.
func offTheEdge(points []orb.Point, inner, outer orb.Bound) orb.Ring {
	ring := slices.Clone(points)
	for i := range ring {
		for axis, value := range ring[i] {
			if value < inner.Min[axis] {
				ring[i][axis] = min(value, outer.Min[axis])
			} else if value > inner.Max[axis] {
				ring[i][axis] = max(value, outer.Max[axis])
			}
		}
	}
	return ring
}

func (t *painter) preview() Preview {
	switch {
	case t.width > 0:
		return Preview{Stroke: t.trail.upTo(t.at.At), Width: t.width}
	case t.trail.dragged:
		return Preview{Stroke: t.trail.upTo(t.trail.points[0])}
	default:
		return Preview{}
	}
}

func (t *painter) hint(d *Desk) string {
	how := "Hold the button down and draw round"
	if d.Options.Brush {
		how = "Brush over"
	}
	switch landless := !d.Campaign().Atlas().HasLand(); {
	case d.name == Eraser && d.Options.Erases == Land:
		return how + " what should be sea."
	case d.name == Eraser && d.Options.Erases == Pen:
		return how + " the strokes of the pen that should go. Select and Delete takes away a room or a door."
	case d.name == Eraser:
		return how + " what should go. Choose above what it erases."
	case d.name == Land && landless:
		return how + " the land, and the rest becomes sea. An inland map needs none."
	default:
		return how + " the " + d.geography(d.name).Word() + ". It merges with more of the same."
	}
}

// Roughen gives the selected land and lakes ragged shores, with bays that suit the present zoom.
func (d *Desk) Roughen(pixel float64) {
	d.Settle()
	features := slices.DeleteFunc(d.Selection(), func(f atlas.Feature) bool { return !f.Kind.HasShore() })
	amount, spared := d.Options.Roughness, d.spared(Pointer{})
	if len(features) == 0 || amount == 0 {
		d.Refuse(errors.New("select some land or a lake, and set Rough above zero"))
		return
	}
	d.doAside("roughen "+titleOf(features), Preview{}, func(c *campaign.Campaign) (*campaign.Campaign, []atlas.ID, error) {
		for _, f := range features {
			// The seed follows the shape, so that roughening twice does not deepen the same bays.
			rough, err := f.Area.Roughen(bayWidth*pixel, amount, uint64(f.Area.Size()*1000))
			if f.Area = rough; rough != nil {
				c, err = mapedit.Reshape(c, f, spared)
			}
			if err != nil {
				return nil, nil, err
			}
		}
		return c, mapedit.IDsOf(features), nil
	})
}
