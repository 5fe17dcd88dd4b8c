package svg

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/srwiley/rasterx"
)

// A shape is an element that is drawn, with all that it has from the elements round it.
type shape struct {
	*element
	matrix  rasterx.Matrix2D
	style   style
	opacity float64
}

func (s shape) attributesToDraw() map[string]string {
	attributes := map[string]string{}
	for _, name := range strings.Fields("d points x y width height rx ry cx cy r x1 y1 x2 y2") {
		attributes[name] = s.attributes[name]
	}
	attributes["d"] = spacedOutline(attributes["d"])
	// A corner that is rounded one way is rounded the other way too.
	attributes["rx"], attributes["ry"] = cmp.Or(attributes["rx"], attributes["ry"]), cmp.Or(attributes["ry"], attributes["rx"])
	for _, property := range strings.Fields("stroke-linecap stroke-linejoin") {
		attributes[property] = s.style[property]
	}
	return attributes
}

// A walker lists a document's shapes in the order that they are drawn.
type walker struct {
	*document
	shapes  []shape
	leftOut []string
	// visits counts the elements met, and outlines the bytes of their outlines.
	visits, outlines int
	// faded is how much of its opacity the element in hand has lost to the groups round it.
	faded float64
}

const maxOutlineBytes = 8 << 20

func (w *walker) visit(e *element, m rasterx.Matrix2D, parent style, depth int) error {
	w.visits++
	w.outlines += len(e.attributes["d"]) + len(e.attributes["points"]) + len(e.attributes["style"]) + len(e.attributes["class"]) + len(e.attributes["transform"])
	if w.visits > maxElements || w.outlines > maxOutlineBytes || depth > maxDepth {
		return ErrTooIntricate
	}
	s := w.styleOf(e, parent)
	if s["display"] == "none" {
		return nil
	}
	m = transformed(m, e.attributes["transform"])
	defer func(faded float64) { w.faded = faded }(w.faded)
	w.faded = 1 - (1-w.faded)*share(s["opacity"])
	w.noteEffects(s)
	switch e.name {
	case "path", "rect", "circle", "ellipse", "line", "polyline", "polygon":
		if s["visibility"] == "visible" {
			w.resolvePercentages(e)
			w.shapes = append(w.shapes, shape{e, m, s, 1 - w.faded})
		}
	case "svg", "g", "a", "switch":
		if e.name == "svg" && depth > 0 {
			m = fitted(m, e, e)
		}
		return w.visitChildren(e, m, s, depth)
	case "use":
		return w.visitUsed(e, m, s, depth)
	case "text", "flowRoot":
		w.leaveOut("text")
	case "image":
		w.leaveOut("linked or embedded pictures")
	}
	return nil
}

func (w *walker) visitChildren(e *element, m rasterx.Matrix2D, s style, depth int) error {
	for _, child := range e.children {
		if err := w.visit(child, m, s, depth+1); err != nil {
			return err
		}
	}
	return nil
}

func (w *walker) visitUsed(use *element, m rasterx.Matrix2D, s style, depth int) error {
	switch used := w.linked(use.attributes["href"]); {
	case used == nil:
		w.leaveOut("links to other files")
		return nil
	case used.name == "symbol":
		return w.visitChildren(used, fitted(m, use, used), w.styleOf(used, s), depth)
	default:
		return w.visit(used, m.Translate(length(use.attributes["x"]), length(use.attributes["y"])), s, depth+1)
	}
}

// fitted is the matrix for the inside of an element whose viewBox fills the place that another gives it.
func fitted(m rasterx.Matrix2D, place, inside *element) rasterx.Matrix2D {
	m = m.Translate(length(place.attributes["x"]), length(place.attributes["y"]))
	view, ok := viewBoxOf(inside)
	if !ok {
		return m
	}
	width, height := cmp.Or(length(place.attributes["width"]), view.width), cmp.Or(length(place.attributes["height"]), view.height)
	scale := min(width/view.width, height/view.height)
	return m.Translate((width-scale*view.width)/2, (height-scale*view.height)/2).Scale(scale, scale).Translate(-view.x, -view.y)
}

// resolvePercentages writes out the lengths of a shape that are shares of the page, as a background's are.
func (w *walker) resolvePercentages(e *element) {
	page, _ := pageOf(w.root) // Draw has checked it
	for name, value := range e.attributes {
		whole := page.width
		if name == "height" || strings.Contains(name, "y") {
			whole = page.height
		}
		if strings.HasSuffix(value, "%") && name != "style" && !strings.Contains(name, "opacity") {
			e.attributes[name] = strconv.FormatFloat(length(value)*whole/100, 'f', -1, 64)
		}
	}
}

func (w *walker) noteEffects(s style) {
	if s["clip-path"] != "none" || s["mask"] != "none" {
		w.leaveOut("clipping")
	}
	if s["filter"] != "none" {
		w.leaveOut("filters")
	}
	if strings.HasPrefix(s["fill"], "url(") {
		if gradient, _ := w.gradient(linkIn(s["fill"])); gradient == nil {
			w.leaveOut("patterns")
		}
	}
}

// linkIn is the link in a value such as "url(#sky)".
func linkIn(value string) string {
	link, _, _ := strings.Cut(strings.TrimPrefix(value, "url("), ")")
	return strings.Trim(link, `"' `)
}

func (w *walker) leaveOut(what string) {
	if !slices.Contains(w.leftOut, what) {
		w.leftOut = append(w.leftOut, what)
	}
}
