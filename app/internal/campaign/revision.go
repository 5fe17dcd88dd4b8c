package campaign

import (
	"maps"
	"reflect"
	"slices"
	"strconv"

	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// A Revision remembers what one field of a card, an item or a key held before it was changed. A spreadsheet
// carries no date, so only these tell a cell that is out of date from one that was edited. They are the GM's alone.
type Revision struct {
	Subject Subject
	Field   Field
	Was     string
	// Imported is set if a spreadsheet made the change. Any other was made in play.
	Imported bool
	// Inferred is set if it was worked out from an old file, so that its place among the others means nothing.
	Inferred bool
}

// A Subject is a card or an item, by the atlas.Identity of its name, or with neither name, a key.
type Subject struct {
	Person, Item string
	Key          Place
}

// IsKey reports whether the subject is a key.
func (s Subject) IsKey() bool { return s.Person == "" && s.Item == "" }

func (s Subject) inListOf(other Subject) bool {
	return (s.Person == "") == (other.Person == "") && (s.Item == "") == (other.Item == "")
}

// A Field is named as its column in a spreadsheet.
type Field string

// The fields that are revised.
const (
	NotesField    Field = "notes"
	GMNotesField  Field = "gm_notes"
	StatsField    Field = "stats"
	SecretField   Field = "secret"
	DayField      Field = "day"
	MissionsField Field = "missions"
	AtField       Field = "at"
	CountField    Field = "count"
	CarrierField  Field = "carrier"
	ShareField    Field = "share"
	MissionField  Field = "mission"
	// Begun stands for all the fields of a subject that has just been added.
	Begun Field = "begun"
	// Stocked remembers, as Was, a count of rations or water that a spreadsheet has given the party.
	Stocked Field = "stocked"
)

// A Revisable is a card, an item or a key.
type Revisable interface {
	Subject() Subject
	// Fields has the text of each field that a spreadsheet can change.
	Fields() map[Field]string
}

// Subject is the card's in the revisions.
func (p Person) Subject() Subject { return Subject{Person: atlas.Identity(p.Name)} }

// Fields has the text of each field that a spreadsheet can change.
func (p Person) Fields() map[Field]string {
	fields := map[Field]string{
		NotesField: p.Notes, GMNotesField: p.GMNotes, StatsField: p.Stats, SecretField: strconv.FormatBool(p.Secret),
		DayField: strconv.Itoa(p.Day), MissionsField: p.MissionsText(), AtField: "",
	}
	if p.Placed {
		fields[AtField] = route.Coordinates(p.Met.At)
	}
	return fields
}

// Subject is the item's in the revisions.
func (item Item) Subject() Subject { return Subject{Item: atlas.Identity(item.Name)} }

// Fields has the text of each field that a spreadsheet can change.
func (item Item) Fields() map[Field]string {
	return map[Field]string{
		NotesField: item.Notes, GMNotesField: item.GMNotes, CountField: strconv.Itoa(item.Count),
		CarrierField: item.Carrier, ShareField: string(item.Share), MissionField: strconv.Itoa(item.Mission),
	}
}

// Subject is the key's in the revisions.
func (k Key) Subject() Subject { return Subject{Key: k.Place} }

// Fields has the text of each field that a spreadsheet can change.
func (k Key) Fields() map[Field]string {
	return map[Field]string{NotesField: k.Notes, GMNotesField: k.GMNotes}
}

// ReviseKeys adds the revisions that lead from some keys to what has become of them.
func (r *Record) ReviseKeys(before, after []Key, imported bool) {
	r.Revisions = revise(r.Revisions, before, after, imported)
}

// revisedFrom is the record with revisions for the cards and items that differ from an older one.
func (r Record) revisedFrom(old Record, imported bool) Record {
	r.Revisions = revise(r.Revisions, old.People, r.People, imported)
	r.Revisions = revise(r.Revisions, old.Items, r.Items, imported)
	r.Revisions = revise(r.Revisions, old.SupplyItems(), r.SupplyItems(), imported)
	return r
}

// revise adds the revisions that lead from one list to another, and drops those of what was deleted.
func revise[T Revisable](revisions []Revision, before, after []T, imported bool) []Revision {
	before, after = withoutCommonEnds(before, after)
	if len(before)+len(after) == 0 {
		return revisions
	}
	revisions = slices.Clone(revisions)
	unmatched := map[Subject]T{}
	for _, entry := range before {
		unmatched[entry.Subject()] = entry
	}
	// One entry in the place of another is that one under a new name.
	if len(before) == 1 && len(after) == 1 && !imported {
		rename(revisions, before[0].Subject(), after[0].Subject())
		unmatched = map[Subject]T{after[0].Subject(): before[0]}
	}
	for _, entry := range after {
		subject := entry.Subject()
		if old, existed := unmatched[subject]; existed {
			delete(unmatched, subject)
			was, now := old.Fields(), entry.Fields()
			for _, field := range slices.Sorted(maps.Keys(was)) {
				if was[field] != now[field] {
					revisions = append(revisions, Revision{Subject: subject, Field: field, Was: was[field], Imported: imported})
				}
			}
		} else if !imported && slices.ContainsFunc(revisions, func(r Revision) bool { return r.Subject.inListOf(subject) }) {
			// A spreadsheet that has this entry is newer than the revisions before it.
			revisions = append(revisions, Revision{Subject: subject, Field: Begun})
		}
	}
	return slices.DeleteFunc(revisions, func(r Revision) bool {
		_, deleted := unmatched[r.Subject]
		return deleted
	})
}

func rename(revisions []Revision, old, subject Subject) {
	for i := range revisions {
		if revisions[i].Subject == old {
			revisions[i].Subject = subject
		}
	}
}

func withoutCommonEnds[T Revisable](a, b []T) (_, _ []T) {
	for len(a) > 0 && len(b) > 0 && reflect.DeepEqual(&a[0], &b[0]) {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && reflect.DeepEqual(&a[len(a)-1], &b[len(b)-1]) {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return a, b
}
