package atlas

import (
	"maps"
	"slices"
)

// ownUses counts the features of an atlas that have each of the GM's own kinds and symbols.
type ownUses struct {
	kinds map[Kind]int
	// symbols is keyed by hash.
	symbols map[string]symbolUse
}

type symbolUse struct {
	symbol *Symbol
	count  int
}

func (u ownUses) clone() ownUses { return ownUses{maps.Clone(u.kinds), maps.Clone(u.symbols)} }

func (u *ownUses) count(f *Feature, by int) {
	if f.Kind.isOwn() {
		if u.kinds == nil {
			u.kinds = map[Kind]int{}
		}
		u.kinds[f.Kind] += by
	}
	if f.Symbol == nil {
		return
	}
	if u.symbols == nil {
		u.symbols = map[string]symbolUse{}
	}
	hash := f.Symbol.Hash()
	u.symbols[hash] = symbolUse{f.Symbol, u.symbols[hash].count + by}
	if u.symbols[hash].count == 0 {
		delete(u.symbols, hash)
	}
}

// Uses counts the features of one of the GM's own kinds.
func (a *Atlas) Uses(own Kind) int { return a.own.kinds[own] }

// WithKindsInUse returns the same features, described by only those of a table's own kinds that they have, and only by their looks.
func (a *Atlas) WithKindsInUse(kinds *KindTable) *Atlas {
	if kept := kinds.shown(func(k Kind) bool { return a.Uses(k) > 0 }, a.kinds); kept != a.kinds {
		return a.WithKinds(kept)
	}
	return a
}

// Symbols lists the symbols of the map's ornaments, each once, in the order of their hashes.
func (a *Atlas) Symbols() (symbols []*Symbol) {
	for _, hash := range slices.Sorted(maps.Keys(a.own.symbols)) {
		symbols = append(symbols, a.own.symbols[hash].symbol)
	}
	return symbols
}
