package tracing

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A copiedPiece holds the part of its feature's present shape that is in its window, or
// if it brushes that out, all that was known outside it.
type copiedPiece struct {
	Piece
	area  *geo.Area
	spans []geo.Span
	// stubs are the nameless stretches that brushing out has left.
	stubs []geo.Span
}

// copyAfter is copyOut for any piece that follows those of a source.
func (e *edit) copyAfter(s source, p Piece, f atlas.Feature) copiedPiece {
	if p.How == BrushedOut && p.Along != nil {
		return e.remainder(s, p, f)
	}
	return e.copyOut(p, f)
}

func (e *edit) copyOut(p Piece, f atlas.Feature) copiedPiece {
	c := copiedPiece{Piece: p}
	var err error
	switch {
	case p.How == Glimpsed && f.Line != nil:
		c.spans = geo.MergeSpans(f.Line.Inside(geo.NewArea(orb.Polygon{orb.Ring(p.Along.Points())})), geo.Epsilon)
	case p.How == Glimpsed && f.Area != nil:
		c.area, err = f.Area.CutTo(p.Along)
	case p.How != Traced && p.How != Stub:
	case f.Line != nil:
		c.spans = f.Line.Near(p.Along, p.Reach)
	case f.Area != nil:
		c.area, err = f.Area.Cut(p.Along, p.Reach)
	}
	if err != nil && e.err == nil {
		e.err = fmt.Errorf("%s cannot be traced: %w", f.Title(), err)
	}
	return c
}

// withWindowOn gives a piece the window that holds a part of a line and ends where it ends.
func withWindowOn(part *geo.Line, reach float64, p Piece) Piece {
	p.Reach = min(reach, part.Length()/2)
	p.Along = part.Slice(p.Reach, part.Length()-p.Reach)
	return p
}

func (s source) has(how How) bool {
	return !s.isBrushedOut() && slices.ContainsFunc(s.live, func(c copiedPiece) bool { return c.How == how })
}

func (s source) whole(f atlas.Feature) bool {
	return s.wholeBeforeBrush(f) && !s.isBrushedOut() && !s.brushed()
}

// wholeBeforeBrush reports whether the players would have all of a feature, but for the brush.
func (s source) wholeBeforeBrush(f atlas.Feature) bool {
	return f.KnownFromStart() && !s.concealed || s.has(Revealed)
}

// spans returns the known stretches of a line, in order.
func (s source) spans(seam float64, hows ...How) []geo.Span {
	var spans []geo.Span
	for _, c := range s.effectivePieces() {
		if slices.Contains(hows, c.How) || c.How == BrushedOut && slices.Contains(hows, Traced) || c.How == Glimpsed && slices.Contains(hows, Stub) {
			spans = append(spans, c.spans...)
		}
		if slices.Contains(hows, Stub) {
			spans = append(spans, c.stubs...)
		}
	}
	return geo.MergeSpans(spans, seam)
}

// area returns the known parts of an area, or nil if there are none.
func (s source) area() *geo.Area {
	var parts []*geo.Area
	for _, c := range s.effectivePieces() {
		if c.area != nil {
			parts = append(parts, c.area)
		}
	}
	if len(parts) == 0 {
		return nil
	}
	return geo.Overlay(parts...)
}

// seamOf is the gap under which two known stretches are one.
func seamOf(sheet atlas.Sheet) float64 { return sheet.Ranges.Join / 100 }

// show makes the players' copy of a feature. This is the only place where
// anything passes from the GM's atlas to theirs, and it passes field by field.
func (s source) show(f atlas.Feature, gm *atlas.Atlas) []atlas.Feature {
	shown := atlas.Feature{Kind: f.Kind, Tier: f.Tier, Name: f.PublicName(), HasKey: f.Notes != "", Style: f.Style}
	if f.Secret && f.Kind.IsBarrier() && !s.has(Revealed) {
		// To walk up against a secret does not tell what it is.
		shown.Name, shown.HasKey = f.PlayerName, false
	}
	if f.Kind == atlas.Door {
		going, _ := s.going()
		shown.Closed = going.Closed
	}
	if f.Kind == atlas.Path {
		going, _ := s.going()
		shown.Speed, shown.Closed, shown.Boat, shown.Ferry = going.Speed, going.Closed, f.Boat, f.Ferry
	}
	switch {
	case f.IsSite():
		return s.showSite(f, shown, gm.Kinds().Row(f.Kind).SeenAs)
	case s.whole(f):
		shown.Point, shown.Line, shown.Area, shown.Hexes = f.Point, f.Line, f.Area, s.hexes(f)
		shown.NameShift, shown.Number = nameShift(f), s.number(f)
		return []atlas.Feature{shown}
	case f.Line != nil:
		return s.showRuns(f, shown, seamOf(gm.Sheet()))
	}
	if f.Kind.IsFloor() {
		// A glimpse of a room does not tell what it is.
		shown.Name, shown.HasKey, shown.Number = "", false, s.number(f)
	}
	if s.isNameless(f) {
		shown.Name, shown.HasKey = "", false
	}
	shown.Area = s.area()
	if shown.Area == nil {
		return nil
	}
	return []atlas.Feature{shown}
}

