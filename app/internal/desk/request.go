package desk

import (
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/atlas"
)

// A Request is something that the window should now ask the GM. It is one of the types below.
type Request interface{ isRequest() }

// NameFeature asks for a feature's name, to be given to Names.Rename.
type NameFeature struct{ Feature atlas.Feature }

// EditZone asks for a zone's name and tables.
type EditZone struct{ Zone campaign.Zone }

// SetScale asks for the distance between two points on a bought map.
type SetScale struct{ From, To orb.Point }

// NumberCell asks for the number of the hex or square that holds a point.
type NumberCell struct{ At orb.Point }

func (NameFeature) isRequest() {}
func (EditZone) isRequest()    {}
func (SetScale) isRequest()    {}
func (NumberCell) isRequest()  {}

// Ask leaves a request for the window, in place of any that it has not taken.
func (d *Desk) Ask(r Request) { d.request = r }

// TakeRequest returns the waiting request once. It returns nil if there is none.
func (d *Desk) TakeRequest() Request {
	r := d.request
	d.request = nil
	return r
}
