package store_test

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"testing"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/check"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/fuzzseed"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo/route"
	"pathcrawl/render"
	"pathcrawl/rules"
)

func FuzzACampaignFile(f *testing.F) { fuzzseed.Fuzz(f, smallFiles(f), fileIsRefusedOrWorks) }

func TestAGarbledFileIsRefusedOrWorks(t *testing.T) {
	fuzzseed.Run(t, smallFiles(t), fileIsRefusedOrWorks)
}

func smallFiles(t testing.TB) (texts []string) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join("testdata", "*"+store.Extension))
	if err != nil || len(paths) == 0 {
		t.Fatal("no files:", err)
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(data))
	}
	return texts
}

func fileIsRefusedOrWorks(t *testing.T, data []byte) {
	c, err := store.Decode(data)
	if err != nil {
		fuzzseed.Readable(t, err)
		return
	}
	wantToOpenAsSaved(t, c)
	chronicle.Of(c, true)
	chronicle.Of(c, false)
	for i := range c.Maps() {
		look(t, c.WithOpen(i))
	}
	for i, party := range c.Parties {
		for _, order := range []play.Order{{}, {Do: play.Camp}, {Do: play.Call, Errand: rules.Errand{Kind: rules.Meet}}} {
			next, _, err := play.Play(c.WithActive(i).WithOpen(party.Map), order, play.Manner{})
			if fuzzseed.Readable(t, err); err == nil {
				wantToOpenAsSaved(t, next)
			}
		}
	}
}

func wantToOpenAsSaved(t *testing.T, c *campaign.Campaign) {
	t.Helper()
	saved := encode(t, c)
	opened, err := store.Decode(saved)
	if err != nil {
		t.Fatalf("what was saved cannot be opened: %v", err)
	}
	if again := encode(t, opened); !bytes.Equal(saved, again) {
		t.Fatalf("it was saved as\n%s\nand then as\n%s", saved, again)
	}
}

// look checks, draws and measures the open map.
func look(t *testing.T, c *campaign.Campaign) {
	t.Helper()
	check.Map(c)
	for _, view := range []export.View{export.GM, export.Player} {
		fuzzseed.Readable(t, render.WritePNG(t.Context(), io.Discard, export.Scene(c, view, true), render.PictureOptions{Width: 64}))
	}
	frame := c.Sheet().Frame
	var planner planning.Planner
	_, err := planner.Plan(c, planning.Request{From: route.Coordinates(frame.Center()), Route: "to " + route.Coordinates(frame.Min), Boat: true})
	fuzzseed.Readable(t, err)
}
