package theming

import (
	"context"
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// An easel draws pictures of the open map in the background, one after another.
type easel struct {
	shell kit.Shell
	// view is the part of the map that the window shows.
	view orb.Bound
	// style is the one of a theme's three that is drawn.
	style export.Style
	// stop abandons the pictures that are being drawn.
	stop context.CancelFunc
}

// A sitting is a picture to be drawn: a campaign's open map, and where it is to be shown.
type sitting struct {
	campaign *campaign.Campaign
	on       *canvas.Image
}

func newEasel(shell kit.Shell, view orb.Bound, style export.Style) *easel {
	return &easel{shell: shell, view: view, style: style, stop: func() {}}
}

func blankPicture(size fyne.Size) *canvas.Image {
	picture := &canvas.Image{Image: image.NewRGBA(image.Rect(0, 0, 1, 1)), FillMode: canvas.ImageFillContain}
	picture.SetMinSize(size)
	return picture
}

// draw abandons any earlier pictures, and starts on these. Each keeps what it shows until the new one is ready.
func (e *easel) draw(sittings ...sitting) {
	// The pause lets a slider be moved on, or a dialog be closed, before any drawing starts.
	const pause = 30 * time.Millisecond
	e.stop()
	ctx, stop := context.WithCancel(context.Background())
	e.stop = stop
	view, style, thread := e.view, e.style, e.shell.Thread()
	size, density := sittings[0].on.MinSize(), kit.DensityOf(e.shell.Canvas())
	box := image.Pt(int(float64(size.Width)*density), int(float64(size.Height)*density))
	thread.Go(func() {
		time.Sleep(pause)
		for _, s := range sittings {
			drawn, err := pictureOf(ctx, s.campaign, partOf(view, s.campaign.Sheet(), size), style, box)
			if err != nil {
				return // it was abandoned, or the map is too thin to draw
			}
			thread.Do(func() {
				if ctx.Err() == nil {
					s.on.Image = drawn
					s.on.Refresh()
				}
			})
		}
	})
}

// cellPixels is how large a hex is in a picture, if the window's view is wide enough: the least at which a theme's hand shows.
const cellPixels = 20

// partOf is the middle of a view, in the shape of a picture and within the frame.
func partOf(view orb.Bound, sheet atlas.Sheet, picture fyne.Size) orb.Bound {
	frame := sheet.Frame
	if !view.Intersects(frame) {
		view = frame
	}
	view = geo.Overlap(view, frame)
	sides := [2]float64{float64(picture.Width), float64(picture.Height)}
	// This is map units to a pixel. A view that is only a sliver of the map is widened to two cells.
	unit := max(min(sheet.Grid.Size/cellPixels, (view.Right()-view.Left())/sides[0]), 2*sheet.Grid.Size/sides[0])
	unit = min(unit, (frame.Right()-frame.Left())/sides[0], (frame.Top()-frame.Bottom())/sides[1])
	var part orb.Bound
	for i, side := range sides {
		part.Min[i] = max(frame.Min[i], min(view.Center()[i]-side*unit/2, frame.Max[i]-side*unit))
		part.Max[i] = part.Min[i] + side*unit
	}
	return part
}

// pictureOf draws a part of the GM's map, with its border and no other furniture.
func pictureOf(ctx context.Context, c *campaign.Campaign, part orb.Bound, style export.Style, box image.Point) (*image.RGBA, error) {
	// A picture is a reduction of one that is this much larger.
	const reduction = 1.4
	width := reduction * float64(box.X)
	job, err := export.Prepare(c, export.Choices{
		View: export.GM, Style: style, Part: export.InBox, Box: part, Width: int(width), NoLengths: true, Without: atlas.Furnishings(),
	})
	if err != nil {
		return nil, err
	}
	return job.Preview(ctx, box)
}

// styleSwitcher is the row of buttons that picks which of a theme's styles the easel draws.
func (e *easel) styleSwitcher(changed func()) fyne.CanvasObject {
	labels := map[export.Style]string{export.Watercolour: "Your map", export.Tracing: "Their tracing", export.Ink: "Black ink"}
	var styles *kit.Switcher[export.Style]
	styles = kit.NewSwitcher([]export.Style{export.Watercolour, export.Tracing, export.Ink}, func(s export.Style) string { return labels[s] }, func(s export.Style) {
		e.style = s
		styles.Set(s)
		changed()
	})
	styles.Set(e.style)
	return styles.Container
}
