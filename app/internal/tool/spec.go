// Package tool holds the pointer tools, and the toolbox that has one of them in hand.
// Each tool is a Spec and a gesture in a file of its own, and a line in Specs. Tools work
// through a desk, and know nothing of Fyne or of files, so tests drive them with no screen.
package tool

import (
	"cmp"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/atlas"
)

// Specs lists the tools, in the order of the palette.
func Specs() []Spec {
	return []Spec{
		selectSpec(),
		panSpec(),
		landSpec(),
		lakeSpec(),
		terrainSpec(),
		eraserSpec(),
		riverSpec(),
		barrierSpec(),
		realmSpec(),
		siteSpec(),
		pathSpec(),
		roomSpec(),
		penSpec(),
		labelSpec(),
		ornamentSpec(),
		zoneSpec(),
		reshapeSpec(),
		splitSpec(),
		gridSpec(),
		pictureSpec(),
		measureSpec(),
		partySpec(),
		routeSpec(),
		revealSpec(),
		rumourSpec(),
		fillSpec(),
	}
}

// A Name identifies a tool, and labels it in the palette.
type Name string

// A Spec declares a tool. The toolbox and the window know a tool by this alone.
type Spec struct {
	Name Name
	// title, if set, stands for the name in the menu.
	title string
	// Key picks the tool. It is a capital letter or a punctuation mark.
	Key string
	// icon is SVG shapes for a square of 24 units, in middle tones that read on a light or a dark ground.
	icon string
	// hint says how to use the tool. A gesture that is a hinter may say something else.
	hint string
	// StartsGroup puts a rule above the tool in the palette and the menu. An Unlisted tool is in neither.
	StartsGroup, Unlisted bool

	Traits   Trait
	Controls Control

	// suits, if set, reports whether the tool belongs in the palette for a campaign's open map.
	suits func(*campaign.Campaign) bool
	// draws, if set, is the kind of line or area that the tool draws.
	draws func(Options) atlas.Kind
	// picked, if set, adjusts the options when the tool is picked.
	picked     func(*Options)
	newGesture func() gesture
}

// Title is the tool's name in the menu.
func (s Spec) Title() string { return cmp.Or(s.title, string(s.Name)) }

// Hint says how to use the tool. It is empty if that depends on the options.
func (s Spec) Hint() string { return s.hint }

// SVG is the tool's icon, as a whole document.
func (s Spec) SVG() []byte {
	return []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">` +
		`<g fill="none" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round">` + s.icon + `</g></svg>`)
}

// Has reports whether the tool has a trait.
func (s Spec) Has(t Trait) bool { return s.Traits&t != 0 }

// specOf finds a tool by name. An unknown name gives the first tool.
func specOf(name Name) Spec {
	specs := Specs()
	return specs[max(0, slices.IndexFunc(specs, func(s Spec) bool { return s.Name == name }))]
}

// exceptOn suits a tool to every setting but one.
func exceptOn(setting atlas.Setting) func(*campaign.Campaign) bool {
	return func(c *campaign.Campaign) bool { return c.Sheet().Setting != setting }
}

// always is a Spec's draws, for a tool with only one kind.
func always(kind atlas.Kind) func(Options) atlas.Kind {
	return func(Options) atlas.Kind { return kind }
}

// A Trait is a way in which the toolbox or the window treats a tool. Traits combine with |.
type Trait uint32

// What picking a tool does.
const (
	// ClearsSelection selects nothing.
	ClearsSelection Trait = 1 << iota
	// OpensPlay shows the Play panel. Leaving that panel puts the tool down.
	OpensPlay
	// OpensTracing lays the players' tracing over the GM's map.
	OpensTracing
	// OpensHexes turns the grid on, and OpensRegionHexes does so only on a region's map.
	OpensHexes
	OpensRegionHexes
)

// What holds while a tool is in hand.
const (
	// ShowsFlow marks which way rivers run.
	ShowsFlow Trait = OpensRegionHexes << (iota + 1)
	// ShowsSquares shows the grid to draw against, unless a bought map is played on.
	ShowsSquares
	// ShowsZones shows the zones, and lets one be picked.
	ShowsZones
	// Selects shows the selection's handles, and the inspector during play.
	Selects
	// PansOnly leaves every drag to the window, which moves the map.
	PansOnly
	// EditsRoute makes Backspace drop the route's last step.
	EditsRoute
	// Measures lets a route start anywhere, and use every way.
	Measures
	// DragsPennant makes a drag on the party's pennant move the party.
	DragsPennant
	// ChoosesGroup makes a click on another group's pennant choose that group.
	ChoosesGroup
	// NamesNothing means that letters typed after a gesture are shortcuts, and never the start of a name.
	NamesNothing
	// YieldsToRoute gives way to the Route tool during play, once what it placed has been named.
	YieldsToRoute
	// HiddenFromPlayers keeps the tool out of the palette in the players' view, where it would give a secret away.
	HiddenFromPlayers
	// Fills shows the bar for filling in, and the part that is being filled. Putting the tool down abandons a filling.
	Fills
)

// A Control is a part of the options bar. Controls combine with |.
type Control uint32

// The controls, in the order of the bar. A choice, slider or check sets one of the Options; a bar is a group of the window's own.
const (
	TerrainChoice Control = 1 << iota
	SiteTierChoice
	SiteKindChoice
	PathTierChoice
	EraserChoice
	RoomShapeChoice
	PenWeightChoice
	BarrierChoice
	BrushChoice
	RoughSlider
	SteadySlider
	WindingSlider
	FollowCheck
	MajorCheck
	OrnamentBar
	RevealBar
	SelectionBar
	ReverseButton
	GridBar
	ZoneBar
	PictureBar
	RulesBar
	ReachButton
)
