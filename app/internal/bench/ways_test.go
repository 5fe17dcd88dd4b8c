package bench

import (
	"testing"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/distances"
)

func BenchmarkRouteOnKnownWaysFirst(b *testing.B) {
	c := azgaarContinent(b)
	request := tripsAcross(c, 5, 15, true)[0]
	request.Route, request.KnownWays = request.Route[len("across "):], true
	for b.Loop() {
		if _, err := new(campaign.Planner).Plan(c, request); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkTableOfDistances(b *testing.B) {
	c := azgaarContinent(b)
	for b.Loop() {
		table, err := distances.New(c, distances.Choices{Near: new(c.Sheet().Frame.Center())})
		if err == nil {
			err = table.Measure(b.Context(), func(int, int) {})
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}
