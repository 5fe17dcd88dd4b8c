package playpanel

import (
	"time"

	"fyne.io/fyne/v2"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/mapview"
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

func (tr *Play) startWalk(before *campaign.Campaign, line *geo.Line) {
	const pixelsASecond, least, most = 160, 0.25, 0.9
	if tr.walk != nil {
		tr.walk.animation.Stop()
	}
	tr.walk = nil
	if line == nil || line.Length() < 4*tr.view.Camera().Pixel() {
		return
	}
	seconds := min(max(line.Length()/tr.view.Camera().Pixel()/pixelsASecond, least), most)
	this := &walk{before: before, after: tr.shell.Desk().Day.Now(), line: line}
	this.animation = fyne.NewAnimation(time.Duration(seconds*float64(time.Second)), func(share float32) {
		this.share = float64(share)
		if tr.walk == this {
			tr.shell.Thread().Guard(tr.redraw)
		}
	})
	tr.walk = this
	this.animation.Start()
}

// AddParty puts the walk, the party at a private pause, and where a lost party believes that it is, on the GM's map of the present.
func (tr *Play) AddParty(content *mapview.Content, past bool) {
	c := tr.shell.Desk().Day.Now()
	if tr.walk != nil && (tr.walk.after != c || tr.walk.share >= 1 || tr.shell.Mode().Has(kit.PlayersPanel)) {
		tr.walk = nil
	}
	if tr.shell.Mode().Has(kit.PlayersPanel) || past {
		return
	}
	if c != tr.shell.Desk().Campaign() {
		now := views.GM(c)
		content.Scene.Marks, content.Scene.Party = now.Marks, now.Parties
	}
	if tr.walk != nil {
		before := views.GM(tr.walk.before)
		content.Scene.Marks, content.Scene.Party = before.Marks, before.Parties
		content.Walked = tr.walk.line.Slice(0, tr.walk.share*tr.walk.line.Length()).Points()
	}
	for _, party := range c.Parties {
		if party.Lost != nil && party.Map == c.Open {
			content.Believed = append(content.Believed, party.Believed())
		}
	}
}

// Walking reports whether a day's march is being animated.
func (tr *Play) Walking() bool { return tr.walk != nil }
