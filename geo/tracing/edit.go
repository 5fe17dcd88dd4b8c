package tracing

import (
	"slices"
	"strconv"

	"pathcrawl/geo/atlas"
)

// An edit is a mutable copy of a tracing. It may be changed until finish returns it.
type edit struct {
	Tracing
	// touched lists the sources whose part of the players' atlas is out of date.
	touched  []atlas.ID
	newMarks []atlas.Feature
	err      error
}

func (t *Tracing) edit() *edit { return &edit{Tracing: *t} }

func (e *edit) set(id atlas.ID, s source) {
	e.sources = e.sources.With(id, &s)
	e.touched = append(e.touched, id)
}

func (e *edit) add(p Piece) {
	f, _ := e.gm.Get(p.Source)
	e.addCopied(e.copyAfter(e.source(p.Source), p, f))
}

func (e *edit) addCopied(c copiedPiece) {
	e.last++
	e.pieces = e.pieces.With(e.last, &c.Piece)
	markID := atlas.ID(e.marks.Len() + len(e.newMarks) + 1)
	switch c.How {
	case Walked:
		e.newMarks = append(e.newMarks, atlas.Feature{ID: markID, Kind: atlas.Track, Line: c.Along})
	case Camped:
		e.newMarks = append(e.newMarks, atlas.Feature{ID: markID, Kind: atlas.NightCamp, Point: c.Along.Start(), Name: strconv.Itoa(c.Day)})
	case MissionEnded:
	case Seam:
		s := e.source(c.Source)
		s.serials = append(slices.Clip(s.serials), e.last)
		e.sources = e.sources.With(c.Source, &s)
		if !slices.Contains(e.seamed, c.Source) {
			e.seamed = append(slices.Clip(e.seamed), c.Source)
		}
	default:
		e.noteStand(c.Piece)
		s := e.source(c.Source)
		s.serials = append(slices.Clip(s.serials), e.last)
		s.live = append(slices.Clip(s.live), c)
		if c.How == Concealed {
			s.live, s.misplaced, s.concealed = nil, nil, true
		}
		e.set(c.Source, s)
	}
}

// finish brings the players' atlas up to date with the sources that were touched.
func (e *edit) finish() (*Tracing, error) {
	if e.err != nil {
		return nil, e.err
	}
	slices.Sort(e.touched)
	e.touched = slices.Compact(e.touched)
	var stale []atlas.ID
	for _, id := range e.touched {
		for _, own := range e.source(id).shown {
			if e.use(own, -1) == 0 {
				stale = append(stale, own)
			}
		}
	}
	e.players = e.players.Delete(stale...)

	var fresh []atlas.Feature
	taken := map[atlas.ID]atlas.Feature{}
	for _, id := range e.touched {
		s := e.source(id)
		s.shown = nil
		if f, exists := e.gm.Get(id); exists {
			for _, shown := range slices.Concat(e.withoutSeams(s, s.show(f, e.gm)), e.printedWalls(s, f), s.misplaced) {
				shown.ID = e.idFor(shown, taken)
				s.shown = append(s.shown, shown.ID)
				if e.use(shown.ID, 1) == 1 {
					fresh, taken[shown.ID] = append(fresh, shown), shown
				}
			}
		}
		if len(s.shown)+len(s.serials) == 0 {
			e.sources = e.sources.With(id, nil)
		} else {
			e.sources = e.sources.With(id, &s)
		}
		e.markRoughPlace(id)
	}
	e.players, e.marks, e.gmMarks = e.players.Put(fresh...), e.marks.Put(e.newMarks...), e.gmMarks.Put(e.newMarks...)
	e.players = e.players.WithKindsInUse(e.gm.Kinds())
	e.updatePlayersFrame()
	if e.touched, e.newMarks = nil, nil; e.err != nil || e.openSeams() {
		return e.finish()
	}
	done := e.Tracing
	return &done, nil
}

// use changes the count of a players' feature's sources, and returns it.
func (e *edit) use(id atlas.ID, by int) int {
	if count := e.uses.Get(id); count != nil {
		by += *count
	}
	if by == 0 {
		e.uses = e.uses.With(id, nil)
	} else {
		e.uses = e.uses.With(id, &by)
	}
	return by
}

// idFor is a feature's fingerprint, or the next id that no different feature has.
func (e *edit) idFor(f atlas.Feature, taken map[atlas.ID]atlas.Feature) atlas.ID {
	for f.ID = fingerprint(f, e.gm.Kinds()); ; f.ID++ {
		holder, used := taken[f.ID]
		if !used {
			holder, used = e.players.Get(f.ID)
		}
		if !used || holder.Equal(f) {
			return f.ID
		}
	}
}
