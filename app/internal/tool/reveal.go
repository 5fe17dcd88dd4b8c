package tool

import (
	"errors"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// Reveal brushes a part of the map onto the players' tracing, or off it.
const Reveal Name = "Reveal"

func revealSpec() Spec {
	return Spec{
		Name: Reveal, title: "Reveal brush", Key: "U",
		icon:       `<path d="M2 12q10-13 20 0q-10 13-20 0z" fill="#fbf6ec" stroke="#85745f"/><circle cx="12" cy="12" r="3.4" fill="#4a86a6"/>`,
		hint:       "Brush over what the players should have: never a secret. Shift brushes out.",
		Traits:     OpensTracing | NamesNothing,
		Controls:   RevealBar,
		newGesture: func() gesture { return &revealGesture{} },
	}
}

// A revealGesture is a stroke of the brush, or a click on a room or a door.
type revealGesture struct {
	drag  stroke
	at    Pointer
	width float64
	// swapped is set if Shift was held at the press, which brushes the other way.
	swapped bool
}

func (r *revealGesture) busy() bool { return r.drag.points != nil }

func (r *revealGesture) press(tb *Toolbox, p Pointer) {
	r.swapped = p.Shift
	r.move(tb, p, true)
}

func (r *revealGesture) move(tb *Toolbox, p Pointer, down bool) {
	r.at, r.width = p, tb.Options.BrushSize*p.Pixel
	if down {
		r.drag.add(p)
	}
}

func (r *revealGesture) release(tb *Toolbox, p Pointer) {
	preview, in, step := r.preview(), tb.Options.BrushOut == r.swapped, "brush out"
	floor, onFloor := tb.Desk.Campaign().Atlas().FloorAt(p.At)
	if door, ok := mapedit.DoorwayAt(tb.Desk.Campaign(), p.At, lineMargin*p.Pixel); ok {
		floor, onFloor = door, true
	}
	clicked := !r.drag.dragged
	r.drag = stroke{}
	if in {
		step = "brush in"
	}
	if clicked && onFloor {
		revealFloor(tb, floor, in)
		return
	}
	tb.doInBackground(step, preview, func(c *campaign.Campaign) (*campaign.Campaign, []atlas.ID, error) {
		next, err := disclose.Brush(c, geo.NewLine(smoothed(preview.Stroke, p.Pixel)...), preview.Width/2, in)
		return next, nil, err
	})
}

// revealFloor gives the players one room or one door, or takes it from them. It refuses
// a secret room, but not a secret door, which is too small to be clicked by accident.
func revealFloor(tb *Toolbox, floor atlas.Feature, in bool) {
	if in && floor.Kind.IsFloor() && tb.Desk.Campaign().Tracing().Withholds(floor) {
		tb.Desk.Refuse(errors.New(floor.Title() + " is secret: select it, and press Reveal"))
		return
	}
	tb.Desk.Selection.Select(floor.ID)
	if in {
		tb.Desk.Selection.Reveal()
	} else {
		tb.Desk.Selection.Conceal()
	}
	tb.Desk.Selection.Clear()
}

func (r *revealGesture) preview() Preview {
	if r.width == 0 {
		return Preview{}
	}
	return Preview{Stroke: r.drag.upTo(r.at.At), Width: r.width}
}

func (*revealGesture) hint(tb *Toolbox) string {
	if tb.Desk.Campaign().Underground() && !tb.Options.BrushOut {
		return "Click a room, a corridor or a secret door to reveal it, or brush over any part. Shift takes it back."
	}
	if tb.Options.BrushOut {
		return "Brush over what the players should lose. Shift brushes in, and [ and ] size the brush."
	}
	return ""
}
