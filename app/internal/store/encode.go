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
)

// A writer builds the text of a file in memory. It keeps the first error.
type writer struct {
	bytes.Buffer
	err error
}

// A lineValue is anything that is written on one line of the file.
type lineValue interface {
	fileHead | fileSettings | fileMapHead | fileDeletedMap | fileFeature | filePiece | filePartyHead | fileJourneyHead | fileLeg |
		fileMember | fileLost | fileZone | fileBackdrop | fileEvent | fileMission | filePerson | fileItem | fileCarriers | fileKey | fileRevision | fileTable | fileHouseSet | fileTheme | fileFont | fileKind |
		fileAlmanac | fileForce | fileLeftMount | fileWriting | string
}

// marshal encodes a value as one line of JSON.
func marshal[R lineValue](w *writer, r R) []byte {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(r); err != nil && w.err == nil {
		w.err = err
	}
	return bytes.TrimSpace(line.Bytes())
}

// writeFields writes a value without its braces, so that more fields can follow it in the same object.
func writeFields[R lineValue](w *writer, r R) {
	w.Write(bytes.TrimSuffix(bytes.TrimPrefix(marshal(w, r), []byte("{")), []byte("}")))
}

// writeList writes the next field of an object, with each item starting a line.
func writeList[T any](w *writer, name string, items iter.Seq[T], write func(T)) {
	fmt.Fprintf(w, ",\n%q:[", name)
	separator := "\n"
	for item := range items {
		w.WriteString(separator)
		write(item)
		separator = ",\n"
	}
	w.WriteString("\n]")
}

// Encode writes a campaign in the present format. The same campaign gives the same bytes.
func Encode(c *campaign.Campaign) ([]byte, error) {
	var out bytes.Buffer
	err := write(&out, c, Pictures(c))
	return out.Bytes(), err
}

// write writes a campaign, with the pictures that are to be in the file.
func write(w io.Writer, c *campaign.Campaign, pictures []campaign.Picture) error {
	if err := new(SizeChecker).checkCounts(c); err != nil {
		return err
	}
	body, err := encodeBody(c)
	if err != nil {
		return err
	}
	if err := checkBytes(body.Len() + pictureBytes(pictures)); err != nil {
		return err
	}
	// The buffer keeps its first error for Flush.
	out := bufio.NewWriterSize(w, 1<<16)
	_, _ = body.WriteTo(out)
	writePictures(out, pictures)
	fmt.Fprintln(out, "}")
	return out.Flush()
}

// encodeBody encodes all of a campaign except its pictures and its closing brace.
func encodeBody(c *campaign.Campaign) (*writer, error) {
	w := &writer{}
	w.WriteString("{")
	writeFields(w, fileHead{formatName, version})
	w.WriteString(",\n")
	settings := fileSettings{Rules: c.Rules.Name(), Pace: c.Pace, Count: c.Count, Days: c.Days, Open: c.Open, Active: c.Active}
	settings.Dice.Open.Seed, settings.Dice.Open.Taken = c.Dice.Open.State()
	settings.Dice.GM.Seed, settings.Dice.GM.Taken = c.Dice.GM.State()
	writeFields(w, settings)
	writeOptionalList(w, "kinds", c.Kinds().Own(), kindToFile)
	w.writeMaps(c)
	writeList(w, "parties", slices.Values(c.Parties), w.writeParty)
	writeList(w, "log", slices.Values(c.Log.Events()), func(e campaign.Event) { w.Write(marshal(w, eventToFile(e))) })
	w.writeAlmanac(c.Almanac)
	w.writeForces(c.Forces)
	w.writeLeftMounts(c.LeftMounts)
	w.writeRecord(c.Record)
	writeOptionalList(w, "tables", c.Shelf.Tables(), func(t campaign.RandomTable) fileTable { return fileTable(t) })
	if own := c.Rules.Own(); own != "" {
		fmt.Fprintf(w, ",\n\"own_rules\":%s", marshal(w, own))
	}
	w.writeHouseRules(c)
	w.writeThemes(c)
	writeOptionalList(w, "key_pictures", keyPictures(c), campaign.Picture.Hash)
	if w.err != nil {
		return nil, fmt.Errorf("the campaign cannot be written: %w", w.err)
	}
	return w, nil
}

// writeOptionalList writes a list with one item on each line, or nothing if it is empty.
func writeOptionalList[T any, R lineValue](w *writer, name string, items []T, toFile func(T) R) {
	if len(items) > 0 {
		writeList(w, name, slices.Values(items), func(item T) { w.Write(marshal(w, toFile(item))) })
	}
}
