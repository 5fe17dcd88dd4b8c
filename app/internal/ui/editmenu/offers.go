package editmenu

import (
	"slices"

	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/app/internal/tool"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/menus"
	"pathcrawl/geo/atlas"
)

// offers are the entries of a right click that change the map, or what the players know of it.
type offers struct {
	shell     kit.Shell
	clipboard *desk.Clipboard
}

func (o offers) at(target kit.Target) []kit.Action {
	switch o.shell.Mode().Top() {
	case kit.DrawPanel:
		return slices.Concat(o.crossing(target), o.shaping(target), o.telling(target), o.adding(target), o.removing(target))
	case kit.PlayPanel:
		return slices.Concat(o.telling(target), o.crossing(target), o.adding(target))
	default:
		return o.telling(target)
	}
}

// telling offers only what would change the players' map.
func (o offers) telling(target kit.Target) (all []kit.Action) {
	features, tracing := target.Features(o.shell), o.shell.Desk().Campaign().Tracing()
	known := slices.ContainsFunc(features, func(f atlas.Feature) bool { return tracing.Knows(f.ID) })
	if slices.ContainsFunc(features, func(f atlas.Feature) bool { return !tracing.Whole(f.ID) }) {
		all = append(all, target.Offer(o.shell, menus.Reveal))
	}
	if !known && kit.All(features, kit.IsSite) {
		all = append(all, target.Offer(o.shell, menus.GiveDirections), target.Offer(o.shell, menus.GiveRumour))
	}
	if known {
		all = append(all, target.Offer(o.shell, menus.Conceal))
	}
	return kit.Group(all...)
}

// crossing offers the ways over a river, where a path meets one.
func (o offers) crossing(target kit.Target) (all []kit.Action) {
	tools, c := o.shell.Tools(), o.shell.Desk().Campaign()
	meeting, ok := tools.RiverMeetingAt(target.Pointer)
	if !ok {
		return nil
	}
	site, marked := meeting.Crossing(c)
	now := c.Kinds().Row(site.Kind).Crossing
	for _, kind := range mapedit.CrossingKinds() {
		all = append(all, kit.Action{Name: kit.KindLabel(kind), Ticked: func() bool { return kind == now }, Run: func() { tools.SetCrossing(meeting, kind) }})
	}
	if marked {
		all = append(all, kit.Action{Name: "Take the " + string(now) + " away", Run: func() { tools.SetCrossing(meeting, "") }})
	}
	return kit.Group(all...)
}

// shaping names and reshapes.
func (o offers) shaping(target kit.Target) (all []kit.Action) {
	features := target.Features(o.shell)
	offerIf := func(suits bool, name string) {
		if suits {
			all = append(all, target.Offer(o.shell, name))
		}
	}
	if len(features) == 1 {
		all = append(all, o.instead(menus.Rename, func(d *desk.Desk) { d.Names.Ask(target.Feature.ID) }))
	}
	offerIf(slices.ContainsFunc(features, func(f atlas.Feature) bool { _, moved := f.NamePlace(); return moved }), menus.ResetName)
	if len(features) == 1 && tool.CanSplit(target.Feature) {
		all = append(all, o.clicking("Split it here", tool.Split, target))
	}
	offerIf(len(features) > 1 && kit.All(features, kit.IsLine), menus.Join)
	offerIf(kit.All(features, kit.Is(atlas.River)), menus.Reverse)
	offerIf(kit.All(features, kit.Is(atlas.Cliff)), menus.TurnCliff)
	offerIf(kit.All(features, func(f atlas.Feature) bool { return f.Kind.HasShore() }), menus.Roughen)
	return kit.Group(all...)
}

// adding is for the ground, and for what lies on it with room to spare.
func (o offers) adding(target kit.Target) (all []kit.Action) {
	if f := target.Feature; f.ID != 0 && f.Line == nil && f.Area == nil && f.Kind != atlas.Ornament {
		return nil
	}
	if o.shell.Tools().CanUse(tool.Site) {
		all = append(all, o.clicking("Add a site here", tool.Site, target))
	}
	if o.shell.Mode().Has(kit.DrawPanel) {
		all = append(all, o.clicking("Add a label here", tool.Label, target))
		if !o.clipboard.IsEmpty() {
			all = append(all, o.instead(pasteName, func(d *desk.Desk) { o.clipboard.Paste(d, target.At) }))
		}
	}
	return kit.Group(all...)
}

// removing works on the selection itself, where the menu's own actions would take a zone that is picked.
func (o offers) removing(target kit.Target) []kit.Action {
	if target.Feature.ID == 0 {
		return nil
	}
	cut := o.instead(cutName, func(d *desk.Desk) {
		if o.clipboard.Copy(d) {
			d.Selection.Delete()
		}
	})
	remove := o.instead(menus.Delete, func(d *desk.Desk) { d.Selection.Delete() })
	return kit.Group(cut, target.Offer(o.shell, copyName), target.Offer(o.shell, menus.Duplicate), remove)
}

// instead is an entry with the name and the key of an action, but work of its own.
func (o offers) instead(name string, run func(*desk.Desk)) kit.Action {
	a := o.shell.Action(name)
	a.Run = kit.OnDesk(o.shell, run)
	return a
}

func (o offers) clicking(label string, with tool.Name, target kit.Target) kit.Action {
	return kit.Action{Name: label, Run: func() { o.shell.Tools().ClickWith(with, target.Pointer) }}
}
