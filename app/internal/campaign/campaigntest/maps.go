// Package campaigntest makes campaigns and random changes for tests and benchmarks.
package campaigntest

import (
	_ "embed"
	"fmt"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/importer"
	"pathcrawl/app/internal/importer/format"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/play"
	"pathcrawl/geo/atlas"
)

// ProvingGroundGeoJSON is a planar map in miles, 120 by 90, made of straight lines
// so that it can be checked by hand.
//
//go:embed proving-ground.geojson
var ProvingGroundGeoJSON string

// Must panics at an error, which fails the test that caused it.
func Must(c *campaign.Campaign, err error) *campaign.Campaign {
	if err != nil {
		panic(err)
	}
	return c
}

// With returns a campaign with features added.
func With(c *campaign.Campaign, features ...atlas.Feature) *campaign.Campaign {
	c, _, err := c.Add(features...)
	return Must(c, err)
}

// ProvingGround is ProvingGroundGeoJSON as a campaign.
func ProvingGround() *campaign.Campaign {
	source := format.Source{Name: "proving-ground.geojson", Data: []byte(ProvingGroundGeoJSON)}
	result, err := importer.ReadMap([]format.Source{source}, format.Options{Coordinates: format.Planar, Name: "Proving Ground"})
	if err != nil {
		panic(err)
	}
	return With(Must(campaign.New(result.Sheet, 1)), result.Features...)
}

// Named returns the one feature of the GM's map with a name.
func Named(c *campaign.Campaign, name string) atlas.Feature {
	found := c.Atlas().Named(name)
	if len(found) != 1 {
		panic(fmt.Sprintf("%d features are named %q", len(found), name))
	}
	return found[0]
}

// SetOut starts the party on a route.
func SetOut(c *campaign.Campaign, from, words string) (*campaign.Campaign, error) {
	var planner planning.Planner
	plan, err := planner.Plan(c, planning.Request{From: from, Route: words})
	if err != nil {
		return nil, err
	}
	return play.SetOut(&planner, c, plan)
}

// Travelled is the campaign after some days of a route, or all of it if days is zero.
func Travelled(c *campaign.Campaign, from, words string, days int) *campaign.Campaign {
	c, _, err := play.Travel(Must(SetOut(c, from, words)), days, false)
	return Must(c, err)
}
