package tracing

// EndMission marks the tracing as it stands at the end of a mission.
func (t *Tracing) EndMission(number, day int) (*Tracing, error) {
	return t.with(Piece{Day: day, How: MissionEnded, Number: number})
}

// AsOfDay is the tracing as it stood at the end of a day, less all that has since been taken back.
func (t *Tracing) AsOfDay(day int) (*Tracing, error) {
	return t.withoutLatePieces(func(p Piece) bool { return p.Day > day })
}

// AsOfMission is AsOfDay for the end of a mission. A tracing that was begun after that has no pieces.
func (t *Tracing) AsOfMission(number int) (*Tracing, error) {
	over := true
	for p := range t.Pieces() {
		over = over && (p.How != MissionEnded || p.Number != number)
	}
	return t.withoutLatePieces(func(p Piece) bool {
		over = over || p.How == MissionEnded && p.Number == number
		return over
	})
}

// withoutLatePieces drops the late pieces that add knowledge. Those that remove knowledge are kept, or else
// a view of the past would show the present shape and name of what is now hidden.
func (t *Tracing) withoutLatePieces(late func(Piece) bool) (*Tracing, error) {
	var kept []Piece
	dropped := false
	for p := range t.Pieces() {
		if !late(p) || p.How == Concealed || p.How == BrushedOut || p.How == Seam {
			kept = append(kept, p)
		} else {
			dropped = dropped || p.How != MissionEnded
		}
	}
	if !dropped {
		return t, nil
	}
	return New(t.gm, kept...)
}
