package exchange

import (
	"bytes"
	"fmt"

	"pathcrawl/geo/atlas"
)

// The limits of one import, which are also those of a campaign.
const (
	MostFeatures = 200_000
	MostPoints   = 5_000_000
	// MostDepth is how deep JSON's lists and objects may be nested.
	MostDepth = 64
)

// mostMembers is far more than the columns of any table.
const mostMembers = 10_000

const lessOfIt = "export a smaller region, or fewer layers"

func tooManyFeatures() error {
	return fmt.Errorf("that makes more than %d features, which is the most that a campaign can hold: %s", MostFeatures, lessOfIt)
}

func tooManyPoints() error {
	return fmt.Errorf("that makes more than %d points, which is the most that a campaign can hold: "+
		"simplify it, with mapshaper for example, or %s", MostPoints, lessOfIt)
}

// A load is how much the files of an import hold, so far.
type load struct{ features, points int }

func (l *load) add(features, points int) error {
	switch l.features, l.points = l.features+features, l.points+points; {
	case l.features > MostFeatures:
		return tooManyFeatures()
	case l.points > MostPoints:
		return tooManyPoints()
	default:
		return nil
	}
}

// CheckDepth refuses JSON, in UTF-8, that is nested more than MostDepth deep. It reads each byte
// once and allocates nothing. It does not say whether the JSON is well formed.
func CheckDepth(data []byte) error {
	depth := 0
	for i := 0; i < len(data); i++ {
		switch data[i] {
		case '"':
			i = endOfString(data, i) - 1
		case '[', '{':
			if depth++; depth > MostDepth {
				return fmt.Errorf("%s: its brackets are nested more than %d deep, which no map needs: "+
					"look there for brackets that are never closed", placeOf(data, i), MostDepth)
			}
		case ']', '}':
			depth = max(depth-1, 0)
		}
	}
	return nil
}

// survey counts the geometries and positions of JSON before any of it is parsed, and refuses it
// at the place where it passes a limit. Like CheckDepth it allocates nothing.
func (l *load) survey(text []byte) error {
	if err := CheckDepth(text); err != nil {
		return err
	}
	// A level is a list or an object that is open.
	type level struct {
		items, members int
		// coordinates is set in a geometry's coordinates, and nests once a list has been met there.
		coordinates, nests bool
	}
	var levels [MostDepth + 1]level
	var key []byte
	for i, depth := 0, 0; i < len(text); i++ {
		var err error
		switch at := &levels[depth]; text[i] {
		case '"':
			end := endOfString(text, i)
			key, i = text[i:end], end-1
		case ':':
			if at.members++; at.members > mostMembers {
				err = fmt.Errorf("an object has more than %d members, which no map needs: export it again as GeoJSON", mostMembers)
			} else if bytes.EqualFold(key, []byte(`"geometry"`)) {
				err = l.add(1, 0)
			}
		case ',':
			if at.items++; at.items > MostPoints {
				err = tooManyPoints()
			}
		case '[', '{':
			if depth == 0 {
				at.items++
			}
			at.nests, depth = true, depth+1
			levels[depth] = level{coordinates: text[i] == '[' && (at.coordinates || bytes.EqualFold(key, []byte(`"coordinates"`)))}
		case ']', '}':
			if depth = max(depth-1, 0); at.coordinates && !at.nests {
				err = l.add(0, 1)
			}
		}
		if levels[0].items > MostFeatures {
			err = tooManyFeatures()
		}
		if err != nil {
			return fmt.Errorf("%s: %w", placeOf(text, i), err)
		}
	}
	return nil
}

// PointsOf is how many points a feature has, as MostPoints counts them.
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
