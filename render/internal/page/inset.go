package page

// A Frame is how some blocks are set apart.
type Frame int

// Quoted has a bar at its side, Withheld a bar in the colour of secrets, and Boxed a tint.
const (
	Quoted Frame = iota + 1
	Withheld
	Boxed
)

// An inset is a frame or a list's item, which narrows the page until it is closed.
type inset struct {
	frame  Frame
	marker line
	// left and width are those outside it. padding is the space inside its top and its foot.
	left, width, padding float64
	// begun is set once it has something on this page, from top down.
	begun bool
	top   float64
}

// OpenFrame sets apart all that comes before Close.
func (s *Typesetter) OpenFrame(frame Frame) {
	if frame == Boxed {
		s.narrow(inset{frame: frame, padding: s.size / 3}, 0.8*s.size, 0.8*s.size)
	} else {
		s.narrow(inset{frame: frame}, 0.8*s.size, 0)
	}
}

// OpenItem indents all that comes before Close, beside a marker of one line.
func (s *Typesetter) OpenItem(marker Text) {
	in := inset{marker: s.measure(marker)[0]}
	s.narrow(in, max(1.7, in.marker.ems()+0.5)*s.size, 0)
}

func (s *Typesetter) narrow(in inset, left, right float64) {
	in.left, in.width = s.left, s.width
	s.insets = append(s.insets, in)
	// Lists within lists stop stepping in while there is still room to read.
	if s.width > s.full/2 {
		s.left, s.width = s.left+left, s.width-left-right
	}
}

// Close ends the last frame or item.
func (s *Typesetter) Close() {
	in := &s.insets[len(s.insets)-1]
	if in.marker != nil {
		// The item is empty, but for its marker.
		s.reserve(leading * s.size)
		s.y += leading * s.size
	}
	s.decorate(in)
	if in.frame == 0 {
		s.y -= s.size / 6
	} else {
		s.y += s.size / 2
	}
	s.left, s.width, s.insets = in.left, in.width, s.insets[:len(s.insets)-1]
}

func (s *Typesetter) begin(in *inset) {
	if in.begun {
		return
	}
	in.begun, in.top = true, s.y
	s.y += in.padding
	if in.marker != nil {
		s.write(in.marker, in.left+max(0, 1.2-in.marker.ems())*s.size, s.y, s.size)
		in.marker = nil
	}
}

// decorate draws the part of a frame that is on this page. Only now is its height known, so a tint is laid over its text like a wash.
func (s *Typesetter) decorate(in *inset) {
	if !in.begun {
		return
	}
	in.begun = false
	switch height := s.y - in.top; in.frame {
	case Quoted:
		s.fill(in.left, in.top, 1.5, height, ruled)
	case Withheld:
		s.fill(in.left, in.top, 1.5, height, Secret)
	case Boxed:
		s.pdf.SetAlpha(1, "Multiply")
		s.fill(in.left, in.top, in.width, height, tinted)
		s.pdf.SetAlpha(1, "Normal")
	}
}
