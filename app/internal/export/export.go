// Package export makes the pictures and files of a map that leave the program.
// For the players it handles nothing but their view.
package export

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/exchange"
	"pathcrawl/geo/atlas"
	"pathcrawl/render"
)

// A View is what a picture shows.
type View string

// Blank is the geography with no secrets, names, sites or paths. Grid is the hexes alone.
const (
	Player View = "player"
	GM     View = "gm"
	Blank  View = "blank"
	Grid   View = "grid"
)

// Scene is one view of the open map, as both the window and the exports draw it.
// Anything that is not a view gives the players'.
func Scene(c *campaign.Campaign, view View, hexes bool) render.Scene {
	scene := render.Scene{Hexes: hexes, Furniture: true}
	var v campaign.View
	switch view {
	case GM:
		v, scene.Distances = c.GMView(), true
	case Blank:
		v = c.BlankView()
	case Grid:
		v, scene = campaign.View{Atlas: atlas.New(c.Sheet())}, render.Scene{Style: render.GridOnly, Hexes: true}
	default:
		v, scene.Style = c.PlayersView(), render.Tracing
	}
	scene.Atlas, scene.Marks, scene.Party = v.Atlas, v.Marks, v.Parties
	return scene
}

// Write saves a scene as the type of file that the path's extension names.
func Write(ctx context.Context, path string, scene render.Scene, o render.PictureOptions) error {
	switch extension := filepath.Ext(path); strings.ToLower(extension) {
	case ".png":
		return disk.Write(path, func(w io.Writer) error { return render.WritePNG(ctx, w, scene, o) })
	case ".geojson":
		return disk.Write(path, func(w io.Writer) error { return exchange.WriteGeoJSON(w, scene.Atlas, scene.Marks) })
	default:
		return fmt.Errorf("%s: a map cannot be exported as %q: end the name with .png or .geojson", path, extension)
	}
}
