package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/exchange"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/backdrop"
)

// isPicture goes by the bytes alone, where store.KindOf also trusts the name.
func isPicture(source exchange.Source) bool { return backdrop.Is(source.Data) }

func isJSON(source exchange.Source) bool {
	return bytes.IndexAny(bytes.TrimLeft(source.Data, " \t\r\n\uFEFF"), "{[") == 0
}

// takePicture makes a new map on a picture, or puts it behind one that --map names.
func (f *importFlags) takePicture(sources []exchange.Source, to target) (c *campaign.Campaign, summary string, err error) {
	source := sources[0]
	switch {
	case !slices.ContainsFunc(sources, isPicture) && isJSON(source):
		return nil, "", misuse{fmt.Errorf("--distance and --trace are for a picture, and %s is not one: leave them out", source.Name)}
	case len(sources) > 1:
		return nil, "", misuse{errors.New("a picture is imported by itself: bring in the other files afterwards, with --add")}
	}
	picture, err := store.LoadPicture(source.Name, source.Data)
	if err != nil {
		return nil, "", err
	}
	if !f.changed("distance") {
		return nil, "", misuse{fmt.Errorf("%s is a picture, which has no scale: give the width that it covers, as in --distance 120", source.Name)}
	}
	var width float64
	if c = to.campaign; !to.exists {
		c, width, err = f.mapOn(picture, source.Name, to)
	} else if err = f.onlyForNew(c, "hex", "setting", "grid", "at"); err == nil {
		width, err = f.width(c.Sheet())
	}
	if err != nil {
		return nil, "", in(f.out, err)
	}
	sheet, old := c.Sheet(), c.Backdrop().Picture
	if old != nil && old.Hash() == picture.Hash() {
		picture, old = old, nil // so that it keeps its masks
	}
	bound := mapedit.PictureBound(picture, sheet.Public().Frame.LeftTop(), width)
	if c, err = mapedit.WithPicture(c, picture, bound, !f.trace); err != nil {
		return nil, "", in(f.out, err)
	}
	summary = fmt.Sprintf("Took a picture of %d by %d pixels, which covers %s by %s %s of %s.\n", picture.Size().X, picture.Size().Y,
		phrase.Figure(width, 2), phrase.Figure(bound.Max[1]-bound.Min[1], 2), sheet.Unit, sheet.Name)
	if old != nil {
		summary += "It replaces the picture that was there, and any masks on that.\n"
	}
	if f.trace {
		return c, summary + "It is for tracing over: the players never see it.\n", nil
	}
	return c, summary + "The players see it only where it is revealed.\n", nil
}

// mapOn makes the map that a picture fills, and gives its width.
func (f *importFlags) mapOn(picture *backdrop.Picture, path string, to target) (*campaign.Campaign, float64, error) {
	name := cmp.Or(to.name, store.TitleOf(f.out))
	if to.campaign != nil {
		name = cmp.Or(to.name, to.campaign.FreshMapName(store.TitleOf(path)))
	}
	_, word := splitDistance(f.distance)
	usual := f.ruled(campaign.NewSheet(name, f.setting(), cmp.Or(f.unit, atlas.UnitNamed(word))))
	setIf(f.changed("hex"), &usual.Grid.Size, f.size)
	width, err := f.width(usual)
	if err != nil {
		return nil, 0, err
	}
	sheet := mapedit.PictureSheet(name, usual.Setting, usual.Unit, picture, width)
	// A width that is counted in cells has settled their size.
	if f.changed("hex") || word != "" && atlas.UnitNamed(word) == "" {
		sheet = campaign.SheetFor(name, sheet.Setting, sheet.Unit, sheet.Frame, usual.Grid.Size)
	}
	if err := sheet.Check(); err != nil {
		return nil, 0, fmt.Errorf("%w (check --distance, --unit and --hex)", err)
	}
	c, err := f.withMap(to.campaign, f.ruled(sheet), f.seed)
	return c, width, err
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
