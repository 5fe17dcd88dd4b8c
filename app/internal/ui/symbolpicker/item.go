package symbolpicker

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/symbolfile"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/geo/atlas"
)

// An item is a file of a pack, or else a symbol that the campaign holds.
type item struct {
	symbolfile.Entry
	held *atlas.Symbol
}

// itemsOn lists what a shelf holds. It reads the disk, so it may be slow.
func itemsOn(s shelf, c *campaign.Campaign) (items []item, err error) {
	if s == inCampaign {
		for _, symbol := range c.Symbols() {
			if !slices.ContainsFunc(items, func(it item) bool { return it.held.Equal(symbol) }) {
				items = append(items, item{symbolfile.Entry{Name: fmt.Sprint("Symbol ", len(items)+1)}, symbol})
			}
		}
		return items, nil
	}
	entries, err := symbolfile.List(string(s))
	for _, entry := range entries {
		items = append(items, item{Entry: entry})
	}
	return items, err
}

// matching keeps the items of a set, or with none of every set, that have each word of a search in their name or their set's.
func matching(items []item, set, search string) []item {
	words := strings.Fields(atlas.Fold(search))
	return slices.DeleteFunc(slices.Clone(items), func(it item) bool {
		text := atlas.Fold(it.Set + " " + it.Name)
		return set != "" && it.Set != set || slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	})
}

// setsOf lists the sets that some items are in, after "", which stands for all of them.
func setsOf(items []item) []string {
	sets := []string{""}
	for _, it := range items {
		sets = append(sets, it.Set)
	}
	slices.Sort(sets)
	return slices.Compact(sets)
}

// A thumbnail is an item's small picture, or why it has none.
type thumbnail struct {
	picture image.Image
	refusal error
}

// thumbnails draws small pictures one at a time in the background, the latest asked for first. It is for the window's thread.
type thumbnails struct {
	thread *kit.Thread
	side   symbolfile.Side
	// drawn is called after each one.
	drawn   func()
	ready   map[item]thumbnail
	waiting []item
	busy    bool
}

// of returns an item's thumbnail. Until that has been drawn it returns a blank one.
func (t *thumbnails) of(it item) thumbnail {
	// Only what was lately in view is worth drawing.
	const mostWaiting = 120
	thumb, ready := t.ready[it]
	if !ready && !slices.Contains(t.waiting, it) {
		t.waiting = append(t.waiting[max(0, len(t.waiting)-mostWaiting):], it)
		t.drawNext()
	}
	return thumb
}

func (t *thumbnails) drawNext() {
	if t.busy || len(t.waiting) == 0 {
		return
	}
	it := t.waiting[len(t.waiting)-1]
	t.waiting, t.busy, t.ready[it] = t.waiting[:len(t.waiting)-1], true, thumbnail{}
	t.thread.Go(func() {
		thumb := it.draw(t.side)
		t.thread.Do(func() {
			t.ready[it], t.busy = thumb, false
			t.drawn()
			t.drawNext()
		})
	})
}

func (it item) draw(side symbolfile.Side) thumbnail {
	if it.held != nil {
		picture, err := png.Decode(bytes.NewReader(it.held.Data()))
		return thumbnail{picture, err}
	}
	picture, _, err := symbolfile.Draw(it.Path, side)
	if err != nil {
		return thumbnail{refusal: err}
	}
	return thumbnail{picture: picture}
}
