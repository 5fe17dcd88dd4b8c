package page

import (
	"slices"
	"strconv"

	"pathcrawl/render/internal/letter"
)

// An Anchor is the number by which links lead to a heading. Zero is none.
type Anchor = int

// An anchor is fpdf's number for a link, and the page that it leads to once that is known.
type anchor struct{ link, page int }

// A reference is a page's number, which is written when all the pages have been set. Its room is the same whatever the number.
type reference struct {
	to   Anchor
	page int
	// x and y are the left end of its baseline.
	x, y, size, room float64
	flushRight       bool
}

// referenceWidth is the room for the small number after a link, in ems.
const referenceWidth = 0.6

func (s *Typesetter) anchor(id Anchor) *anchor {
	if s.anchors[id] == nil {
		s.anchors[id] = &anchor{link: s.pdf.AddLink()}
	}
	return s.anchors[id]
}

func (s *Typesetter) setAnchor(id Anchor) {
	if id != 0 {
		a := s.anchor(id)
		a.page = s.pdf.PageNo()
		s.pdf.SetLink(a.link, s.y, a.page)
	}
}

func (s *Typesetter) refer(r reference) {
	r.page = s.pdf.PageNo()
	s.references = append(s.references, r)
}

func (s *Typesetter) fillReferences() {
	last := s.pdf.PageNo()
	for _, r := range s.references {
		if r.page != s.pdf.PageNo() {
			// fpdf takes the font and the ink to be still those of the page that it has left.
			s.pdf.SetPage(r.page)
			s.pdf.SetFillColor(channels(Accent))
			s.pdf.SetTextColor(channels(Accent))
			s.faceSize = 0
		}
		number := strconv.Itoa(s.anchor(r.to).page)
		ems := s.ems(number, letter.Roman)
		size := min(r.size, r.room/ems)
		if r.flushRight {
			r.x += r.room - ems*size
		}
		s.use(letter.Roman, size)
		s.pdf.SetTextColor(channels(Accent))
		s.pdf.Text(r.x, r.y, number)
	}
	s.pdf.SetPage(last)
}

// A Section is a line of the contents, and the lines under it.
type Section struct {
	Words  string
	Anchor Anchor
	Parts  []Section
}

// Contents lists sections across the page, each with its parts in columns under it.
func (s *Typesetter) Contents(sections []Section) {
	const columns = 3
	gutter, height := 2*s.size, leading*s.size
	width := (s.width - (columns-1)*gutter) / columns
	for _, section := range sections {
		s.reserve(4 * height)
		s.y += s.size / 2
		s.listed(section, letter.Bold, s.left, s.y, s.width)
		s.y += 1.15 * height
		for rest := section.Parts; len(rest) > 0; {
			s.reserve(height)
			rows := min((len(rest)+columns-1)/columns, max(1, int(s.room()/height)))
			here := rest[:min(len(rest), rows*columns)]
			for i, part := range here {
				s.listed(part, letter.Roman, s.left+float64(i/rows)*(width+gutter), s.y+float64(i%rows)*height, width)
			}
			s.y, rest = s.y+float64(rows)*height, rest[len(here):]
		}
	}
	s.y += s.size
}

// listed sets one line of the contents, cut short if it must be, with a rule out to its page's number.
func (s *Typesetter) listed(section Section, face letter.Face, x, top, width float64) {
	room := 1.6 * s.size
	lines := s.plain(section.Words, face, Brown).wrapped((width-room)/s.size - 1)
	words := lines[0]
	if len(lines) > 1 {
		words = slices.Concat(words, s.plain("…", face, Brown)[0])
	}
	s.write(words, x, top, s.size)
	y, used := top+baseline*s.size, (words.ems()+0.3)*s.size
	s.fill(x+used, y-0.3, max(0, width-used-room), 0.3, ruled)
	s.refer(reference{to: section.Anchor, x: x + width - room, y: y, size: s.size, room: room, flushRight: true})
	s.pdf.Link(x, top, width, leading*s.size, s.anchor(section.Anchor).link)
}
