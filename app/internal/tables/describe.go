package tables

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pathcrawl/app/internal/dice"
	"pathcrawl/app/internal/phrase"
)

// Listed joins some names, and counts those that would make the list too long to read.
func Listed(names []string) string {
	const most = 30
	if len(names) > most {
		return fmt.Sprintf("%s, and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}

// Missing lists the tables that a table's own entries call, and that a book does not have.
func Missing(t *dice.Table, book dice.Book) []string {
	_, calls := t.Named(t.Name()).Calls()
	return slices.DeleteFunc(calls, func(name string) bool {
		_, found := book.Find(name)
		return found
	})
}

// Unanswered words the result of Missing, to follow "there is".
func Unanswered(calls []string) string {
	bracketed := make([]string, len(calls))
	for i, name := range calls {
		bracketed[i] = "[" + name + "]"
	}
	return fmt.Sprintf("no table for %s, which a roll leaves as written", Listed(bracketed))
}

// Parts are the tables whose entries make up a table: itself, or each column if those are rolled apart.
func Parts(t *dice.Table) []*dice.Table {
	if len(t.Entries()) == 0 {
		return t.Columns()
	}
	return []*dice.Table{t}
}

// Size is a table's dice and its number of entries, as in "2d6, 5 entries".
func Size(t *dice.Table) string {
	if parts := Parts(t); len(parts) > 1 {
		return fmt.Sprintf("%s, %d columns, each rolled", parts[0].Dice(), len(parts))
	}
	return t.Dice() + ", " + phrase.Counted(float64(len(t.Entries())), 0, "entry", "entries")
}

// Percent is a chance to three figures, as in "2.78%".
func Percent(chance float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(100*chance, 'g', 3, 64), 64) // It reads what it wrote.
	return strconv.FormatFloat(rounded, 'f', -1, 64) + "%"
}
