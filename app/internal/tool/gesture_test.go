package tool_test

import (
	"slices"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/store"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A gesture is one drag on the proving ground.
type gesture struct {
	tool     tool.Name
	brush    bool
	selected []string
	xy       []float64
}

func (g gesture) ready(t *testing.T) *hand {
	h := newHand(t, ct.ProvingGround(), g.tool)
	h.Options.Brush = g.brush
	h.choose(g.selected...)
	return h
}

func changingGestures() map[string]gesture {
	return map[string]gesture{
		"move a site":      {tool: tool.Select, xy: []float64{98, 61, 100, 66}},
		"drag a handle":    {tool: tool.Select, selected: []string{"Stillwater"}, xy: []float64{86, 44, 89, 41}},
		"lasso land":       {tool: tool.Land, xy: box(104, 40, 114, 50)},
		"brush land":       {tool: tool.Land, brush: true, xy: []float64{104, 40, 114, 50}},
		"lasso a lake":     {tool: tool.Lake, xy: box(10, 5, 20, 15)},
		"dab terrain":      {tool: tool.Terrain, brush: true, xy: []float64{20, 10}},
		"erase":            {tool: tool.Eraser, brush: true, xy: []float64{25, 70, 90, 70}},
		"draw a river":     {tool: tool.River, xy: []float64{40, 5, 40, 28}},
		"draw a path":      {tool: tool.Path, xy: []float64{14, 61, 20, 45}},
		"place a site":     {tool: tool.Site, xy: []float64{20, 10}},
		"site with a path": {tool: tool.Site, xy: []float64{20, 61, 20, 50}},
		"place a label":    {tool: tool.Label, xy: []float64{20, 10}},
		"reshape":          {tool: tool.Reshape, xy: []float64{30, 28, 40, 20, 50, 28}},
		"split":            {tool: tool.Split, xy: []float64{25, 61}},
		"move the grid":    {tool: tool.Grid, xy: []float64{20, 10, 22, 11}},
		"place the party":  {tool: tool.Party, xy: []float64{14, 61}},
	}
}

func TestOneGestureIsOneUndoStep(t *testing.T) {
	for name, g := range changingGestures() {
		h := g.ready(t)
		first := h.Campaign()
		h.drag(g.xy...)
		want(t, name+": steps", h.steps(), 1)
		h.Undo()
		want(t, name+": undone", h.Campaign(), first)
	}
}

func TestEscBeforeTheButtonComesUpRestoresEverything(t *testing.T) {
	for name, g := range changingGestures() {
		h := g.ready(t)
		first, end := h.Campaign(), h.hold(g.xy...)
		h.Cancel()
		want(t, name+": points on show", len(h.Preview().Stroke)+len(h.Preview().Ghosts), 0)
		h.Release(end)
		h.Settle()
		want(t, name, h.Campaign(), first)
	}
}

func TestAGestureThatChangesNothingLeavesNoStep(t *testing.T) {
	for name, g := range map[string]gesture{
		"a click that selects":      {tool: tool.Select, xy: []float64{14, 61}},
		"a site put back":           {tool: tool.Select, xy: []float64{98, 61, 100, 66, 98, 61}},
		"a handle put back":         {tool: tool.Select, selected: []string{"Stillwater"}, xy: []float64{86, 44, 89, 41, 86, 44}},
		"land on land":              {tool: tool.Land, xy: box(10, 5, 20, 15)},
		"forest in forest":          {tool: tool.Terrain, brush: true, xy: []float64{40, 55, 45, 70}},
		"forest at sea":             {tool: tool.Terrain, xy: box(111, 40, 116, 50)},
		"a click with the lasso":    {tool: tool.Lake, xy: []float64{20, 10}},
		"a straight lasso":          {tool: tool.Lake, xy: []float64{20, 10, 30, 10}},
		"erasing plains":            {tool: tool.Eraser, brush: true, xy: []float64{20, 10, 30, 10}},
		"one click of a river":      {tool: tool.River, xy: []float64{20, 10}},
		"one click of a path":       {tool: tool.Path, xy: []float64{14, 61}},
		"a site on a site":          {tool: tool.Site, xy: []float64{14.3, 61}},
		"a slip beside a site":      {tool: tool.Site, xy: []float64{24, 64.4, 24, 63.8}},
		"reshaping nothing":         {tool: tool.Reshape, xy: []float64{20, 10, 30, 10}},
		"splitting nothing":         {tool: tool.Split, xy: []float64{20, 10}},
		"splitting at the very end": {tool: tool.Split, xy: []float64{14, 61}},
		"a grid put back":           {tool: tool.Grid, xy: []float64{20, 10, 22, 11, 20, 10}},
		"measuring":                 {tool: tool.Measure, xy: []float64{20, 10, 30, 10}},
		"routing":                   {tool: tool.Route, xy: []float64{20, 10, 30, 10}},
		"panning":                   {tool: tool.Pan, xy: []float64{14, 61, 30, 10}},
	} {
		h := g.ready(t)
		h.drag(g.xy...)
		h.Finish()
		want(t, name, h.steps(), 0)
	}
}

func TestLockedLayersAreChangedByNoGesture(t *testing.T) {
	for name, g := range changingGestures() {
		h := g.ready(t)
		h.Layers.Locked, h.Layers.GridLocked = ^atlas.Layers(0), true
		if h.drag(g.xy...); g.tool != tool.Party {
			want(t, name, h.steps(), 0)
		}
	}
}

// spot draws a point in or near the frame: often by a feature, where tools have most to do.
func spot(t *rapid.T, c *campaign.Campaign) orb.Point {
	p := orb.Point{float64(rapid.IntRange(-50, 1250).Draw(t, "x")) / 10, float64(rapid.IntRange(-50, 950).Draw(t, "y")) / 10}
	all := slices.Collect(c.Atlas().All())
	if len(all) == 0 || rapid.IntRange(0, 3).Draw(t, "aim") == 0 {
		return p
	}
	f := rapid.SampledFrom(all).Draw(t, "target")
	if f.Area != nil {
		f.Line = f.Area.Rings()[0]
	}
	if f.Line == nil {
		return f.Point
	}
	along, _ := f.Line.Nearest(p)
	return f.Line.At(along)
}

func anyGesture(t *rapid.T, tools *tool.Toolbox, clipboard *desk.Clipboard) {
	d := tools.Desk
	if rapid.IntRange(0, 2).Draw(t, "keep the tool") < 2 {
		tools.Pick(rapid.SampledFrom([]tool.Name{
			tool.Select, tool.Path, tool.River, tool.Site, tool.Reshape, tool.Split, tool.Land, tool.Lake,
			tool.Terrain, tool.Eraser, tool.Label, tool.Grid, tool.Measure, tool.Route, tool.Party,
		}).Draw(t, "tool"))
	}
	tools.Options.Brush, tools.Options.Roughness = rapid.Bool().Draw(t, "brush"), rapid.SampledFrom([]float64{0, 0, 0, 1}).Draw(t, "roughness")
	p := tool.Pointer{
		At: spot(t, d.Campaign()), Pixel: rapid.SampledFrom([]float64{0.3, 0.1, 2}).Draw(t, "pixel"),
		Shift: rapid.Bool().Draw(t, "shift"), Free: rapid.IntRange(0, 4).Draw(t, "free") == 4, Double: rapid.IntRange(0, 4).Draw(t, "double") == 4,
	}
	key := func() {
		keys := []func(){
			func() {}, tools.Cancel, d.Undo, d.Redo, tools.Delete, d.Selection.Join, d.Selection.Reverse, d.Selection.Reveal, d.Selection.Conceal, d.Route.DropStep, d.Selection.SelectAll, tools.AskName, tools.AddLair,
			func() { tools.Finish() }, func() { clipboard.Copy(d) }, func() { clipboard.Paste(d, p.At) }, func() { desk.Duplicate(d, p.Pixel) },
			func() { d.Day.Travel(1, false) }, func() { tools.SetTier(atlas.Local) }, func() { d.Layers.Hidden ^= atlas.Trails }, func() { d.Layers.Locked ^= atlas.Roads },
		}
		keys[rapid.IntRange(0, len(keys)-1).Draw(t, "key")]()
	}
	tools.Press(p)
	for range rapid.IntRange(0, 4).Draw(t, "moves") {
		p.At = spot(t, d.Campaign())
		tools.Move(p)
		tools.Preview()
	}
	if rapid.IntRange(0, 7).Draw(t, "interrupted") == 7 {
		key()
	}
	tools.Release(p)
	if f, ok := askedName(d); ok {
		d.Names.Rename(f.ID, ct.Text(t))
	}
	if rapid.Bool().Draw(t, "a key after") {
		key()
	}
	tools.Hint()
	tools.Handles(d.Campaign().Sheet().Frame, p.Pixel)
}

func wantValid(t *rapid.T, c *campaign.Campaign) {
	for f := range c.Atlas().All() {
		if f.Area == nil {
			continue
		}
		if mended, err := geo.Repair(f.Area.Polygons()...); err != nil || !mended.Polygons().Equal(f.Area.Polygons()) {
			t.Fatalf("%s is not a valid area (%v)", f.Title(), err)
		}
	}
}

func TestAnyRunOfGesturesCanBeSavedAndUndoneToTheFirstCampaign(t *testing.T) {
	starts := []*campaign.Campaign{ct.ProvingGround(), inPlay(), blank()}
	rapid.Check(t, func(t *rapid.T) {
		first := starts[rapid.IntRange(0, 2).Draw(t, "start")]
		saved, _ := store.Encode(first)
		tools, gestures := newToolbox(first), rapid.IntRange(1, 10).Draw(t, "gestures")
		d := tools.Desk
		var clipboard desk.Clipboard
		for range gestures {
			anyGesture(t, tools, &clipboard)
		}
		d.Settle()
		data, err := store.Encode(d.Campaign())
		if err == nil {
			_, err = store.Decode(data)
		}
		if err != nil {
			t.Fatal(err)
		}
		for range 5 * gestures {
			d.Undo()
		}
		if again, _ := store.Encode(d.Campaign()); d.Campaign() != first || !slices.Equal(again, saved) {
			t.Fatal("undoing everything did not give the first campaign")
		}
	})
}
