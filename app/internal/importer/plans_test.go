package importer_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/importer"
	"pathcrawl/app/internal/importer/format"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
)

func keyed(r format.Map) string {
	var all []string
	for _, f := range r.Features {
		all = append(all, strings.TrimSpace(fmt.Sprint(f.Kind, " ", f.Number, " ", f.LeadsTo)))
	}
	return strings.Join(all, ", ")
}

func TestADungeonWrittenByHandIsRead(t *testing.T) {
	r := readPlanar(t, with(`"pathcrawl":{"setting":"Dungeon","unit":"ft","hex":10,"grid":{"shape":"square"}},"bbox":[0,0,40,30]`, collection(
		square(`"kind":"Room","Number":"3","Leads To":" Deeps "`), line(`"kind":"door"`, "[[4,1],[4,2]]"),
		line(`"kind":"stairs","leads_to":"Vale"`, "[[1,1],[1,3]]"), point(`"kind":"door"`, "[9,9]"))))
	if got := keyed(r); got != "room 3 Deeps, door 0, stairs 0 Vale, landmark 0" {
		t.Errorf("took %s", got)
	}
	if want := (hex.Grid{Shape: hex.Squares, Size: 10, Origin: orb.Point{5, 25}, Numbers: hex.Numbers{Col: 1, Row: 1, Digits: 2}}); r.Sheet.Setting != atlas.DungeonMap || r.Sheet.Grid != want {
		t.Errorf("the sheet is %+v", r.Sheet)
	}
	if summary := r.Summary(); strings.Contains(summary, "not used") {
		t.Error(summary)
	}
}

func TestOnlyKindAsksForFloorsWallsNumbersAndLinks(t *testing.T) {
	const along = "[[0,0],[9,9]]"
	r := readPlanar(t, collection(
		square(`"natural":"wood","number":"12a"`), square(`"building":"yes"`), square(`"type":"building"`), square(`"terrain":"plains"`),
		line(`"barrier":"wall"`, along), line(`"class":"wall"`, along), point(`"place":"town","leads_to":["north"]`, "[1,1]"),
		point(`"kind":"inn","number":"12a"`, "[2,2]")))
	if got := keyed(r); got != "forest 0, path 0, town 0, inn 0" {
		t.Errorf("took %s", got)
	}
	if summary := r.Summary(); !strings.Contains(summary, `Properties not used: "number"`) {
		t.Error(summary)
	}
}

func TestABadNumberLinkSettingOrShapeIsRefused(t *testing.T) {
	room := collection(square(`"kind":"room"`))
	for text, want := range map[string]string{
		collection(square(`"kind":"room","number":"12a"`)):      `feature 1: "number" is "12a": write a whole number`,
		collection(square(`"kind":"room","number":10000`)):      "from 1 to 9999",
		collection(square(`"kind":"room","leads_to":["a"]`)):    `"leads_to" is ["a"]`,
		with(`"pathcrawl":{"setting":"ship"}`, room):            `"ship" is not a setting`,
		with(`"pathcrawl":{"grid":{"shape":"triangle"}}`, room): `"triangle" is not a shape of grid`,
	} {
		if _, err := importer.ReadMap(sources(text), format.Options{Coordinates: format.Planar}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTheAreaOfABoughtMapIsNeverWritten(t *testing.T) {
	sheet := atlas.NewSheet("Vale", atlas.Miles, box(0, 0, 60, 30), 6)
	bought := atlasOf(sheet, atlas.Feature{Kind: atlas.Picture, Area: geo.NewArea(sheet.Frame.ToPolygon())})
	if got := written(t, bought, nil); got != written(t, atlasOf(sheet), nil) {
		t.Error(got)
	}
}
