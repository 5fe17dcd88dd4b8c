package mapview

import (
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
)

// A viewpoint is how a map was being looked at.
type viewpoint struct {
	name    string
	frame   orb.Bound
	camera  Camera
	fitting bool
}

// Viewpoints gives each of a campaign's maps a camera of its own.
type Viewpoints struct {
	current viewpoint
	// earlier holds the viewpoints of the maps that have been left, by name.
	earlier map[string]viewpoint
}

// Forget drops the viewpoints of the maps that are not in view. Call it before the first Follow too.
func (p *Viewpoints) Forget() { p.earlier = map[string]viewpoint{} }

// Follow points a view at a campaign's open map, and reports whether that is another map than before.
// A map that is new, or has a new scale, is shown whole.
func (p *Viewpoints) Follow(v *View, c *campaign.Campaign) (turned bool) {
	sheet, left := c.Sheet(), p.current
	p.current = viewpoint{name: sheet.Name, frame: sheet.Frame}
	if left.name == sheet.Name {
		v.fitting = v.fitting || left.frame != sheet.Frame && c.Backdrop().Picture != nil
		return false
	}
	left.camera, left.fitting = v.camera, v.fitting
	p.earlier[left.name], v.fitting = left, true
	if last := p.earlier[sheet.Name]; last.frame == sheet.Frame && !last.fitting {
		v.camera, v.fitting = last.camera, false
		if party, here := c.Party(); here {
			v.BringIntoView(party.Believed())
		}
	}
	return true
}
