package tool

import "pathcrawl/geo/atlas"

// A Step is one of the eight steps of the pathcrawl method.
type Step struct {
	Name, Advice string
	// Layer is where the step's features go. The last step, the grid, has none.
	Layer atlas.Layers
	tool  Name
	tier  atlas.Tier
	site  atlas.Kind
}

// Steps lists the method's steps in their usual order. Any can be taken at any time.
func Steps() []Step {
	return []Step{
		{"Geography", "Coast first, then mountains, rivers, lakes and forests. Tick Major for what everyone knows.", atlas.Geography, Land, 0, ""},
		{"Major sites", "Cities, towns, strongholds and great ruins. The players know these from the start.", atlas.MajorSites, Site, atlas.Major, atlas.Town},
		{"Roads", "Join the major sites. The players know the roads too.", atlas.Roads, Path, atlas.Major, ""},
		{"Local sites", "Places that the locals can give directions to.", atlas.LocalSites, Site, atlas.Local, atlas.Village},
		{"Trails", "Join each local site to a road or a river.", atlas.Trails, Path, atlas.Local, ""},
		{"Spotted sites", "Places that can be seen from a road, a trail or a river.", atlas.SpottedSites, Site, atlas.Spotted, atlas.Tower},
		{"Sight lines", "From where each is seen, to the site. There is no trail: the party walks toward it.", atlas.SightLines, Path, atlas.Spotted, ""},
		{"Hex grid", "Only a ruler. Move it or size it, read the lengths, and take it off again.", 0, Grid, 0, ""},
	}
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
	default:
	}
}

// CurrentStep is the index of the step that the tool in hand belongs to, or -1.
func (d *Desk) CurrentStep() int {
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
	case Lake, Terrain, River:
		d.Options.Major = tier == atlas.Major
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
