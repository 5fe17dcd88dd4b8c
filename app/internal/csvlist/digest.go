package csvlist

import (
	"encoding/binary"
	"hash/crc32"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/keys"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// Digest sums up the spreadsheet that Write gives, as a checksum of each cell that an import reads. It depends on
// nothing but that spreadsheet. With it, Merge tells the cells that were edited from those that play has left behind.
func Digest(c *campaign.Campaign, list List, forGM bool) []byte {
	var sums []uint32
	add := func(label string, fields map[campaign.Field]string, headings []heading) {
		for _, h := range headings {
			if value, revised := fields[campaign.Field(h.name)]; revised && (forGM || !h.private) {
				sums = append(sums, checksum(label, campaign.Field(h.name), value))
			}
		}
	}
	switch list {
	case People:
		headings := personColumns(c).headings()
		for _, card := range chronicle.Cards(c, forGM) {
			add(atlas.Identity(card.Name), card.Fields(), headings)
		}
	case Inventory:
		headings := itemColumns(c).headings()
		for _, item := range append(chronicle.Inventory(c, forGM), carried(c)...) {
			add(atlas.Identity(item.Name), item.Fields(), headings)
		}
	case Notes:
		headings := keyColumns(c).headings()
		for _, key := range keys.For(c, forGM).Everything() {
			// A row is found with its point or without.
			name, fields := atlas.Identity(key.Title), campaign.Key{Notes: key.Notes, GMNotes: key.GMNotes}.Fields()
			add(name, fields, headings)
			add(name+route.Coordinates(key.At), fields, headings)
		}
	}
	slices.Sort(sums)
	var digest []byte
	for _, sum := range sums {
		digest = binary.BigEndian.AppendUint32(digest, sum)
	}
	return digest
}

func checksum(label string, field campaign.Field, value string) uint32 {
	return crc32.ChecksumIEEE([]byte(label + "\x00" + string(field) + "\x00" + tidy(value)))
}

// An origin is the export that a spreadsheet was made from. If that is not known, it has no cells.
type origin struct {
	sums []uint32
	// superseded is set if it is not the latest export to the spreadsheet's path.
	superseded bool
}

// originOf is the export that has the most of a spreadsheet's cells, and of equals the first.
func originOf(matches []match, digests [][]byte) (best origin) {
	most := -1
	for i, digest := range digests {
		o := origin{superseded: i > 0}
		for ; len(digest) >= crc32.Size; digest = digest[crc32.Size:] {
			o.sums = append(o.sums, binary.BigEndian.Uint32(digest))
		}
		agreeing := 0
		for _, m := range matches {
			label := m.label()
			for field, value := range m.says {
				if o.had(label, field, value) {
					agreeing++
				}
			}
		}
		if agreeing > most {
			best, most = o, agreeing
		}
	}
	return best
}

// had reports whether the export wrote a value in a row's field.
func (o origin) had(label string, field campaign.Field, value string) bool {
	_, found := slices.BinarySearch(o.sums, checksum(label, field, value))
	return found
}

// label stands for a row in a digest. Keys may share a name.
func (m match) label() string {
	if m.subject.IsKey() {
		return atlas.Identity(m.name()) + m.cells["at"]
	}
	return atlas.Identity(m.name())
}
