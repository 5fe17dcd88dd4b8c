// Package tracing is what the players know of a map: a list of pieces copied from
// the GM's atlas, and the players' own atlas that those pieces make. That atlas
// holds nothing unknown, so no output made from it can show a secret.
package tracing

import (
	"fmt"
	"iter"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/internal/trie"
)

// A Tracing is an immutable value that goes with one version of the GM's atlas.
type Tracing struct {
	gm      *atlas.Atlas
	pieces  trie.Map[pieceIndex, Piece]
	last    pieceIndex
	sources trie.Map[atlas.ID, source]
	players *atlas.Atlas
	marks   *atlas.Atlas
	gmMarks *atlas.Atlas
	// uses counts the sources of each of the players' features: identical twins share one.
	uses trie.Map[atlas.ID, int]
	// seamed lists the sources that have had a Seam, and stands the places beyond the public frame where a party has been put down.
	seamed []atlas.ID
	stands []orb.Point
}

// A pieceIndex is a piece's position in the list.
type pieceIndex uint64

// A source is the index entry for one of the GM's features.
type source struct {
	serials []pieceIndex
	// live holds the pieces since the feature was last concealed.
	live      []copiedPiece
	concealed bool
	// shown holds the features that it has in the players' atlas.
	shown []atlas.ID
	// misplaced holds the copies that a lost party has drawn of it in the wrong place.
	misplaced []atlas.Feature
	// seams holds those of its Seam pieces that lie in the players' frame.
	seams []Piece
}

// New makes the tracing of an atlas from its pieces, of which a new map has none.
// If the atlas has a secret past its edge, the tracing goes with one whose frame reaches that.
func New(gm *atlas.Atlas, pieces ...Piece) (*Tracing, error) {
	blank := atlas.New(gm.Sheet().Public())
	t := &Tracing{gm: gm, players: blank, marks: blank, gmMarks: blank}
	e := t.edit()
	for f := range gm.All() {
		e.widenFrameFor(f)
		if f.KnownFromStart() {
			e.touched = append(e.touched, f.ID)
		}
	}
	for i, p := range pieces {
		if err := p.check(gm); err != nil {
			return nil, fmt.Errorf("piece %d of the tracing: %w", i+1, err)
		}
		e.add(p)
	}
	return e.finish()
}

// Alone is a tracing with nothing behind it, for measuring on an atlas of the players' where the GM's must not be held.
// It gives that atlas as both sides', and must not be changed or saved.
func Alone(players *atlas.Atlas) *Tracing {
	return &Tracing{gm: players, players: players, marks: players.Blank(), gmMarks: players.Blank()}
}

// GM is the atlas that the tracing goes with.
func (t *Tracing) GM() *atlas.Atlas { return t.gm }

// Players is the players' atlas. It has ids of its own, which depend only on what it holds.
func (t *Tracing) Players() *atlas.Atlas { return t.players }

// Marks holds the party's track and camps.
func (t *Tracing) Marks() *atlas.Atlas { return t.marks }

// Pieces yields the pieces in the order that they were added.
func (t *Tracing) Pieces() iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		for p := range t.pieces.Values() {
			if !yield(*p) {
				return
			}
		}
	}
}

func (t *Tracing) source(id atlas.ID) source {
	if s := t.sources.Get(id); s != nil {
		return *s
	}
	return source{}
}

// Knows reports whether the players know anything of one of the GM's features.
func (t *Tracing) Knows(id atlas.ID) bool { return len(t.source(id).shown) > 0 }

// Withholds reports whether one of the GM's features is secret, and not yet revealed or found. A rumour of it changes nothing.
func (t *Tracing) Withholds(f atlas.Feature) bool { return f.Secret && !t.Locates(f.ID) }

// Locates reports whether the players know of a feature, and have more than a rough idea of where it is.
func (t *Tracing) Locates(id atlas.ID) bool {
	_, rough := t.RoughPlace(id)
	return t.Knows(id) && !rough
}

// Shown returns what the players' atlas has of one of the GM's features.
func (t *Tracing) Shown(id atlas.ID) []atlas.Feature {
	var shown []atlas.Feature
	for _, own := range t.source(id).shown {
		f, _ := t.players.Get(own)
		shown = append(shown, f)
	}
	return shown
}

// AllShown yields each of the players' features, with the id of the GM's feature that it shows. The order is the GM's.
func (t *Tracing) AllShown() iter.Seq2[atlas.ID, atlas.Feature] {
	return func(yield func(atlas.ID, atlas.Feature) bool) {
		for f := range t.gm.All() {
			for _, own := range t.source(f.ID).shown {
				if shown, _ := t.players.Get(own); !yield(f.ID, shown) {
					return
				}
			}
		}
	}
}

// Reveal shows the players the whole of a feature, secret or not. A false site is only ever a rumour.
// A floor comes with its fittings.
func (t *Tracing) Reveal(id atlas.ID, day int) (*Tracing, error) {
	f, _ := t.gm.Get(id)
	if f.Kind.IsFloor() {
		e := t.edit()
		if e.enter(f, day); e.last == t.last {
			return t, nil
		}
		return e.finish()
	}
	if t.source(id).whole(f) || f.False && t.Knows(id) {
		return t, nil
	}
	return t.with(Piece{Day: day, How: Revealed, Source: id})
}

// Conceal takes a feature off the players' map, until it is found or revealed again.
func (t *Tracing) Conceal(id atlas.ID, day int) (*Tracing, error) {
	f, _ := t.gm.Get(id)
	if !t.source(id).whole(f) && len(t.source(id).live) == 0 {
		return t, nil
	}
	e := t.edit()
	if e.add(Piece{Day: day, How: Concealed, Source: id}); f.Kind.IsFloor() {
		e.leave(f, day)
	}
	return e.finish()
}

// Direct puts a site on the players' map, at its very spot, as one that they have directions to.
// It refuses a secret site that they have not found.
func (t *Tracing) Direct(site atlas.ID, day int) (*Tracing, error) {
	s := t.source(site)
	if f, _ := t.gm.Get(site); s.whole(f) || s.has(Rumoured) && t.Locates(site) || s.has(Visited) {
		return t, nil
	}
	return t.addDirections(Piece{Day: day, How: Rumoured, Source: site})
}

// Describe traces a part of a path or river, as when directions lead along it.
func (t *Tracing) Describe(way atlas.ID, part *geo.Line, day int) (*Tracing, error) {
	if f, _ := t.gm.Get(way); t.source(way).whole(f) {
		return t, nil
	}
	return t.addDirections(withWindowOn(part, t.gm.Sheet().Ranges.Join, Piece{Day: day, How: Traced, Source: way}))
}

func (t *Tracing) addDirections(p Piece) (*Tracing, error) {
	if f, _ := t.gm.Get(p.Source); t.Withholds(f) {
		return nil, fmt.Errorf("%s is secret, so nobody can give directions to it: tell a rumour of it, reveal it, or make it no longer secret", f.Title())
	}
	return t.with(p)
}

// Camp marks where the party spent the night after a day.
func (t *Tracing) Camp(at orb.Point, day int) (*Tracing, error) {
	return t.with(Piece{Day: day, How: Camped, Along: geo.NewLine(geo.Round(at))})
}

func (t *Tracing) with(p Piece) (*Tracing, error) {
	if err := p.check(t.gm); err != nil {
		return nil, fmt.Errorf("tracing a piece: %w", err)
	}
	e := t.edit()
	e.add(p)
	return e.finish()
}
