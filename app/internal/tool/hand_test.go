package tool_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/desk/edit"
	"pathcrawl/app/internal/store"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// pixel is the zoom of every test: ten pixels to a mile.
const pixel = 0.1

// A hand works a desk with the pointer. Coordinates are given as x, y, x, y.
type hand struct {
	*desk.Desk
	*tool.Toolbox
	t *testing.T
	// keys holds the modifiers that are down.
	keys tool.Pointer
}

func newToolbox(c *campaign.Campaign) *tool.Toolbox {
	return tool.NewToolbox(desk.New(c, func() edit.SizeCheck { return new(store.SizeChecker).Check }))
}

// asked takes the desk's request, if it is of the type wanted.
func asked[R desk.Request](d *desk.Desk) (R, bool) {
	r, ok := d.TakeRequest().(R)
	return r, ok
}

// askedName takes the feature whose name the desk asks for, if any.
func askedName(d *desk.Desk) (atlas.Feature, bool) {
	r, ok := asked[desk.NameFeature](d)
	return r.Feature, ok
}

func newHand(t *testing.T, c *campaign.Campaign, name tool.Name) *hand {
	tools := newToolbox(c)
	h := &hand{Desk: tools.Desk, Toolbox: tools, t: t}
	h.Options.Roughness, h.Options.Winding = 0, 0
	h.Pick(name)
	return h
}

// blank is an empty map of 150 miles by 105.
func blank() *campaign.Campaign {
	return ct.Must(campaign.New(campaign.BlankSheet("Blank", atlas.Miles, 6), 1))
}

// inPlay is the proving ground after a day on the road, with the party at 38, 61.
func inPlay() *campaign.Campaign {
	return ct.Travelled(ct.ProvingGround(), "Oakford", "to Highkeep", 1)
}

func points(xy ...float64) []orb.Point {
	var all []orb.Point
	for pair := range slices.Chunk(xy, 2) {
		all = append(all, orb.Point(pair))
	}
	return all
}

func (h *hand) pointer(at orb.Point) tool.Pointer {
	p := h.keys
	p.At, p.Pixel = at, pixel
	return p
}

func (h *hand) hover(x, y float64) { h.Move(h.pointer(orb.Point{x, y})) }

// hold presses at the first point and moves through the rest, four pixels at a time.
func (h *hand) hold(xy ...float64) tool.Pointer {
	line := geo.NewLine(points(xy...)...)
	h.Move(h.pointer(line.Start()))
	h.Press(h.pointer(line.Start()))
	for s := range line.Segments(line.Bound()) {
		for i, n := 1.0, math.Ceil((s.To-s.From)/(4*pixel)); i <= n; i++ {
			h.Move(h.pointer(geo.Between(s.A, s.B, i/n)))
		}
	}
	return h.pointer(line.End())
}

func (h *hand) drag(xy ...float64) {
	h.Release(h.hold(xy...))
	h.Settle()
}

// click clicks each point in turn.
func (h *hand) click(xy ...float64) {
	for _, p := range points(xy...) {
		h.drag(p[0], p[1])
	}
}

// routeTo clicks each place, and again if the first click only opened its key.
func (h *hand) routeTo(xy ...float64) {
	for _, p := range points(xy...) {
		h.Reading.Close()
		if h.click(p[0], p[1]); h.Reading.OnlyLooking() {
			h.click(p[0], p[1])
		}
	}
}

func (h *hand) doubleClick(x, y float64) {
	h.click(x, y)
	second := h.pointer(orb.Point{x, y})
	second.Double = true
	h.Press(second)
	h.Release(h.pointer(second.At))
}

// box goes round a rectangle.
func box(west, south, east, north float64) []float64 {
	return []float64{west, south, east, south, east, north, west, north, west, south}
}

func (h *hand) named(name string) atlas.Feature { return ct.Named(h.Campaign(), name) }

func (h *hand) choose(names ...string) {
	var ids []atlas.ID
	for _, name := range names {
		ids = append(ids, h.named(name).ID)
	}
	h.Selection.Select(ids...)
}

// all returns the features of a kind, which must be as many as count.
func (h *hand) all(kind atlas.Kind, count int) []atlas.Feature {
	h.t.Helper()
	found := slices.DeleteFunc(slices.Collect(h.Campaign().Atlas().All()), func(f atlas.Feature) bool { return f.Kind != kind })
	if len(found) != count {
		h.t.Fatalf("the map has %d of kind %s, want %d (%+v)", len(found), kind, count, h.Notice())
	}
	return found
}

func (h *hand) last(kind atlas.Kind, count int) atlas.Feature {
	h.t.Helper()
	return h.all(kind, count)[count-1]
}

// steps counts the undo steps, and leaves them as they were.
func (h *hand) steps() (count int) {
	for now := h.Campaign(); ; now = h.Campaign() {
		if h.Undo(); h.Notice().Text == "There is nothing to undo" {
			break
		}
		if h.Campaign() != now {
			count++
		}
	}
	for range count {
		h.Redo()
	}
	return count
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func wantNear(t *testing.T, what string, got, wanted, within float64) {
	t.Helper()
	if !(math.Abs(got-wanted) <= within) {
		t.Errorf("%s: got %v, want %v within %v", what, got, wanted, within)
	}
}

func (h *hand) wantEnds(f atlas.Feature, xy ...float64) {
	h.t.Helper()
	if ends := points(xy...); geo.Distance(f.Line.Start(), ends[0]) > 1e-3 || geo.Distance(f.Line.End(), ends[1]) > 1e-3 {
		h.t.Errorf("%s runs from %v to %v, want %v", f.Title(), f.Line.Start(), f.Line.End(), ends)
	}
}

func (h *hand) wantThrough(f atlas.Feature, x, y, within float64) {
	h.t.Helper()
	if _, gap := f.Line.Nearest(orb.Point{x, y}); gap > within {
		h.t.Errorf("%s misses %v, %v by %v", f.Title(), x, y, gap)
	}
}

func (h *hand) wantCover(f atlas.Feature, covered bool, xy ...float64) {
	h.t.Helper()
	for _, p := range points(xy...) {
		if f.Area.Covers(p) != covered {
			h.t.Errorf("%s covers %v: %v", f.Title(), p, !covered)
		}
	}
}

func (h *hand) wantSelected(titles ...string) {
	h.t.Helper()
	var got []string
	for _, f := range h.Selection.Features() {
		got = append(got, f.Title())
	}
	if !slices.Equal(got, titles) {
		h.t.Errorf("selected %q, want %q", got, titles)
	}
}

func (h *hand) wantRefusal(words string) {
	h.t.Helper()
	if n := h.Notice(); !n.Problem || !strings.Contains(n.Text, words) {
		h.t.Errorf("the notice is %+v, want a problem that says %q", n, words)
	}
}
