package atlas

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// An OwnKind is a terrain or a site that the GM has made. It takes whatever it does not say from the kind that it is like.
type OwnKind struct {
	Name Kind
	// Like is a built-in terrain or site, or Plains. It is never another of the GM's kinds, whose name the players may not know.
	Like Kind
	// Colour is "#rrggbb", or empty.
	Colour string
	// Drawing, if set, is the built-in kind whose drawing it has.
	Drawing Kind
	// Symbols take the place of any drawing. A site has at most one, and a terrain scatters all of them.
	Symbols []*Symbol

	// Speed, if not zero, is a terrain's share of the speed on open plains, or in the water of a boat's.
	Speed float64
	// Dry and Barren, if not nil, say whether a terrain has no water, and whether nothing grows there.
	Dry, Barren *bool
}

// The limits of the GM's own kinds.
const (
	MaxOwnKinds    = 500
	MaxKindName    = 40
	MaxKindSymbols = 64
	MinKindSpeed   = 0.01
	MaxKindSpeed   = 10
)

// Equal reports whether two kinds are the same in every field.
func (k OwnKind) Equal(other OwnKind) bool {
	same := func(a, b *bool) bool { return a == b || a != nil && b != nil && *a == *b }
	return k.Name == other.Name && k.Like == other.Like && k.Colour == other.Colour && k.Drawing == other.Drawing && k.Speed == other.Speed &&
		same(k.Dry, other.Dry) && same(k.Barren, other.Barren) && slices.EqualFunc(k.Symbols, other.Symbols, (*Symbol).Equal)
}

// NewKindTable is the built-in kinds, and then the GM's own. With none of those it is BuiltInKinds itself.
func NewKindTable(own []OwnKind) (*KindTable, error) {
	if len(own) > MaxOwnKinds {
		return nil, fmt.Errorf("a campaign may have %d kinds of its own, and this would have %d", MaxOwnKinds, len(own))
	}
	taken := map[Kind]bool{}
	for _, kind := range own {
		err := kind.Check()
		if err == nil && taken[kind.Name.plain()] {
			err = errors.New("another of your kinds has that name")
		}
		if err != nil {
			return nil, fmt.Errorf("the kind %q: %w", kind.Name, err)
		}
		taken[kind.Name.plain()] = true
	}
	// The order is that of the names, so that the players' table does not tell which was made first.
	return tableOf(slices.SortedFunc(slices.Values(own), func(a, b OwnKind) int {
		return cmp.Compare(a.Name.plain(), b.Name.plain())
	})), nil
}

// tableOf is NewKindTable for kinds that are sound and in order. It keeps the slice.
func tableOf(own []OwnKind) *KindTable {
	if len(own) == 0 {
		return builtIn
	}
	table := builtIn.unsortedCopy()
	for _, kind := range own {
		table.entries[kind.Name] = &kindEntry{row: kind.row(), rank: builtIn.Rank(kind.Like), terrain: -1}
		table.all = append(table.all, kind.Name)
	}
	table.own = own
	table.sortByClass()
	return table
}

// Own lists the GM's own kinds, in the order of their names.
func (t *KindTable) Own() []OwnKind { return slices.Clone(t.own) }

// OwnKind finds one of the GM's own kinds.
func (t *KindTable) OwnKind(name Kind) (OwnKind, bool) {
	if i := slices.IndexFunc(t.own, func(k OwnKind) bool { return k.Name == name }); i >= 0 {
		return t.own[i], true
	}
	return OwnKind{}, false
}

// shown is the table with only some of the GM's own kinds, and only what can be seen of those: not their speed, water or
// growth. If another table is already that, it returns the other one.
func (t *KindTable) shown(keep func(Kind) bool, already *KindTable) *KindTable {
	kept := slices.DeleteFunc(t.Own(), func(k OwnKind) bool { return !keep(k.Name) })
	for i := range kept {
		kept[i].Speed, kept[i].Dry, kept[i].Barren = 0, nil, nil
	}
	if slices.EqualFunc(kept, already.own, OwnKind.Equal) {
		return already
	}
	return tableOf(kept)
}

