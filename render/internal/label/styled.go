package label

import (
	"cmp"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
	"pathcrawl/render/internal/theme"
)

// Reach is a part of the map that holds a styled label's letters, whatever they are.
func Reach(s *stage.Stage, f atlas.Feature) orb.Bound {
	const widestLetter = 3 // ems, with its spacing
	size, _ := styledSize(s, f)
	letters := float64(len([]rune(capitals(oneLine(f.Name)))))
	pixels := (letters*widestLetter/2 + 3) * size
	return f.Point.Bound().Pad(pixels / s.Zoom.Scale)
}

// styledSize is a styled label's em in pixels, and its spacing. It keeps its size on the map from the window's view of the
// whole sheet to the largest export, so that it can be placed by eye. Closer up than that it grows no more.
func styledSize(s *stage.Stage, f atlas.Feature) (size, spacing float64) {
	const least, usualSide, largestSide = 5, 1000, 2000 // units
	size, spacing = 20, 0.42
	if f.Tier == atlas.Major {
		size = 25
	} else if f.Tier > atlas.Major {
		size, spacing = 13, 0.16
	}
	sheet := s.Zoom.ToBox(s.Sheet.Public().Frame).Size()
	side := min(max(sheet.X, sheet.Y)/s.Zoom.Ink, largestSide)
	return max(size*cmp.Or(f.Size, 1)*side/usualSide, least) * s.Zoom.Ink, spacing
}

// styledRequests lists those of all the map's styled labels. One may lie far from the block that its letters are in.
func (l *Layout) styledRequests() (requests []*request) {
	s := l.stage
	if !s.Atlas.HasStyledLabel() {
		return nil
	}
	for _, f := range s.Features(s.Sheet.Frame, atlas.Label) {
		if !f.IsStyledLabel() {
			continue
		}
		if c := l.request(requestKey{id: f.ID}, func() *request { return l.styledRequest(f) }); c != nil {
			requests = append(requests, c)
		}
	}
	return requests
}

// styledRequest is for a label that the GM has styled. It has one place, and gives way to nothing.
func (l *Layout) styledRequest(f atlas.Feature) *request {
	s, words := l.stage, oneLine(f.Name)
	if words == "" {
		return nil
	}
	at := s.Zoom.ToPixel(f.Point)
	query := s.Query(plane.Around(at))
	face, colour := l.labelLook(f, wet(query, kindsAt(query, at)))
	line := letter.Setting{Text: l.shaper.Shape(curlApostrophes(capitals(words)), face)}
	line.Size, line.Spacing = styledSize(s, f)
	heading, turn := styledCourse(f, s.Zoom.Turn)
	// On a tight bend, the inner ends of the letters would run together.
	line.Spacing += 0.4 * math.Abs(turn) / float64(len([]rune(words)))

	c := &request{requestKey: requestKey{id: f.ID}, rank: rank{styledLabel, line.Size, stage.Tiebreak(f.Point)}, words: words, seen: query.Searched}
	c.name = c.lettered(at, []letter.Lettering{line.Along(circle(at, heading, turn/line.Width()))})
	if c.name == nil {
		return nil
	}
	c.name.Pen = withGroundHalo(query, l.pen(f, colour), c.name)
	l.suitStyle(c.name, f)
	c.extent = c.name.box
	c.begun.Store(true)
	c.settled.Do(func() {})
	return c
}

// styledCourse is a label's heading, and the radians that it bends through. One that is slanted or bent lies along something,
// so it turns with the map. If that would stand it on its head, it reads the other way along the same line.
func styledCourse(f atlas.Feature, quarterTurns int) (heading plane.Point, turn float64) {
	const radians = math.Pi / 180
	if f.Angle == 0 && f.Curve == 0 {
		return plane.XY(1, 0), 0
	}
	heading, turn = plane.Polar(1, (90*float64(quarterTurns)-f.Angle)*radians), f.Curve*radians
	if quarterTurns != 0 && heading.X < -1e-9 {
		return heading.Mul(-1), -turn
	}
	return heading, turn
}

// circle is like arc.at, and is true for any bend.
func circle(centre, heading plane.Point, bend float64) func(float64) plane.Point {
	return func(x float64) plane.Point {
		along, down := x, 0.0
		if math.Abs(bend) > 1e-9 {
			sin, cos := math.Sincos(bend * x)
			along, down = sin/bend, (1-cos)/bend
		}
		return centre.Add(heading.Mul(along)).Add(heading.Perpendicular().Mul(down))
	}
}

// suitStyle gives a name the GM's colour, and fits its lines to its size.
func (l *Layout) suitStyle(name *Name, f atlas.Feature) {
	s, pen, size := l.stage, &name.Pen, name.Lines[0][0].Size()
	if colour, chosen := theme.ChosenColour(f); chosen && !s.Style.Medium.TwoTone {
		pen.Colour = s.Style.InkFor(f.Secret, colour)
		if lightness(pen.Colour) > 150 {
			// Pale letters would be lost on a halo of paper.
			pen.Halo, pen.Mist = colour.Mix(ink.Black, 0.78), 0
		}
	}
	// A large letter's swash reaches well beyond its box.
	name.box = name.box.Pad(size / 2)
	if size > hugeLetters*s.TypeUnit {
		// Each line is filled whole for every tile that it touches.
		name.Lines = slices.Collect(slices.Chunk(name.Lines[0], 2))
	}
}
