package tool

import (
	"cmp"
	"errors"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo"
)

// A Picturing is what the Picture tool does to a bought map.
type Picturing uint8

// Masking covers a printed secret, Scaling takes two points, and Sliding drags the picture under the map.
const (
	Masking Picturing = iota
	Scaling
	Sliding
)

// The picturer masks, scales and slides the picture behind the map.
type picturer struct {
	trail stroke
	at    Pointer
	doing Picturing
	// first is the first of a scale's two points, once it has been clicked.
	first *orb.Point
	bound orb.Bound
}

func (t *picturer) busy() bool { return t.trail.points != nil || t.first != nil }

func (t *picturer) press(d *Desk, p Pointer) { t.move(d, p, true) }

func (t *picturer) move(d *Desk, p Pointer, down bool) {
	if t.doing != d.Options.Picturing {
		*t = picturer{doing: d.Options.Picturing}
	}
	if t.at, t.bound = p, d.Campaign().Backdrop().Bound; down {
		t.trail.add(p)
	}
}

func (t *picturer) release(d *Desk, p Pointer) {
	gesture, b := *t, d.Campaign().Backdrop()
	*t = picturer{doing: t.doing}
	switch dragged := gesture.trail.dragged; {
	case b.Picture == nil:
		d.Refuse(mapedit.ErrNoPicture)
	case t.doing == Scaling && gesture.first != nil:
		d.scaling = []orb.Point{*gesture.first, p.At}
	case t.doing == Scaling && dragged:
		d.scaling = []orb.Point{gesture.trail.points[0], p.At}
	case t.doing == Scaling:
		t.first, t.at = &p.At, p
	case t.doing == Sliding && dragged:
		d.PlacePicture("move the picture", gesture.slid(), b.PlayedOn())
	case t.doing == Masking && dragged:
		d.mask(gesture.trail.upTo(p.At), p)
	case t.doing == Masking:
		if d.Do("lift a mask", func(c *campaign.Campaign) (*campaign.Campaign, error) { return mapedit.LiftMask(c, p.At), nil }) {
			d.Tell("The mask is lifted: what was under it is the players' wherever it is revealed. Undo puts it back")
		}
	}
}

// maskOutline is what a lasso goes round. A drag that is too straight to go round anything is the diagonal of a box.
func maskOutline(points []orb.Point) orb.Ring {
	line := geo.NewLine(points...)
	if geo.Distance(line.Start(), line.End()) > 0.8*line.Length() {
		return line.Bound().ToRing()
	}
	return append(slices.Clip(points), points[0])
}

func (d *Desk) mask(points []orb.Point, p Pointer) {
	if d.Do("mask a secret", func(c *campaign.Campaign) (*campaign.Campaign, error) {
		area, err := geo.Repair(orb.Polygon{maskOutline(points)})
		if least := clickSlip * p.Pixel; area == nil || area.Size() < least*least {
			return nil, cmp.Or(err, errors.New("that covers nothing: draw round the secret, or drag a box over it"))
		}
		return mapedit.AddMask(c, area)
	}) && !d.Campaign().Backdrop().PlayedOn() {
		d.Tell("Masked. The players see none of this picture anyway, while it is only traced over")
	}
}

// PlacePicture moves the map's picture, or changes whether it is played on.
func (d *Desk) PlacePicture(step string, bound orb.Bound, playedOn bool) {
	c := d.Campaign()
	had := c.Tracing().Knows(c.Backdrop().Feature)
	if d.Do(step, func(c *campaign.Campaign) (*campaign.Campaign, error) {
		return mapedit.WithPicture(c, c.Backdrop().Picture, bound, playedOn)
	}) && had {
		d.Tell("That takes the picture off the players' map. Undo gives it back")
	}
}

// RevealPicture gives the players all of the picture that is not masked.
func (d *Desk) RevealPicture() {
	if !d.Campaign().Backdrop().PlayedOn() {
		d.Refuse(errors.New("only a picture that is played on can be revealed"))
	} else if d.Do("reveal the whole picture", func(c *campaign.Campaign) (*campaign.Campaign, error) {
		return disclose.Reveal(c, c.Backdrop().Feature)
	}) {
		d.Tell("The players have the whole picture, but for the masks")
	}
}

// TakeScaling returns, once, two points whose distance the GM should now be asked for.
func (d *Desk) TakeScaling() (from, to orb.Point, ok bool) {
	points := d.scaling
	if d.scaling = nil; points == nil {
		return from, to, false
	}
	return points[0], points[1], true
}

func (t *picturer) slid() orb.Bound {
	by := geo.Round(orb.Point{t.at.At[0] - t.trail.points[0][0], t.at.At[1] - t.trail.points[0][1]})
	return orb.Bound{Min: orb.Point{t.bound.Min[0] + by[0], t.bound.Min[1] + by[1]}, Max: orb.Point{t.bound.Max[0] + by[0], t.bound.Max[1] + by[1]}}
}

func (t *picturer) preview() Preview {
	switch {
	case t.first != nil:
		return Preview{Stroke: []orb.Point{*t.first, t.at.At}, Snaps: []orb.Point{*t.first}}
	case !t.trail.dragged:
		return Preview{}
	case t.doing == Scaling:
		return Preview{Stroke: []orb.Point{t.trail.points[0], t.at.At}}
	case t.doing == Sliding:
		return Preview{Stroke: t.slid().ToRing()}
	default:
		return Preview{Stroke: maskOutline(t.trail.upTo(t.at.At))}
	}
}

func (t *picturer) hint(d *Desk) string {
	switch doing := d.Options.Picturing; {
	case doing == Scaling && t.first != nil:
		return "Click the second point. The farther apart they are, the truer the scale."
	case doing == Scaling:
		return "Click the two ends of a known distance, or the middles of two printed hexes or squares."
	case doing == Sliding:
		return "Drag the picture under the map. Nothing that is drawn moves."
	default:
		return "Draw round a printed secret, or drag a box over it, to mask it. Click a mask to lift it."
	}
}
