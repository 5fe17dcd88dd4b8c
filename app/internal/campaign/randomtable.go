package campaign

import (
	"errors"
	"fmt"
	"slices"

	"pathcrawl/app/internal/dice"
)

// A RandomTable is one of the campaign's named random tables. It is the GM's alone.
type RandomTable struct{ Name, Text string }

// Is reports whether the table goes by a name, in any letter case.
func (t RandomTable) Is(name string) bool { return dice.Key(t.Name) == dice.Key(name) }

// Call is the entry that rolls on the table.
func (t RandomTable) Call() string { return "[" + t.Name + "]" }

// Parse reads the table, and checks that it can be called by its name.
func (t RandomTable) Parse() (*dice.Table, error) {
	if err := t.checkName(); err != nil {
		return nil, err
	}
	return t.read()
}

// parseSaved is Parse for a table that the campaign holds already. A text that is refused gives a stand-in, so that nothing is lost.
func (t RandomTable) parseSaved() (*dice.Table, error) {
	if err := t.checkName(); err != nil {
		return nil, err
	}
	table, err := t.read()
	if err != nil {
		table = dice.StandIn(t.Text, err).Named(t.Name)
	}
	return table, nil
}

func (t RandomTable) checkName() error {
	if t.Name == "" {
		return errors.New("a table needs a name")
	}
	var calls []string
	if caller, err := dice.ParseTable(t.Call()); err == nil {
		_, calls = caller.Calls()
	}
	if !slices.Equal(calls, []string{t.Name}) || len(t.Name) > 200 {
		return fmt.Errorf("%.40q cannot name a table: use a few plain words, with no brackets", t.Name)
	}
	return nil
}

func (t RandomTable) read() (*dice.Table, error) {
	readings, err := dice.ReadTables(t.Text)
	switch {
	case err != nil:
		return nil, err
	case len(readings) > 1:
		return nil, fmt.Errorf("there are %d tables under one name: keep one", len(readings))
	case readings[0].Fault != nil:
		return nil, readings[0].Fault
	}
	return readings[0].Table.Named(t.Name), nil
}

func (t RandomTable) same(other RandomTable) bool { return t.Is(other.Name) }
