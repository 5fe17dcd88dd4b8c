package textmapper

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pathcrawl/geo/atlas"
)

// The limits keep a map within what a campaign can hold.
const (
	maxStatements = 200_000
	maxAcross     = 999
	// maxSteps is how many hexes all the lines together may pass through.
	maxSteps = 200_000
)

// A mapFile is a map that has been read, and is yet to be drawn.
type mapFile struct {
	layout layout
	hexes  map[cell]*entry
	// listed is the least block that holds the hexes.
	listed block
	lines  []course
	notes  notes
}

// An entry is all that the file says of one hex.
type entry struct {
	meaning
	// name may be empty. The asides are any further labels.
	name        string
	otherLabels []string
	lettered    bool
}

// A course is a river, a canyon, a road or a trail, with every hex that it passes through.
type course struct {
	way
	name  string
	cells []cell
}

// parse reads a file's text. It takes the lowest-numbered level of a map that has several.
func parse(text string) (*mapFile, error) {
	f := &mapFile{hexes: map[cell]*entry{}}
	drawn, err := f.statements(text)
	if err != nil {
		return nil, err
	}
	if len(drawn) == 0 {
		return nil, errors.New(`it has no hexes, and may be only a set of Text Mapper's tiles: import the file with lines like 0101 forest "Mirkwood"`)
	}
	level := slices.MinFunc(drawn, func(a, b statement) int { return a.at[0].level - b.at[0].level }).at[0].level
	steps := 0
	for _, s := range drawn {
		for i, a := range s.at {
			s.at[i].cell = f.layout.cellOf(a.cell)
		}
		switch {
		case slices.ContainsFunc(s.at, func(a address) bool { return a.level != level }):
			f.notes.leaveOut("a hex or a line on another level, which needs a file of its own", s.number)
		case s.form == hexForm:
			f.addHex(s)
		default:
			steps += f.addLine(s, maxSteps-steps)
			if steps > maxSteps {
				return nil, fmt.Errorf("line %d: its rivers, roads and trails pass through more than %d hexes, "+
					"which is the most that is read: look for a mistyped number, or split the map", s.number, maxSteps)
			}
		}
	}
	if len(f.hexes)+len(f.lines) == 0 {
		return nil, fmt.Errorf("it has no hex, river, road or trail to put on a map (%s)", strings.Join(f.notes.sentences(), " "))
	}
	return f, nil
}

// statements gives the hexes and the lines, and takes note of the rest.
func (f *mapFile) statements(text string) (drawn []statement, err error) {
	number, addresses := 0, 0
	for line := range strings.Lines(text) {
		number++
		s, err := readStatement(line)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		switch s.number = number; s.form {
		case hexForm, lineForm:
			drawn, addresses = append(drawn, s), addresses+len(s.at)
		case inclusion:
			f.notes.included.add(s.included)
		case optionForm:
			if f.layout, err = f.layout.with(s.option); err != nil {
				return nil, fmt.Errorf("line %d: %w", number, err)
			}
		case unreadable:
			f.notes.leaveOut("a line that is no hex, way or style", number)
		case comment, presentation:
		}
		if len(drawn) > maxStatements || addresses > maxStatements+maxSteps || number > 5*maxStatements {
			return nil, fmt.Errorf("line %d: it has more than %d hexes and lines, which is the most that is read: split the map", number, maxStatements)
		}
	}
	return drawn, nil
}

// addHex lays a statement over any earlier one for its hex, as Text Mapper draws it.
func (f *mapFile) addHex(s statement) {
	at := s.at[0].cell
	if len(f.hexes) == 0 {
		f.listed = block{at, at}
	}
	e := f.hexes[at]
	if e == nil {
		e = &entry{}
		f.hexes[at], f.listed = e, f.listed.with(at)
	}
	var said meaning
	for _, word := range s.words {
		next, known := meaningOf(word)
		if !known {
			next = f.guessAt(word)
		}
		said = said.and(next)
	}
	if said.terrain != "" || said.water != dry {
		e.meaning = meaning{site: e.site}
	}
	e.meaning = said.and(e.meaning)
	for i, label := range s.labels {
		if i == 0 && e.name == "" {
			e.name, e.lettered = label, s.lettered
		} else if label != "" {
			e.otherLabels = append(e.otherLabels, label)
		}
	}
}

// guessAt reads a word that is not known by its last part, so that "haunted_forest" is a forest.
func (f *mapFile) guessAt(word string) meaning {
	var last meaning
	if parts := partsOf(word); len(parts) > 1 {
		last, _ = meaningOf(parts[len(parts)-1])
		last.wood = ""
	}
	if last == (meaning{}) {
		f.notes.unknown.add(word)
	} else {
		f.notes.guessed.add(word)
	}
	return last
}

// addLine returns how many hexes the line passes through, but stops counting once that is over most.
func (f *mapFile) addLine(s statement, most int) int {
	c := course{cells: []cell{s.at[0].cell}}
	if len(s.words) > 0 {
		c.way = wayOf(s.words[0])
	}
	if len(s.labels) > 0 {
		c.name = s.labels[0]
	}
	if c.kind == "" {
		f.notes.otherLines.add(strings.Join(s.words[:min(len(s.words), 1)], ""))
		return 0
	}
	for _, to := range s.at[1:] {
		for at := c.cells[len(c.cells)-1]; at != to.cell && len(c.cells) <= most; {
			at = at.toward(to.cell)
			c.cells = append(c.cells, at)
		}
	}
	if len(c.cells) == 1 {
		f.notes.leaveOut("a way that never leaves its hex", s.number)
	} else {
		f.lines = append(f.lines, c)
	}
	return len(c.cells)
}

// ground is what a hex is, apart from any island in it. All its water is a lake, until the sea is found.
func (e *entry) ground() ground {
	switch {
	case e.island, e.water > shallows, e.water == shallows && e.terrain == "":
		return rank(atlas.Lake)
	default:
		return max(rank(e.terrain), rank(atlas.Plains))
	}
}
