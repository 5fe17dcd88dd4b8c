package dice

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

func realTables(t *testing.T, name string) []Reading {
	t.Helper()
	data, err := os.ReadFile("../../../../shared/data/tables/" + name)
	if err != nil {
		t.Skip("the real files are absent:", err)
	}
	readings, err := ReadTables(string(data))
	if err != nil {
		t.Fatal(err)
	}
	return readings
}

func TestCairnsTenTablesAreFoundAmongItsProse(t *testing.T) {
	readings := realTables(t, "cairn-forest-seeds.md")
	if len(readings) != 10 {
		t.Fatalf("there are %d tables", len(readings))
	}
	for i, r := range readings[:9] {
		if r.Fault != nil {
			t.Fatalf("%s: %v", r.Name, r.Fault)
		}
		if i == 3 {
			if r.Table.Dice() != "d6" || len(r.Table.Entries()) != 4 {
				t.Errorf("%s is %s: %v", r.Name, r.Table.Dice(), r.Table.Entries())
			}
			continue
		}
		columns := r.Table.Columns()
		if r.Table.Dice() != "d20 for each column" || len(columns) != 2 || len(columns[0].Entries()) != 20 || len(columns[1].Entries()) != 20 {
			t.Fatalf("%s is %s, with %d columns", r.Name, r.Table.Dice(), len(columns))
		}
		if pairs := len(tally(t, r.Text, 300)); pairs < 150 {
			t.Errorf("%s gave only %d of its 400 pairs in 300 rolls", r.Name, pairs)
		}
	}
	short := readings[9]
	if !strings.Contains(fmt.Sprint(short.Fault), "line 599: nothing covers the rolls 7-20 on d20") {
		t.Errorf("the last table gave %v", short.Fault)
	}
	if mended := parsed(t, strings.Replace(short.Text, "d20", "d6", 1)); len(mended.Entries()) != 6 {
		t.Errorf("on a d6 it has %v", mended.Entries())
	}
}

func TestTheBagOfBeansHasAGapThatOneNewLineMends(t *testing.T) {
	readings := realTables(t, "srd51-bag-of-beans.md")
	bag := readings[0]
	if len(readings) != 1 || bag.Name != "Bag of Beans" || !strings.Contains(fmt.Sprint(bag.Fault), "nothing covers the rolls 71-80") {
		t.Fatalf("got %d tables, the first %q: %v", len(readings), bag.Name, bag.Fault)
	}
	var rolls []string
	for _, e := range parsed(t, strings.Replace(bag.Text, "71-80", "\n71-80", 1)).Entries() {
		rolls = append(rolls, e.Rolls)
	}
	if got := strings.Join(rolls, " "); got != "1 2-10 11-20 21-30 31-40 41-50 51-60 61-70 71-80 81-90 91-99 100" {
		t.Error("its rolls are", got)
	}
}

func TestHexDescribesLeadingNumbersAreWeights(t *testing.T) {
	readings := realTables(t, "hex-describe-encounters.txt")
	var got []string
	for _, r := range readings {
		got = append(got, fmt.Sprint(len(r.Table.Entries()), " on ", r.Table.Dice()))
	}
	if want := []string{"9 on d9", "5 on d8", "4 on d5"}; !slices.Equal(got, want) {
		t.Fatalf("got %q, want %q", got, want)
	}
	if found, missing := readings[1].Table.Calls(); !slices.Equal(found, []string{readings[0].Name}) || len(missing) != 18 {
		t.Errorf("the second calls %q, and misses %q", found, missing)
	}
}
