package tool

import (
	"slices"

	"pathcrawl/geo/atlas"
)

// A Step is one of the eight steps of the pathcrawl method.
type Step struct {
	Name, Advice string
	// Layer is where the step's features go, if it has one to itself.
	Layer     atlas.Layers
	tool      Name
	tier      atlas.Tier
	site      atlas.Kind
	build     Build
	heavy     bool
	picturing Picturing
}

// IsGrid reports whether the step is the one that lays the grid.
func (s Step) IsGrid() bool { return s.tool == Grid }

// Steps lists the method's steps in their usual order. Any can be taken at any time.
func Steps() []Step {
	return []Step{
		{Name: "Geography", Advice: "Coast first, then mountains, rivers, lakes and forests. Tick Major for what everyone knows.", Layer: atlas.Geography, tool: Land},
		{Name: "Major sites", Advice: "Cities, towns, strongholds and great ruins. The players know these from the start.", Layer: atlas.MajorSites, tool: Site, tier: atlas.Major, site: atlas.Town},
		{Name: "Roads", Advice: "Join the major sites. The players know the roads too.", Layer: atlas.Roads, tool: Path, tier: atlas.Major},
		{Name: "Local sites", Advice: "Places that the locals can give directions to.", Layer: atlas.LocalSites, tool: Site, tier: atlas.Local, site: atlas.Village},
		{Name: "Trails", Advice: "Join each local site to a road or a river.", Layer: atlas.Trails, tool: Path, tier: atlas.Local},
		{Name: "Spotted sites", Advice: "Places that can be seen from a road, a trail or a river.", Layer: atlas.SpottedSites, tool: Site, tier: atlas.Spotted, site: atlas.Tower},
		{Name: "Sight lines", Advice: "From where each is seen, to the site. There is no trail: the party walks toward it.", Layer: atlas.SightLines, tool: Path, tier: atlas.Spotted},
		{Name: "Hex grid", Advice: "Only a ruler. Move it or size it, read the lengths, and take it off again.", tool: Grid},
	}
}

// pictureSteps are for a bought map that is played on.
func pictureSteps(setting atlas.Setting) []Step {
	drawing := []Step{
		{Name: "Sites that matter", Advice: "Only those that the party will be sent to by name need drawing. They can lead to other maps.", tool: Site, site: atlas.Town},
		{Name: "Paths that matter", Advice: "Draw over a printed road, and routes will follow it. Elsewhere a route asks you for the terrain.", tool: Path},
	}
	if setting == atlas.DungeonMap {
		drawing = []Step{
			{Name: "Rooms", Advice: "Drag a box over a printed room. It is revealed whole when the party comes in, or with a click of Reveal.", tool: Room},
			{Name: "Corridors", Advice: "Drag along a printed corridor, from room to room. The party then walks by it, and reveals it.", tool: Room, build: Corridor},
			{Name: "Mend a wall", Advice: "A mask over a secret door may leave a gap. Draw a wall across it, and the players get that with the room.", tool: Pen, heavy: true},
		}
	}
	return slices.Concat([]Step{
		{Name: "Scale", Advice: "Click two points whose distance you know, or the middles of two printed hexes or squares. You can zoom in between.", tool: Picture, picturing: Scaling},
		{Name: "Printed secrets", Advice: "Mask each one. The players see ground like that round it, until you lift the mask.", tool: Picture, picturing: Masking},
	}, drawing, []Step{
		{Name: "The party", Advice: "Click where it starts.", tool: Party},
		{Name: "What the players know", Advice: "Brush in what they start with. A reveal of the picture always waits for Show players.", tool: Reveal},
	})
}

