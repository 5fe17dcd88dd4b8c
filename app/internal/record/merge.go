package record

import (
	"fmt"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
)

// Players may write while the GM has a dialog open. So each Merge function takes the campaign as it was when the dialog opened, the
// campaign now, and the GM's edited copy, and keeps the changes of both sides.

// mergedLines is the GM's version of a text with the lines that have come meanwhile, and without those that have gone.
func mergedLines(was, now, edited string) string {
	if edited == was {
		return now
	}
	for line := range strings.SplitSeq(was, "\n") {
		if !HasLine(now, line) {
			edited = WithoutLine(edited, line)
		}
	}
	for line := range strings.SplitSeq(now, "\n") {
		if line != "" && !HasLine(was, line) {
			edited = AddLines(edited, line)
		}
	}
	return edited
}

// merged is the GM's value if the GM has changed it, and otherwise the present one.
func merged[T comparable](was, now, edited T) T {
	if edited == was {
		return now
	}
	return edited
}

// mergedCount adds what has been counted meanwhile to the GM's figure.
func mergedCount(was, now, edited int) int { return max(0, edited+now-was) }

func errWithdrawn(name string) error {
	return fmt.Errorf("the player who added %s has withdrawn it meanwhile: add it again", name)
}

// CardNow is the present index of a card. Players add and withdraw open cards, and may cause a secret one to be renamed.
func CardNow(was, now *campaign.Campaign, card int) (int, error) {
	old := was.Record.People[card]
	if old.Secret {
		for _, w := range slices.Backward(now.Record.Writings[min(len(was.Record.Writings), len(now.Record.Writings)):]) {
			if w.Kind == campaign.PersonWriting && w.Effect.Was != "" && was.Record.PersonNamed(w.Effect.Subject) == card {
				old.Name = w.Effect.Was
			}
		}
	}
	if i := now.Record.PersonNamed(old.Name); i >= 0 {
		return i, nil
	}
	if i := now.Record.PersonNamed(OwnName(old.Name)); i >= 0 && old.Secret {
		return i, nil
	}
	return 0, errWithdrawn(old.Name)
}

// MergePerson stores an edited card.
func MergePerson(was, now *campaign.Campaign, card int, edited campaign.Person) (*campaign.Campaign, error) {
	old := was.Record.People[card]
	card, err := CardNow(was, now, card)
	if err != nil {
		return nil, err
	}
	return ChangePerson(now, card, func(p *campaign.Person) {
		edited.Name, edited.Secret = merged(old.Name, p.Name, edited.Name), merged(old.Secret, p.Secret, edited.Secret)
		edited.Notes, edited.GMNotes = mergedLines(old.Notes, p.Notes, edited.Notes), merged(old.GMNotes, p.GMNotes, edited.GMNotes)
		for _, mission := range p.Missions {
			if !slices.Contains(old.Missions, mission) {
				edited = edited.In(mission)
			}
		}
		*p = edited
	})
}

// MergeItem stores an edited item.
func MergeItem(was, now *campaign.Campaign, index int, edited campaign.Item) (*campaign.Campaign, error) {
	old := was.Record.Items[index]
	return now.ChangeRecord(func(r *campaign.Record) error {
		i := r.ItemNamed(old.Name)
		if i < 0 {
			return errWithdrawn(old.Name)
		}
		item := &r.Items[i]
		edited.Count, edited.Carrier = mergedCount(old.Count, item.Count, edited.Count), merged(old.Carrier, item.Carrier, edited.Carrier)
		edited.Notes = mergedLines(old.Notes, item.Notes, edited.Notes)
		*item = edited
		return nil
	})
}

// MergeMission stores an edited mission.
func MergeMission(was, now *campaign.Campaign, number int, edited campaign.Mission) (*campaign.Campaign, error) {
	old := was.Record.Missions[number-1]
	return ChangeMission(now, number, func(m *campaign.Mission) {
		edited.Coin, edited.Spent = mergedCount(old.Coin, m.Coin, edited.Coin), mergedCount(old.Spent, m.Spent, edited.Spent)
		*m = edited
	})
}
