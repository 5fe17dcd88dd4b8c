package svg

import (
	"cmp"
	"maps"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/srwiley/rasterx"
)

// A style holds the values of CSS properties.
type style map[string]string

// defaultStyle has every property that is read, with the value that it starts from.
func defaultStyle() style {
	s := style{
		"color": "black", "fill": "black", "fill-rule": "nonzero", "fill-opacity": "1", "visibility": "visible",
		"stroke": "none", "stroke-width": "1", "stroke-opacity": "1", "stroke-linecap": "butt", "stroke-linejoin": "miter", "stroke-dasharray": "none",
	}
	maps.Copy(s, uninherited)
	return s
}

// uninherited are the properties that start afresh on each element.
var uninherited = style{"display": "inline", "opacity": "1", "stop-color": "black", "stop-opacity": "1", "clip-path": "none", "mask": "none", "filter": "none"}

// styleOf works out an element's style from its parent's, its attributes, the style sheets and its own style, each over the last.
func (d *document) styleOf(e *element, parent style) style {
	s := maps.Clone(parent)
	maps.Copy(s, uninherited)
	layers := []style{e.attributes, d.rules[e.name]}
	for class := range strings.FieldsSeq(e.attributes["class"]) {
		layers = append(layers, d.rules["."+class], d.rules[e.name+"."+class])
	}
	for _, layer := range append(layers, d.rules["#"+e.attributes["id"]], declarations(e.attributes["style"])) {
		for property := range s {
			if value := layer[property]; value != "" && value != "inherit" {
				s[property] = value
			}
		}
	}
	return s
}

var (
	cssComment = regexp.MustCompile(`(?s)/\*.*?\*/`)
	cssRule    = regexp.MustCompile(`([^{};]+)\{([^{}]*)\}`)
)

func (d *document) addRules(sheet string) {
	known := defaultStyle()
	for _, rule := range cssRule.FindAllStringSubmatch(cssComment.ReplaceAllString(sheet, ""), -1) {
		declared := declarations(rule[2])
		maps.DeleteFunc(declared, func(property, _ string) bool { return known[property] == "" })
		for selector := range strings.SplitSeq(rule[1], ",") {
			selector = strings.TrimSpace(selector)
			if d.rules[selector] == nil {
				d.rules[selector] = style{}
			}
			maps.Copy(d.rules[selector], declared)
		}
	}
}

func declarations(text string) style {
	s := style{}
	for declaration := range strings.SplitSeq(text, ";") {
		property, value, _ := strings.Cut(declaration, ":")
		s[strings.TrimSpace(property)] = strings.TrimSpace(strings.TrimSuffix(value, "!important"))
	}
	return s
}

// colour is the value of a property, with the words that the library does not know put in its own.
func (s style) colour(property string) string {
	switch value := s[property]; strings.ToLower(value) {
	case "currentcolor":
		return strings.Replace(strings.ToLower(s["color"]), "currentcolor", "black", 1)
	case "transparent":
		return "none"
	default:
		return value
	}
}

var (
	number    = regexp.MustCompile(`[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?`)
	operation = regexp.MustCompile(`(\w+)\s*\(([^)]*)\)`)
)

func numbers(text string) (found []float64) {
	for _, digits := range number.FindAllString(text, -1) {
		n, _ := strconv.ParseFloat(digits, 64) // one that is too large is infinite
		found = append(found, n)
	}
	return found
}

var pixelsIn = map[string]float64{"in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96.0 / 72, "pc": 16, "em": 16}

// length reads a length such as "2mm", in pixels. It is zero if there is none.
func length(text string) float64 {
	return append(numbers(text), 0)[0] * cmp.Or(pixelsIn[strings.TrimLeft(text, "+-.0123456789")], 1)
}

// transformed applies a "transform" attribute to a matrix.
func transformed(m rasterx.Matrix2D, text string) rasterx.Matrix2D {
	for _, step := range operation.FindAllStringSubmatch(text, -1) {
		given := numbers(step[2])
		var n [6]float64
		copy(n[:], given)
		switch angle := n[0] * math.Pi / 180; step[1] {
		case "matrix":
			m = m.Mult(rasterx.Matrix2D{A: n[0], B: n[1], C: n[2], D: n[3], E: n[4], F: n[5]})
		case "translate":
			m = m.Translate(n[0], n[1])
		case "scale":
			if len(given) == 1 {
				n[1] = n[0]
			}
			m = m.Scale(n[0], n[1])
		case "rotate":
			m = m.Translate(n[1], n[2]).Rotate(angle).Translate(-n[1], -n[2])
		case "skewX":
			m = m.SkewX(angle)
		case "skewY":
			m = m.SkewY(angle)
		}
	}
	return m
}
