package inspector

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/geo/atlas"
)

// mostCrossings is how many of a path's crossings are listed.
const mostCrossings = 12

// A crossingList has a line for each place where the selected path goes over a river.
type crossingList struct {
	shell  kit.Shell
	object *fyne.Container
	lines  []*crossingLine
	more   *widget.Label
}

type crossingLine struct {
	object  *fyne.Container
	where   *widget.Label
	choice  *kit.DropDown[atlas.Kind]
	meeting mapedit.Meeting
}

func newCrossingList(shell kit.Shell) *crossingList {
	l := &crossingList{shell: shell, more: kit.ClippedLabel()}
	l.object = container.NewVBox(l.more)
	return l
}

func (l *crossingList) addLine() {
	line := &crossingLine{where: kit.ClippedLabel()}
	label := func(k atlas.Kind) string { return kit.IfElse(k == "", "Unmarked", kit.KindLabel(k)) }
	line.choice = kit.NewDropDown(label, kit.Handler(l.shell, func(k atlas.Kind) {
		l.shell.Tools().SetCrossing(line.meeting, k)
		// The change may have been refused.
		line.fill(l.shell.Desk().Campaign(), line.meeting)
	}))
	tip := kit.Saying("How the path gets over this river. An unmarked road or trail is taken to be bridged.")
	line.object = container.NewBorder(nil, nil, nil, kit.AtLeast(112, 0, kit.Explained(l.shell, line.choice.Select, tip)), line.where)
	l.lines = append(l.lines, line)
	l.object.Objects = slices.Insert(l.object.Objects, len(l.lines)-1, fyne.CanvasObject(line.object))
}

func (line *crossingLine) fill(c *campaign.Campaign, m mapedit.Meeting) {
	line.meeting = m
	site, _ := m.Crossing(c)
	where := "Over " + cmp.Or(m.Over.Name, "a river")
	if cell := c.Sheet().CellName(m.At); cell != "" {
		where += ", " + cell
	}
	kit.SetText(line.where, where, widget.MediumImportance)
	line.choice.Set(append(mapedit.CrossingKinds(), ""), c.Kinds().Row(site.Kind).Crossing)
}

func (l *crossingList) fill(c *campaign.Campaign, selected []atlas.Feature) {
	var meetings []mapedit.Meeting
	if len(selected) == 1 && kit.IsPath(selected[0]) {
		meetings = slices.DeleteFunc(mapedit.Meetings(c, selected[0]), func(m mapedit.Meeting) bool { return m.Over.Kind != atlas.River })
	}
	for len(l.lines) < min(len(meetings), mostCrossings) {
		l.addLine()
	}
	for i, line := range l.lines {
		kit.SetVisible(line.object, i < len(meetings))
		if i < len(meetings) {
			line.fill(c, meetings[i])
		}
	}
	kit.SetVisible(l.more, len(meetings) > mostCrossings)
	if l.more.Visible() {
		kit.SetText(l.more, fmt.Sprintf("And %d more: right-click them on the map", len(meetings)-mostCrossings), widget.MediumImportance)
	}
	kit.SetVisible(l.object, len(meetings) > 0)
	kit.Relayout(l.object)
}
