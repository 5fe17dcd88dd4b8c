package dice

import (
	"fmt"
	"slices"
	"strings"

	"pathcrawl/app/internal/dice/internal/layout"
)

// A Book is an immutable set of tables that may be called by name. The zero Book is empty.
type Book struct{ tables map[string]*Table }

// NewBook holds some tables, and each of their columns. Of two with one name, the later is kept.
func NewBook(tables ...*Table) Book {
	b := Book{map[string]*Table{}}
	for _, t := range tables {
		for _, column := range t.Columns() {
			b.tables[layout.Key(column.name)] = column
		}
	}
	for _, t := range tables {
		b.tables[layout.Key(t.name)] = t
	}
	return b
}

// Find gives the table of a name, in any letter case, calling the others in the book.
func (b Book) Find(name string) (*Table, bool) {
	t, ok := b.tables[layout.Key(name)]
	if !ok {
		return nil, false
	}
	return t.Calling(b), true
}

func (t *Table) find(name string) *Table {
	key := layout.Key(name)
	for _, b := range t.books {
		if called, ok := b.tables[key]; ok {
			return called
		}
	}
	return nil
}

func (t *Table) phrases() (all []phrase) {
	for _, e := range t.entries {
		all = append(all, e.phrase)
	}
	if all == nil {
		for _, column := range t.columns {
			all = append(all, column.phrases()...)
		}
	}
	return all
}

func callsIn(phrases []phrase) (names []string) {
	for _, parts := range phrases {
		for _, p := range parts {
			if p.call != "" {
				names = append(names, p.call)
			}
			names = append(names, callsIn(p.choices)...)
		}
	}
	return names
}

// Calls names, once each, the tables that a roll may come to, and the calls that no table answers.
func (t *Table) Calls() (found, missing []string) {
	seen := map[string]bool{}
	for queue := []*Table{t}; len(queue) > 0; queue = queue[1:] {
		for _, name := range callsIn(queue[0].phrases()) {
			if seen[layout.Key(name)] {
				continue
			}
			seen[layout.Key(name)] = true
			if called := t.find(name); called != nil {
				found, queue = append(found, called.name), append(queue, called)
			} else {
				missing = append(missing, name)
			}
		}
	}
	return found, missing
}

// Check refuses a table that has a Fault, and one of which every roll would be cut off: it always calls itself, or always goes more than 20 deep.
func (t *Table) Check() error {
	if err := t.Fault(); err != nil {
		return err
	}
	e := ending{t, map[level]bool{}}
	if e.table(t, 1) {
		return nil
	}
	chain := []string{t.name}
	for at := t; len(chain) <= mostDepth; {
		names := callsIn(at.phrases())
		at = t.find(names[slices.IndexFunc(names, func(name string) bool { return !e.call(name, len(chain)) })])
		if chain = append(chain, at.name); slices.Contains(chain[:len(chain)-1], at.name) {
			return fmt.Errorf("its calls go round in a circle, and never end (%s): give one of them an entry that calls no table", strings.TrimPrefix(strings.Join(chain, " → "), " → "))
		}
	}
	return fmt.Errorf("its calls go more than 20 tables deep, as far as %s: write some of them out", chain[mostDepth])
}

// An ending works out whether any roll ends within the limit of depth.
type ending struct {
	root  *Table
	known map[level]bool
}

type level struct {
	table *Table
	depth int
}

func (e ending) table(t *Table, depth int) bool {
	ends, known := e.known[level{t, depth}]
	if !known {
		ends = slices.ContainsFunc(t.entries, func(one entry) bool { return e.phrase(one.phrase, depth) }) ||
			len(t.entries) == 0 && !slices.ContainsFunc(t.columns, func(column *Table) bool { return !e.table(column, depth) })
		e.known[level{t, depth}] = ends
	}
	return ends
}

func (e ending) phrase(parts phrase, depth int) bool {
	return !slices.ContainsFunc(parts, func(p part) bool {
		return p.call != "" && !e.call(p.call, depth) ||
			p.choices != nil && !slices.ContainsFunc(p.choices, func(choice phrase) bool { return e.phrase(choice, depth) })
	})
}

func (e ending) call(name string, depth int) bool {
	called := e.root.find(name)
	return called == nil || depth < mostDepth && e.table(called, depth+1)
}
