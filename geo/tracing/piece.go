package tracing

import (
	"fmt"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// How says what a piece adds to the players' knowledge.
type How string

const (
	// Traced is the part of a line or area that lies in the piece's window.
	Traced How = "traced"
	// Stub is the same, for a path whose name the players have not learnt.
	Stub How = "stub"
	// Glimpsed is the part of a line or area that lies inside the piece's Along, which is a closed outline. It tells no name.
	Glimpsed How = "glimpsed"
	// Revealed is the whole of a feature.
	Revealed How = "revealed"
	// Concealed takes back all that was known of a feature.
	Concealed How = "concealed"
	// BrushedOut takes back the part of a line or area that lies in the piece's
	// window, or with no window, a site or a label.
	BrushedOut How = "brushed-out"
	// BrushedIn puts back a site or a label that was brushed out.
	BrushedIn How = "brushed-in"
	// Rumoured is a site that the players have heard of: it lies in the piece's window, or with none, they have directions to it.
	Rumoured How = "rumoured"
	// Seen is a site that they have spotted from afar.
	Seen How = "seen"
	// Visited is a site that they have been to.
	Visited How = "visited"
	// Tried is a path that they have travelled along or a door that they have tried, with its Going on that day.
	Tried How = "tried"
	// Walked is a stretch of the party's track, held in the piece's Along.
	Walked How = "walked"
	// Camped is a night's camp, at the start of the piece's Along.
	Camped How = "camped"
	// Seam is a stretch of a land's outline, held in the piece's window, that is no coast: new country was joined on there. It belongs to no day.
	Seam How = "seam"
	// MissionEnded adds nothing. It marks the end of the mission with the piece's Number.
	MissionEnded How = "mission-ended"
)

// A Piece is one addition to the tracing.
type Piece struct {
	Day int
	How How
	// Source is the feature in the GM's atlas. The track and the camps have none.
	Source atlas.ID
	// Along and Reach are the window: all of the map within Reach of Along.
	Along *geo.Line
	Reach float64
	// Number is the one that the players give a room when it is revealed, or a mission's.
	Number int
	// Going is what the players found of a path that they Tried.
	Going Going
}

func (p Piece) check(gm *atlas.Atlas) error {
	f, exists := gm.Get(p.Source)
	var fits bool
	windowed := p.Along != nil && p.Reach > 0 && p.Reach <= atlas.MaxCoordinate && !isPoint(f)
	switch p.How {
	case Walked, Camped:
		fits, exists = p.Along != nil && p.Source == 0, true
	case MissionEnded:
		fits, exists = p.Source == 0 && p.Number > 0, true
	case Traced, Stub:
		fits = windowed
	case Seam:
		fits = windowed && f.Kind == atlas.Land
	case Glimpsed:
		fits = p.Along != nil && p.Along.Len() > 3 && p.Along.Start() == p.Along.End() && !isPoint(f)
	case BrushedOut, BrushedIn:
		fits = p.Along == nil && isPoint(f) || p.How == BrushedOut && windowed
	case Rumoured:
		fits = f.IsSite() && (p.Along == nil || p.Reach > 0 && p.Reach <= atlas.MaxCoordinate)
	case Seen, Visited:
		fits = f.IsSite()
	case Tried:
		fits = (f.Kind == atlas.Path || f.Kind.IsDoorway()) && p.Going.Speed >= 0 && p.Going.Speed <= atlas.MaxCoordinate
	case Revealed, Concealed:
		fits = true
	}
	if !exists {
		return fmt.Errorf("it is of feature %d, which is not on the map", p.Source)
	}
	if !fits || p.Number < 0 {
		return fmt.Errorf("%q does not fit its feature or its window", p.How)
	}
	return nil
}
