package geojson

import (
	"bytes"
	"cmp"
	"fmt"
	"image/png"
	"maps"
	"slices"

	"pathcrawl/app/internal/colour"
	exported "pathcrawl/app/internal/export/geojson"
	"pathcrawl/app/internal/jsonscan"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo/atlas"
)

// ownThings are the GM's own kinds and symbols that the features of an import may name.
type ownThings struct {
	// table has the campaign's kinds, and then those of described that it lacks.
	table     *atlas.KindTable
	described []atlas.OwnKind
	// byWord finds a kind by its name as a plain word. It is empty for a word that two kinds share.
	byWord  map[string]atlas.Kind
	symbols map[string]*atlas.Symbol
}

func readOwnThings(docs []*document, held []atlas.OwnKind) (*ownThings, error) {
	own := &ownThings{byWord: map[string]atlas.Kind{}, symbols: map[string]*atlas.Symbol{}}
	for _, doc := range docs {
		if doc.header == nil {
			continue
		}
		if err := own.readHeader(doc.header); err != nil {
			return nil, fmt.Errorf(`%s: in its "pathcrawl" member, %w`, doc.file, err)
		}
	}
	all := slices.Clone(held)
	for _, kind := range own.described {
		switch i := indexOfKind(held, kind.Name); {
		case i < 0:
			all = append(all, kind)
		case held[i].Class() != kind.Class():
			return nil, fmt.Errorf("%s is a %s in the file, and a %s in this campaign: rename one of them", kind.Name, kind.Class(), held[i].Class())
		}
	}
	for _, kind := range all {
		word := jsonscan.PlainWord(string(kind.Name))
		if _, shared := own.byWord[word]; shared || kindNamed(word) != "" {
			own.byWord[word] = ""
		} else {
			own.byWord[word] = kind.Name
		}
	}
	var err error
	own.table, err = atlas.NewKindTable(all)
	return own, err
}

func indexOfKind(kinds []atlas.OwnKind, name atlas.Kind) int {
	return slices.IndexFunc(kinds, func(k atlas.OwnKind) bool { return atlas.SameName(string(k.Name), string(name)) })
}

func (o *ownThings) readHeader(h *header) error {
	for _, key := range slices.Sorted(maps.Keys(h.Symbols)) {
		symbol, err := atlas.NewSymbol(h.Symbols[key])
		if err == nil {
			_, err = png.Decode(bytes.NewReader(symbol.Data()))
		}
		if err != nil {
			return fmt.Errorf("the symbol %.12q cannot be used: %w", key, err)
		}
		o.symbols[key] = symbol
	}
	for _, written := range h.Kinds {
		kind, err := o.buildKind(written)
		if err = cmp.Or(err, kind.Check()); err != nil {
			return fmt.Errorf("the kind %q: %w", written.Name, err)
		}
		if i := indexOfKind(o.described, kind.Name); i < 0 {
			o.described = append(o.described, kind)
		} else if !o.described[i].Equal(kind) {
			return fmt.Errorf("the kind %q is described twice, and differently: keep one", written.Name)
		}
	}
	return nil
}

func (o *ownThings) buildKind(written exported.Kind) (kind atlas.OwnKind, err error) {
	kind = atlas.OwnKind{
		Name: atlas.Kind(phrase.OneLine(written.Name)), Like: builtInOr(written.Like), Drawing: builtInOr(written.Drawing),
		Speed: written.Speed, Dry: written.Dry, Barren: written.Barren,
	}
	for _, key := range written.Symbols {
		if o.symbols[key] == nil {
			return kind, fmt.Errorf(`its symbol %.12q is not among the "symbols"`, key)
		}
		kind.Symbols = append(kind.Symbols, o.symbols[key])
	}
	kind.Colour, err = colour.Parse(written.Colour)
	return kind, err
}

// builtInOr is the built-in kind that some text names, or else the text, for an error to quote.
func builtInOr(text string) atlas.Kind {
	return cmp.Or(kindNamed(jsonscan.PlainWord(text)), atlas.Kind(text))
}

// classOf finds a record's kind among the GM's own, by its "kind", or with none of those by its type.
func (o *ownThings) classOf(properties jsonscan.Object) (c class, found bool) {
	if len(o.byWord) == 0 {
		return c, false
	}
	keys := typeKeys()
	if properties.Has("kind") {
		keys = []string{"kind"}
	}
	for _, key := range keys {
		text, _ := properties.Get(key).Text()
		kind, exact := o.table.Named(text)
		if !exact {
			kind = o.byWord[properties.Get(key).Word()]
		}
		if _, isOwn := o.table.OwnKind(kind); isOwn {
			return class{kind: kind, tier: o.table.Row(kind).Tier}, true
		}
	}
	return c, false
}
