package mapsetup

import (
	"pathcrawl/app/internal/ui/files"
	"pathcrawl/app/internal/ui/kit"
)

// A Destination is where a picture or an imported map goes.
type Destination string

// The destinations, as the dialogs name them.
const (
	InNewCampaign Destination = "A new campaign"
	InNewMap      Destination = "A new map in this one"
	BehindMap     Destination = "Behind this map"
	OnThisMap     Destination = "This map"
)

// String is the label of the choice.
func (h Destination) String() string { return string(h) }

// UsualDestination is a new map, unless the campaign is empty.
func UsualDestination(shell kit.Shell, open *files.Document) Destination {
	if c := shell.Desk().Campaign(); shell.Mode().Has(kit.StartScreen) || len(c.MapIDs()) == 1 && c.Atlas().Len() == 0 && !open.Unsaved() {
		return InNewCampaign
	}
	return InNewMap
}
