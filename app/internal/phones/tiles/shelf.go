package tiles

import (
	"maps"
	"slices"

	"pathcrawl/app/internal/pocket"
)

// A shelf holds so many bytes of pictures, of so many editions. Each edition keeps a whole map in memory.
const (
	mostBytes    = 32 << 20
	mostEditions = 16
)

// A shelf keeps the tiles that were last wanted. A tile of an old edition stays, since a showing leaves most tiles as they were.
type shelf struct {
	tiles map[slot]*shelved
	bytes int
	// editions are those that its tiles may be of, the latest last.
	editions []edition
	// clock counts the times that a tile has been wanted.
	clock int
}

type slot struct {
	id pocket.MapID
	at Address
}

type shelved struct {
	proof
	edition edition
	wanted  int
}

// An edition is one state of one map.
type edition struct {
	id   pocket.MapID
	name string
}

func editionOf(m pocket.Map) edition { return edition{m.ID, m.Edition} }

// find returns what is kept of a tile, if anything, and whether that is of the map's present edition.
func (s *shelf) find(m pocket.Map, at Address) (kept proof, current bool) {
	tile := s.tiles[slot{m.ID, at}]
	if tile == nil {
		return proof{}, false
	}
	s.clock++
	tile.wanted = s.clock
	return tile.proof, tile.edition == editionOf(m)
}

func (s *shelf) keep(m pocket.Map, at Address, p proof) {
	if s.tiles == nil {
		s.tiles = map[slot]*shelved{}
	}
	s.drop(slot{m.ID, at})
	s.clock++
	s.tiles[slot{m.ID, at}] = &shelved{p, editionOf(m), s.clock}
	s.bytes += len(p.picture)
	s.limitEditions(editionOf(m))
	s.limitBytes()
}

func (s *shelf) limitEditions(latest edition) {
	s.editions = append(slices.DeleteFunc(s.editions, func(e edition) bool { return e == latest }), latest)
	if len(s.editions) <= mostEditions {
		return
	}
	for place, tile := range s.tiles {
		if tile.edition == s.editions[0] {
			s.drop(place)
		}
	}
	s.editions = slices.Delete(s.editions, 0, 1)
}

func (s *shelf) limitBytes() {
	if s.bytes <= mostBytes {
		return
	}
	for _, oldest := range slices.SortedFunc(maps.Keys(s.tiles), func(a, b slot) int { return s.tiles[a].wanted - s.tiles[b].wanted }) {
		if s.bytes <= mostBytes*7/8 {
			return
		}
		s.drop(oldest)
	}
}

func (s *shelf) drop(place slot) {
	if tile := s.tiles[place]; tile != nil {
		s.bytes -= len(tile.picture)
		delete(s.tiles, place)
	}
}
