package exporting

import (
	"slices"

	"fyne.io/fyne/v2"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/ui/files"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/mapview"
	"pathcrawl/app/internal/ui/menus"
	"pathcrawl/app/internal/ui/progress"
)

// A TimeSlider says which moment of the players' tracing the GM is looking at.
type TimeSlider interface {
	// Past is the campaign as it stood then, or nil for the present.
	Past() *campaign.Campaign
	// When is that moment in words.
	When() string
}

// The exporter asks what to export, and writes it in the background.
type exporter struct {
	shell    kit.Shell
	view     *mapview.View
	files    *files.Files
	progress *progress.Bar
	time     TimeSlider
	// lastExport holds the export dialog's last state, by the view with which it opens.
	lastExport map[export.View]*exportState
}

// Panel declares the actions that export a map or the table of distances.
func Panel(shell kit.Shell, view *mapview.View, files *files.Files, progress *progress.Bar, time TimeSlider) kit.Panel {
	ex := &exporter{shell: shell, view: view, files: files, progress: progress, time: time, lastExport: map[export.View]*exportState{}}
	return kit.Panel{
		Reset: func() { clear(ex.lastExport) },
		Actions: slices.Concat(kit.InSection(menus.FileExport,
			kit.Action{Name: menus.ExportTracing, Key: fyne.KeyE, Modifier: kit.Ctrl, Run: func() { ex.askExport(export.Player) }, Public: true, StartsGroup: true},
			kit.Action{Name: "Export the GM's map…", Run: func() { ex.askExport(export.GM) }},
		), kit.InSection(menus.PlayDistances,
			kit.Action{Name: "Table of distances…", Run: ex.showDistances},
		)),
	}
}