// OwnSteps lists the steps that suit the open map, if those are not the method's eight.
func (d *Desk) OwnSteps() []Step {
	setting := d.Campaign().Sheet().Setting
	if d.Campaign().Backdrop().PlayedOn() {
		return pictureSteps(setting)
	}
	pen := Step{Name: "Details", Advice: "Draw pillars, altars or a whole side view with the pen.", Layer: atlas.Penwork, tool: Pen}
	water := Step{Name: "Water", Advice: "Draw a pool or a harbour with the Lake tool, and a stream with the River tool.", Layer: atlas.Geography, tool: Lake}
	switch setting {
	case atlas.TownMap:
		return []Step{
			{Name: "Buildings", Advice: "Drag out each one. Name one, and it takes a number.", tool: Room},
			{Name: "Streets", Advice: "Routes in town follow the streets.", Layer: atlas.Roads, tool: Path, tier: atlas.Major},
			{Name: "Lanes", Advice: "The players trace a lane as they walk it.", Layer: atlas.Trails, tool: Path, tier: atlas.Local},
			{Name: "Walls", Advice: "Click from corner to corner. Tick Major for a wall that everyone knows.", tool: Pen, heavy: true}, water, pen,
		}
	case atlas.DungeonMap:
		return []Step{
			{Name: "Rooms and doors", Advice: "Each room takes the next number, and is revealed when the party comes into it. Double-click one to name it.", tool: Room},
			{Name: "Corridors", Advice: "A corridor has a door wherever it meets a wall.", tool: Room, build: Corridor},
			{Name: "Caves", Advice: "Draw round a cave. Drag from inside one for a tunnel.", tool: Room, build: Cave},
			{Name: "Stairs", Advice: "Stairs can lead to another level, which is another map.", tool: Room, build: Stairs}, water, pen,
		}
	default:
		return nil
	}
}

// Steps lists the steps for the open map.
func (d *Desk) Steps() []Step {
	if own := d.OwnSteps(); own != nil {
		return own
	}
	return Steps()
}

// TakeStep picks the tool and the tier for a step.
func (d *Desk) TakeStep(s Step) {
	if s.tool == Land && d.Campaign().Atlas().HasLand() {
		s.tool = Terrain
	}
	d.Pick(s.tool)
	switch s.tool {
	case Site:
		d.Options.Site, d.Options.SiteTier = s.site, s.tier
	case Path:
		d.Options.PathTier = s.tier
	case Room, Pen, Picture:
		d.Options.Build, d.Options.Heavy, d.Options.Picturing = s.build, s.heavy, s.picturing
	default:
	}
}

// CurrentStep is the index, among those for the open map, of the step that the tool in hand belongs to, or -1.
func (d *Desk) CurrentStep() int {
	if steps, o := d.OwnSteps(), d.Options; steps != nil {
		exact := slices.IndexFunc(steps, func(s Step) bool {
			return s.tool == d.name && map[Name]bool{Room: s.build == o.Build, Pen: s.heavy == o.Heavy, Path: s.tier == o.PathTier, Picture: s.picturing == o.Picturing}[s.tool]
		})
		return max(exact, slices.IndexFunc(steps, func(s Step) bool { return s.tool == d.name }))
	}
	switch d.name {
	case Land, Lake, Terrain, River, Eraser:
		return 0
	case Site:
		return 2*int(d.Options.siteTier()) - 1
	case Path:
		return 2 * int(max(d.Options.PathTier, atlas.Major))
	case Grid:
		return 7
	default:
		return -1
	}
}

// AddLair readies the Site tool to draw a lair and its trail in one drag.
func (d *Desk) AddLair() {
	d.Pick(Site)
	d.Options.Site, d.Options.SiteTier = atlas.Lair, atlas.NoTier
}

// SetTier sets the tier of what the tool in hand draws, or with the Select tool, of the selection.
func (d *Desk) SetTier(tier atlas.Tier) {
	switch d.name {
	case Site:
		d.Options.SiteTier = tier
	case Path:
		d.Options.PathTier = tier
	case Lake, Terrain, River, Pen:
		d.SetMajor(tier == atlas.Major)
	default:
		if len(d.selected("change")) > 0 {
			d.Set("tier", false, func(f *atlas.Feature) { f.Tier = tier; *f = f.As(f.Kind) })
		}
	}
}

// A Census counts the features on each layer. It follows an atlas by difference.
type Census struct {
	atlas  *atlas.Atlas
	counts map[atlas.Layers]int
}

// Count is the number of features on one layer of an atlas.
func (c *Census) Count(a *atlas.Atlas, layer atlas.Layers) int {
	if layer == 0 {
		return 0
	}
	if c.atlas == nil {
		c.atlas, c.counts = atlas.New(a.Sheet()), map[atlas.Layers]int{}
	}
	for change := range a.Since(c.atlas) {
		c.counts[change.Old.Layer()]--
		c.counts[change.New.Layer()]++
	}
	c.atlas = a
	return c.counts[layer]
}
