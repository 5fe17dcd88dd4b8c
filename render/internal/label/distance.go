package label

import (
	"math"
	"slices"
	"strconv"

	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
)

// A leg is a part of a path with no site on it but at its ends.
type leg struct {
	// from and to are in map units along the path.
	from, to float64
	// seen is the part of the plane in which an edit could change the leg.
	box, seen plane.Box
}

// leastLeg is the pixels that a leg must run to carry a figure. It is infinite in a view too wide for any.
func (l *Layout) leastLeg(f atlas.Feature) float64 {
	s := l.stage
	switch {
	case !s.Distances || s.InTown() || s.Sheet.Grid.Shape == hex.None || f.Kind != atlas.Path:
		return math.Inf(1)
	case s.Hex < 7 || s.Hex < 14 && (f.Boat || f.Tier != atlas.Major):
		return math.Inf(1)
	case f.Boat:
		return 160 * s.TypeUnit
	default:
		return (70 - 58*plane.Ramp(s.Hex, 10, 32)) * s.TypeUnit
	}
}

// legsOf cuts a path at each site that shows on it. A path with a written count is one leg.
func (l *Layout) legsOf(f atlas.Feature) []leg {
	if f.Line.Length()*l.stage.Zoom.Scale < l.leastLeg(f) {
		return nil
	}
	return l.legs.Get(f.ID, func() []leg { return l.cutIntoLegs(f) })
}

func (l *Layout) cutIntoLegs(f atlas.Feature) []leg {
	s, line := l.stage, f.Line
	stops, join := []float64{0, line.Length()}, s.Sheet.Ranges.Join
	// margin is how far off an edit could hide or show a site.
	margin := join * s.Zoom.Scale
	for _, site := range s.Features(line.Bound().Pad(join)) {
		if f.Hexes > 0 || site.Line != nil || site.Area != nil {
			continue
		}
		if along, gap := line.Nearest(site.Point); gap <= join && along > join && along < line.Length()-join {
			spot := plane.Around(s.Zoom.ToPixel(site.Point))
			query := s.Query(spot)
			if slices.ContainsFunc(query.Sites(spot.Pad(1)), func(shown stage.Site) bool { return shown.ID == site.ID }) {
				stops = append(stops, along)
			}
			margin = max(margin, join*s.Zoom.Scale+query.Searched.Size().X/2)
		}
	}
	slices.Sort(stops)
	var legs []leg
	for i, to := range stops[1:] {
		box := s.Zoom.ToBox(line.Slice(stops[i], to).Bound()).Pad(1)
		legs = append(legs, leg{stops[i], to, box, box.Pad(margin)})
	}
	return legs
}

func (l *Layout) distanceRequest(f atlas.Feature, leg leg) *request {
	s := l.stage
	from, length := leg.from*s.Zoom.Scale, (leg.to-leg.from)*s.Zoom.Scale
	if length < l.leastLeg(f) {
		return nil
	}
	hexes, class := f.Hexes, distance
	if hexes == 0 {
		hexes = (leg.to - leg.from) / s.Sheet.Grid.Size
	}
	if f.Boat {
		class = seaDistance
	}
	words := strconv.FormatFloat(max(0.1, math.Round(hexes*10)/10), 'f', -1, 64)
	form := l.paragraphs(words, letter.Bold, 10*s.TypeUnit, 0)[0]
	half := form.size().Mul(0.5)
	return &request{
		rank:  rank{class, leg.to - leg.from, stage.Tiebreak(f.Line.At((leg.from + leg.to) / 2))},
		words: words, pen: l.pen(f, s.Style.Track.Mix(s.Style.Ink, 0.3)), shyness: overlapCosts{ways: 1.5, shores: 0.8, tokens: 12, sites: 1},
		extent: leg.box.Pad(2*half.X + 16*s.TypeUnit),
		choices: func(*stage.Query) []choice {
			steps := min(max(int(length/(14*s.TypeUnit)), 2), 7)
			choices := make([]choice, 0, 4*(2*steps+1))
			for i := -steps; i <= steps; i++ {
				share := float64(i) / float64(steps)
				along := from + length*(0.5+0.36*share)
				at, side := s.Zoom.Along(f.Line, along), s.Zoom.Heading(f.Line, along, 8*s.TypeUnit).Perpendicular()
				snug := math.Abs(side.X)*half.X + math.Abs(side.Y)*half.Y + 2.8*s.Unit
				for k, off := range []float64{snug, -snug, snug + 5*s.TypeUnit, -snug - 5*s.TypeUnit} {
					choices = append(choices, form.on(levelAt(at.Add(side.Mul(off))), 2*math.Abs(share)+2.5*float64(k/2)))
				}
			}
			return choices
		},
	}
}
