package furniture

import (
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
	"pathcrawl/render/backdrop"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
	"pathcrawl/render/internal/symbol"
)

// A SwatchPainter paints the whole frame of a stage. The legend's swatches are tiny
// maps, so they cannot disagree with the map itself.
type SwatchPainter func(*stage.Stage) *image.RGBA

// An entry is one line of the legend.
type entry struct {
	words string
	// example is what the swatch shows, and stands for every feature like it.
	example atlas.Feature
}

// keyedNote is the kind of an example that stands for a marker, which is no feature.
const keyedNote atlas.Kind = "keyed note"

// The legend's measures, in units. A swatch is drawn smaller than the map, with hexes that look swatchHex across.
const (
	swatchWidth, swatchHeight   = 34, 20
	swatchInk, swatchHex        = 0.7, 40
	swatchSquare                = 24
	rowHeight, columnWidth      = 23, 106
	legendMargin, legendHeading = 13, 20
	mostRows                    = 10
	swatchAcross, swatchDown    = swatchWidth / swatchInk, swatchHeight / swatchInk
)

// entries lists all that a legend can explain, with examples laid out on a swatch.
func entries(s *stage.Stage) []entry {
	middle := orb.Point{swatchAcross / 2, swatchDown * 0.36}
	line := geo.NewLine(orb.Point{-8 * swatchHex, swatchDown / 2}, orb.Point{swatchAcross + 9, swatchDown / 2})
	ground := geo.NewArea(orb.Bound{Max: orb.Point{swatchAcross, swatchDown}}.Pad(7).ToPolygon())
	var all []entry
	add := func(f atlas.Feature) { all = append(all, entry{f.Word(), f}) }
	for _, kind := range s.SiteKinds() {
		// Each is as large as the swatch has room for.
		tier := atlas.Major
		if symbol.SiteRoom(s.SiteLook(kind).Symbol).Size().Y > 18 {
			tier = atlas.Spotted
		}
		add(atlas.Feature{Kind: kind, Tier: tier, Point: middle})
	}
	for _, standing := range []atlas.Standing{atlas.Visited, atlas.Seen, atlas.Rumoured} {
		all = append(all, entry{string(standing), atlas.Feature{Kind: atlas.Village, Tier: atlas.Major, Point: middle, Standing: standing}})
	}
	all = append(all, entry{"secret", atlas.Feature{Kind: atlas.Cave, Tier: atlas.Major, Point: middle, Secret: true}})
	for tier := atlas.Major; tier <= atlas.Spotted; tier++ {
		add(atlas.Feature{Kind: atlas.Path, Tier: tier, Line: line})
	}
	add(atlas.Feature{Kind: atlas.Path, Tier: atlas.Local, Line: line, Boat: true})
	add(atlas.Feature{Kind: atlas.River, Line: line})
	all = append(all,
		entry{"closed way", atlas.Feature{Kind: atlas.Path, Tier: atlas.Local, Line: line.Slice(line.Length()-swatchAcross-18, line.Length()), Closed: true}},
		entry{"way untried", atlas.Feature{Kind: atlas.Path, Tier: atlas.Local, CutEnd: true,
			Line: geo.NewLine(orb.Point{swatchAcross * 0.3, swatchDown / 2}, orb.Point{swatchAcross * 0.4, swatchDown / 2})}},
		entry{"party's track", atlas.Feature{Kind: atlas.Track, Line: line}},
		entry{"night's camp", atlas.Feature{Kind: atlas.NightCamp, Name: "1", Point: orb.Point{swatchAcross / 2, swatchDown / 2}}})
	for _, kind := range s.Atlas.Kinds().Terrains() {
		add(atlas.Feature{Kind: kind, Area: ground})
	}
	centre := orb.Point{swatchAcross / 2, swatchDown / 2}
	across := func(half float64) *geo.Line {
		return geo.NewLine(orb.Point{centre[0] - half, centre[1]}, orb.Point{centre[0] + half, centre[1]})
	}
	house := geo.NewArea(across(7).Bound().Pad(8).ToPolygon())
	add(atlas.Feature{Kind: atlas.Building, Area: house})
	add(atlas.Feature{Kind: atlas.Wall, Line: line})
	add(atlas.Feature{Kind: atlas.Door, Line: across(swatchSquare / 2)})
	add(atlas.Feature{Kind: atlas.Stairs, Line: across(0.4 * swatchAcross)})
	return append(all,
		entry{"secret door", atlas.Feature{Kind: atlas.Door, Line: across(swatchSquare / 2), Secret: true}},
		entry{"secret room", atlas.Feature{Kind: atlas.Room, Area: house, Secret: true}},
		entry{"another map", atlas.Feature{Kind: atlas.Room, Area: ground, LeadsTo: "another map"}},
		entry{"keyed note", atlas.Feature{Kind: keyedNote, Name: "1", Point: centre}},
		entry{"GM's note", atlas.Feature{Kind: keyedNote, Name: "A", Point: centre, Secret: true}})
}

