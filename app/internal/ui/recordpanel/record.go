package recordpanel

import (
	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/handout"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/ui/files"
	"pathcrawl/app/internal/ui/keyeditor"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/mapview"
	"pathcrawl/app/internal/ui/progress"
)

// recordName is the panel's name in the window's mode.
const recordName kit.PanelName = "Record"

// A Record is the Record panel, and the dialogs that edit what it lists.
type Record struct {
	shell    kit.Shell
	view     *mapview.View
	files    *files.Files
	progress *progress.Bar
	panel    *panel
	handouts handoutSettings
}

// New builds the panel. Handouts are written behind the progress bar.
func New(shell kit.Shell, view *mapview.View, files *files.Files, progress *progress.Bar) *Record {
	rec := &Record{shell: shell, view: view, files: files, progress: progress}
	rec.handouts = handoutSettings{handout.Extensions()[0], export.A4, map[string]bool{}}
	rec.panel = newPanel(rec)
	return rec
}

// Panel declares the panel.
func (rec *Record) Panel() kit.Panel {
	p := rec.panel
	return kit.Panel{
		Name: recordName, Place: kit.AtSide, Object: p.object, Sync: func() { p.sync(rec.shell.Desk()) }, Actions: rec.recordActions(),
		Follow: p.follow, Hint: p.hint, Tapped: p.tapped,
	}
}

// Past is the campaign as it stood at the moment on the time slider, or nil for the present.
func (rec *Record) Past() *campaign.Campaign { return rec.panel.time.past }

// When is the moment on the time slider, in words.
func (rec *Record) When() string { return rec.panel.time.shownAt.String() }

// NeedsHexes reports whether the page in view writes the keys of hexes.
func (rec *Record) NeedsHexes() bool {
	return rec.shell.Mode().Has(recordName) && rec.panel.tab == keysTab
}

// StopPlacing stops waiting for the click that places a person.
func (rec *Record) StopPlacing() { rec.panel.placing = "" }

// ShowHit opens the person, item, note or entry that a search has found.
func (rec *Record) ShowHit(hit chronicle.Hit) {
	switch hit.Kind {
	case chronicle.PersonHit:
		rec.AskCard(hit.Index)
	case chronicle.ItemHit:
		askItem(rec.shell, hit.Index)
	case chronicle.NoteHit:
		rec.view.ShowSpot(rec.shell, hit.Spot)
		if rec.shell.Mode().Top() == kit.PlayPanel {
			rec.shell.Desk().Reading.Open(keys.ToPlace(hit.Key))
		} else {
			keyeditor.Open(rec.shell, hit.Key)
		}
	case chronicle.EntryHit:
		rec.panel.showEntry(hit.Index, hit.Entry)
	default:
	}
}