// nameShift is where a name lies for players who know all of its feature's shape,
// from whose middle it is measured. A place that was picked for words which they do
// not have would hint at those words.
func nameShift(f atlas.Feature) orb.Point {
	if f.PlayerName != "" || f.Kind.HasPrivateName() {
		return orb.Point{}
	}
	return f.NameShift
}

func (s source) showSite(f, shown atlas.Feature, seenAs atlas.Kind) []atlas.Feature {
	shown.Point, shown.NameShift = f.Point, nameShift(f)
	if p, rough := s.rumour(f); rough {
		shown.Point, shown.Roughly, shown.NameShift = p.Along.Start(), p.Reach, orb.Point{}
	}
	if seenAs != "" && (f.False || !s.has(Visited)) {
		shown.Kind = seenAs
	}
	switch {
	case f.False:
		shown.Standing = atlas.Rumoured
		if !s.whole(f) && !s.has(Rumoured) && !s.has(Visited) {
			return nil
		}
	case s.has(Visited):
		shown.Standing = atlas.Visited
	case s.whole(f):
		shown.Standing = atlas.Charted
	case s.has(Seen):
		shown.Standing = atlas.Seen
		if !s.has(Rumoured) {
			shown.Name, shown.HasKey, shown.NameShift = cmp.Or(f.PlayerName, string(shown.Kind)), false, orb.Point{}
		}
	case s.has(Rumoured):
		shown.Standing = atlas.Rumoured
	default:
		return nil
	}
	// A rumour does not tell what is to be seen there. A false site's key can be nothing but the rumour.
	directed := slices.ContainsFunc(s.live, func(c copiedPiece) bool { return c.How == Rumoured && !c.isRough() })
	shown.HasKey = shown.HasKey && (f.False || directed || s.has(Visited) || s.whole(f))
	return []atlas.Feature{shown}
}

// showRuns makes a feature of each known run of a line. A run that is only a stub
// is nameless, so that it is not given away as part of a way known elsewhere.
func (s source) showRuns(f, named atlas.Feature, seam float64) []atlas.Feature {
	traced := s.spans(seam, Traced)
	var runs []atlas.Feature
	for _, span := range s.spans(seam, Traced, Stub) {
		if span.Length() <= seam {
			continue
		}
		run := named
		if !slices.ContainsFunc(traced, func(t geo.Span) bool { return t.From <= span.To && t.To >= span.From }) {
			run = atlas.Feature{Kind: f.Kind, Tier: f.Tier, Boat: f.Boat, Ferry: f.Ferry}
		}
		run.CutStart = span.From > seam
		if !run.CutStart {
			span.From = 0
		}
		run.CutEnd = span.To < f.Line.Length()-seam
		if !run.CutEnd {
			span.To = f.Line.Length()
		}
		if !run.CutStart && !run.CutEnd && len(traced) > 0 {
			run.Hexes = s.hexes(f)
		}
		// Chain drops repeated points: whether a cut at a corner leaves one depends on
		// rounding in the length of the unknown part.
		run.Line = geo.Chain(f.Line.Slice(span.From, span.To).Map(geo.Round))
		runs = append(runs, run)
	}
	return runs
}

// fingerprint is an id made from a players' feature alone, so that neither ids nor
// their order can tell what else the GM has drawn, or when. It sorts by kind.
func fingerprint(f atlas.Feature, kinds *atlas.KindTable) atlas.ID {
	lines := []*geo.Line{f.Line}
	if f.Area != nil {
		lines = f.Area.Rings()
	}
	f.Line, f.Area = nil, nil
	h := fnv.New64a()
	fmt.Fprint(h, f)
	for _, line := range lines {
		if line != nil {
			_ = binary.Write(h, binary.LittleEndian, flatten(line)) // a hash never fails
		}
	}
	rank := uint64(kinds.Rank(f.Kind))
	return atlas.ID(rank<<56 | h.Sum64()>>9)
}

// PictureID is like the id of one of the players' features, but is the same whether or not they have its key, which is never drawn.
func PictureID(f atlas.Feature, kinds *atlas.KindTable) atlas.ID {
	if !f.HasKey {
		return f.ID
	}
	f.ID, f.HasKey = 0, false
	return fingerprint(f, kinds)
}

func flatten(line *geo.Line) []float64 {
	points := line.Points()
	flat := make([]float64, 0, 2*len(points))
	for _, p := range points {
		flat = append(flat, p[0], p[1])
	}
	return flat
}
