package store

import (
	"errors"
	"fmt"
	"strconv"

	"pathcrawl/app/internal/jsonscan"
	"pathcrawl/app/internal/limits"
)

// A precheck is what one pass over a file finds, before any memory is spent on decoding it.
type precheck struct {
	// head is set only if the file is one well-formed object, and its format and version are written plainly.
	head fileHead
	// tooLarge is set if its maps pass a limit, and tooDeep if its nesting does.
	tooLarge, tooDeep error
}

// The depths of the members of the file, of a map and of a feature.
const fileDepth, mapDepth, featureDepth = 1, 3, 5

// precheckOf counts the maps' features and points as a SizeChecker does, leaving out the points of tracings, zones
// and journeys. It leaves any damage for the decoder to report.
func precheckOf(data []byte) precheck {
	var count limits.Count
	var head fileHead
	var offset int
	err := jsonscan.Walk(data, func(t *jsonscan.Token) error {
		offset = t.Offset
		switch {
		case t.Depth == 0 && t.Position() > 1:
			return jsonscan.ErrMalformed
		case t.Depth == fileDepth && t.Under(fileDepth, "format"):
			head.Format, _ = t.Text.Text()
		case t.Depth == fileDepth && t.Under(fileDepth, "version"):
			head.Version, _ = strconv.Atoi(string(t.Text))
		case t.Depth == featureDepth-1 && t.Text.OpensWith('{') && inFeatures(t):
			return count.Add(1, 0)
		case t.Depth > featureDepth && startsPoint(t) && inFeatures(t) && !t.Under(featureDepth, "name_shift"):
			return count.Add(0, 1)
		}
		return nil
	})
	tooMany := func(limit int, what string) precheck {
		return precheck{tooLarge: fmt.Errorf("by line %d its maps have more than %d %s, which is the limit: take some out, or %s",
			lineAt(data, int64(offset)), limit, what, restoreAdvice)}
	}
	switch {
	case errors.Is(err, limits.ErrFeatures):
		return tooMany(limits.MaxFeatures, "features")
	case errors.Is(err, limits.ErrPoints):
		return tooMany(limits.MaxPoints, "points")
	case errors.Is(err, jsonscan.ErrTooDeep):
		return precheck{tooDeep: err}
	case err != nil || head.Format != formatName || head.Version < 1:
		return precheck{}
	default:
		return precheck{head: head}
	}
}

func inFeatures(t *jsonscan.Token) bool {
	return t.Under(fileDepth, "maps") && t.Under(mapDepth, "features")
}

// startsPoint reports whether a token is the first item of a list, and neither text nor another list.
func startsPoint(t *jsonscan.Token) bool {
	return t.Position() == 1 && !t.InObject() && !t.Opens() && !t.Closes() && !t.Text.OpensWith('"')
}
