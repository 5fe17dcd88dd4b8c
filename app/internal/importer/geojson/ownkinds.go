package geojson

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image/png"
	"maps"
	"slices"

	"pathcrawl/app/internal/colour"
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
	return slices.IndexFunc(kinds, func(k atlas.OwnKind) bool { return k.Name.SameAs(name) })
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
	kinds, isList := jsonscan.Value(h.Kinds).List()
	if !isList && !jsonscan.Value(h.Kinds).Blank() {
		return errors.New(`"kinds" must be a list, like [{"name": "ash waste", "like": "desert"}]`)
	}
	for _, written := range kinds {
		kind, err := o.readKind(written)
		if err = cmp.Or(err, kind.Check()); err != nil {
			return fmt.Errorf("the kind %q: %w", kind.Name, err)
		}
		if i := indexOfKind(o.described, kind.Name); i < 0 {
			o.described = append(o.described, kind)
		} else if !o.described[i].Equal(kind) {
			return fmt.Errorf("the kind %q is described twice, and differently: keep one", kind.Name)
		}
	}
	return nil
}

func (o *ownThings) readKind(written jsonscan.Value) (kind atlas.OwnKind, err error) {
	members, _ := written.Object()
	name, _ := members.Get("name").Text()
	kind.Name = atlas.Kind(phrase.OneLine(name))
	for _, m := range members {
		if m.Value.Blank() {
			continue
		}
		if advice := o.setKindField(&kind, m); advice != "" {
			return kind, fmt.Errorf("%q is %s: %s", m.Written, m.Value, advice)
		}
	}
	return kind, nil
}

// setKindField returns what to write instead, if the member cannot be used.
func (o *ownThings) setKindField(kind *atlas.OwnKind, m jsonscan.Member) (advice string) {
	text, _ := m.Value.Text()
	switch m.Key {
	case "name":
	case "like":
		kind.Like = builtInOr(text)
	case "drawing":
		kind.Drawing = builtInOr(text)
	case "speed":
		var ok bool
		if kind.Speed, ok = m.Value.Number(); !ok || kind.Speed == 0 {
			return "write a number above 0, like 0.5, where 1 is the speed on open plains"
		}
	case "dry":
		kind.Dry = new(bool)
		return setTruth(kind.Dry, m.Value)
	case "barren":
		kind.Barren = new(bool)
		return setTruth(kind.Barren, m.Value)
	case "colour", "color":
		if kind.Colour, _ = colour.Parse(text); kind.Colour == "" {
			return `write a colour like "#7a4fa0"`
		}
	case "symbols":
		keys, isList := m.Value.List()
		for _, key := range keys {
			text, _ = key.Text()
			kind.Symbols = append(kind.Symbols, o.symbols[text])
		}
		if !isList || slices.Contains(kind.Symbols, nil) {
			return `write a list of keys from the "symbols" beside "kinds"`
		}
	default:
		return "a kind has only a name, like, colour, drawing, symbols, speed, dry and barren"
	}
	return ""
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
