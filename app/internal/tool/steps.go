package tool

import (
	"slices"

	"pathcrawl/geo/atlas"
)

// A Step is one of the eight steps of the pathcrawl method, or of their like for a town, a dungeon or a bought map.
type Step struct {
	Name, Advice string
	// Layer is where the step's features go, if it has one to itself.
	Layer atlas.Layers

	// tool is the one that the step picks, unless onceLand is set and the map has land.
	tool, onceLand Name
	// others are further tools that belong to the step.
	others []Name

	// These are the options that the step sets, of those that its tool shows.
	tier          atlas.Tier
	site          atlas.Kind
	shape         RoomShape
	heavy         bool
	pictureAction PictureAction
}

// IsGrid reports whether the step is the one that lays the grid.
func (s Step) IsGrid() bool { return s.tool == Grid }

// Steps lists the method's steps in their usual order. Any can be taken at any time.
func Steps() []Step {
	return []Step{
		{Name: "Geography", Advice: "Coast first, then mountains, rivers, lakes and forests. Tick Major for what everyone knows.", Layer: atlas.Geography,
			tool: Land, onceLand: Terrain, others: []Name{Lake, Terrain, River, Barrier, Realm, Eraser}},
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
			{Name: "Corridors", Advice: "Drag along a printed corridor, from room to room. The party then walks by it, and reveals it.", tool: Room, shape: Corridor},
			{Name: "Mend a wall", Advice: "A mask over a secret door may leave a gap. Draw a wall across it, and the players get that with the room.", tool: Pen, heavy: true},
		}
	}
	return slices.Concat([]Step{
		{Name: "Scale", Advice: "Click two points whose distance you know, or the middles of two printed hexes or squares. You can zoom in between.", tool: Picture, pictureAction: Scaling},
		{Name: "Printed secrets", Advice: "Mask each one. The players see ground like that round it, until you lift the mask.", tool: Picture, pictureAction: Masking},
	}, drawing, []Step{
		{Name: "The party", Advice: "Click where it starts.", tool: Party},
		{Name: "What the players know", Advice: "Brush in what they start with. A reveal of the picture always waits for Show players.", tool: Reveal},
	})
}

// OwnSteps lists the steps that suit the open map, if those are not the method's eight.
func (tb *Toolbox) OwnSteps() []Step {
	setting := tb.Desk.Campaign().Sheet().Setting
	if tb.Desk.Campaign().Backdrop().PlayedOn() {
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
			{Name: "Corridors", Advice: "A corridor has a door wherever it meets a wall.", tool: Room, shape: Corridor},
			{Name: "Caves", Advice: "Draw round a cave. Drag from inside one for a tunnel.", tool: Room, shape: Cave},
			{Name: "Stairs", Advice: "Stairs can lead to another level, which is another map.", tool: Room, shape: Stairs}, water, pen,
		}
	default:
		return nil
	}
}

// Steps lists the steps for the open map.
func (tb *Toolbox) Steps() []Step {
	if own := tb.OwnSteps(); own != nil {
		return own
	}
	return Steps()
}

// TakeStep picks the tool and the options for a step.
func (tb *Toolbox) TakeStep(s Step) {
	if s.onceLand != "" && tb.Desk.Campaign().Atlas().HasLand() {
		s.tool = s.onceLand
	}
	tb.Pick(s.tool)
	switch o := &tb.Options; {
	case tb.Shows(SiteTierChoice):
		o.Site, o.SiteTier = s.site, s.tier
	case tb.Shows(PathTierChoice):
		o.PathTier = s.tier
	case tb.Shows(RoomShapeChoice | PenWeightChoice | PictureBar):
		o.RoomShape, o.Heavy, o.PictureAction = s.shape, s.heavy, s.pictureAction
	}
}

// CurrentStep is the index, among those for the open map, of the step that the tool in hand belongs to, or -1.
// Where several steps have that tool, it is the one whose options are chosen, or else the first.
func (tb *Toolbox) CurrentStep() int {
	steps := tb.Steps()
	uses := func(s Step) bool { return s.tool == tb.Tool() || slices.Contains(s.others, tb.Tool()) }
	if i := slices.IndexFunc(steps, func(s Step) bool { return uses(s) && s.chosenIn(tb) }); i >= 0 {
		return i
	}
	return slices.IndexFunc(steps, uses)
}

// chosenIn reports whether the option that the tool in hand shows is set as the step would set it.
func (s Step) chosenIn(tb *Toolbox) bool {
	switch o := tb.Options; {
	case tb.Shows(SiteTierChoice):
		return s.tier == tb.siteTier()
	case tb.Shows(PathTierChoice):
		return s.tier == o.PathTier
	case tb.Shows(RoomShapeChoice):
		return s.shape == o.RoomShape
	case tb.Shows(PenWeightChoice):
		return s.heavy == o.Heavy
	case tb.Shows(PictureBar):
		return s.pictureAction == o.PictureAction
	default:
		return true
	}
}

// LayerCounts counts the features on each layer. It recounts only what differs from the last atlas that it saw.
type LayerCounts struct {
	atlas  *atlas.Atlas
	counts map[atlas.Layers]int
}

// Count is the number of features on one layer of an atlas.
func (c *LayerCounts) Count(a *atlas.Atlas, layer atlas.Layers) int {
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