// Class is TerrainClass or SiteClass, or neither if Like is not a kind that it can be like.
func (k OwnKind) Class() Class { return classLike(k.Like) }

func classLike(like Kind) Class {
	if like == Plains {
		return TerrainClass
	}
	return builtIn.Class(like)
}

func (k OwnKind) row() Row {
	row := builtIn.Row(k.Like)
	row.Name, row.Like, row.Class, row.Words, row.Symbols = k.Name, k.Like, k.Class(), nil, k.Symbols
	row.Colour, row.Barren = cmp.Or(k.Colour, row.Colour), k.Barren
	if k.Drawing != "" {
		row.Symbol = string(k.Drawing)
	}
	if k.Dry != nil {
		row.Dry = *k.Dry
	}
	if row.BoatSpeed > 0 {
		row.BoatSpeed = cmp.Or(k.Speed, row.BoatSpeed)
	}
	return row
}

// Check says what is wrong with the kind, or returns nil.
func (k OwnKind) Check() error {
	if err := checkKindName(k.Name); err != nil {
		return err
	}
	switch class := k.Class(); {
	case k.Like == "":
		return errors.New("it needs a built-in terrain or site that it is like, such as forest or ruin")
	case class != TerrainClass && class != SiteClass:
		return fmt.Errorf("it is like %q, which is not a built-in terrain or site", k.Like)
	case k.Colour != "" && !hexColour.MatchString(k.Colour):
		return fmt.Errorf("its colour is %q, and must be written like #d8ecf4", k.Colour)
	case k.Drawing != "" && classLike(k.Drawing) != class:
		return fmt.Errorf("it is drawn as %q, which is not a built-in %s", k.Drawing, class)
	case class == SiteClass && (k.Speed != 0 || k.Dry != nil || k.Barren != nil):
		return fmt.Errorf("it is like %s, a site, and only a terrain has a speed, or is dry or barren", k.Like)
	case class == SiteClass && len(k.Symbols) > 1:
		return fmt.Errorf("it has %d symbols, and a site has one", len(k.Symbols))
	case len(k.Symbols) > MaxKindSymbols:
		return fmt.Errorf("it has %d symbols, and may have %d", len(k.Symbols), MaxKindSymbols)
	case k.Speed != 0 && !(k.Speed >= MinKindSpeed && k.Speed <= MaxKindSpeed):
		return fmt.Errorf("its speed is %v, and must be from %v to %v, where 1 is the speed on open plains", k.Speed, MinKindSpeed, MaxKindSpeed)
	case builtIn.InWater(k.Like) && k.Speed > 1:
		return fmt.Errorf("its speed is %v, and in the water it can only slow a boat: use at most 1", k.Speed)
	}
	return nil
}

// plain is a kind's name as it is most easily typed: in lower case, with no accents, and with spaces for hyphens and underscores.
func (k Kind) plain() Kind {
	return Kind(withoutAccents(strings.ReplaceAll(strings.ReplaceAll(string(k), "-", " "), "_", " ")))
}

// SameAs reports whether two names differ too little to be those of different kinds.
func (k Kind) SameAs(other Kind) bool { return k.plain() == other.plain() }

// spokenWords are the words for ways and grounds, besides the kinds, that routes, zones and files have.
var spokenWords = []Kind{"road", "trail", "sight line", "sea route", "coast", "border", "barrier", "water", "dungeon"}

func checkKindName(name Kind) error {
	text, plain := string(name), name.plain()
	switch {
	case strings.TrimSpace(text) == "":
		return errors.New("it needs a name")
	case utf8.RuneCountInString(text) > MaxKindName:
		return fmt.Errorf("its name may have %d letters at most", MaxKindName)
	case !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) || text != strings.Join(strings.Fields(text), " "):
		return errors.New("its name must be one line of words, with single spaces")
	case strings.ContainsAny(text, `;"`):
		return errors.New(`its name cannot have a ; or a ", which routes use`)
	case !strings.ContainsFunc(text, unicode.IsLetter):
		return errors.New("its name needs a letter")
	case !plain.isOwn() || slices.Contains(spokenWords, plain):
		return fmt.Errorf("%s is built in: give yours another name", plain)
	}
	return nil
}
