package record

import (
	"cmp"
	"slices"
	"strings"

	"pathcrawl/geo"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
)

// NoteAt is the note for the site, the floor or the cell at a point of the open map, and its index. If there is none yet, that is -1.
func NoteAt(c *campaign.Campaign, at orb.Point) (campaign.KeyedNote, int) {
	sheet := c.Sheet()
	n := BlankNote(c, campaign.Spot{Map: c.Open, At: geo.Round(at)})
	floor, _ := c.Atlas().FloorAt(at)
	n.Feature = floor.ID
	for _, f := range c.Atlas().Within(at.Bound().Pad(sheet.Ranges.Join)) {
		if f.Kind.IsSite() {
			n.Feature = f.ID
		}
	}
	i := slices.IndexFunc(c.Record.Notes, func(old campaign.KeyedNote) bool {
		return old.Map == n.Map && old.Feature == n.Feature && (n.Feature != 0 || sheet.Grid.At(old.At) == sheet.Grid.At(n.At))
	})
	if i >= 0 {
		n = c.Record.Notes[i]
	}
	return n, i
}

// BlankNote is a note that is begun now, on the cell at a spot.
func BlankNote(c *campaign.Campaign, s campaign.Spot) campaign.KeyedNote {
	return campaign.KeyedNote{Spot: s, Day: c.Today(), Mission: comingMission(c)}
}

func comingMission(c *campaign.Campaign) int { return cmp.Or(c.Mission(), len(c.Record.Missions)+1) }

// BeginAnew dates a changed note today, and reports true, if it is new to the players. It must then go
// last in the record, so that neither its day nor its number tells that the GM had written there before.
func BeginAnew(c *campaign.Campaign, n *campaign.KeyedNote, old campaign.KeyedNote) bool {
	isNew := old.Notes == "" && n.Notes != ""
	if isNew {
		n.Day, n.Mission = c.Today(), comingMission(c)
	}
	return isNew
}

// PutNote replaces the note with an index, or with -1 adds one. One with no words is taken away.
func PutNote(c *campaign.Campaign, n campaign.KeyedNote, index int) (*campaign.Campaign, error) {
	n.Notes, n.GMNotes = strings.TrimSpace(n.Notes), strings.TrimSpace(n.GMNotes)
	return c.ChangeRecord(func(r *campaign.Record) error {
		switch blank := n.Notes == "" && n.GMNotes == ""; {
		case index < 0 && !blank:
			r.Notes = append(r.Notes, n)
		case index >= 0 && blank:
			r.Notes = slices.Delete(r.Notes, index, index+1)
		case index >= 0 && BeginAnew(c, &n, r.Notes[index]):
			r.Notes = append(slices.Delete(r.Notes, index, index+1), n)
		case index >= 0:
			r.Notes[index] = n
		}
		return nil
	})
}
