package exchange

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pathcrawl/app/internal/exchange/azgaar"
	"pathcrawl/app/internal/exchange/textmapper"
)

// A document is one file, parsed but not yet understood.
type document struct {
	file string
	// name, bbox and crs are the collection's own, and may be absent.
	name      string
	bbox, crs value
	header    *header
	// items are the features, as they are written.
	items []value
	// generated is set, and nothing else is, if the file is from Azgaar's generator.
	generated value
	// hexes is set, and nothing else is, if the file is for Text Mapper.
	hexes *textmapper.File
}

// A record is one GeoJSON feature.
type record struct {
	// number counts from 1 in its file.
	number     int
	properties object
	geometry   value
}

// String names the record for a message.
func (r record) String() string {
	if name, _ := r.properties.get("name").text(); name != "" {
		return fmt.Sprintf("feature %d (%q)", r.number, shorten(name, 40))
	}
	return fmt.Sprintf("feature %d", r.number)
}

func readDocument(source Source, surveyed *load) (*document, error) {
	data, err := source.Unpacked()
	if err != nil {
		return nil, err
	}
	if head := headOf(data, source.Encoding); !opensAsJSON.MatchString(head) && textmapper.Resembles(head) {
		return readHexes(source, data)
	}
	text, err := source.Encoding.Decode(data)
	if err != nil {
		return nil, err
	}
	if isGeneratorSave(text) {
		return nil, errors.New("it is a save of Azgaar's Fantasy Map Generator, which only the generator reads: " + azgaar.Advice)
	}
	if err := surveyed.survey(text); err != nil {
		return nil, err
	}
	values, err := splitJSON(text)
	if err != nil {
		return nil, err
	}
	doc := &document{file: source.Name}
	if values[0].opensWith('[') && len(values) == 1 {
		return doc, doc.addItems(values[0])
	}
	top, ok := values[0].object()
	doc.crs = top.get("crs")
	switch kind := top.get("type").word(); {
	case len(values) == 1 && isGenerated(top):
		doc.generated = values[0]
		return doc, nil
	case ok && (kind == "feature" || isGeometryType(kind) || kind == "" && top.has("geometry")):
		doc.items = values
		return doc, nil
	case kind != "featurecollection" && (kind != "" || !top.has("features") || isCampaign(source, top) || top.has("geometrytype")):
		return nil, notGeoJSON(source, top)
	case len(values) > 1:
		return nil, errors.New("more follows the end of its FeatureCollection: keep each collection in a file of its own")
	default:
		return doc, doc.addCollection(top)
	}
}

func (d *document) addCollection(top object) error {
	name, _ := top.get("name").text()
	d.name, d.bbox = strings.TrimSpace(name), top.get("bbox")
	if top.has("pathcrawl") {
		var err error
		if d.header, err = readHeader(top.get("pathcrawl")); err != nil {
			return err
		}
	}
	if !top.has("features") {
		return errors.New(`its FeatureCollection has no "features": export it again`)
	}
	for _, m := range top {
		switch {
		case m.key == "secret" || m.key == "known":
			return fmt.Errorf("%q is set on the whole collection: set it in each feature's properties", m.written)
		case m.key != "features":
		case !m.value.opensWith('['):
			return fmt.Errorf(`its "features" is %s: make it a list, between [ and ]`, m.value)
		default:
			if err := d.addItems(m.value); err != nil {
				return err
			}
		}
	}
	return nil
}

func (d *document) addItems(list value) error {
	for item := range list.parts() {
		if d.items = append(d.items, item); len(d.items) > MostFeatures {
			return fmt.Errorf("feature %d: %w", len(d.items), tooManyFeatures())
		}
	}
	return nil
}

func readRecord(item value, number int) (record, error) {
	r := record{number: number}
	members, ok := item.object()
	kind := members.get("type").word()
	switch {
	case string(item) == "null":
	case isGeometryType(kind):
		r.geometry = item
	case ok && (kind == "feature" || kind == "" && members.has("geometry")):
		r.geometry = members.get("geometry")
	default:
		return r, fmt.Errorf(`%s is not a GeoJSON feature: each needs "type": "Feature" and a "geometry"`, item)
	}
	var beside object
	for _, m := range members {
		switch {
		case m.key == "properties" && !m.value.blank() && string(m.value) != "[]":
			properties, ok := m.value.object()
			if !ok {
				return r, fmt.Errorf(`its "properties" is %s: make it an object, between { and }`, m.value)
			}
			// Some OpenStreetMap converters put the tags one level down.
			tags, _ := properties.get("tags").object()
			r.properties = slices.Concat(r.properties, properties, tags)
		case isOwnProperty(m.key):
			// A "secret" typed beside the properties, not in them, is still meant.
			beside = append(beside, m)
		}
	}
	r.properties = append(r.properties, beside...)
	return r, nil
}

func isCampaign(source Source, top object) bool {
	return strings.HasSuffix(strings.ToLower(source.Name), ".pathcrawl") ||
		strings.Contains(top.get("format").word(), "pathcrawl") || top.has("pathcrawl") && !top.has("features")
}

func notGeoJSON(source Source, top object) error {
	switch {
	case isCampaign(source, top):
		return errors.New("it is a Pathcrawl campaign, not GeoJSON: open it as it is, " +
			"or export it with --view gm to a .geojson file and import that")
	case top.get("type").word() == "topology":
		return errors.New("it is TopoJSON, not GeoJSON: convert it, with mapshaper or ogr2ogr for example")
	case top.has("elements"):
		return errors.New("it is OpenStreetMap's own JSON, as Overpass gives it, and not GeoJSON: " +
			"use Export > GeoJSON in Overpass Turbo, or convert it with osmtogeojson")
	case top.has("geometrytype") || top.has("spatialreference"):
		return errors.New("it is Esri's own JSON, not GeoJSON: ask the server for f=geojson, or convert it with ogr2ogr")
	default:
		return fmt.Errorf(`it is JSON but not GeoJSON, for its "type" is %s and not "FeatureCollection": `+
			"export it as GeoJSON", top.get("type"))
	}
}
