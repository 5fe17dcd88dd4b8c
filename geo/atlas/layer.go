package atlas

// Layers is a set of the layers of a map, which can be hidden or locked together.
type Layers uint16

// The layers. Names holds the free labels, and the lettering of everything else.
const (
	Geography Layers = 1 << iota
	MajorSites
	LocalSites
	SpottedSites
	Roads
	Trails
	SightLines
	Names
	// Plans holds the rooms, corridors, buildings, doorways and stairs, and Penwork the strokes of the pen.
	Plans
	Penwork
	Realms
	Ornaments
)

// Has reports whether two sets share a layer.
func (l Layers) Has(other Layers) bool { return l&other != 0 }

// Layer is the one layer that a feature is on. A mark of play is on none, and nor is a picture.
func (f Feature) Layer() Layers {
	switch tier := max(f.Tier, Major) - Major; {
	case f.IsSite():
		return MajorSites << tier
	case f.Kind == Path:
		return Roads << tier
	case f.Kind == Label:
		return Names
	case f.Kind.IsFloor() || f.Kind.IsDoorway() || f.Kind == Stairs:
		return Plans
	case f.Kind == Pen || f.Kind == Wall:
		return Penwork
	case f.Kind == Realm:
		return Realms
	case f.Kind == Ornament:
		return Ornaments
	case f.IsGround() || f.Kind == River || f.Kind.IsBarrier():
		return Geography
	default:
		return 0
	}
}
