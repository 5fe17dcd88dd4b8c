package pocket

import "github.com/paulmach/orb"

// A RouteQuestion asks for a route on one of the players' maps. It has Stops, or else Words as the GM would type them.
type RouteQuestion struct {
	Map MapID `json:"map"`
	// From is where it starts. With none it starts at the party.
	From  *orb.Point `json:"from,omitempty"`
	Stops []Stop     `json:"stops,omitempty"`
	Words string     `json:"words,omitempty"`
}

// A Stop is a point that a player has tapped.
type Stop struct {
	At orb.Point `json:"at"`
	// Place is what was tapped, if anything.
	Place PlaceID `json:"place,omitempty"`
	// Straight goes there in a straight line, and not by the quickest way that the players know.
	Straight bool `json:"straight,omitempty"`
}

// A Route is one that has been measured on the players' map, and so may be wrong.
type Route struct {
	Map MapID `json:"map"`
	// Words are the route as the route box and the commands take it, on the players' map.
	Words string `json:"words"`
	// Goal is the place at which it ends, if any.
	Goal string `json:"goal,omitempty"`
	// Headline is its length and time. Warning, if any, says what may stop it or slow it.
	Headline string `json:"headline"`
	Warning  string `json:"warning,omitempty"`
	Legs     []Leg  `json:"legs"`
	// Ticks are the points to number along it, one to a hex.
	Ticks []orb.Point `json:"ticks,omitempty"`
	// Proposable is set if it starts at the party, and the players know of nothing that bars it.
	Proposable bool `json:"proposable"`
}

// A Leg is a part of a route over one kind of ground.
type Leg struct {
	Line     []orb.Point `json:"line"`
	Title    string      `json:"title"`
	Distance string      `json:"distance"`
	Time     string      `json:"time"`
	// Guessed marks ground that the players have not seen, and Blocked a leg that they know to be barred.
	Guessed bool `json:"guessed,omitempty"`
	Blocked bool `json:"blocked,omitempty"`
}
