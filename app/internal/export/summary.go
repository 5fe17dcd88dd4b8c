package export

import (
	"fmt"
	"math"
	"os"
	"strings"

	"pathcrawl/app/internal/phrase"
	hexgrid "pathcrawl/geo/hex"
)

// Summary says how large the export will be.
func (j Job) Summary() string {
	l := j.layout
	switch j.choices.Type {
	case GeoJSON:
		return phrase.Counted(float64(j.scene.Atlas.Len()), 0, "feature", "features")
	case HTML:
		return "One file with every map and key that the players have. It zooms in any browser, and needs no internet"
	case PDF:
		rows, columns, orientation := len(l.Pages), len(l.Pages[0]), "portrait"
		if l.Landscape {
			orientation = "landscape"
		}
		pages := fmt.Sprintf("1 page of %s, %s", j.choices.Paper.Name(), orientation)
		if rows*columns > 1 {
			pages = fmt.Sprintf("%d pages of %s, %s, %d across and %d down", rows*columns, j.choices.Paper.Name(), orientation, columns, rows)
		}
		centimetres := l.HexSize / j.hexPixels() / 10
		if inches := centimetres / 2.54; j.choices.Paper == Letter {
			return fmt.Sprintf("%s: %.0f by %.0f in, with hexes of %.3g in", pages, float64(l.Size.X)*inches, float64(l.Size.Y)*inches, l.HexSize/inch)
		}
		return fmt.Sprintf("%s: %.0f by %.0f cm, with hexes of %.4g mm", pages, float64(l.Size.X)*centimetres, float64(l.Size.Y)*centimetres, l.HexSize)
	default:
		return fmt.Sprintf("%d by %d pixels", l.Size.X, l.Size.Y)
	}
}

func (j Job) hexPixels() float64 { return j.layout.Zoom.Scale * j.scene.Atlas.Sheet().Grid.Size }

// HidesLayers reports whether any layer is left out.
func (j Job) HidesLayers() bool { return j.scene.Hidden != 0 }

func (j Job) forTabletop() bool { return j.choices.HexPixels != 0 && j.choices.Type != PDF }

// Warnings lists what may be wrong with the export. The argument is its path once it is saved, and empty before that.
func (j Job) Warnings(written string) []string {
	const safeSide, safeBytes, leastRuledHex = 8192, 10e6, 6
	if j.choices.Type == HTML {
		return nil
	}
	var warnings []string
	if j.otherMap {
		warnings = append(warnings, "the players do not know of the open map yet, so this is "+j.scene.Atlas.Sheet().Name)
	}
	if j.HidesLayers() {
		warnings = append(warnings, "the layers that are hidden in the window are left out")
	}
	if hex := j.hexPixels() / j.layout.Zoom.Ink; j.scene.Hexes && hex < leastRuledHex {
		warnings = append(warnings, "the hexes are too small to be drawn: make the picture larger, or show less of the map")
	}
	if !j.forTabletop() {
		return warnings
	}
	if side := max(j.layout.Size.X, j.layout.Size.Y); side > safeSide {
		warnings = append(warnings, fmt.Sprintf("a side is %d pixels, and some tabletops take no more than %d: use fewer pixels to a hex, or show less of the map", side, safeSide))
	}
	if file, err := os.Stat(written); err == nil && file.Size() > safeBytes {
		advice := "use fewer pixels to a hex, or show less of the map"
		if j.choices.Type == PNG {
			advice = "a JPEG is much smaller"
		}
		warnings = append(warnings, fmt.Sprintf("the file is %.1f MB, and some tabletops take no more than %.0f MB: %s", float64(file.Size())/1e6, safeBytes/1e6, advice))
	}
	return warnings
}

// TabletopSettings is what to enter in a virtual tabletop so that its grid lies on
// the picture's, a line for each. It is empty unless the picture is sized by its hexes.
func (j Job) TabletopSettings() string {
	const roll20Hex = 70
	if !j.forTabletop() {
		return ""
	}
	sheet, size, hex := j.scene.Atlas.Sheet(), j.layout.Size, float64(j.choices.HexPixels)
	scale := fmt.Sprintf("%.6g %s", sheet.Grid.Size, sheet.Unit)
	if sheet.Grid.Shape != hexgrid.Hexes {
		return fmt.Sprintf("The squares are %.0f pixels and %s across, and a whole one is in the top left corner. Choose a square grid of that size, with no offset, on a scene %d by %d.",
			hex, scale, size.X, size.Y)
	}
	tops, lanes, x, y := "flat", "Columns", hex/math.Sqrt(3), hex/2
	if sheet.Grid.Pointy != (j.choices.Turn&1 == 1) {
		tops, lanes, x, y = "pointy", "Rows", y, x
	}
	return strings.Join([]string{
		fmt.Sprintf("The hexes have %s tops and are %.0f pixels from flat to flat. A whole one is in the top left corner, centred %.1f across and %.1f down.", tops, hex, x, y),
		fmt.Sprintf("Foundry: grid type Hexagonal %s - Even, grid size %.0f, scene %d by %d, padding 0, offset 0, distance %s.", lanes, hex, size.X, size.Y, scale),
		fmt.Sprintf("Owlbear Rodeo: the hex grid with %s tops, grid size %.0f, scale %s. If the grids are apart, slide the picture until that first hex fits.", tops, hex, scale),
		fmt.Sprintf("Roll20: the hex grid with %s tops, scale %s, and the picture at %.0f by %.0f pixels in the page's top left corner. Its older engine stretches hexes, and will not line up.",
			tops, scale, float64(size.X)*roll20Hex/hex, float64(size.Y)*roll20Hex/hex),
	}, "\n")
}
