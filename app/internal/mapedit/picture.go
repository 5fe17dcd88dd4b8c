package mapedit

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// ErrNoPicture is returned by an edit that needs a picture behind the map when there is none.
var ErrNoPicture = errors.New("this map has no picture behind it: drop one on the window, or import one, first")

// PictureSheet is the sheet of a new map whose frame is a picture that covers a width. With no width, it is as wide as a new map.
func PictureSheet(name string, setting atlas.Setting, unit atlas.Unit, picture campaign.Picture, width float64) atlas.Sheet {
	usual := campaign.NewSheet(name, setting, unit)
	frame := PictureBound(picture, orb.Point{}, cmp.Or(width, usual.Frame.Max[0]))
	frame = orb.Bound{Max: orb.Point{frame.Max[0], -frame.Min[1]}}
	return campaign.SheetFor(name, setting, usual.Unit, frame, fittingCell(usual.Grid.Size, frame))
}

// PictureBound is where a picture lies that has its top left corner at a point, and covers a width.
func PictureBound(picture campaign.Picture, corner orb.Point, width float64) orb.Bound {
	size := picture.Size()
	return corner.Bound().Extend(orb.Point{corner[0] + width, corner[1] - width*float64(size.Y)/float64(size.X)})
}

// fittingCell returns size, or a round size in its place if the frame would hold too few or too many cells.
func fittingCell(size float64, frame orb.Bound) float64 {
	const fewest, most, usual = 5, 1000, 25
	width := frame.Max[0] - frame.Min[0]
	if !(width > 0) || width/size >= fewest && width/size <= most {
		return size
	}
	power := math.Pow(10, math.Floor(math.Log10(width/usual)))
	return power * math.Round(width/usual/power)
}

// WithPicture puts a picture behind the open map, or with none, takes it away. The same picture
// keeps its masks wherever it goes. What the players had of it is kept only if it stays where it is.
func WithPicture(c *campaign.Campaign, picture campaign.Picture, bound orb.Bound, playedOn bool) (*campaign.Campaign, error) {
	old := c.Backdrop()
	if picture != nil && old.Picture != nil && picture.Hash() == old.Picture.Hash() {
		picture = old.Picture
	}
	if picture == old.Picture && (picture == nil || bound == old.Bound && playedOn == old.PlayedOn()) {
		return c, nil
	}
	next, err := c.Delete(old.Feature)
	if err != nil {
		return nil, err
	}
	var b campaign.Backdrop
	if picture != nil {
		area := atlas.Feature{Kind: atlas.Picture, Area: geo.NewArea(bound.ToPolygon()), Known: atlas.KnownNo}
		if !(bound.Max[0] > bound.Min[0] && bound.Max[1] > bound.Min[1]) || area.Check(c.Kinds()) != nil {
			return nil, fmt.Errorf("the picture cannot cover a width of %v: give one above zero and under %.0f", bound.Max[0]-bound.Min[0], atlas.MaxCoordinate)
		}
		b = campaign.Backdrop{Picture: picture, Bound: bound}
		if picture == old.Picture && old.Masks != nil {
			b.Masks = old.Masks.Map(boxTransform(old.Bound, bound))
		}
		if playedOn {
			var ids []atlas.ID
			if next, ids, err = next.AddAsGiven([]atlas.Feature{area}); err != nil {
				return nil, err
			}
			b.Feature = ids[0]
		}
	}
	return withBackdrop(next, b), nil
}

func withBackdrop(c *campaign.Campaign, b campaign.Backdrop) *campaign.Campaign {
	next := c.Draft()
	next.Map(c.Open).Backdrop = b
	return next
}

// boxTransform returns the function that maps the points of one box onto another of the same shape.
func boxTransform(from, to orb.Bound) func(orb.Point) orb.Point {
	if from == to {
		return func(p orb.Point) orb.Point { return p }
	}
	scale := (to.Max[0] - to.Min[0]) / (from.Max[0] - from.Min[0])
	return func(p orb.Point) orb.Point {
		return orb.Point{to.Min[0] + (p[0]-from.Min[0])*scale, to.Min[1] + (p[1]-from.Min[1])*scale}
	}
}

// AddMask covers a secret that is printed on the picture. The players never see what is under it.
func AddMask(c *campaign.Campaign, area *geo.Area) (*campaign.Campaign, error) {
	b := c.Backdrop()
	switch {
	case b.Picture == nil:
		return nil, ErrNoPicture
	case !area.Bound().Intersects(b.Bound):
		return nil, errors.New("that is off the picture, so there is nothing to mask")
	case b.Masks == nil:
		b.Masks = area
	default:
		b.Masks = geo.Overlay(b.Masks, area)
	}
	return withBackdrop(c, b), nil
}

// LiftMask takes away the last mask drawn over a point, if there is one.
func LiftMask(c *campaign.Campaign, at orb.Point) *campaign.Campaign {
	b := c.Backdrop()
	masks := campaign.PartsOf(b.Masks)
	for i, mask := range slices.Backward(masks) {
		if mask.Covers(at) {
			b.Masks = overlayOf(slices.Delete(masks, i, i+1))
			return withBackdrop(c, b)
		}
	}
	return c
}

func overlayOf(parts []*geo.Area) *geo.Area {
	if len(parts) == 0 {
		return nil
	}
	return geo.Overlay(parts...)
}
