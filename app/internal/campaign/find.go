package campaign

import (
	"cmp"
	"strings"

	"pathcrawl/app/internal/dice"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
)

// A Find is a peculiarity that was searched out, and is not yet on the map.
type Find struct {
	// Text is a name, and after a colon, a line about it. A mark "(seen: …)" gives the players' name for it.
	Text string
	At   orb.Point
}

// Name is what the GM's map will call the find.
func (f Find) Name() string { return f.Site().Name }

// Site is the find as a feature. Unless it says what the players see, they know it only as a landmark.
func (f Find) Site() atlas.Feature {
	text, seen := dice.SplitSeen(f.Text)
	name, about, _ := strings.Cut(text, ":")
	site := atlas.Feature{Kind: atlas.Landmark, Tier: atlas.Spotted, Name: strings.TrimSpace(name), GMNotes: strings.TrimSpace(about), Known: atlas.KnownNo}
	if seen != site.Name {
		site.PlayerName = cmp.Or(seen, string(atlas.Landmark))
	}
	return site
}
