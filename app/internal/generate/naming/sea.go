package naming

import (
	"cmp"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/generate/job"
	"pathcrawl/app/internal/names"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// labelSea puts labels on the sea and its great bays, if the job made the coast and the sea has none.
func labelSea(j *job.Job, namer *names.Namer) {
	// The least room, in hexes, between a label and the shore, and between two labels.
	const leastRoom, apart, hexesForEach = 1, 7, 250
	a := j.Atlas()
	frame, hex := a.Sheet().Frame, a.Sheet().Grid.Size
	if !slices.ContainsFunc(a.Within(frame, atlas.Land), func(f atlas.Feature) bool { return j.Made(f.ID) }) ||
		slices.ContainsFunc(a.Within(frame, atlas.Label), func(f atlas.Feature) bool { return isSea(a, f.Point) }) {
		return
	}
	chart := newChart(a)
	spacing := max(apart*hex, geo.Distance(frame.Min, frame.Max)/8)
	var labels []atlas.Feature
	for _, s := range chart.roomiest(leastRoom * hex) {
		crowded := slices.ContainsFunc(labels, func(f atlas.Feature) bool { return geo.Distance(f.Point, s.at) < spacing })
		if crowded || !j.Scope.Holds(s.at) || len(labels) > 0 && isByReef(a, s.at) {
			continue
		}
		subject := names.Subject{Kind: atlas.Sea}
		if len(labels) > 0 {
			subject.Kind = chart.inletAt(s)
			isNamed := slices.ContainsFunc(labels[1:], func(f atlas.Feature) bool { return chart.isInView(s, f.Point, 2*spacing) })
			if subject.Kind == "" || isNamed {
				continue
			}
			subject.Near = chiefTown(a, s.at.Bound().Pad(s.room+hex), func(town orb.Point) bool { return looksOn(a, town, isSea) })
		}
		labels = append(labels, atlas.Feature{Kind: atlas.Label, Point: geo.Round(s.at), Name: namer.Place(subject)})
		if len(labels) > int(frameHexes(a)/hexesForEach) {
			break
		}
	}
	j.Add(labels...)
}

// isByReef reports whether a label at a point would crowd the name of a terrain in the water.
func isByReef(a *atlas.Atlas, p orb.Point) bool {
	return slices.ContainsFunc(openly(a, p, a.Sheet().Grid.Size), func(f atlas.Feature) bool { return f.Name != "" && a.Kinds().InWater(f.Kind) })
}

// A chart is a lattice over a map, which says where the sea is.
type chart struct {
	frame         orb.Bound
	step          float64
	columns, rows int
	sea           []bool
}

func newChart(a *atlas.Atlas) chart {
	const points = 5000
	frame := a.Sheet().Frame
	width, height := frame.Right()-frame.Left(), frame.Top()-frame.Bottom()
	c := chart{frame: frame, step: math.Sqrt(width * height / points)}
	c.columns, c.rows = int(width/c.step), int(height/c.step)
	c.sea = make([]bool, c.columns*c.rows)
	for i := range c.sea {
		c.sea[i] = isSea(a, c.point(i%c.columns, i/c.columns))
	}
	return c
}

func (c chart) point(column, row int) orb.Point {
	return orb.Point{c.frame.Left() + (float64(column)+0.5)*c.step, c.frame.Bottom() + (float64(row)+0.5)*c.step}
}

func (c chart) holds(column, row int) bool {
	return column >= 0 && column < c.columns && row >= 0 && row < c.rows
}

// A spot is a point of a chart, with its distance from the nearest land or edge.
type spot struct {
	column, row int
	at          orb.Point
	room        float64
}

// roomiest lists the spots of the sea that have some room, those with most first.
func (c chart) roomiest(least float64) (spots []spot) {
	room := make([]float64, len(c.sea))
	roomAt := func(column, row int) float64 {
		if !c.holds(column, row) {
			return 0
		}
		return room[row*c.columns+column]
	}
	// Two sweeps, in opposite directions, each carry the distance on from the points that they have passed.
	nearest := func(i, back int) float64 {
		x, y := i%c.columns, i/c.columns
		return min(min(roomAt(x+back, y), roomAt(x, y+back))+c.step, min(roomAt(x-1, y+back), roomAt(x+1, y+back))+c.step*math.Sqrt2)
	}
	for i, sea := range c.sea {
		if sea {
			room[i] = nearest(i, -1)
		}
	}
	for i := range slices.Backward(room) {
		room[i] = min(room[i], nearest(i, 1))
		if x, y := i%c.columns, i/c.columns; room[i] >= max(least, 2*c.step) {
			spots = append(spots, spot{x, y, c.point(x, y), room[i]})
		}
	}
	slices.SortStableFunc(spots, func(s, t spot) int { return cmp.Compare(t.room, s.room) })
	return spots
}

// toLand is how far a spot is from land on a bearing, in radians. It is infinite if the sea runs off the map.
func (c chart) toLand(s spot, bearing float64) float64 {
	sin, cos := math.Sincos(bearing)
	for d := 1.0; ; d++ {
		x, y := s.column+int(math.Round(d*cos)), s.row+int(math.Round(d*sin))
		if !c.holds(x, y) {
			return math.Inf(1)
		}
		if !c.sea[y*c.columns+x] {
			return d * c.step
		}
	}
}

// isInView reports whether a point is in the same stretch of water as a spot: within reach, and with no land between.
func (c chart) isInView(s spot, p orb.Point, reach float64) bool {
	distance := geo.Distance(s.at, p)
	return distance < reach && c.toLand(s, math.Atan2(p[1]-s.at[1], p[0]-s.at[0])) > distance
}

// Land that is within nearRooms times a spot's room closes it in, and water that runs on for farRooms is a way out.
const nearRooms, farRooms = 3.5, 8

// inletAt looks all round from a spot. It is a bay if land closes it in, a sound if there are ways out on opposite sides too, and otherwise empty.
func (c chart) inletAt(s spot) atlas.Kind {
	const rays, fewestClosed = 16, 9
	var rooms [rays]float64
	for i := range rooms {
		rooms[i] = c.toLand(s, 2*math.Pi*float64(i)/rays) / s.room
	}
	closed, kind := 0, names.Bay
	for i, far := range rooms {
		if far < nearRooms {
			closed++
		}
		if opposite := i + rays/2; far > farRooms && max(rooms[opposite%rays], rooms[(opposite+1)%rays]) > farRooms {
			kind = names.Sound
		}
	}
	if closed < fewestClosed {
		return ""
	}
	return kind
}
