package page

import "pathcrawl/render/internal/letter"

// A Heading opens a section at level 1, and a part of one at level 2.
type Heading struct {
	Level int
	Words string
	// Note stands at the right of the last line, or under it if there is no room. A heading that has one is ruled off.
	Note    Text
	Anchor  Anchor
	NewPage bool
	// Keep is how many of the lines after it should be on its page.
	Keep float64
}

// A heading is a Heading measured.
type heading struct {
	Heading
	lines, note []line
	size        float64
	// beside is set if the note shares the last line.
	beside bool
}

// A heading has space above it, in its own ems, and below it, in points. Its note's size is in the body's ems.
const above, below, noteSize = 0.6, 5, 0.95

// Heading adds a heading, which goes on the page of what follows it.
func (s *Typesetter) Heading(given Heading) {
	if given.NewPage {
		if s.reserve(0); s.y > s.top {
			s.newPage()
		}
	}
	h, colour, note := heading{Heading: given, size: 1.45 * s.size}, Accent, s.measure(given.Note)
	if len(note) > 0 && len(note[0]) > 0 {
		h.note = note.wrapped(s.full / (noteSize * s.size))
	}
	switch {
	case h.NewPage:
		h.size = 2.1 * s.size
	case h.Level > 1 && h.note != nil:
		colour = Brown
	case h.Level > 1:
		h.size, colour = 1.15*s.size, Brown
	}
	h.lines = s.plain(h.Words, letter.Bold, colour).wrapped(s.full / h.size)
	h.beside = len(h.note) == 1 && (h.lines[len(h.lines)-1].ems()+1)*h.size+h.note[0].ems()*noteSize*s.size < s.full
	s.waiting = append(s.waiting, h)
	if h.Keep > 0 && h.Keep*leading*s.size > s.room() && s.y > s.top {
		s.newPage()
	}
}

// room is the height that is left on the page, under any headings that wait.
func (s *Typesetter) room() float64 {
	room := s.floor - s.y
	for _, h := range s.waiting {
		room -= (above+leading*float64(len(h.lines)))*h.size + below
		if !h.beside {
			room -= leading * s.size * float64(len(h.note))
		}
	}
	for _, in := range s.insets {
		if !in.begun {
			room -= in.padding
		}
	}
	return room
}

// reserve turns the page unless it has room for some height, and then sets the headings and begins the insets that wait.
func (s *Typesetter) reserve(height float64) {
	if height > s.room() && s.y > s.top {
		s.newPage()
	}
	for _, h := range s.waiting {
		s.set(h)
	}
	s.waiting = nil
	for i := range s.insets {
		s.begin(&s.insets[i])
	}
}

func (s *Typesetter) set(h heading) {
	if s.y > s.top {
		s.y += above * h.size
	}
	s.pdf.Bookmark(replaceUnsupported(h.Words), h.Level-1, s.y)
	s.setAnchor(h.Anchor)
	down := func(lines []line, size float64) {
		for _, l := range lines {
			if s.y+leading*size > s.floor {
				s.newPage()
			}
			s.write(l, s.margin, s.y, size)
			s.y += leading * size
		}
	}
	down(h.lines, h.size)
	if size := noteSize * s.size; h.beside {
		s.write(h.note[0], s.margin+s.full-h.note[0].ems()*size, s.y-(leading-baseline)*h.size-baseline*size, size)
	} else {
		down(h.note, size)
	}
	if h.Level == 1 || h.note != nil {
		s.fill(s.margin, s.y, s.full, 0.6, ruled)
		s.y += below
	}
}
