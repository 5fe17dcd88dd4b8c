package tv

import (
	"fmt"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/sizing"
	"pathcrawl/app/internal/views"
)

const screenTitle = "Pathcrawl: the players' screen"

// The colours are the tracing's own, whatever the GM's theme.
const (
	paper  opaque = 0xf1ead8
	ink    opaque = 0x40352e
	faded  opaque = 0x7d7062
	ruling opaque = 0xcfc4ac
	russet opaque = 0xa63a22
)

// An opaque is a colour, written 0xRRGGBB.
type opaque uint32

// RGBA is part of color.Color.
func (c opaque) RGBA() (r, g, b, a uint32) {
	return color.NRGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xff}.RGBA()
}

// A Window is the second window. It is handed the players' view and has no
// way to reach a campaign, so no key or click in it can show a secret or change anything.
type Window struct {
	fyne       fyne.Window
	view       *screenMap
	framing    Framing
	roster     *roster
	sky        *skyCard
	invitation *invitation
	// The caption under the map has the day and the journey at its left, and the dice at its right.
	band             *canvas.Rectangle
	day, ahead, note *canvas.Text
	// dice has the latest roll first.
	dice  [3]*canvas.Text
	rolls []string
	root  *fyne.Container
}

// Open shows the players' window, and calls closed once it has been closed.
func Open(app fyne.App, thread *kit.Thread, closed func()) *Window {
	s := &Window{
		fyne: app.NewWindow(screenTitle), roster: newRoster(), sky: newSkyCard(), invitation: newInvitation(), band: canvas.NewRectangle(paper),
		day: canvas.NewText("", ink), ahead: canvas.NewText("", ink), note: canvas.NewText("", paper),
		dice: [3]*canvas.Text{canvas.NewText("", russet), canvas.NewText("", faded), canvas.NewText("", faded)},
	}
	s.day.TextStyle.Bold, s.dice[0].TextStyle.Bold = true, true
	s.view = newScreenMap(s.fyne.Canvas(), thread)
	s.root = container.New(s, s.view, s.sky.object, s.roster.object, s.invitation.object, s.band, s.day, s.ahead, s.note, s.dice[0], s.dice[1], s.dice[2])
	s.fyne.SetPadded(false)
	s.fyne.SetContent(s.root)
	s.fyne.Canvas().SetOnTypedKey(func(e *fyne.KeyEvent) {
		if e.Name == fyne.KeyF11 || e.Name == fyne.KeyEscape && s.fyne.FullScreen() {
			s.ToggleFullScreen()
		}
	})
	s.fyne.SetOnClosed(func() {
		s.Stop()
		closed()
	})
	sizing.Show(s.fyne, fyne.NewSize(960, 600))
	return s
}

// Close closes the window.
func (s *Window) Close() { s.fyne.Close() }

// Stop ends the window's animations and the workers that draw for it.
func (s *Window) Stop() { s.view.close() }

// Flash points at a place for a few seconds, with the name of the player who points, if any.
func (s *Window) Flash(at orb.Point, name string) { s.view.flash(at, name) }

// Invite shows the address for the players' phones and its code, or with none, puts them away.
func (s *Window) Invite(address string) {
	if address != s.invitation.address {
		s.invitation.address = address
		kit.Relayout(s.root)
	}
}

// SetFraming chooses what the window looks at, starting with the next Show.
func (s *Window) SetFraming(f Framing) { s.framing = f }

// ToggleFullScreen fills the screen, or stops doing so.
func (s *Window) ToggleFullScreen() { s.fyne.SetFullScreen(!s.fyne.FullScreen()) }

// Show is part of present.Outlet.
func (s *Window) Show(v views.View, hexes bool) {
	if !slices.Equal(v.Mornings, s.roster.mornings) || v.Sky != s.sky.sky {
		s.roster.mornings, s.sky.sky = v.Mornings, v.Sky
		kit.Relayout(s.root)
	}
	s.view.show(export.PlayersScene(v, hexes), s.framing)
	day, note := "", "The map will be here in a moment."
	if v.Atlas != nil {
		day, note = phrase.OneLine(v.Atlas.Sheet().Name), ""
	}
	if v.Day > 0 {
		day = fmt.Sprint("Day ", v.Day)
	}
	if day != s.day.Text || v.Ahead != s.ahead.Text || note != s.note.Text || !slices.Equal(v.Dice, s.rolls) {
		s.day.Text, s.ahead.Text, s.note.Text, s.rolls = day, v.Ahead, note, v.Dice
		kit.Relayout(s.root)
	}
}

// MinSize is part of fyne.Layout. No words can make the window grow.
func (s *Window) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(320, 240) }

// Layout is part of fyne.Layout. The caption grows with the window, and has as many rolls as fit.
func (s *Window) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	height := float32(int(max(30, size.Height/17)))
	top, gap := size.Height-height, height/2
	invited := s.invitation.width(size)
	listed := s.roster.width(size.SubtractWidthHeight(invited, 0))
	side := invited + listed
	s.view.Resize(fyne.NewSize(size.Width-side, top))
	s.roster.draw(fyne.NewPos(size.Width-side, 0), fyne.NewSize(listed, top))
	s.invitation.draw(fyne.NewPos(size.Width-invited, 0), fyne.NewSize(invited, top))
	s.sky.draw(size.Width-side, height)
	s.band.Move(fyne.NewPos(0, top))
	s.band.Resize(fyne.NewSize(size.Width, height))
	measure := func(text *canvas.Text, share float32) float32 {
		text.TextSize = share * height
		text.Resize(text.MinSize())
		return text.Size().Width
	}
	put := func(text *canvas.Text, x, middle float32) {
		text.Move(fyne.NewPos(x, middle-text.Size().Height/2))
		text.Refresh()
	}
	put(s.note, (size.Width-side-measure(s.note, 0.6))/2, top/2)
	left := 2*gap + measure(s.day, 0.54)
	put(s.day, gap, top+gap)
	right, used := size.Width-gap, left+measure(s.ahead, 0.42)+gap
	put(s.ahead, left, top+gap)
	for i, text := range s.dice {
		text.Text = ""
		if i < len(s.rolls) {
			text.Text = phrase.OneLine(s.rolls[len(s.rolls)-1-i])
		}
		// The latest roll is cut short if need be, and the earlier ones give way.
		if i == 0 {
			text.Text = pen{size: 0.46 * height, bold: true}.shortened(text.Text, right-used)
		}
		right -= measure(text, 0.46-0.07*float32(min(i, 1)))
		if i > 0 && right < used {
			text.Text = ""
		}
		put(text, right, top+gap)
		right -= 1.5 * gap
	}
}
