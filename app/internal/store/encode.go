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
	"pathcrawl/geo/tracing"
)

// A page is a file being written. It keeps the first error.
type page struct {
	bytes.Buffer
	err error
}

// A record is anything that goes on one line of the file.
type record interface {
	fileHead | fileSettings | fileSheet | fileDeletedMap | fileFeature | filePiece | filePartyHead | fileJourneyHead | fileLeg |
		fileMember | fileLost | fileZone | fileBackdrop | fileEvent | fileMission | filePerson | fileItem | fileCarriers | fileKeyedNote | fileRevision | fileTable | fileHouseSet | string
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
func write(w io.Writer, c *campaign.Campaign, pictures []campaign.Picture) error {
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
	p.writeMaps(c)
	list(p, "parties", slices.Values(c.Parties), p.writeParty)
	list(p, "log", slices.Values(c.Log.Events()), func(e campaign.Event) { p.Write(encoded(p, eventToFile(e))) })
	p.writeRecord(c.Record)
	anyLines(p, "tables", c.Shelf.Tables(), func(t campaign.RandomTable) fileTable { return fileTable(t) })
	if own := c.Rules.Own(); own != "" {
		fmt.Fprintf(p, ",\n\"own_rules\":%s", encoded(p, own))
	}
	p.writeHouseRules(c)
	if p.err != nil {
		return nil, fmt.Errorf("the campaign cannot be written: %w", p.err)
	}
	return p, nil
}

func (p *page) writeMap(id campaign.MapID, m campaign.Map) {
	p.WriteString("{")
	fields(p, sheetToFile(id, m))
	if m.Backdrop.Picture != nil {
		fmt.Fprintf(p, ",\n\"backdrop\":%s", encoded(p, backdropToFile(m.Backdrop)))
	}
	list(p, "features", m.Tracing.GM().All(), func(f atlas.Feature) { p.Write(encoded(p, featureToFile(f))) })
	list(p, "tracing", m.Tracing.Pieces(), func(t tracing.Piece) { p.Write(encoded(p, pieceToFile(t))) })
	anyLines(p, "zones", m.Zones, zoneToFile)
	p.WriteString("}")
}
