package keys

import (
	"slices"
	"strings"

	"pathcrawl/app/internal/markup"
	"pathcrawl/geo/atlas"
)

// A sieve picks out the links that may stand for one of a few names, which is much quicker than resolving them all.
type sieve struct {
	folded []string
	// open lets every link through.
	open bool
}

func (s *sieve) add(names ...string) {
	const mostNames = 12
	for _, name := range names {
		if name != "" && !s.open {
			s.folded = append(s.folded, atlas.Fold(name))
			s.open = len(s.folded) > mostNames
		}
	}
}

func (s *sieve) isEmpty() bool { return !s.open && len(s.folded) == 0 }

func (s *sieve) passes(link markup.Link) bool {
	written := atlas.Fold(link.Name)
	return s.open || slices.ContainsFunc(s.folded, func(name string) bool { return strings.Contains(written, name) })
}
