package store

import (
	"bytes"
	"fmt"

	"pathcrawl/app/internal/exchange"
)

// A census counts the features of a file's maps, and their points, as a Gauge would once it was open.
// The points of a tracing, a zone or a journey are not among them.
type census struct {
	features, points int
	depth            int
	// keys has the last key read in each object that is open, by its depth.
	keys [featureDepth + 1][]byte
}

// The depths of the file's object, of a map's, and of a feature's.
const fileDepth, mapDepth, featureDepth = 1, 3, 5

// checkCounts refuses a file that holds too much. It reads each byte once, allocates nothing, and leaves any damage for the decoder to name.
func checkCounts(data []byte) error {
	var c census
	var text []byte
	var last byte
	for i := 0; i < len(data); i++ {
		switch data[i] {
		case ' ', '\t', '\r', '\n':
			continue
		case '"':
			start := i + 1
			for i++; i < len(data) && data[i] != '"'; i++ {
				if data[i] == '\\' {
					i++
				}
			}
			if i >= len(data) {
				return nil
			}
			text = data[start:i]
		case ':':
			if c.depth >= 0 && c.depth <= featureDepth {
				c.keys[c.depth] = text
			}
		case '[', '{':
			c.depth++
		case ']', '}':
			c.depth--
		default:
			if last == '[' {
				c.countPoint()
			}
		}
		if last = data[i]; last == '{' && c.depth == featureDepth && c.inFeatures() {
			c.features++
		}
		if c.features > exchange.MostFeatures || c.points > exchange.MostPoints {
			return c.refusal(lineAt(data, int64(i)))
		}
	}
	return nil
}

func (c *census) under(depth int, key string) bool {
	return bytes.EqualFold(c.keys[depth], []byte(key))
}

func (c *census) inFeatures() bool {
	return c.under(fileDepth, "maps") && c.under(mapDepth, "features")
}

func (c *census) countPoint() {
	if c.depth > featureDepth && c.inFeatures() && !c.under(featureDepth, "name_shift") {
		c.points++
	}
}

func (c *census) refusal(line int) error {
	most, what := exchange.MostFeatures, "features"
	if c.points > exchange.MostPoints {
		most, what = exchange.MostPoints, "points"
	}
	return fmt.Errorf("by line %d its maps have more than %d %s, which is the limit: take some out, or %s", line, most, what, restoreAdvice)
}
