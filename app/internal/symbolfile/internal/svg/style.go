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
		if value = strings.TrimSpace(strings.TrimSuffix(value, "!important")); !wideColour.MatchString(value) {
			s[strings.TrimSpace(property)] = value
		}
	}
	return s
}

// wideColour matches a colour that only a browser reads. Programs that write one put a plain one before it.
var wideColour = regexp.MustCompile(`^(?:color|lab|lch|oklab|oklch|var)\(`)

// colour is the value of a property in words that the library knows, with the opacity that it and another property give.
func (s style) colour(property, opacityProperty string) (colour, opacity string) {
	value, alpha := strings.ToLower(s[property]), 1.0
	if value == "currentcolor" {
		value = strings.Replace(strings.ToLower(s["color"]), "currentcolor", "black", 1)
	}
	switch name, arguments, _ := strings.Cut(strings.TrimSuffix(value, ")"), "("); {
	case value == "transparent":
		value = "none"
	case strings.HasPrefix(value, "#") && (len(value) == len("#rgba") || len(value) == len("#rrggbbaa")):
		digits := len(value) / 4
		n, _ := strconv.ParseUint(value[len(value)-digits:], 16, 8) // a damaged one is refused by its other digits, or is clear
		value, alpha = value[:len(value)-digits], float64(n)/(math.Pow(16, float64(digits))-1)
	case strings.HasPrefix(name, "rgb") || strings.HasPrefix(name, "hsl"):
		parts := append(strings.FieldsFunc(arguments, func(r rune) bool { return strings.ContainsRune(", /", r) }), "1", "1", "1", "1")
		value, alpha = name[:3]+"("+strings.Join(parts[:3], ",")+")", share(parts[3])
	}
	return value, strconv.FormatFloat(alpha*share(s[opacityProperty]), 'f', -1, 64)
}

// share reads an opacity such as "0.5" or "50%".
func share(text string) float64 {
	n := append(numbers(text), 1)[0]
	if strings.HasSuffix(text, "%") {
		n /= 100
	}
	return min(max(n, 0), 1)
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
