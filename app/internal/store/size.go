package store

import (
	"encoding/base64"
	"fmt"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/limits"
	"pathcrawl/geo/atlas"
)

// A SizeChecker checks that a campaign is small enough to be opened again. It remembers the maps that it last saw, so that checking
// an edit costs time only for what the edit changed.
type SizeChecker struct {
	atlases []*atlas.Atlas
	totals
}

// totals are the amounts that a campaign's maps hold.
type totals struct{ features, points, textBytes int }

func (b *totals) add(f atlas.Feature, sign int) {
	if f.ID == 0 {
		return
	}
	b.features += sign
	b.textBytes += sign * (len(f.Name) + len(f.PlayerName) + len(f.Notes) + len(f.GMNotes) + len(f.LeadsTo))
	b.points += sign * limits.PointsOf(f)
}

// update brings the totals up to date with the campaign's maps.
func (s *SizeChecker) update(c *campaign.Campaign) {
	blank := atlas.New(atlas.Sheet{})
	now := make([]*atlas.Atlas, c.NextMapID())
	for i := range max(len(now), len(s.atlases)) {
		before, after := blank, blank
		if i < len(s.atlases) {
			before = s.atlases[i]
		}
		if i < len(now) {
			now[i] = c.Map(campaign.MapID(i)).Tracing.GM()
			after = now[i]
		}
		for change := range after.Since(before) {
			s.add(change.Old, -1)
			s.add(change.New, 1)
		}
	}
	s.atlases = now
}

// Check says why a campaign is too large, or returns nil.
func (s *SizeChecker) Check(c *campaign.Campaign) error {
	if err := s.checkCounts(c); err != nil {
		return err
	}
	// The file is written out only if a generous guess at its size comes near the limit.
	const perFeature, perPoint, perTextByte, forPlay = 400, 52, 6, 32 << 20
	pictures := Pictures(c)
	if perFeature*s.features+perPoint*s.points+perTextByte*(s.textBytes+otherTextBytes(c))+forPlay+pictureBytes(pictures) <= disk.MaxBytes {
		return nil
	}
	body, err := encodeBody(c)
	if err != nil {
		return err
	}
	return checkBytes(body.Len() + pictureBytes(pictures))
}

func (s *SizeChecker) checkCounts(c *campaign.Campaign) error {
	const advice = "and could not be opened again: delete some, or put a map in a campaign of its own"
	s.update(c)
	switch {
	case s.features > limits.MaxFeatures:
		return fmt.Errorf("the campaign would have %d features, over the limit of %d, %s", s.features, limits.MaxFeatures, advice)
	case s.points > limits.MaxPoints:
		return fmt.Errorf("the campaign's maps would have %d points, over the limit of %d, %s", s.points, limits.MaxPoints, advice)
	}
	return nil
}

// otherTextBytes counts the text outside the atlases that an import or a paste can make long.
func otherTextBytes(c *campaign.Campaign) (letters int) {
	const perEntry = 40
	for _, p := range c.Record.People {
		letters += perEntry + len(p.Name) + len(p.Notes) + len(p.GMNotes) + len(p.Stats)
	}
	for _, item := range c.Record.Items {
		letters += perEntry + len(item.Name) + len(item.Carrier) + len(item.Notes) + len(item.GMNotes)
	}
	for _, note := range c.Record.Keys {
		letters += perEntry + len(note.Notes) + len(note.GMNotes)
	}
	for _, revision := range c.Record.Revisions {
		letters += perEntry + len(revision.Subject.Person) + len(revision.Subject.Item) + len(revision.Was)
	}
	for _, w := range c.Record.Writings {
		letters += perEntry + len(w.ID) + len(w.By) + len(w.Text) + len(w.Name) + 2*len(w.Effect.Line)
	}
	for _, t := range c.Shelf.Tables() {
		letters += perEntry + len(t.Name) + len(t.Text)
	}
	for _, m := range c.Maps() {
		for _, z := range m.Zones {
			letters += perEntry + len(z.Encounters) + len(z.Peculiarities)
		}
	}
	return letters + len(c.Rules.Own()) + themeBytes(c)
}

// pictureBytes is an upper bound on the bytes that the pictures, and the end of the file, take up.
func pictureBytes(pictures []campaign.Picture) int {
	const perLine = 100
	size := perLine
	for _, p := range pictures {
		size += perLine + base64.StdEncoding.EncodedLen(len(p.Data()))
	}
	return size
}

func checkBytes(size int) error {
	if size > disk.MaxBytes {
		return fmt.Errorf("the campaign's file would be %d MB, over the limit of %d, and could not be opened again: "+
			"use a smaller picture, or put a map in a campaign of its own", (size-1)>>20+1, disk.MaxBytes>>20)
	}
	return nil
}
