package ui

import (
	"image/color"
	"time"

	"fyne.io/fyne/v2"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo"
)

// A walk shows the party crossing the GM's map. The day is already played: until
// the walk ends, the map keeps the track and camps that it had before.
type walk struct {
	before, after *campaign.Campaign
	line          *geo.Line
	share         float64
	animation     *fyne.Animation
}

func (w *window) startWalk(before *campaign.Campaign, line *geo.Line) {
	const pixelsASecond, least, most = 160, 0.25, 0.9
	if w.walk != nil {
		w.walk.animation.Stop()
	}
	if w.walk = nil; line == nil || line.Length() < 4*w.view.camera.pixel() {
		return
	}
	seconds := min(max(line.Length()/w.view.camera.pixel()/pixelsASecond, least), most)
	this := &walk{before: before, after: w.desk().Campaign(), line: line}
	this.animation = fyne.NewAnimation(time.Duration(seconds*float64(time.Second)), func(share float32) {
		if this.share = float64(share); w.walk == this {
			w.thread.guard(w.syncMap)
		}
	})
	w.walk = this
	this.animation.Start()
}

// showParty puts the walk, and where a lost party believes that it is, on the GM's map.
func (w *window) showParty() {
	v, c := w.view, w.desk().Campaign()
	v.stroke.walked, v.stroke.believed = nil, nil
	if w.walk != nil && (w.walk.after != c || w.walk.share >= 1 || w.players) {
		w.walk = nil
	}
	if w.players || w.record.time.past != nil {
		return
	}
	if w.walk != nil {
		before := views.GM(w.walk.before)
		v.scene.Marks, v.scene.Party = before.Marks, before.Parties
		v.stroke.walked = w.walk.line.Slice(0, w.walk.share*w.walk.line.Length()).Points()
	}
	for _, party := range c.Parties {
		if party.Lost != nil && party.Map == c.Open {
			v.stroke.believed = append(v.stroke.believed, party.Believed())
		}
	}
}

// drawParty draws the walk so far, and a hollow pennant wherever a lost party believes that it is.
func (l *strokeLayer) drawParty(v *mapView) {
	const mostSegments = 100
	red, pale := color.NRGBA{R: 0xd3, G: 0x26, B: 0x1c, A: 0xff}, color.NRGBA{R: 0xff, G: 0xf8, B: 0xe8, A: 0xff}
	if n := len(l.walked); n > 0 {
		for i, step := 0, n/mostSegments+1; i < n-1; i += step {
			l.segment(v.positionOf(l.walked[i]), v.positionOf(l.walked[min(i+step, n-1)]), 2, red)
		}
		l.circle(v.positionOf(l.walked[n-1]), 7, red, pale)
	}
	for _, p := range l.believed {
		l.hollowPennant(v, p, pale, 4)
		l.hollowPennant(v, p, red, 1.5)
		l.circle(v.positionOf(p), 4, pale, red)
	}
}

func (l *strokeLayer) hollowPennant(v *mapView, p orb.Point, ink color.Color, width float32) {
	foot := v.positionOf(p)
	corners := []fyne.Position{foot, foot.AddXY(0, -24), foot.AddXY(16, -19), foot.AddXY(0, -13)}
	for i := range len(corners) - 1 {
		l.segment(corners[i], corners[i+1], width, ink)
	}
}
