// Package pocket makes the copy of a campaign that the players carry: their maps, keys and record as one value,
// which holds nothing that they do not know. Their phones and their HTML map are made from it alone.
// It knows nothing of servers, pages or pixels.
package pocket

import (
	"reflect"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/views"
)

// A Copy is all that the players hold. It is never written to once it is made, and its JSON is what their page reads.
type Copy struct {
	Title string `json:"title"`
	Maps  []Map  `json:"maps"`
	// Shown is the map that is on the players' screen. It is empty, and there are no maps, until something has been shown.
	Shown  MapID  `json:"shown"`
	Today  Today  `json:"today"`
	Record Record `json:"record"`

	pictures map[string]Picture
}

// A MapID names one of the players' maps. It is made from what they know, and is safe in a path.
type MapID string

// A Map is one map as the players know it. Its points are in map units, with x east and y north.
type Map struct {
	ID   MapID  `json:"id"`
	Name string `json:"name"`
	// Edition changes when the map's picture does, and at no other time. It is safe in a path.
	Edition string `json:"edition"`
	// Frame is the whole sheet, and Known the part of it that has anything on it.
	Frame Box `json:"frame"`
	Known Box `json:"known"`
	// Cell is the width of a hex or a square, and Unit the word for map units, such as "miles".
	Cell   float64 `json:"cell"`
	Unit   string  `json:"unit"`
	Places []Place `json:"places"`
	// Flags are the groups that are on this map, where they believe that they are.
	Flags []Flag `json:"flags"`

	// View and Hexes are what the map is drawn from.
	View  views.View `json:"-"`
	Hexes bool       `json:"-"`

	ground ground
}

// A Box is west, south, east and north.
type Box [4]float64

// A Flag is where a group stands.
type Flag struct {
	Name string    `json:"name"`
	At   orb.Point `json:"at"`
	// Active marks the group that routes are measured for.
	Active bool `json:"active,omitempty"`
}

// A PlaceID names a place among all the players' maps. It is made from what they know.
type PlaceID string

// A Place is something to tap: a site, a room, a rumour, or whatever else has a key or a name.
type Place struct {
	ID PlaceID `json:"id"`
	// Title names it, and Word says what it is.
	Title string    `json:"title"`
	Word  string    `json:"word"`
	At    orb.Point `json:"at"`
	// Lines are the course of a way or a river, and Rings the outline of a room or an area. Rings may overlap, and none is a hole.
	// A place with neither is a point.
	Lines [][]orb.Point `json:"lines,omitempty"`
	Rings [][]orb.Point `json:"rings,omitempty"`
	// Mark is the number on its slip, if it has one.
	Mark string  `json:"mark,omitempty"`
	Key  []Block `json:"key,omitempty"`
	// LeadsTo is the map that it opens on, if the players know that.
	LeadsTo MapID `json:"leads_to,omitempty"`
}

// ReadsLike reports whether two copies have the same maps, keys and record. How the day stands is left out.
func (c *Copy) ReadsLike(other *Copy) bool {
	alike := func(a, b Map) bool {
		a.View, a.ground = views.View{}, ground{}
		b.View, b.ground = views.View{}, ground{}
		return reflect.DeepEqual(a, b)
	}
	return c.Title == other.Title && c.Shown == other.Shown && slices.EqualFunc(c.Maps, other.Maps, alike) && reflect.DeepEqual(c.Record, other.Record)
}

// Map finds one of the maps.
func (c *Copy) Map(id MapID) (Map, bool) {
	for _, m := range c.Maps {
		if m.ID == id {
			return m, true
		}
	}
	return Map{}, false
}
