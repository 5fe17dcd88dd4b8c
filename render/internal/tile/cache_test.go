package tile

import (
	"image"
	"testing"

	"pathcrawl/render/internal/paint"
)

func TestAFullCacheForgetsWhatWasShownLongestAgo(t *testing.T) {
	megabyte := paint.Picture{Image: image.NewRGBA(image.Rect(0, 0, 512, 512))}
	c := &cache{entries: map[key]*entry{}}
	at := func(i int) key { return key{square: image.Rect(i, 0, i+1, 1)} }
	for i := range 300 {
		c.shows++
		c.store(at(i), &entry{Picture: megabyte})
		c.entries[at(0)].used = c.shows
	}
	if len(c.entries) > 64 {
		t.Errorf("it holds %d MB", len(c.entries))
	}
	if c.entries[at(299)] == nil || c.entries[at(260)] == nil || c.entries[at(1)] != nil {
		t.Error("it should keep the latest, and forget the earliest")
	}
}
