package tv

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/views"
)

// A skyCard floats at the top of the map, with the date, the weather and the moon. It is hidden with no calendar.
type skyCard struct {
	object *fyne.Container
	sky    views.Sky
}

func newSkyCard() *skyCard { return &skyCard{object: container.NewWithoutLayout()} }

// draw lays the card out at the top left of a map of some width. Line is the height of the caption, which it grows with.
func (c *skyCard) draw(width, line float32) {
	c.object.Objects = nil
	defer c.object.Refresh()
	if c.sky.Date == "" {
		return
	}
	margin, pad := line/3, line/3.5
	card := canvas.NewRectangle(paper)
	card.CornerRadius, card.StrokeColor, card.StrokeWidth = line/5, ruling, 1
	c.object.Add(card)
	icon, left := 0.95*line, margin+pad
	if c.sky.Weather.Kind != "" {
		left += icon + pad
	}
	right, bottom := left, margin+pad/2
	for _, row := range []struct {
		pen
		words string
	}{{pen{0.46 * line, true, ink}, c.sky.Date}, {pen{0.38 * line, false, faded}, c.sky.Weather.Title()}, {pen{0.38 * line, true, russet}, c.sky.Occasions}} {
		if row.words == "" {
			continue
		}
		text := canvas.NewText(row.shortened(row.words, 0.6*width), row.colour)
		text.TextSize, text.TextStyle.Bold = row.size, row.bold
		putIn(c.object, text, fyne.NewPos(left, bottom), text.MinSize())
		right, bottom = max(right, left+text.MinSize().Width), bottom+0.92*text.MinSize().Height
	}
	bottom += 0.7 * pad
	middle := (margin + bottom) / 2
	if c.sky.Weather.Kind != "" {
		putIn(c.object, canvas.NewImageFromResource(kit.WeatherIcon(c.sky.Weather.Kind)), fyne.NewPos(margin+pad, middle-icon/2), fyne.NewSquareSize(icon))
	}
	if moon := 0.55 * line; c.sky.HasMoon {
		putIn(c.object, canvas.NewImageFromResource(kit.MoonIcon(c.sky.Moon)), fyne.NewPos(right+pad, middle-moon/2), fyne.NewSquareSize(moon))
		right += pad + moon
	}
	card.Move(fyne.NewPos(margin, margin))
	card.Resize(fyne.NewSize(right+pad-margin, bottom-margin))
}

// putIn adds an object to a container that has no layout.
func putIn(parent *fyne.Container, object fyne.CanvasObject, at fyne.Position, size fyne.Size) {
	object.Move(at)
	object.Resize(size)
	parent.Add(object)
}
