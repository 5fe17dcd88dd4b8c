package atlas

import (
	"strings"
	"testing"
)

func TestANameIsTheSameWhateverItsCaseSpacingCompositionOrApostrophes(t *testing.T) {
	for name, other := range map[string]string{
		"Old Meg": " old\u00a0 MEG", "Zoë": "ZOE\u0308", "King’s Ford": "king's ford", "ガイ": "カ\u3099イ", "Hội": "ho\u0302\u0323i", "Οδός": "ΟΔΌΣ",
	} {
		if !SameName(name, other) || len(blank().Put(Feature{ID: 1, Name: name}).WithName(other)) != 1 {
			t.Errorf("%q is not taken for %q", other, name)
		}
	}
}

func TestANameThatDiffersByAMarkIsAnotherAndIsFoundOnlyBySearching(t *testing.T) {
	for _, pair := range [][2]string{{"ガイ", "カイ"}, {"バリ", "パリ"}, {"कमल", "कुमल"}, {"ป่า", "ป้า"}, {"Hà", "Hạ"}, {"Бой", "Бои"}} {
		for i, name := range pair {
			typed, a := pair[1-i], blank().Put(Feature{ID: 1, Name: name})
			if SameName(name, typed) || a.Named(typed) != nil || len(a.Search(typed)) != 1 {
				t.Errorf("with only %q on the map, %q looks up %v, and a search gives %v", name, typed, a.Named(typed), a.Search(typed))
			}
			if found := a.Put(Feature{ID: 2, Name: typed}).Named(typed); len(found) != 1 || found[0].ID != 2 {
				t.Errorf("beside %q, %q finds %v", name, typed, found)
			}
		}
	}
}

func TestANameWithoutItsAccentsIsFoundOnlyIfOneFitsAndNoneIsExact(t *testing.T) {
	a := blank().Put(Feature{ID: 1, Name: "Hà"})
	if len(a.Named("ha")) != 1 || a.WithName("ha") != nil {
		t.Errorf("ha looks up %v, and is the name of %v", a.Named("ha"), a.WithName("ha"))
	}
	a = a.Put(Feature{ID: 2, Name: "Hạ"})
	if found, err := a.Find("Ha"); found != nil || err == nil || !strings.Contains(err.Error(), `"Hà" or "Hạ"`) {
		t.Errorf("with two that fit, Ha finds %v: %v", found, err)
	}
	if found := a.Put(Feature{ID: 3, Name: "Keep", PlayerName: "Ha"}).Named("Ha"); len(found) != 1 || found[0].ID != 3 {
		t.Errorf("with an exact name, Ha finds %v", found)
	}
}
