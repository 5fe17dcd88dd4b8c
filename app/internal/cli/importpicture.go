package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/importer"
	"pathcrawl/app/internal/importer/format"
	"pathcrawl/app/internal/importer/picture"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/backdrop"
)

func opensWithBracket(source format.Source) bool {
	return bytes.IndexAny(bytes.TrimLeft(source.Data, " \t\r\n\uFEFF"), "{[") == 0
}

// takePicture makes a new map on a picture, or puts it behind one that --map names.
func (f *importFlags) takePicture(sources []format.Source, to target) (importer.Result, error) {
	source := sources[0]
	switch {
	case !slices.ContainsFunc(sources, picture.Is) && opensWithBracket(source):
		return importer.Result{}, usageError{fmt.Errorf("--distance and --trace are for a picture, and %s is not one: leave them out", source.Name)}
	case len(sources) > 1:
		return importer.Result{}, usageError{errors.New("a picture is imported by itself: bring in the other files afterwards, with --add")}
	}
	bought, err := importer.As(format.HoldsPicture, source).Picture()
	if err != nil {
		return importer.Result{}, err
	}
	if !f.changed("distance") {
		return importer.Result{}, usageError{fmt.Errorf("%s is a picture, which has no scale: give the width that it covers, as in --distance 120", source.Name)}
	}
	var result importer.Result
	if to.exists {
		result, err = f.putBehind(bought, to.campaign)
	} else {
		result, err = f.makeMapOn(bought, source.Name, to)
	}
	return result, inFile(f.out, err)
}

// putBehind puts a picture behind a campaign's open map.
func (f *importFlags) putBehind(picture *backdrop.Picture, c *campaign.Campaign) (importer.Result, error) {
	if err := f.onlyForNew(c, "hex", "setting", "grid", "at"); err != nil {
		return importer.Result{}, err
	}
	width, err := f.width(c.Sheet())
	if err != nil {
		return importer.Result{}, err
	}
	return importer.OpenMapOf(c).AddPicture(picture, importer.Placement{Width: width, PlayedOn: !f.trace})
}

// makeMapOn makes the map that a picture fills.
func (f *importFlags) makeMapOn(picture *backdrop.Picture, path string, to target) (importer.Result, error) {
	name := cmp.Or(to.name, disk.TitleOf(f.out))
	if to.campaign != nil {
		name = cmp.Or(to.name, to.campaign.FreshMapName(disk.TitleOf(path)))
	}
	_, word := splitDistance(f.distance)
	usual := f.ruled(campaign.NewSheet(name, f.setting(), cmp.Or(f.unit, atlas.UnitNamed(word))))
	setIf(f.changed("hex"), &usual.Grid.Size, f.size)
	width, err := f.width(usual)
	if err != nil {
		return importer.Result{}, err
	}
	sheet := mapedit.PictureSheet(name, usual.Setting, usual.Unit, picture, width)
	// A width that is counted in cells has settled their size.
	if f.changed("hex") || word != "" && atlas.UnitNamed(word) == "" {
		sheet = campaign.SheetFor(name, sheet.Setting, sheet.Unit, sheet.Frame, usual.Grid.Size)
	}
	if err := sheet.Check(); err != nil {
		return importer.Result{}, fmt.Errorf("%w (check --distance, --unit and --hex)", err)
	}
	newMap := importer.Target{NewMap: func(s atlas.Sheet) (*campaign.Campaign, error) { return f.withMap(to.campaign, s, f.seed) }}
	return newMap.AddPicture(picture, importer.Placement{Sheet: f.ruled(sheet), Width: width, PlayedOn: !f.trace})
}

// width is --distance in a sheet's unit. A bare number is in --unit, if that is given.
func (f *importFlags) width(sheet atlas.Sheet) (float64, error) {
	width, err := parseDistance(f.distance, sheet)
	if err != nil {
		return 0, fmt.Errorf("--distance: %w", err)
	}
	if _, word := splitDistance(f.distance); word == "" && f.unit != "" {
		return f.unit.To(sheet.Unit, width), nil
	}
	return width, nil
}
