package stage

import (
	"slices"

	"pathcrawl/render/internal/plane"
)

// A tag bears a group's name beside its flag. These sizes are in units of type.
const (
	tagLetters   = 20
	tagPerLetter = 5.2
	tagHeight    = 14
	tagLeft      = 17
	tagTop       = -25
)

// tagReach is how much farther than a bare pennant the tags may spread, in pixels.
func (s *Stage) tagReach() float64 {
	if len(s.PartyNames) == 0 {
		return 0
	}
	return (tagLetters*tagPerLetter + tagHeight*float64(1+len(s.Party))) * s.TypeUnit
}

// tags gives each party's name, and its room from the foot of the pennant. The
// tags of groups that stand together are stacked. With no names, all are empty.
func (s *Stage) tags() (names []string, rooms []plane.Box) {
	names, rooms = make([]string, len(s.Party)), make([]plane.Box, len(s.Party))
	if len(s.PartyNames) != len(s.Party) {
		return names, rooms
	}
	var taken []plane.Box
	for i, name := range s.PartyNames {
		letters := []rune(name)
		if len(letters) > tagLetters {
			letters = append(letters[:tagLetters-1], '…')
		}
		corner, foot := plane.XY(tagLeft, tagTop).Mul(s.TypeUnit), s.Zoom.ToPixel(s.Party[i])
		room := plane.Box{Min: corner, Max: corner.Add(plane.XY(tagPerLetter*float64(len(letters))+tagHeight, tagHeight).Mul(s.TypeUnit))}
		for range taken {
			if slices.ContainsFunc(taken, room.Moved(foot).Pad(-s.TypeUnit).Overlaps) {
				room = room.Moved(plane.XY(0, -tagHeight*s.TypeUnit))
			}
		}
		names[i], rooms[i], taken = string(letters), room, append(taken, room.Moved(foot))
	}
	return names, rooms
}
