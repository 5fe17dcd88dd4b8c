package render

import (
	"image"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/plane"
)

// A Name is some lettering, in the place that a view gives it.
type Name struct {
	Feature atlas.ID
	Words   string
	// Distance marks the figure for a stretch of a path.
	Distance bool
	// Middle is the point to give atlas.Feature.WithNameAt to keep the name where it is.
	Middle orb.Point
	// Boxes is the room that the letters take, in reading order and in the pixels of the zoom.
	Boxes []image.Rectangle
}

// Names returns the names whose letters touch a rectangle, just as Show and Draw
// place them. Ask for one pixel to find the name under the pointer. The numbers of floors
// cannot be moved, and are not among them.
func (t *Tiles) Names(scene Scene, zoom Zoom, view image.Rectangle) []Name {
	var names []Name
	for _, placed := range t.store.Names(scene.staged(), zoom.plane(), view) {
		if placed.Number || !placed.Overlaps(plane.BoxOf(view)) {
			continue
		}
		name := Name{Feature: placed.Feature, Words: placed.Words, Distance: placed.Distance, Middle: zoom.plane().FromPixel(placed.Middle)}
		for _, box := range placed.Boxes {
			name.Boxes = append(name.Boxes, box.Rounded())
		}
		names = append(names, name)
	}
	return names
}
