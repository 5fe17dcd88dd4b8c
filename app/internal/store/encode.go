package store

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
	"pathcrawl/geo/tracing"
	"pathcrawl/render/backdrop"
)

// A page is a file being written. It keeps the first error.
type page struct {
	bytes.Buffer
	err error
}

// A record is anything that goes on one line of the file.
type record interface {
	fileHead | fileSettings | fileSheet | fileFeature | filePiece | filePartyHead | fileJourneyHead | fileLeg |
		fileMember | fileLost | fileZone | fileBackdrop | fileEvent | fileMission | filePerson | fileItem | fileCarriers | fileKeyedNote | fileTable | string
}

func encoded[R record](p *page, r R) []byte {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(r); err != nil && p.err == nil {
		p.err = err
	}
	return bytes.TrimSpace(line.Bytes())
}

// fields writes a record without its braces, so that more can follow it in one object.
func fields[R record](p *page, r R) {
	p.Write(bytes.TrimSuffix(bytes.TrimPrefix(encoded(p, r), []byte("{")), []byte("}")))
}

// list writes the next field of an object, with each item starting a line.
func list[T any](p *page, name string, items iter.Seq[T], write func(T)) {
	fmt.Fprintf(p, ",\n%q:[", name)
	separator := "\n"
	for item := range items {
		p.WriteString(separator)
		write(item)
		separator = ",\n"
	}
	p.WriteString("\n]")
}

// Encode writes a campaign in the present format. The same campaign gives the same bytes.
func Encode(c *campaign.Campaign) ([]byte, error) {
	var out bytes.Buffer
	err := write(&out, c, Pictures(c))
	return out.Bytes(), err
}

// write writes a campaign, with the pictures that are to be in the file.
func write(w io.Writer, c *campaign.Campaign, pictures []*backdrop.Picture) error {
	if err := new(Gauge).count(c); err != nil {
		return err
	}
	p, err := compose(c)
	if err != nil {
		return err
	}
	if err := checkBytes(p.Len() + sizeOf(pictures)); err != nil {
		return err
	}
	// The buffer keeps its first error for Flush.
	out := bufio.NewWriterSize(w, 1<<16)
	_, _ = p.WriteTo(out)
	writePictures(out, pictures)
	fmt.Fprintln(out, "}")
	return out.Flush()
}

// compose writes all of a campaign but its pictures and its closing brace.
func compose(c *campaign.Campaign) (*page, error) {
	p := &page{}
	p.WriteString("{")
	fields(p, fileHead{formatName, version})
	p.WriteString(",\n")
	settings := fileSettings{Rules: c.Rules.Name(), Pace: c.Pace, Count: c.Count, Days: c.Days, Open: c.Open, Active: c.Active}
	settings.Dice.Open.Seed, settings.Dice.Open.Taken = c.Dice.Open.State()
	settings.Dice.GM.Seed, settings.Dice.GM.Taken = c.Dice.GM.State()
	fields(p, settings)
	list(p, "maps", slices.Values(c.Maps), p.writeMap)
	list(p, "parties", slices.Values(c.Parties), p.writeParty)
	list(p, "log", slices.Values(c.Log.Events()), func(e campaign.Event) { p.Write(encoded(p, eventToFile(e))) })
	p.writeRecord(c.Record)
	anyLines(p, "tables", c.Shelf.Tables(), func(t campaign.RandomTable) fileTable { return fileTable(t) })
	if own := c.Rules.Own(); own != "" {
		fmt.Fprintf(p, ",\n\"own_rules\":%s", encoded(p, own))
	}
	if p.err != nil {
		return nil, fmt.Errorf("the campaign cannot be written: %w", p.err)
	}
	return p, nil
}

func (p *page) writeMap(m campaign.Map) {
	s := m.Tracing.GM().Sheet()
	sheet := fileSheet{
		Name: s.Name, Setting: s.Setting, Unknown: m.Unknown, Unit: s.Unit, Ranges: fileRanges(s.Ranges), Seed: s.Seed, LastID: m.LastID,
		Frame: cornersOf(s.Frame),
	}
	sheet.Grid.Shape, sheet.Grid.Size, sheet.Grid.Origin, sheet.Grid.Pointy = s.Grid.Shape, s.Grid.Size, point(s.Grid.Origin), s.Grid.Pointy
	sheet.Grid.FromZero = s.Grid.FromZero
	if s.Globe.Set {
		sheet.Globe = &point{s.Globe.Lon, s.Globe.Lat}
	}
	p.WriteString("{")
	fields(p, sheet)
	if m.Backdrop.Picture != nil {
		fmt.Fprintf(p, ",\n\"backdrop\":%s", encoded(p, backdropToFile(m.Backdrop)))
	}
	list(p, "features", m.Tracing.GM().All(), func(f atlas.Feature) { p.Write(encoded(p, featureToFile(f))) })
	list(p, "tracing", m.Tracing.Pieces(), func(t tracing.Piece) {
		p.Write(encoded(p, filePiece{t.Day, t.How, t.Source, t.Number, t.Reach, pointsOf(t.Along)}))
	})
	anyLines(p, "zones", m.Zones, zoneToFile)
	p.WriteString("}")
}

func featureToFile(f atlas.Feature) fileFeature {
	out := fileFeature{
		ID: f.ID, Kind: f.Kind, Tier: f.Tier, Name: f.Name, PlayerName: f.PlayerName, Notes: f.Notes, GMNotes: f.GMNotes,
		Secret: f.Secret, False: f.False, Sight: f.Sight, Hexes: f.Hexes, Speed: f.Speed, Closed: f.Closed, Boat: f.Boat,
		Number: f.Number, LeadsTo: f.LeadsTo, NameShift: point(f.NameShift), Line: pointsOf(f.Line),
	}
	if f.Known != atlas.KnownByTier {
		out.Known = new(f.Known == atlas.KnownYes)
	}
	if f.Area != nil {
		out.Area = polygonsOf(f.Area)
	} else if f.Line == nil {
		out.Point = new(point(f.Point))
	}
	return out
}

func (p *page) writeJourney(j *campaign.Journey) {
	p.WriteString(",\n\"journey\":{")
	fields(p, fileJourneyHead{j.Words, j.Goals, j.Leg, j.Share, j.Left, j.Concealed, j.AskedAtRiver, j.AskedAtDusk})
	list(p, "legs", slices.Values(j.Legs), func(l route.Leg) {
		p.Write(encoded(p, fileLeg{l.Way, l.Terrain, l.Name, l.Distance, l.Charged, l.Factor, l.Ford, l.Current, pointsOf(l.Line)}))
	})
	p.WriteString("}")
}

func eventToFile(e campaign.Event) fileEvent {
	return fileEvent{e.Kind, e.Day, e.Clock, e.Map, point(e.At), e.Audience, e.Name, e.PlayerName, e.Watch, e.Die, e.Roll, e.Distance,
		e.Party, fileNote(e.Note), e.Words, e.Retold, e.LeftOut, e.Mapless}
}
