package geojson

import (
	"fmt"
	"slices"

	"pathcrawl/app/internal/colour"
	"pathcrawl/app/internal/jsonscan"
	"pathcrawl/geo/atlas"
)

// extraKeys lists the properties that only some kinds have. On any other kind they are some other program's.
func extraKeys(kind atlas.Kind) []string {
	switch kind {
	case atlas.Path:
		return []string{"ferry"}
	case atlas.Realm:
		return []string{"colour", "color", "buildings"}
	case atlas.Label:
		return []string{"colour", "color", "size", "angle", "curve"}
	case atlas.Ornament:
		return []string{"colour", "color", "angle", "width", "symbol"}
	default:
		return nil
	}
}

// readExtras reads a draft's extraKeys. Other programs use the same words in other ways, so a value that
// does not suit is passed over, and the draft keeps a remark on it.
func (o *ownThings) readExtras(d *draft, properties jsonscan.Object) {
	for _, m := range properties {
		if !slices.Contains(extraKeys(d.class.kind), m.Key) || m.Value.Blank() || m.Key == "ferry" && isOpenStreetMap(properties) {
			continue
		}
		if wanted := o.setExtra(&d.feature, m); wanted != "" {
			d.passedOver = append(d.passedOver, fmt.Sprintf("%q passed over, since it is not %s", m.Written, wanted))
		}
	}
	if d.class.kind == atlas.Ornament && (d.feature.Symbol == nil || d.feature.Width == 0) {
		d.class = leftOut(`an ornament with no "width", or no "symbol" that the file holds`)
	}
}

// setExtra returns what the value should have been, if it cannot be used.
func (o *ownThings) setExtra(f *atlas.Feature, m jsonscan.Member) (wanted string) {
	text, _ := m.Value.Text()
	within := func(field *float64, least, most float64) string {
		if n, ok := m.Value.Number(); ok && n >= least && n <= most {
			*field = n
			return ""
		}
		return fmt.Sprintf("a number from %v to %.0f", least, most)
	}
	switch m.Key {
	case "ferry":
		var ok bool
		if f.Ferry, ok = m.Value.Bool(); !ok {
			return "true or false"
		}
	case "buildings":
		buildings := atlas.Architecture(m.Value.Word())
		if !slices.Contains(atlas.Architectures(), buildings) {
			return "tiled, domed, timber or modular"
		}
		f.Buildings = buildings
	case "symbol":
		f.Symbol = o.symbols[text]
	case "size":
		return within(&f.Size, atlas.MinLabelSize, atlas.MaxLabelSize)
	case "angle":
		return within(&f.Angle, -360, 360)
	case "curve":
		return within(&f.Curve, -atlas.MaxCurve, atlas.MaxCurve)
	case "width":
		return within(&f.Width, 0, atlas.MaxCoordinate)
	default:
		var err error
		if f.Colour, err = colour.Parse(text); err != nil || text == "" {
			return "a colour like #7a4fa0"
		}
	}
	return ""
}
