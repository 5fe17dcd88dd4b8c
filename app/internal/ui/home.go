package ui

// A home is where a picture or an imported map goes.
type home string

const (
	inNewCampaign home = "A new campaign"
	inNewMap      home = "A new map in this one"
	behindMap     home = "Behind this map"
	onThisMap     home = "This map"
)

func (h home) String() string { return string(h) }

// usualHome is a new map, unless the campaign is empty.
func (w *window) usualHome() home {
	if c := w.desk().Campaign(); w.starting || len(c.MapIDs()) == 1 && c.Atlas().Len() == 0 && !w.document.unsaved() {
		return inNewCampaign
	}
	return inNewMap
}
