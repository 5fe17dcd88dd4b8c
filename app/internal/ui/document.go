// Package ui is the window: a thin front on the desk, and the only package that imports Fyne.
package ui

import (
	"context"
	"errors"
	"path/filepath"
	"time"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/desk/edit"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/store"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
)

// A Document is a campaign being worked on, and where it is kept.
type Document struct {
	desk  *desk.Desk
	tools *tool.Toolbox
	// path is empty until the campaign has been saved.
	path string
	// kept is the version that closing the document would not lose.
	kept *campaign.Campaign
	// base is what the file held when this document last read or wrote it.
	base disk.Fingerprint
	// toldOf is the other writer's contents that the GM was last told of.
	toldOf disk.Fingerprint
	// warnedOfBackups is set once a dialog has said that none can be kept.
	warnedOfBackups bool
	// placeholder marks the empty map behind the start screen.
	placeholder bool
	// damaged is a file that was asked for at the start, and whose damage left the placeholder in its stead.
	damaged string
	damage  error
}

func newDocument(c *campaign.Campaign, path string) *Document {
	if absolute, err := filepath.Abs(path); err == nil && path != "" {
		path = absolute
	}
	d := desk.New(c, func() edit.SizeCheck { return new(store.Gauge).Check })
	return &Document{desk: d, tools: tool.NewToolbox(d), path: path, kept: c}
}

// unkept is a document whose campaign is in no file as it stands.
func unkept(c *campaign.Campaign, path string) *Document {
	d := newDocument(c, path)
	d.kept = nil
	return d
}

// load opens a file, or else a sample. With neither it gives an empty map, to stand behind the start screen.
func load(file, sample string, seed func() uint64) (*Document, error) {
	var c *campaign.Campaign
	var base disk.Fingerprint
	var err error
	switch {
	case file != "":
		c, base, err = store.OpenToChange(file)
	case sample != "":
		c, err = store.OpenSample(sample, seed())
	default:
		c, err = campaign.New(campaign.BlankSheet("", atlas.Miles, 6), seed())
	}
	if err != nil {
		return nil, err
	}
	d := newDocument(c, file)
	d.base = base
	d.placeholder = file == "" && sample == ""
	return d, nil
}

// Load gives the first document, open at any map that is named. For a damaged file with a good backup it gives the start screen, which will offer that.
func Load(file, sample, mapName string, seed func() uint64) (*Document, error) {
	d, err := load(file, sample, seed)
	if damage, ok := errors.AsType[store.DamagedError](err); ok {
		if d, err = load("", "", seed); err == nil {
			d.damaged, d.damage = file, damage
		}
	} else if err == nil && mapName != "" {
		err = d.turnTo(mapName)
	}
	return d, err
}

// turnTo opens the document at a map.
func (d *Document) turnTo(mapName string) error {
	open, err := d.desk.Campaign().FindMap(mapName)
	if err == nil {
		d.look(open)
	}
	return err
}

// look turns to another map. Looking is no change, so a saved campaign stays saved.
func (d *Document) look(open campaign.MapID) {
	saved := !d.unsaved()
	if d.desk.Look(open); saved {
		d.kept = d.desk.Campaign()
	}
}

func (d *Document) unsaved() bool { return d.desk.Campaign() != d.kept }

func (d *Document) title() string {
	if d.path != "" {
		return filepath.Base(d.path)
	}
	return d.desk.Campaign().Title()
}

// saveOver writes the campaign to a path, provided that the file there holds the contents that the GM means to replace.
// Only the file that the campaign grew from may go without a backup.
func (d *Document) saveOver(path string, contents disk.Fingerprint) (receipt store.Receipt, err error) {
	c := d.desk.Campaign()
	ordinary := d.kept != nil && path == d.path && contents == d.base
	// A command that is running is waited for.
	waiting, stop := context.WithTimeout(context.Background(), 3*time.Second)
	defer stop()
	err = disk.InTurn(waiting, path, func() error {
		receipt, err = store.SaveOver(path, c, store.Earlier{Contents: contents, NeedsBackup: !ordinary})
		return err
	})
	if err == nil {
		d.path, d.kept, d.base = path, c, receipt.Contents
	}
	return receipt, err
}
