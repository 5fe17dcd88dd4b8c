package ui

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/importer"
	"pathcrawl/app/internal/importer/format"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/backdrop"
)

const (
	addPicture    = "Add a bought map…"
	setScale      = "Set the scale"
	playOnPicture = "Play on it"
	hidePicture   = "Hide it"
	revealPicture = "Reveal all of it"
	removePicture = "Remove it"
)

func (w *window) pictureActions() []action {
	now := func() campaign.Backdrop { return w.desk().Campaign().Backdrop() }
	onPicture := func(name string, key fyne.KeyName, modifier fyne.KeyModifier, run func(*tool.Toolbox)) action {
		return action{submenu: "The bought map", name: name, key: key, modifier: modifier, run: func() {
			if now().Picture == nil {
				w.desk().Refuse(mapedit.ErrNoPicture)
				return
			}
			run(w.tools())
		}}
	}
	pictureAction := func(doing tool.PictureAction) func(*tool.Toolbox) {
		return func(tools *tool.Toolbox) {
			tools.Pick(tool.Picture)
			tools.Options.PictureAction = doing
		}
	}
	play := onPicture(playOnPicture, fyne.KeyP, ctrl, func(tools *tool.Toolbox) {
		tools.Desk.Maps.PlacePicture("change how the picture is used", now().Bound, !now().PlayedOn())
	})
	hide := onPicture(hidePicture, fyne.KeyH, ctrl, func(*tool.Toolbox) { w.pictureHidden = !w.pictureHidden })
	play.ticked, hide.ticked = func() bool { return now().PlayedOn() }, func() bool { return w.pictureHidden }
	return inMenu("Map",
		action{name: addPicture, key: fyne.KeyB, modifier: ctrlShift, run: w.askPictureFile, atStart: true, apart: true},
		onPicture(setScale, fyne.KeyK, ctrl, pictureAction(tool.Scaling)),
		onPicture("Mask a secret", fyne.KeyM, shift, pictureAction(tool.Masking)),
		play, hide,
		onPicture(revealPicture, fyne.KeyV, ctrlShift, func(tools *tool.Toolbox) { tools.Desk.Maps.RevealPicture() }),
		onPicture(removePicture, fyne.KeyL, ctrlShift, func(tools *tool.Toolbox) {
			tools.Desk.Do("remove the picture", func(c *campaign.Campaign) (*campaign.Campaign, error) {
				return mapedit.WithPicture(c, nil, orb.Bound{}, false)
			})
			tools.Pick(tool.Select)
		}),
	)
}

func (b *optionsBar) addPicture() {
	w, holding := b.w, showing(tool.PictureBar)
	labels := map[tool.PictureAction]string{tool.Masking: "Mask a secret", tool.Scaling: setScale, tool.Sliding: "Move it"}
	addSwitcher(b, holding, []tool.PictureAction{tool.Scaling, tool.Masking, tool.Sliding},
		func(p tool.PictureAction) string { return labels[p] }, func(o *tool.Options) *tool.PictureAction { return &o.PictureAction })
	use := newSwitcher([]bool{true, false}, either("Trace over it", playOnPicture), handler(w, func(on bool) {
		w.desk().Maps.PlacePicture("change how the picture is used", w.desk().Campaign().Backdrop().Bound, on)
	}))
	reveal, hide := w.button(revealPicture), w.button(hidePicture)
	row := container.NewHBox(use.Container, widget.NewSeparator(), reveal, hide, w.button(removePicture))
	b.add(row, holding, func(tools *tool.Toolbox) {
		played := tools.Desk.Campaign().Backdrop().PlayedOn()
		use.set(played)
		setVisible(reveal, played)
		setVisible(hide, !played)
		setButton(hide, hidePicture, lit(w.pictureHidden))
		relayout(row)
	})
}

func (w *window) askPictureFile() {
	w.choose(fileQuestion{title: "Choose a picture of a map", verb: "Open", extensions: importer.Extensions(format.HoldsPicture), chosen: func(path string) error {
		w.later(func() {
			w.readPicture(path, func() (*backdrop.Picture, error) { return importer.ReadPicture(path) })
		})
		return nil
	}})
}

func (w *window) readPicture(path string, read func() (*backdrop.Picture, error)) {
	var picture *backdrop.Picture
	var err error
	w.meanwhile("Reading "+filepath.Base(path), func() { picture, err = read() }, func() {
		if err != nil {
			w.warn("That picture cannot be used", err, w.closing("Choose another", w.askPictureFile))
			return
		}
		w.askPicture(disk.TitleOf(path), picture)
	})
}

func (w *window) askPicture(name string, picture *backdrop.Picture) {
	const width = 560
	f, to := newSheetForm(w), w.usualHome()
	m, setting := desk.NewMap{Picture: picture, PlayedOn: true}, atlas.RegionMap
	from, linked := w.desk().Maps.Subject()
	f.row("Name", f.text("as the players will know it", name, into(&name)))
	f.row("It shows a", choose(&setting, atlas.Settings(), settingLabel))
	f.row("Use", choose(&m.PlayedOn, []bool{true, false}, either("Trace over it", playOnPicture)))
	f.row("", wrappedTo(width-100, "Played on, the players get the picture itself, where it is revealed. Traced over, they never get any of it."))
	if !w.starting {
		f.row("Put it in", choose(&to, []home{inNewCampaign, inNewMap, behindMap}, home.String))
		if linked {
			f.row("", f.check(reachedFrom(from), &linked))
		}
	}
	f.ask("A bought map", width, answer{setScale, f.whenRead(func() error {
		if m.Sheet = mapedit.PictureSheet(name, setting, unitFor(setting, w.desk().Campaign().Sheet().Unit), picture, 0); linked {
			m.From = from
		}
		return w.takePicture(m, to)
	})})
}

func (w *window) takePicture(m desk.NewMap, to home) error {
	scale := func() {
		w.showPanel(false)
		w.traced, w.pictureHidden = false, false
		w.action(setScale).run()
	}
	switch d := w.desk(); to {
	case inNewCampaign:
		r, err := importer.NewCampaign(w.setup.Seed()).AddPicture(m.Picture, importer.Placement{Sheet: m.Sheet, PlayedOn: m.PlayedOn})
		if err != nil {
			return err
		}
		w.later(func() {
			w.keepingWork(func() {
				w.open(unkept(r.Campaign, ""))
				scale()
			})
		})
		return nil
	case inNewMap:
		d.Maps.Add(m)
	default:
		d.Do("put a picture behind the map", func(c *campaign.Campaign) (*campaign.Campaign, error) {
			r, err := importer.OpenMapOf(c).AddPicture(m.Picture, importer.Placement{PlayedOn: m.PlayedOn})
			return r.Campaign, err
		})
	}
	if err := w.refusal(); err != nil {
		return err
	}
	scale()
	return nil
}
