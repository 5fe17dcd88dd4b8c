package azgaar

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/paulmach/orb"
)

// A file holds the parts of a Full JSON that a map is made from. Its lists
// refer to each other by position.
type file struct {
	Info struct {
		MapName       text
		Width, Height number
	}
	Settings struct {
		DistanceUnit                                text
		DistanceScale, PopulationRate, Urbanization number
	}
	Grid struct {
		Spacing  number
		Boundary []orb.Point
	}
	Pack struct {
		Cells    []cell
		Vertices []struct{ P orb.Point }
		Features []slot[body]
		Burgs    []slot[burg]
		States   []slot[state]
		Rivers   []slot[river]
		Routes   []slot[route]
		Markers  []slot[marker]
	}
	Notes []note
}

type cell struct {
	P     orb.Point
	H     float64
	Biome int
	State int
	// V holds its corners, as indexes of the vertices.
	V []int
}

// seaLevel is the least height of land.
const seaLevel = 20

func (c cell) dry() bool { return c.H >= seaLevel }

// A body is an ocean, an island or a lake.
type body struct {
	Type, Name text
	Vertices   []int
}

type burg struct {
	I, Cell, State   int
	X, Y, Population number
	Name, Group      text
	Capital, Port    flag
}

type state struct {
	Name, FullName, Color text
	Center                int
	Pole                  *orb.Point
}

type river struct {
	I          int
	Name, Type text
	Discharge  number
	// Cells ends in offMap if the river runs over the edge.
	Cells []int
	// Points, one to a cell, are there if the river was reshaped by hand.
	Points []orb.Point
}

const offMap = -1

type route struct {
	I           int
	Name, Group text
	// Each point is x, y and a cell.
	Points [][3]float64
}

type marker struct {
	I    int
	X, Y number
	Type text
}

type note struct{ ID, Name, Legend text }

// A slot is one place in a list. It is empty if it holds a placeholder, or something removed.
type slot[T any] struct{ item *T }

func (s *slot[T]) UnmarshalJSON(data []byte) error {
	if data[0] != '{' || len(bytes.TrimSpace(data[1:len(data)-1])) == 0 {
		return nil
	}
	var status struct{ Removed flag }
	if err := json.Unmarshal(data, &status); err != nil || status.Removed {
		return err
	}
	s.item = new(T)
	return json.Unmarshal(data, s.item)
}

func items[T any](slots []slot[T]) []*T {
	var all []*T
	for _, s := range slots {
		if s.item != nil {
			all = append(all, s.item)
		}
	}
	return all
}

// A number may be written in quotation marks.
type number float64

func (n *number) UnmarshalJSON(data []byte) error {
	written := strings.Trim(string(data), `" `)
	if written == "null" || written == "" {
		return nil
	}
	value, err := strconv.ParseFloat(written, 64)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		return fmt.Errorf("%.40s stands where a number should", data)
	}
	*n = number(value)
	return nil
}

// A flag is a boolean, or a number that is zero for no.
type flag bool

func (f *flag) UnmarshalJSON(data []byte) error {
	switch strings.ToLower(strings.Trim(string(data), `" `)) {
	case "", "0", "0.0", "false", "null":
		*f = false
	default:
		*f = true
	}
	return nil
}

// A text is a string with any lone half of a surrogate pair removed, which the name generator can leave.
type text string

func (t *text) UnmarshalJSON(data []byte) error {
	var s string
	switch data[0] {
	case '{', '[':
		return fmt.Errorf("%.40s stands where a name should", data)
	case '"', 'n':
		if err := json.Unmarshal(data, &s); err != nil {
			return err
		}
	default:
		s = string(data)
	}
	*t = text(strings.TrimSpace(strings.ReplaceAll(s, "\ufffd", "")))
	return nil
}

// line is the text as a name: on one line, with single spaces.
func (t text) line() string { return strings.Join(strings.Fields(string(t)), " ") }
