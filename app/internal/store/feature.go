package store

import (
	"errors"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
)

type fileFeature struct {
	ID         atlas.ID           `json:"id"`
	Kind       atlas.Kind         `json:"kind"`
	Tier       atlas.Tier         `json:"tier,omitempty"`
	Number     int                `json:"number,omitempty"`
	Name       string             `json:"name,omitempty"`
	PlayerName string             `json:"player_name,omitempty"`
	Notes      string             `json:"notes,omitempty"`
	GMNotes    string             `json:"gm_notes,omitempty"`
	Known      *bool              `json:"known,omitempty"`
	Secret     bool               `json:"secret,omitempty"`
	False      bool               `json:"false_rumour,omitempty"`
	Sight      float64            `json:"sight,omitempty"`
	Hexes      float64            `json:"hexes,omitempty"`
	Speed      float64            `json:"speed,omitempty"`
	Closed     bool               `json:"closed,omitempty"`
	Boat       bool               `json:"boat,omitempty"`
	Ferry      bool               `json:"ferry,omitempty"`
	Colour     string             `json:"colour,omitempty"`
	Buildings  atlas.Architecture `json:"buildings,omitempty"`
	Size       float64            `json:"size,omitempty"`
	Angle      float64            `json:"angle,omitempty"`
	Curve      float64            `json:"curve,omitempty"`
	Width      float64            `json:"width,omitempty"`
	Symbol     string             `json:"symbol,omitempty"`
	LeadsTo    string             `json:"leads_to,omitempty"`
	NameShift  point              `json:"name_shift,omitzero"`
	Point      *point             `json:"point,omitempty"`
	Line       []point            `json:"line,omitempty"`
	Area       [][][]point        `json:"area,omitempty"`
}

func featureToFile(f atlas.Feature) fileFeature {
	out := fileFeature{
		ID: f.ID, Kind: f.Kind, Tier: f.Tier, Name: f.Name, PlayerName: f.PlayerName, Notes: f.Notes, GMNotes: f.GMNotes,
		Secret: f.Secret, False: f.False, Sight: f.Sight, Hexes: f.Hexes, Speed: f.Speed, Closed: f.Closed, Boat: f.Boat,
		Number: f.Number, LeadsTo: f.LeadsTo, NameShift: point(f.NameShift), Line: pointsOf(f.Line),
		Ferry: f.Ferry, Colour: f.Colour, Buildings: f.Buildings, Size: f.Size, Angle: f.Angle, Curve: f.Curve, Width: f.Width, Symbol: f.Symbol.String(),
	}
	if f.Known != atlas.KnownByTier {
		out.Known = new(f.Known == atlas.KnownYes)
	}
	if f.Area != nil {
		out.Area = polygonsOf(f.Area)
	} else if f.Line == nil {
		out.Point = new(point(f.Point))
	}
	return out
}

func (f fileFeature) build(kinds *atlas.KindTable, pictures *pictureLoader) (atlas.Feature, error) {
	out := atlas.Feature{
		ID: f.ID, Kind: f.Kind, Tier: f.Tier, Name: f.Name, PlayerName: f.PlayerName, Notes: f.Notes, GMNotes: f.GMNotes,
		Secret: f.Secret, False: f.False, Sight: f.Sight, Hexes: f.Hexes, Speed: f.Speed, Closed: f.Closed, Boat: f.Boat,
		Number: f.Number, LeadsTo: f.LeadsTo, NameShift: orb.Point(f.NameShift), Line: lineOf(f.Line), Area: areaOf(f.Area),
		Ferry: f.Ferry, Style: atlas.Style{Colour: f.Colour, Buildings: f.Buildings, Size: f.Size, Angle: f.Angle, Curve: f.Curve, Width: f.Width},
	}
	if f.Symbol != "" {
		var err error
		if out.Symbol, err = pictures.symbol(f.Symbol); err != nil {
			return out, err
		}
	}
	if f.Known != nil {
		out.Known = atlas.KnownNo
		if *f.Known {
			out.Known = atlas.KnownYes
		}
	}
	if (f.Point != nil) != (out.Line == nil && out.Area == nil) {
		return out, errors.New("it needs one of a point, a line and an area")
	}
	if f.Point != nil {
		out.Point = orb.Point(*f.Point)
	}
	return out, out.Check(kinds)
}
