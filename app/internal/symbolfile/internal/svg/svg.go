// Package svg draws an SVG file as pixels. It opens nothing else, follows no link out of the file, and runs no script.
//
// The oksvg library draws one shape well, but gets the structure round it wrong as drawing programs save it: it
// paints clipping paths and hidden layers, scales no stroke, knows no fill rule, and overflows the stack on a shape
// that uses itself. So the structure is resolved here, within limits, and it is handed one shape at a time.
package svg

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"math"
	"strings"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"

	"pathcrawl/render/fault"
)

// ErrTooIntricate refuses a drawing that would take too long.
var ErrTooIntricate = errors.New("it is too intricate for a symbol: simplify it, or save it as a PNG")

// Draw draws a file with its longer side so many pixels long. It lists the sorts of thing in it that cannot be drawn, such as "text".
func Draw(data []byte, side int) (picture *image.RGBA, leftOut []string, err error) {
	doc, err := parse(data)
	if err != nil {
		return nil, nil, err
	}
	page, err := pageOf(doc.root)
	if err != nil {
		return nil, nil, err
	}
	scale := float64(side) / max(page.width, page.height)
	picture = image.NewRGBA(image.Rect(0, 0, int(math.Ceil(page.width*scale)), int(math.Ceil(page.height*scale))))
	walk := walker{document: doc}
	if err := walk.visit(doc.root, rasterx.Identity.Scale(scale, scale).Translate(-page.x, -page.y), defaultStyle(), 0); err != nil {
		return nil, nil, err
	}
	canvas := newCanvas(picture)
	pen := rasterx.NewDasher(picture.Rect.Dx(), picture.Rect.Dy(), canvas)
	for _, s := range walk.shapes {
		// The library panics on some damaged outlines, and so does the canvas once it has done too much.
		if err := fault.Try(func() error { return doc.draw(s, pen) }); canvas.exhausted() {
			return nil, nil, ErrTooIntricate
		} else if err != nil {
			return nil, nil, fmt.Errorf("it is damaged: its <%s> on line %d cannot be drawn", s.name, s.line)
		}
	}
	return picture, walk.leftOut, nil
}

// A box is the part of a drawing's own coordinates that shows.
type box struct{ x, y, width, height float64 }

func pageOf(root *element) (box, error) {
	page, ok := viewBoxOf(root)
	if !ok {
		page = box{width: length(root.attributes["width"]), height: length(root.attributes["height"])}
	}
	if !(page.width > 0 && page.height > 0) || math.IsInf(page.width+page.height, 0) {
		return page, errors.New("it has no size: give it a viewBox, or save it as a PNG")
	}
	return page, nil
}

func viewBoxOf(e *element) (box, bool) {
	if n := numbers(e.attributes["viewBox"]); len(n) == 4 && n[2] > 0 && n[3] > 0 {
		return box{n[0], n[1], n[2], n[3]}, true
	}
	return box{}, false
}

// draw hands one shape to the library, as a file of its own.
func (d *document) draw(s shape, pen *rasterx.Dasher) error {
	var file bytes.Buffer
	attributes := s.attributesToDraw()
	for _, paint := range []string{"fill", "stroke"} {
		attributes[paint], attributes[paint+"-opacity"] = s.style.colour(paint, paint+"-opacity")
		if strings.HasPrefix(s.style[paint], "url(") {
			attributes[paint] = d.writeGradient(&file, paint, s)
		}
	}
	writeTag(&file, s.name, attributes, "/>")
	icon, err := oksvg.ReadIconStream(&file, oksvg.StrictErrorMode)
	if err != nil {
		return err
	}
	scale := math.Sqrt(math.Abs(s.matrix.A*s.matrix.D - s.matrix.B*s.matrix.C))
	for _, path := range icon.SVGPaths {
		path.UseNonZeroWinding = s.style["fill-rule"] != "evenodd"
		path.LineWidth = scale * length(s.style["stroke-width"])
		for _, dash := range numbers(s.style["stroke-dasharray"]) {
			path.Dash = append(path.Dash, max(scale*dash, 0.25))
		}
		path.DrawTransformed(pen, s.opacity, s.matrix)
	}
	return nil
}

// writeGradient writes the gradient of a shape's fill or stroke, and returns the link to it.
func (d *document) writeGradient(file *bytes.Buffer, paint string, s shape) string {
	gradient, stops := d.gradient(linkIn(s.style[paint]))
	if len(stops) == 0 {
		return "none"
	}
	attributes := map[string]string{"id": paint}
	for _, name := range strings.Fields("x1 y1 x2 y2 cx cy r fx fy gradientUnits spreadMethod") {
		attributes[name] = gradient.attributes[name]
	}
	matrix := rasterx.Identity
	if attributes["gradientUnits"] == "userSpaceOnUse" {
		matrix = s.matrix
	}
	m := transformed(matrix, gradient.attributes["gradientTransform"])
	attributes["gradientTransform"] = fmt.Sprintf("matrix(%f %f %f %f %f %f)", m.A, m.B, m.C, m.D, m.E, m.F)
	writeTag(file, gradient.name, attributes, ">")
	for _, stop := range stops {
		colour, opacity := d.styleOf(stop, s.style).colour("stop-color", "stop-opacity")
		writeTag(file, "stop", map[string]string{"offset": stop.attributes["offset"], "stop-color": colour, "stop-opacity": opacity}, "/>")
	}
	fmt.Fprintf(file, "</%s>", gradient.name)
	return "url(#" + paint + ")"
}

// gradient finds a gradient, and its stops, which it may borrow from another.
func (d *document) gradient(link string) (gradient *element, stops []*element) {
	const mostLinks = 8
	gradient = d.linked(link)
	for from, links := gradient, 0; from != nil && strings.HasSuffix(from.name, "Gradient") && links < mostLinks; links++ {
		for _, child := range from.children {
			if child.name == "stop" {
				stops = append(stops, child)
			}
		}
		if len(stops) > 0 {
			const mostStops = 32
			return gradient, stops[:min(len(stops), mostStops)]
		}
		from = d.linked(from.attributes["href"])
	}
	return nil, nil
}

// writeTag writes a start tag with those of its attributes that have a value.
func writeTag(file *bytes.Buffer, name string, attributes map[string]string, end string) {
	file.WriteString("<" + name)
	for key, value := range attributes {
		if value != "" {
			file.WriteString(" " + key + `="`)
			_ = xml.EscapeText(file, []byte(value)) // a buffer takes all that it is given
			file.WriteString(`"`)
		}
	}
	file.WriteString(end)
}
