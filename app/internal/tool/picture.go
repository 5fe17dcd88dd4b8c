package tool

import (
	"cmp"
	"errors"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo"
)

// Picture masks, scales and slides the bought map behind the drawing.
const Picture Name = "Picture"

func pictureSpec() Spec {
	return Spec{
		Name: Picture, Key: ";",
		icon:       `<path d="M3 5h18v14H3z" fill="#cfe0c0" stroke="#85745f"/><path d="M4 18l6-8 4 5 2-2 4 5z" fill="#9c8768"/><circle cx="16.5" cy="9" r="1.6" fill="#cf5a2a"/>`,
		hint:       "Draw round a printed secret, or drag a box over it, to mask it. Click a mask to lift it.",
		Traits:     ClearsSelection | NamesNothing | HiddenFromPlayers,
		Controls:   PictureBar,
		suits:      func(c *campaign.Campaign) bool { return c.Backdrop().Picture != nil },
		newGesture: func() gesture { return &pictureGesture{} },
	}
}

// A PictureAction is what the Picture tool does to a bought map.
type PictureAction uint8

// Masking covers a printed secret, Scaling takes two points, and Sliding drags the picture under the map.
const (
	Masking PictureAction = iota
	Scaling
	Sliding
)

// A pictureGesture does one PictureAction, and starts again if another is chosen.
type pictureGesture struct {
	drag   stroke
	at     Pointer
	action PictureAction
	// first is the first of a scale's two points, once it has been clicked.
	first *orb.Point
	bound orb.Bound
}

func (g *pictureGesture) busy() bool { return g.drag.points != nil || g.first != nil }

func (g *pictureGesture) press(tb *Toolbox, p Pointer) { g.move(tb, p, true) }

func (g *pictureGesture) move(tb *Toolbox, p Pointer, down bool) {
	if g.action != tb.Options.PictureAction {
		*g = pictureGesture{action: tb.Options.PictureAction}
	}
	g.at, g.bound = p, tb.Desk.Campaign().Backdrop().Bound
	if down {
		g.drag.add(p)
	}
}

func (g *pictureGesture) release(tb *Toolbox, p Pointer) {
	ended, b := *g, tb.Desk.Campaign().Backdrop()
	*g = pictureGesture{action: g.action}
	switch dragged := ended.drag.dragged; {
	case b.Picture == nil:
		tb.Desk.Refuse(mapedit.ErrNoPicture)
	case g.action == Scaling && ended.first != nil:
		tb.Desk.Ask(desk.SetScale{From: *ended.first, To: p.At})
	case g.action == Scaling && dragged:
		tb.Desk.Ask(desk.SetScale{From: ended.drag.points[0], To: p.At})
	case g.action == Scaling:
		g.first, g.at = &p.At, p
	case g.action == Sliding && dragged:
		tb.Desk.Maps.PlacePicture("move the picture", ended.slid(), b.PlayedOn())
	case g.action == Masking && dragged:
		mask(tb, ended.drag.upTo(p.At), p)
	case g.action == Masking:
		if tb.Desk.Do("lift a mask", func(c *campaign.Campaign) (*campaign.Campaign, error) { return mapedit.LiftMask(c, p.At), nil }) {
			tb.Desk.Tell("The mask is lifted: what was under it is the players' wherever it is revealed. Undo puts it back")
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

func mask(tb *Toolbox, points []orb.Point, p Pointer) {
	if tb.Desk.Do("mask a secret", func(c *campaign.Campaign) (*campaign.Campaign, error) {
		area, err := geo.Repair(orb.Polygon{maskOutline(points)})
		if least := clickSlip * p.Pixel; area == nil || area.Size() < least*least {
			return nil, cmp.Or(err, errors.New("that covers nothing: draw round the secret, or drag a box over it"))
		}
		return mapedit.AddMask(c, area)
	}) && !tb.Desk.Campaign().Backdrop().PlayedOn() {
		tb.Desk.Tell("Masked. The players see none of this picture anyway, while it is only traced over")
	}
}

// slid is where the drag has taken the picture.
func (g *pictureGesture) slid() orb.Bound {
	by := geo.Round(orb.Point{g.at.At[0] - g.drag.points[0][0], g.at.At[1] - g.drag.points[0][1]})
	return orb.Bound{Min: orb.Point{g.bound.Min[0] + by[0], g.bound.Min[1] + by[1]}, Max: orb.Point{g.bound.Max[0] + by[0], g.bound.Max[1] + by[1]}}
}

func (g *pictureGesture) preview() Preview {
	switch {
	case g.first != nil:
		return Preview{Stroke: []orb.Point{*g.first, g.at.At}, Snaps: []orb.Point{*g.first}}
	case !g.drag.dragged:
		return Preview{}
	case g.action == Scaling:
		return Preview{Stroke: []orb.Point{g.drag.points[0], g.at.At}}
	case g.action == Sliding:
		return Preview{Stroke: g.slid().ToRing()}
	default:
		return Preview{Stroke: maskOutline(g.drag.upTo(g.at.At))}
	}
}

func (g *pictureGesture) hint(tb *Toolbox) string {
	switch action := tb.Options.PictureAction; {
	case action == Scaling && g.first != nil:
		return "Click the second point. The farther apart they are, the truer the scale."
	case action == Scaling:
		return "Click the two ends of a known distance, or the middles of two printed hexes or squares."
	case action == Sliding:
		return "Drag the picture under the map. Nothing that is drawn moves."
	default:
		return ""
	}
}
