package campaign

import (
	"fmt"
	"slices"
	"sync/atomic"

	"pathcrawl/app/internal/dice"
	"pathcrawl/app/internal/phrase"
)

// FindTable finds one of the campaign's tables by name. It does not find a table's columns.
func (c *Campaign) FindTable(name string) (RandomTable, bool) {
	if i := slices.IndexFunc(c.Shelf.tables, RandomTable{Name: name}.same); i >= 0 {
		return c.Shelf.tables[i], true
	}
	return RandomTable{}, false
}

// PutTables adds tables. Each replaces any other of its name.
func (c *Campaign) PutTables(tables ...RandomTable) (*Campaign, error) {
	return c.addTables(tables, RandomTable.Parse)
}

// PutSavedTables is PutTables for the tables of a saved campaign. One that cannot be parsed is kept, and its dice.Table has a
// Fault.
func (c *Campaign) PutSavedTables(tables ...RandomTable) (*Campaign, error) {
	return c.addTables(tables, RandomTable.parseSaved)
}

func (c *Campaign) addTables(tables []RandomTable, parse func(RandomTable) (*dice.Table, error)) (*Campaign, error) {
	s := Shelf{tables: slices.Clone(c.Shelf.tables), parsed: slices.Clone(c.Shelf.parsed)}
	places := map[string]int{}
	for i, t := range s.tables {
		places[dice.Key(t.Name)] = i
	}
	for _, t := range tables {
		t.Name = phrase.OneLine(t.Name)
		parsed, err := parse(t)
		if err != nil {
			return nil, fmt.Errorf("the table %.40q: %w", t.Name, err)
		}
		if i, ok := places[dice.Key(t.Name)]; ok {
			s.tables[i], s.parsed[i] = t, parsed
		} else {
			places[dice.Key(t.Name)] = len(s.tables)
			s.tables, s.parsed = append(s.tables, t), append(s.parsed, parsed)
		}
	}
	return c.withShelf(s), nil
}

func (c *Campaign) withShelf(s Shelf) *Campaign {
	if slices.Equal(s.tables, c.Shelf.tables) {
		return c
	}
	next := c.Draft()
	next.Shelf = (Shelf{})
	if len(s.tables) > 0 {
		next.Shelf = Shelf{s.tables, s.parsed, dice.NewBook(s.parsed...)}
	}
	return next
}

// DeleteTables takes tables out of the campaign. A call to one is then left in its brackets.
func (c *Campaign) DeleteTables(names ...string) *Campaign {
	gone := map[string]bool{}
	for _, name := range names {
		gone[dice.Key(name)] = true
	}
	var s Shelf
	for i, t := range c.Shelf.tables {
		if !gone[dice.Key(t.Name)] {
			s.tables, s.parsed = append(s.tables, t), append(s.parsed, c.Shelf.parsed[i])
		}
	}
	return c.withShelf(s)
}

// ParseTable reads a zone's table, which may call the campaign's.
func (c *Campaign) ParseTable(text string) (*dice.Table, error) {
	parsed := c.lastTable.parse(text)
	if parsed.fault != nil {
		return nil, parsed.fault
	}
	return parsed.table.Calling(c.Shelf.Book), nil
}

// TableForPlay is ParseTable for play, which goes on with a stand-in if a saved table needs mending.
func (c *Campaign) TableForPlay(text string) *dice.Table {
	return c.lastTable.parse(text).table.Calling(c.Shelf.Book)
}

// MendingNote is the warning that the GM sees after each result of a table that has a fault. It is empty for any other table.
func MendingNote(t *dice.Table) string {
	if t.Fault() == nil {
		return ""
	}
	return " [its table needs mending]"
}

type parsedTable struct {
	text  string
	table *dice.Table
	fault error
}

// A tableCache holds the zone's table that was last read, for all the versions of one campaign.
// The window asks for the party's table after every action, and parsing takes a millisecond.
type tableCache struct{ last atomic.Pointer[parsedTable] }

func (cache *tableCache) parse(text string) *parsedTable {
	last := cache.last.Load()
	if last == nil || last.text != text {
		t, err := dice.ParseTable(text)
		if err != nil {
			t = dice.StandIn(text, err)
		}
		last = &parsedTable{text, t, err}
		cache.last.Store(last)
	}
	return last
}

// A Shelf holds the campaign's tables, each with its parsed form.
type Shelf struct {
	tables []RandomTable
	parsed []*dice.Table
	Book   dice.Book
}

// Tables lists the campaign's tables, in the order that they were added.
func (s Shelf) Tables() []RandomTable { return slices.Clone(s.tables) }

// Book holds the campaign's tables and their columns, for any table to call.
func (c *Campaign) Book() dice.Book { return c.Shelf.Book }
