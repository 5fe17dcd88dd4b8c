package stage

import (
	"cmp"
	"slices"
	"strconv"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/symbol"
)

// A Token is a mark of play: a camp or a party.
type Token struct {
	At  plane.Point
	Box plane.Box
	// Day is a camp's number.
	Day string
	// Party is a pennant's place in the scene's list. Flag is its cloth, and Tag the room for its Name, if it has one.
	Party     int
	Name      string
	Flag, Tag plane.Box
}

// tokenReach is an upper bound, in units, on how far a token spreads from its point, even after it has been moved
// aside.
const tokenReach = 68

// CampRadius is the size of a camp's disc, in pixels.
func (s *Stage) CampRadius() float64 { return 6.6 * s.TypeUnit }

// Camps returns the camps that reach into a box. Of several in one place, only
// the latest shows.
func (s *Query) Camps(b plane.Box) []Token {
	var camps []Token
	radius := s.CampRadius()
	for _, f := range s.MarksWithin(b.Pad(tokenReach * s.Unit)) {
		if f.Kind != atlas.NightCamp {
			continue
		}
		at := s.Zoom.ToPixel(f.Point)
		if slices.ContainsFunc(s.MarksWithin(plane.Around(at).Pad(1.5*radius)), func(other atlas.Feature) bool {
			return other.Kind == atlas.NightCamp && day(other) > day(f)
		}) {
			continue
		}
		if sites := s.Sites(plane.Around(at).Pad(radius / 3)); len(sites) > 0 {
			at = s.beside(sites[0], radius)
		}
		if box := plane.Around(at).Pad(radius + 1); box.Overlaps(b) {
			camps = append(camps, Token{At: at, Box: box, Day: f.Name})
		}
	}
	slices.SortStableFunc(camps, func(a, b Token) int { return cmp.Compare(a.At.Y, b.At.Y) })
	return camps
}

// beside finds a place for a camp at a corner of a site, where it hides no stub.
func (s *Query) beside(site Site, radius float64) plane.Point {
	left, right := site.Box.Min.X-radius*0.6, site.Box.Max.X+radius*0.6
	corners := []plane.Point{plane.XY(left, site.Box.Max.Y), plane.XY(right, site.Box.Max.Y), plane.XY(left, site.Box.Min.Y)}
	for _, f := range s.Within(site.Box) {
		if !s.IsStub(f) || !s.ShowsLine(f) {
			continue
		}
		for _, stub := range s.Stubs(f) {
			tip := s.Zoom.ToPixel(stub.End())
			if free := slices.DeleteFunc(slices.Clone(corners), func(p plane.Point) bool { return p.Sub(tip).Len() < 2.2*radius }); len(free) > 0 {
				corners = free
			}
		}
	}
	return corners[0]
}

func day(camp atlas.Feature) int {
	n, _ := strconv.Atoi(camp.Name) // a camp with no number counts as the earliest
	return n
}

// Pennants returns the parties whose pennants reach into a box. One at a site
// flies from its top, one at a floor's number from beside it, and one at a camp from the camp's rim.
func (s *Query) Pennants(b plane.Box) []Token {
	var pennants []Token
	near := b.Pad(tokenReach*s.Unit + s.tagReach())
	names, tags := s.tags()
	s.Searched = s.Searched.Union(near)
	for i, p := range s.Party {
		at := s.Zoom.ToPixel(p)
		if !near.Contains(at) {
			continue
		}
		spot := plane.Around(at).Pad(s.Unit)
		// In a wide view a site's drawing covers many miles, and a party west of it must not be shown to its east.
		if sites := s.Sites(spot); len(sites) > 0 && (at.X >= sites[0].At.X || geo.Distance(p, sites[0].Point) <= s.Sheet.Grid.Size) {
			box := sites[0].Box
			at = plane.XY(box.Max.X-2*s.Unit, box.Middle().Y)
		} else if number, ok := s.numberAt(at); ok {
			at = plane.XY(number.Box.Max.X+5*s.TypeUnit, number.At.Y+2*s.TypeUnit)
		} else if camps := s.Camps(spot); len(camps) > 0 {
			at = camps[0].At.Sub(plane.XY(0, s.CampRadius()))
		}
		// The foot of the pole is no part of the flag: it marks a place on the map.
		const flagShare = 0.65
		room := symbol.PennantRoom()
		box := plane.Box{Min: room.Min.Mul(s.TypeUnit), Max: room.Max.Mul(s.TypeUnit)}.Moved(at)
		t := Token{At: at, Box: box, Party: i, Name: names[i], Flag: box, Tag: tags[i].Moved(at)}
		if t.Flag.Max.Y = box.Min.Y + flagShare*box.Size().Y; t.Name != "" {
			t.Box = box.Union(t.Tag)
		}
		if t.Box.Overlaps(b) {
			pennants = append(pennants, t)
		}
	}
	return pennants
}

// ShipPlaces returns the places on a sea route where a ship that reaches into a box
// is drawn, if there is water enough.
func (s *Stage) ShipPlaces(route atlas.Feature, b plane.Box) (berths []plane.Point) {
	const leastHex, spread, beat, odds = 14, 20, 110, 0.3
	if s.Hex < leastHex {
		return nil
	}
	for along := range s.Zoom.Intervals(route.Line, b.Pad(spread*s.Unit), beat*s.Unit) {
		if at := route.Line.At(along / s.Zoom.Scale); Tiebreak(at).Float() < odds {
			berths = append(berths, s.Zoom.ToPixel(at))
		}
	}
	return berths
}