// wordsOn is the entry's words on a stage: in a town, paths have other names.
func (e entry) wordsOn(s *stage.Stage) string {
	switch {
	case e.example.Closed || e.example.CutEnd || !s.IsStreet(e.example):
		return e.words
	case e.example.Tier == atlas.Major:
		return "street"
	default:
		return "lane"
	}
}

func (e entry) explains(s *stage.Stage, f atlas.Feature) bool {
	switch like := e.example; {
	case like.Kind == keyedNote:
		return false
	case like.LeadsTo != "":
		return f.LeadsTo != ""
	case s.OnPicture() && (f.Kind.IsFloor() || f.Kind == atlas.Stairs && s.Backdrop.Use != backdrop.Whole):
		return false
	case like.Secret:
		return f.Secret && f.Kind.IsFloor() == like.Kind.IsFloor() && f.Kind.IsDoorway() == like.Kind.IsDoorway()
	case like.Kind == atlas.Door:
		return f.Kind == atlas.Door && !f.Secret
	case like.CutEnd || s.IsStub(f):
		return like.CutEnd && s.IsStub(f)
	case like.Closed:
		return f.Closed
	case like.Standing != atlas.Charted:
		return f.Standing == like.Standing
	default:
		return f.Word() == like.Word()
	}
}

// A legendKey is a set of entries. It has a byte for each in the full list, which is 1 if that entry is
// in the set. It is a string so that keys can be compared. A map with no legend has the empty key.
type legendKey string

// keyOf finds the entries that explain what shows within a stage's frame.
func keyOf(s *stage.Stage) legendKey {
	if !s.Legend {
		return ""
	}
	query, all := s.Query(s.Frame), entries(s)
	shown := make([]byte, len(all))
	for _, f := range slices.Concat(query.Within(s.Frame), query.MarksWithin(s.Frame)) {
		if f.Kind.IsWay() && !s.ShowsLine(f) || f.IsSite() && !s.MayShow(f) {
			continue
		}
		for i, e := range all {
			if shown[i] == 0 && e.explains(s, f) {
				shown[i] = 1
			}
		}
	}
	for i, e := range all {
		if e.example.Kind == keyedNote && slices.ContainsFunc(s.Markers, func(m stage.Marker) bool {
			return m.GMOnly == e.example.Secret && s.Frame.Contains(s.Zoom.ToPixel(m.At))
		}) {
			shown[i] = 1
		}
	}
	if !slices.Contains(shown, 1) {
		return ""
	}
	return legendKey(shown)
}

func (k legendKey) entries(s *stage.Stage) (chosen []entry) {
	for i, e := range entries(s) {
		if k != "" && k[i] == 1 {
			chosen = append(chosen, e)
		}
	}
	return chosen
}

// table is how many rows a legend has, and its size in units.
func (k legendKey) table() (rows int, size plane.Point) {
	count := strings.Count(string(k), "\x01")
	if count == 0 {
		return 0, size
	}
	columns := (count + mostRows - 1) / mostRows
	rows = (count + columns - 1) / columns
	return rows, plane.XY(float64(columns*columnWidth+2*legendMargin), float64(rows*rowHeight+2*legendMargin+legendHeading-4))
}

