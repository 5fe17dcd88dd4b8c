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
)

// Has reports whether two sets share a layer.
func (l Layers) Has(other Layers) bool { return l&other != 0 }

// Layer is the one layer that a feature is on. A mark of play is on none.
func (f Feature) Layer() Layers {
	switch tier := max(f.Tier, Major) - Major; {
	case f.Kind.IsSite():
		return MajorSites << tier
	case f.Kind == Path:
		return Roads << tier
	case f.Kind == Label:
		return Names
	case f.Kind.IsArea() || f.Kind == River:
		return Geography
	default:
		return 0
	}
}
