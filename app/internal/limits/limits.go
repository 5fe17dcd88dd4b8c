// Package limits says how many features and points a campaign may hold, and counts them.
// It knows nothing of files or of their formats.
package limits

import (
	"fmt"

	"pathcrawl/geo/atlas"
)

// The limits of a campaign, which are also those of one import.
const (
	MaxFeatures = 200_000
	MaxPoints   = 5_000_000
)

const exportLess = "export a smaller region, or fewer layers"

// These refuse an import that passes a limit.
var (
	ErrFeatures = fmt.Errorf("that makes more than %d features, which is the most that a campaign can hold: %s", MaxFeatures, exportLess)
	ErrPoints   = fmt.Errorf("that makes more than %d points, which is the most that a campaign can hold: "+
		"simplify it, with mapshaper for example, or %s", MaxPoints, exportLess)
)

// A Count is the features and points that have been met so far.
type Count struct{ features, points int }

// Add counts some more. It returns ErrFeatures or ErrPoints once a limit is passed.
func (c *Count) Add(features, points int) error {
	c.features += features
	c.points += points
	switch {
	case c.features > MaxFeatures:
		return ErrFeatures
	case c.points > MaxPoints:
		return ErrPoints
	default:
		return nil
	}
}

// PointsOf is how many points a feature has, as MaxPoints counts them.
func PointsOf(f atlas.Feature) (n int) {
	switch {
	case f.Area != nil:
		for _, ring := range f.Area.Rings() {
			n += ring.Len()
		}
		return n
	case f.Line != nil:
		return f.Line.Len()
	default:
		return 1
	}
}