func (f *Furniture) legend(k legendKey, shaper *letter.Shaper, swatcher SwatchPainter) *image.RGBA {
	rows, size := k.table()
	if rows == 0 {
		return nil
	}
	style, unit := f.stage.Style, f.unit
	plaque, pen := symbol.Plaque(style, unit, size), letter.Pen{Colour: style.Ink, Opacity: 1}
	corner := plane.XY(legendMargin, legendMargin).Sub(size.Mul(0.5))
	letter.Setting{Text: shaper.Shape("LEGEND", letter.Bold), Size: 11 * unit, Spacing: 0.22}.
		At(plane.XY(0, (corner.Y+6)*unit)).Draw(plaque, pen)
	for i, e := range k.entries(f.stage) {
		at := corner.Add(plane.XY(float64(i/rows*columnWidth), float64(i%rows*rowHeight+legendHeading-3))).Mul(unit)
		swatch := swatcher(f.swatchStage(e.example))
		style.Ink.Fill(plaque, swatch.Rect.Add(at.Pixel()).Inset(-max(1, int(0.5*unit))), 0.6)
		ink.Stamp(plaque, swatch, at.Pixel(), 1)
		said := e.wordsOn(f.stage)
		_, initial := utf8.DecodeRuneInString(said)
		words := letter.Setting{Text: shaper.Shape(strings.ToUpper(said[:initial])+said[initial:], letter.Roman), Size: 11 * unit}
		words.Size *= min(1, (columnWidth-swatchWidth-6)*unit/words.Width())
		words.At(at.Add(plane.XY((swatchWidth+6)*unit+words.Width()/2, swatchHeight*unit/2))).Draw(plaque, pen)
	}
	return plaque
}

// swatchStage is a map of one feature, in the setting that draws it as the map does.
func (f *Furniture) swatchStage(example atlas.Feature) *stage.Stage {
	// A unit of an example is a pixel at the swatch's ink, and so many feet.
	const feet = 2
	frame, cell, setting := orb.Bound{Max: orb.Point{feet * swatchAcross, feet * swatchDown}}, float64(feet*swatchHex), f.stage.Sheet.Setting
	switch {
	case example.Kind == atlas.Door || example.Kind == atlas.Stairs:
		cell, setting = feet*swatchSquare, atlas.DungeonMap
	case f.stage.OnPicture() || example.IsSite():
		setting = atlas.RegionMap
	}
	sheet := atlas.NewSheet("", atlas.Feet, frame, cell).WithShape(hex.None)
	sheet.Setting = setting
	empty, around := atlas.New(sheet).WithKinds(f.stage.Atlas.Kinds()), geo.NewArea(frame.Pad(cell).ToPolygon())
	example = example.Map(func(p orb.Point) orb.Point { return orb.Point{feet * p[0], feet * p[1]} })
	example.ID = 1
	scene := stage.Scene{Style: f.stage.Style, Atlas: empty.Put(example), Hidden: atlas.Names, Bare: true}
	switch {
	case example.Kind == atlas.Track || example.Kind == atlas.NightCamp:
		scene.Atlas, scene.Marks = empty, scene.Atlas
	case example.Kind == keyedNote:
		scene.Atlas, scene.Markers = empty, []stage.Marker{{At: example.Point, Mark: example.Name, GMOnly: example.Secret}}
	case example.Boat || empty.Kinds().InWater(example.Kind):
		scene.Atlas = scene.Atlas.Put(atlas.Feature{ID: 2, Kind: atlas.Lake, Area: around})
	case example.Kind == atlas.Door:
		wall := geo.NewLine(orb.Point{0, frame.Center()[1]}, orb.Point{frame.Max[0], frame.Center()[1]})
		scene.Atlas = scene.Atlas.Put(atlas.Feature{ID: 3, Kind: atlas.Wall, Line: wall})
	}
	if scene.Underground() && (example.Line != nil && example.Kind != atlas.Track || example.Kind == keyedNote) {
		scene.Atlas = scene.Atlas.Put(atlas.Feature{ID: 4, Kind: atlas.Room, Area: around})
	}
	return stage.New(scene, plane.Zoom{Origin: frame.LeftTop(), Scale: swatchInk * f.unit / feet, Ink: swatchInk * f.unit})
}
