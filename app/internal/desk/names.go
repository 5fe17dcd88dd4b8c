package desk

import (
	"fmt"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk/edit"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo/atlas"
)

// Names asks the GM for features' names, and sets them.
type Names struct {
	editor *edit.Editor
	ask    func(Request)
}

// namingKey is the editor's typing key while a new feature waits for its name.
func namingKey(id atlas.ID) string { return fmt.Sprint("name ", id) }

// Ask asks for a feature's name, or gives notice that the names are locked.
func (n *Names) Ask(id atlas.ID) {
	if n.editor.Layers.NamesLocked() {
		n.editor.Refuse(edit.ErrNamesLocked)
	} else if f, ok := n.editor.Campaign().Atlas().Get(id); ok {
		n.ask(NameFeature{f})
	}
}

// AskNew asks for the name of a feature just added, unless the names are locked. The name joins the step that added it.
func (n *Names) AskNew(id atlas.ID) {
	if !n.editor.Layers.NamesLocked() {
		n.Ask(id)
		n.editor.SetTyping(namingKey(id))
	}
}

// Rename names a feature. A false rumour that has just been placed is then told to the players.
func (n *Names) Rename(id atlas.ID, name string) {
	n.editor.Settle()
	f, ok := n.editor.Campaign().Atlas().Get(id)
	if !ok {
		return
	}
	isNew := n.editor.Typing() == namingKey(id)
	f.Name = strings.TrimSpace(name)
	if f.Name == "" && f.Kind == atlas.Label {
		n.dropLabel(id, isNew)
		return
	}
	if f.Kind == atlas.Building && f.Name != "" && f.Number == 0 {
		f.Number = mapedit.NextNumber(n.editor.Campaign())
	}
	n.editor.Type("rename "+f.Word(), namingKey(id), func(c *campaign.Campaign) (*campaign.Campaign, error) {
		next, err := c.Change(f)
		if err != nil || !f.False || !isNew {
			return next, err
		}
		return disclose.Rumour(next, id)
	})
	n.editor.SetTyping("")
}

// dropLabel removes a label with no words, which could be neither seen nor found. A new one leaves no undo step.
func (n *Names) dropLabel(id atlas.ID, isNew bool) {
	if isNew {
		n.editor.Retract()
		n.editor.SetTyping("")
		return
	}
	n.editor.Do("delete label", func(c *campaign.Campaign) (*campaign.Campaign, error) { return c.Delete(id) })
}
