package tool

import "pathcrawl/geo/atlas"

// These are for a right click, which acts at the pointer whatever tool is in hand.

// FeatureAt is what a click with Select would take. Its ID is 0 if there is nothing, or only furniture.
func (tb *Toolbox) FeatureAt(p Pointer) atlas.Feature {
	if named, ok := tb.finder().nameAt(p); ok {
		return named
	}
	if p.Furniture != nil {
		return atlas.Feature{}
	}
	f, _ := tb.finder().hit(p)
	return f
}

// CanUse is Suits, for a tool's name.
func (tb *Toolbox) CanUse(name Name) bool { return tb.Suits(specOf(name)) }

// ClickWith borrows a tool for one click. The tool in hand stays there, unless the click itself picks another.
func (tb *Toolbox) ClickWith(name Name, p Pointer) {
	held := tb.spec
	tb.Pick(name)
	p.OnPennant, p.Double = false, false
	tb.Press(p)
	tb.Release(p)
	if tb.Tool() == name {
		tb.hold(held)
	}
}
