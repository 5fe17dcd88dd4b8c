package exchange

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"pathcrawl/app/internal/exchange/azgaar"
	"pathcrawl/geo/atlas"
)

// isGenerated reports whether a JSON object is one of the exports of Azgaar's Fantasy Map Generator.
func isGenerated(top object) bool {
	info, _ := top.get("info").object()
	return !top.has("features") && (strings.Contains(info.get("description").word(), "azgaar") || top.get("pack").opensWith('{') && top.get("settings").opensWith('{'))
}

// isGeneratorSave knows the generator's own save by its first line: a version, a bar, and its address.
func isGeneratorSave(text []byte) bool {
	head := text[:min(len(text), 200)]
	return len(head) > 0 && head[0] >= '0' && head[0] <= '9' && bytes.Contains(head, []byte("|")) && bytes.Contains(bytes.ToLower(head), []byte("azgaar"))
}

// generatorLayer names the generator's GeoJSON export that a feature is from, if it is from one.
func generatorLayer(properties object) string {
	has := func(keys ...string) bool {
		return !slices.ContainsFunc(keys, func(key string) bool { return properties.get(key) == nil })
	}
	switch {
	case properties.has("kind") || !has("id"):
		return ""
	case slices.Contains([]string{"roads", "trails", "searoutes"}, properties.get("group").word()):
		return "route"
	case has("height", "biome", "neighbors"):
		return "cell"
	case has("discharge", "basin", "widthfactor"):
		return "river"
	case has("icon", "type", "x", "y"), has("icon", "type", "legend"):
		return "marker"
	case has("cells", "color", "type"):
		return "zone"
	default:
		return ""
	}
}

func importGenerated(doc *document, o Options) (Result, error) {
	if err := checkPack(doc.generated); err != nil {
		return Result{}, err
	}
	m, err := azgaar.Read(doc.generated, o.Unit)
	if err != nil {
		return Result{}, err
	}
	width, height := m.Frame.Max[0], m.Frame.Max[1]
	r := Result{Features: m.Features, report: report{generated: true}}
	remark := func(sentence string) { r.report.remarks = append(r.report.remarks, sentence) }
	remark(fmt.Sprintf("Read as a map from Azgaar's Fantasy Map Generator, %s by %s %s.", figure(width), figure(height), m.Unit))
	if o.Onto != nil {
		r.Sheet = *o.Onto
		remark("Its south-west corner is at 0, 0.")
		if public := r.Sheet.Public().Frame; public.Union(m.Frame) != public {
			remark("It runs past this map's frame: to see it all, grow the frame, or import it as a map of its own.")
		}
	} else {
		r.Sheet = atlas.NewSheet(cmp.Or(m.Name, o.Name), m.Unit, m.Frame, cmp.Or(o.Hex, hexFor(max(width, height))))
		if err := r.Sheet.Check(); err != nil {
			return Result{}, fmt.Errorf("%w (check --hex and --unit)", err)
		}
		if hex := r.Sheet.Grid.Size; o.Hex == 0 {
			remark(fmt.Sprintf("Its hexes are %s %s, %.0f across the map: for another size, use --hex.", figure(hex), m.Unit, width/hex))
		}
	}
	r.report.remarks = append(r.report.remarks, m.Remarks...)
	return r, nil
}

// checkPack counts a generated map's lists before they are decoded.
func checkPack(generated value) error {
	// The generator makes at most half as many.
	const mostCells = 200_000
	top, _ := generated.object()
	pack, _ := top.get("pack").object()
	var held load
	for _, m := range pack {
		var err error
		switch n := m.value.length(); m.key {
		case "burgs", "markers", "rivers", "routes", "features", "states":
			err = held.add(n, 0)
		case "cells":
			if n > mostCells {
				err = fmt.Errorf("there are more than %d, which is the most that is read: generate it with fewer points", mostCells)
			}
		}
		if err != nil {
			return fmt.Errorf("in its %q, %w", m.written, err)
		}
	}
	return nil
}

func figure(n float64) string { return strconv.FormatFloat(math.Round(n*100)/100, 'f', -1, 64) }

// hexFor is the usual hex if it suits a map so wide, or else a round size that gives a hundred or so.
func hexFor(width float64) float64 {
	const fewest, most, aim = 15, 3000, 100
	if across := width / usualHex; across >= fewest && across <= most {
		return usualHex
	}
	power := math.Floor(math.Log10(width / aim))
	for _, digit := range []float64{1, 2, 5, 10} {
		if size := digit * math.Pow(10, power); 1.5*size >= width/aim {
			return max(math.Round(size*100)/100, 0.01)
		}
	}
	return usualHex
}
