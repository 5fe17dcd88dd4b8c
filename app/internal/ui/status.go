package ui

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/planning"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// The statusBar says what the tool does next, what is under the pointer, what the
// route costs, and whether the work is saved. Its cells have fixed widths, so that
// a change of text never lays the window out again.
type statusBar struct {
	object, left             *fyne.Container
	hint, place, cost, saved *widget.Label
	// note is the keyed note under the pointer, if it has a mark.
	note chronicle.Key
}

func newStatusBar(exports fyne.CanvasObject) *statusBar {
	s := &statusBar{hint: clipped(), place: clipped(), cost: clipped(), saved: clipped()}
	s.cost.TextStyle.Bold = true
	cells := container.NewHBox(atLeast(165, 0, s.place), atLeast(260, 0, s.cost), atLeast(80, 0, s.saved))
	s.left = container.NewBorder(nil, nil, nil, exports, s.hint)
	s.object = container.NewBorder(widget.NewSeparator(), nil, nil, cells, s.left)
	return s
}

func (s *statusBar) sync(w *window) {
	d := w.desk()
	hint, importance, cost := w.tools().Hint(), widget.MediumImportance, ""
	if plan, ok := d.Route.Plan(); ok {
		cost = planning.Headline(d.Campaign(), *plan)
	}
	notice := d.Notice()
	if w.recording {
		hint = w.record.hint()
	}
	if w.players {
		// The desk's notices use the GM's names.
		hint, cost, notice = "This is all that the players know. Drag to pan, and roll the wheel to zoom.", "", w.openNotice
	}
	if notice.Text != "" {
		hint, importance = notice.Text, widget.HighImportance
	}
	if notice.Problem {
		importance = widget.DangerImportance
	}
	if glance := w.tools().Glance(); glance.Text != "" && !w.players && !w.recording {
		hint, importance = glance.Text, widget.HighImportance
	}
	if n := s.note; n.Mark != "" && !w.players {
		hint, importance = phrase.OneLine(n.Mark+". "+n.Notes+either(" GM: "+n.GMNotes, "")(n.GMNotes == "")), widget.HighImportance
	}
	setText(s.hint, hint, importance)
	setText(s.cost, cost, widget.MediumImportance)
	saved := "Saved"
	if w.document.unsaved() || w.document.path == "" {
		saved = "Not saved"
	}
	setText(s.saved, saved, widget.MediumImportance)
}

// point names the hex and the ground, or the floor, under the pointer, in the atlas that is on show.
func (s *statusBar) point(a *atlas.Atlas, at orb.Point, ground bool) {
	sheet, text := a.Sheet(), ""
	if sheet.Frame.Contains(at) {
		text = sheet.CellName(at)
		if floor, ok := a.FloorAt(at); ok {
			text = cmp.Or(floor.Key(), floor.Word())
		} else if ground && sheet.Setting != atlas.DungeonMap {
			text = strings.TrimPrefix(fmt.Sprintf("%s · %s", text, route.GroundAt(a, at).Kind()), " · ")
		}
	}
	setText(s.place, text, widget.MediumImportance)
}
