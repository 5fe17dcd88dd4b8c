// Package symbolpicker is the dialog in which symbols are picked by their pictures, from the GM's packs or from those that the
// campaign holds already. It remembers where the packs are, and does not know what the answer is for.
package symbolpicker

import (
	"path/filepath"
	"slices"
	"strings"

	"pathcrawl/app/internal/symbolfile"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/prefs"
	"pathcrawl/geo/atlas"
)

// A Picker opens the dialog for one window.
type Picker struct {
	shell kit.Shell
	prefs prefs.File
	// last is where the dialog was left, and so where it opens next.
	last shelf
}

// A Question says what symbols are wanted for, and what to do with them.
type Question struct {
	Title string
	Side  symbolfile.Side
	// Several lets the GM pick more than one.
	Several bool
	// Picked is given at least one symbol, once the dialog has closed. The window is then synced.
	Picked func([]*atlas.Symbol)
}

// New is given the file that keeps the list of packs.
func New(shell kit.Shell, file prefs.File) *Picker { return &Picker{shell: shell, prefs: file} }

// A shelf is the folder of a pack, or inCampaign.
type shelf string

const inCampaign shelf = ""

func (s shelf) label() string {
	if s == inCampaign {
		return "In this campaign"
	}
	return filepath.Base(string(s))
}

// shelves lists the packs, the newest first, and then the campaign.
func (p *Picker) shelves() (shelves []shelf) {
	for _, folder := range p.prefs.Read().SymbolPacks {
		shelves = append(shelves, shelf(folder))
	}
	return append(shelves, inCampaign)
}

// keep puts a pack first among those that are remembered, or takes it out.
func (p *Picker) keep(pack shelf, kept bool) {
	p.prefs.Change(func(all *prefs.Prefs) {
		all.SymbolPacks = slices.DeleteFunc(all.SymbolPacks, func(folder string) bool { return shelf(folder) == pack })
		if kept {
			all.SymbolPacks = slices.Insert(all.SymbolPacks, 0, string(pack))
		}
	})
}

// AskFile asks for one SVG or PNG file, with no pack.
func (p *Picker) AskFile(q Question) {
	p.shell.Dialogs().ChooseFile(kit.FileQuestion{
		Title: q.Title, Verb: "Use", Extensions: symbolfile.Extensions(), Imports: true,
		Chosen: func(path string) error {
			kit.Later(p.shell, func() { p.take([]item{{Entry: symbolfile.Entry{Path: path}}}, q, func() {}) })
			return nil
		},
	})
}

// take reads some items in the background, and answers the question with them. It calls taken first, unless all are refused.
func (p *Picker) take(items []item, q Question, taken func()) {
	var symbols, read []*atlas.Symbol
	var paths, warnings []string
	for _, it := range items {
		if it.held != nil {
			symbols = append(symbols, it.held)
		} else {
			paths = append(paths, it.Path)
		}
	}
	var err error
	p.shell.Dialogs().Wait("Reading", func() { read, warnings, err = symbolfile.ReadAll(paths, q.Side) }, func() {
		if len(symbols)+len(read) == 0 {
			p.shell.Dialogs().Warn("That cannot be a symbol", err)
			return
		}
		if err != nil {
			warnings = append(strings.Split(err.Error(), "\n"), warnings...)
		}
		taken()
		q.Picked(append(symbols, read...))
		if len(warnings) > 0 {
			const width, tallest = 560, 260
			p.shell.Dialogs().Ask("Some of it is left out", kit.ScrolledSummary(strings.Join(warnings, "\n"), width, tallest), width, "Close")
		}
	})
}
