package views

import (
	"math"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// These distances are in hexes.
const (
	knownMargin         = 1.5
	minWidth, minHeight = 12, 9
	// landmarkReach is how far the picture stretches to take in a site that everyone knows.
	landmarkReach = 6
)

// KnownPart is the part of the frame that the players have explored or been told
// of. The coast and the great towns and roads, known from the start, would always
// make that the whole map, so they count only until play has begun.
func KnownPart(players View) orb.Bound {
	sheet := players.Atlas.Sheet()
	var learnt, common, party []orb.Bound
	var landmarks []orb.Point
	begun := false
	for _, f := range players.Atlas.Within(sheet.Frame) {
		found := f.Standing != atlas.Charted || f.CutStart || f.CutEnd
		begun = begun || found
		if found || !f.KnownFromStart() {
			learnt = append(learnt, f.Bound())
		} else {
			common = append(common, f.Bound())
		}
		if f.IsSite() && f.Tier == atlas.Major {
			landmarks = append(landmarks, f.Point)
		}
	}
	if players.Marks != nil {
		for _, f := range players.Marks.Within(sheet.Frame) {
			learnt, begun = append(learnt, f.Bound()), true
		}
	}
	for _, at := range players.Parties {
		if sheet.Frame.Contains(at) {
			party = append(party, at.Bound())
		}
	}
	if !begun {
		learnt = append(learnt, common...)
	}
	learnt = append(learnt, party...)
	if len(learnt) == 0 {
		return sheet.Frame
	}
	part := learnt[0]
	for _, b := range learnt {
		part = part.Union(b)
	}
	part = withNearest(geo.Overlap(part, sheet.Frame), landmarks, landmarkReach*sheet.Grid.Size)
	return withMinimumSize(part.Pad(knownMargin*sheet.Grid.Size), sheet)
}

// withNearest stretches a box to the nearest of some points, if one is within reach.
func withNearest(b orb.Bound, points []orb.Point, reach float64) orb.Bound {
	stretched := b
	for _, p := range points {
		gap := math.Hypot(max(b.Min[0]-p[0], p[0]-b.Max[0], 0), max(b.Min[1]-p[1], p[1]-b.Max[1], 0))
		if gap < reach {
			stretched, reach = b.Extend(p), gap
		}
	}
	return stretched
}

// withMinimumSize widens a box that is too small or too thin to be a map, and slides it into the frame.
func withMinimumSize(b orb.Bound, sheet atlas.Sheet) orb.Bound {
	const thinnest = 0.5
	width, height := b.Max[0]-b.Min[0], b.Max[1]-b.Min[1]
	sides := [2]float64{
		max(width, minWidth*sheet.Grid.Size, thinnest*height),
		max(height, minHeight*sheet.Grid.Size, thinnest*width),
	}
	middle, frame := b.Center(), sheet.Frame
	for i, side := range sides {
		b.Min[i] = max(min(middle[i]-side/2, frame.Max[i]-side), frame.Min[i])
		b.Max[i] = min(b.Min[i]+side, frame.Max[i])
	}
	return b
}
