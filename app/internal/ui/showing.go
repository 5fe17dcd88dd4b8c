package ui

import (
	"fmt"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/present"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo/atlas"
	"pathcrawl/render"
)

// A presenter stands between the GM's window and what the players see: their screen,
// and the PNG that is kept up to date. While either is on, new tracing waits for the GM.
type presenter struct {
	showing present.Showing
	// screen is nil while the players' window is closed.
	screen  *playersScreen
	framing framing
	live    bool
	bar     *screenBar

	// picture is the path of the players' PNG, or empty, and written what was last sent there.
	picture string
	written render.Scene
	mirror  export.Mirror
	// noted is what is remembered for the campaign at notedPath.
	noted     showingMemory
	notedPath string
}

// A showingMemory is what is remembered of the showing of one campaign file.
type showingMemory struct {
	Picture string `json:"picture,omitempty"`
	// Unshown is set if the file holds tracing that was still waiting.
	Unshown bool `json:"unshown,omitempty"`
}

func newPresenter(w *window) *presenter {
	p := &presenter{framing: framing{aim: aimParty}, bar: newScreenBar(w)}
	p.mirror.Failed = func(err error) { w.keeperFailed(fmt.Errorf("the players' PNG was not written: %w", err)) }
	return p
}

func (p *presenter) on() bool { return p.screen != nil || p.picture != "" }

// open turns to another document. The players see none of it until the GM says so, if they
// are watching already, or if it may hold tracing that they were never shown.
func (p *presenter) open(w *window) {
	d := w.document
	p.noted, p.notedPath = w.recall().Showings[d.path], d.path
	p.showing, p.live, p.picture, p.written = present.Showing{}, false, p.noted.Picture, render.Scene{}
	if recovered := d.unsaved() && d.desk.Campaign().InPlay(); p.screen == nil && !p.noted.Unshown && !recovered {
		p.showing.Show(d.desk.Campaign())
	} else {
		_ = p.showing.Follow(d.desk.Campaign()) // with nothing shown there is nothing to take back
	}
}

// sync lets the players see what they may of the campaign as it is now.
func (p *presenter) sync(w *window) {
	c := w.desk().Campaign()
	follow := p.showing.Follow
	if p.on() && p.live && !p.peeking(c) || !p.on() && !p.showing.Waiting() {
		follow = p.showing.KeepUp
	}
	if err := follow(c); err != nil {
		w.desk().Refuse(fmt.Errorf("the players still see that, until you press Show players: %w", err))
	}
	if scene := export.PlayersScene(p.showing.View(), p.framing.hexes); p.picture != "" && scene.Atlas != nil && !sameScene(scene, p.written) {
		p.written = scene
		p.mirror.Write(p.picture, scene)
	}
	p.project(w)
	p.note(w)
	p.bar.sync(w)
}

// peeking reports whether the GM has turned from the map on show to one that the party is not on. Live updates do not follow there.
func (p *presenter) peeking(c *campaign.Campaign) bool {
	_, here := c.Party()
	shown := p.showing.View().Atlas
	return !here && len(c.Parties) > 0 && shown != nil && shown.Sheet().Name != c.Sheet().Name
}

// project hands the players' window all that it is ever given.
func (p *presenter) project(w *window) {
	if p.screen == nil {
		return
	}
	f := p.framing
	if shown := p.showing.View().Atlas; f.aim == aimGM && shown != nil && shown.Sheet().Name != w.desk().Campaign().Sheet().Name {
		f.part = shown.Sheet().Frame
	} else if f.aim == aimGM {
		f.part = w.view.camera.bound()
	}
	p.screen.show(p.showing.View(), f)
}

// note remembers the PNG's path, and whether the file as saved has tracing that waits.
func (p *presenter) note(w *window) {
	d := w.document
	now := showingMemory{p.picture, p.noted.Unshown}
	if !d.unsaved() {
		now.Unshown = p.showing.Waiting()
	}
	if d.path == "" || now == p.noted && (d.path == p.notedPath || now == showingMemory{} && w.recall().Showings[d.path] == now) {
		p.notedPath = d.path
		return
	}
	p.noted, p.notedPath = now, d.path
	w.remember(func(m *memory) {
		if m.Showings == nil {
			m.Showings = map[string]showingMemory{}
		}
		if m.Showings[d.path] = now; now == (showingMemory{}) {
			delete(m.Showings, d.path)
		}
	})
}

// ownScene is the players' view in the GM's own window. Nothing waits there but more of a bought map.
func (p *presenter) ownScene(c *campaign.Campaign, hexes bool) render.Scene {
	view := views.Players(c)
	if shown := p.showing.View(); p.showing.Uncovers() && shown.Atlas != nil && shown.Atlas.Sheet() == view.Atlas.Sheet() {
		view = shown
	} else if p.showing.Uncovers() {
		view = views.View{Atlas: atlas.New(view.Atlas.Sheet())}
	}
	return export.PlayersScene(view, hexes)
}

// fresh is what to highlight on the GM's map.
func (p *presenter) fresh(c *campaign.Campaign) []atlas.Feature {
	if !p.on() || c.Map(c.Open).Unknown {
		return nil
	}
	return p.showing.Fresh()
}

func (p *presenter) close() {
	if p.screen != nil {
		p.screen.chart.close()
	}
	p.mirror.Wait()
}

func (w *window) toggleScreen() {
	p := w.presenter
	if p.screen != nil {
		p.screen.fyne.Close()
		return
	}
	screen := newPlayersScreen(w.app, w.thread)
	screen.fyne.SetOnClosed(func() {
		screen.chart.close()
		p.screen = nil
		w.thread.do(w.sync)
	})
	p.screen = screen
	screen.fyne.Show()
	w.tell("Drag the players' window to their screen, and press F11 to fill it." + either("", " F9 shows what is waiting.")(p.showing.Waiting()))
}

// withScreen is an action that needs the players' window.
func (w *window) withScreen(act func(*playersScreen)) func() {
	return func() {
		if w.presenter.screen == nil {
			w.tell("The players' screen is not open: press " + w.action(openScreen).keys() + ".")
			return
		}
		act(w.presenter.screen)
	}
}

func (w *window) showPlayers() {
	switch p := w.presenter; {
	case p.showing.Waiting():
		p.showing.Show(w.desk().Campaign())
		w.tell("The players have been shown all their tracing.")
	case p.on():
		w.tell("Nothing is waiting to be shown.")
	default:
		w.withScreen(nil)()
	}
}

func (w *window) flashed(at orb.Point) {
	w.withScreen(func(s *playersScreen) {
		s.chart.flash(at)
		w.view.beacon.flash(at)
	})()
	w.status.sync(w)
}

func (w *window) togglePicture() {
	p := w.presenter
	if p.picture != "" {
		w.tell("No longer writing " + p.picture)
		p.picture = ""
		return
	}
	w.choose(fileQuestion{
		title: "Write the players' PNG at each showing", verb: "Write", extensions: []string{string(export.PNG)}, name: w.fileName() + "-players.png",
		chosen: func(path string) error {
			p.mirror.Allow(path)
			p.picture, p.written = path, render.Scene{}
			w.tell("Each showing now writes " + path)
			return nil
		},
	})
}
