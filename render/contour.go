package render

import (
	"math"
	"slices"

	"pathcrawl/geo"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/plane"
)

// A Contour is a line of equal travel time.
type Contour struct {
	Line *geo.Line
	// Label is written on the line, wherever there is room in the view.
	Label string
}

// Black on yellow is like no river, road, track or secret.
const (
	contourColour ink.Colour = 0x241c14
	contourCasing ink.Colour = 0xffe45c
)

// tagRoom is how far a contour's label may spread from its line.
const tagRoom = 26

func (s overlayCanvas) contours(contours []Contour) {
	for _, c := range contours {
		s.line(c.Line, 5.5)
	}
	s.mask.Paint(s.image, contourCasing, 0.85)
	for _, c := range contours {
		s.line(c.Line, 1.7)
	}
	s.mask.Paint(s.image, contourColour, 0.95)

	type tag struct {
		at    plane.Point
		label string
	}
	var tags []tag
	var shaper letter.Shaper
	u := s.zoom.Ink
	for _, c := range contours {
		for _, at := range s.tagPlaces(c.Line) {
			if slices.ContainsFunc(tags, func(t tag) bool {
				gap := t.at.Sub(at)
				return math.Abs(gap.X) < 52*u && math.Abs(gap.Y) < 20*u || t.label == c.Label && gap.Len() < 380*u
			}) {
				continue
			}
			tags = append(tags, tag{at, c.Label})
			words := letter.Setting{Text: shaper.Shape(c.Label, letter.Bold), Size: 12.5 * u}
			half := plane.XY(words.Width()/2-2*u, 0)
			s.mask.Stroke(at.Sub(half), at.Add(half), 17*u, 1)
			s.mask.Paint(s.image, contourColour, 1)
			words.Figures(at).Draw(s.image, letter.Pen{Colour: contourCasing, Opacity: 1})
		}
	}
}

// tagPlaces returns the points of a line that have room for a label, the highest first.
func (s overlayCanvas) tagPlaces(line *geo.Line) []plane.Point {
	u := s.zoom.Ink
	if line.Length()*s.zoom.Scale < 60*u {
		return nil
	}
	var places []plane.Point
	room := plane.BoxOf(s.image.Rect).Pad(-tagRoom * u)
	for along := range s.zoom.Intervals(line, s.near, 12*u) {
		if at := s.zoom.Along(line, along); room.Contains(at) {
			places = append(places, at)
		}
	}
	slices.SortStableFunc(places, func(a, b plane.Point) int { return int(a.Y) - int(b.Y) })
	return places
}
