// Package land makes a region's geography: its coast, ranges, rivers, lakes and terrain. It names nothing.
package land

import "pathcrawl/app/internal/generate/job"

// A Shape is how the land and the sea lie. Its value is the word for it in commands.
type Shape string

// The shapes.
const (
	Coast  Shape = "coast"
	Island Shape = "island"
	Isles  Shape = "isles"
	Inland Shape = "inland"
)

// Shapes lists the shapes.
func Shapes() []Shape { return []Shape{Coast, Island, Isles, Inland} }

// Raise makes all the geography of an empty map, in the climate of its sheet.
func Raise(j *job.Job, shape Shape) {}

// Fill adds the geography that a map lacks, round what it has.
func Fill(j *job.Job) {}
