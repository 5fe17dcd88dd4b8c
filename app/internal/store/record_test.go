package store_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/store"
)

func withRecord(t *testing.T) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "version-1-record.pathcrawl"))
	must(t, err)
	return string(data)
}

func TestAFileWithARecordOpensWhole(t *testing.T) {
	text := withRecord(t)
	c, err := store.Decode([]byte(text))
	must(t, err)
	players, inn, logged := [4]string{"Ann", "Bo", "Cy", "Zoë"}, campaign.Spot{At: orb.Point{22, 20}}, c.Log.Len()
	want := campaign.Record{
		Missions: []campaign.Mission{
			{Title: "The inn", Came: append([]string{"Ansa"}, players[:]...), Roles: players, From: 1, To: logged, Ended: true, Coin: 120, Spent: 5, Summary: "We found the inn."},
			{Came: append([]string{"Ansa"}, players[:]...), Roles: players, From: logged},
		},
		People: []campaign.Person{
			{Name: "Old Meg", Notes: "sells eels", GMNotes: "a spy", Stats: "STR 9", Met: inn, Placed: true, Day: 1, Missions: []int{1}},
			{Name: "The Stranger", GMNotes: "waits", Secret: true},
		},
		Items: []campaign.Item{{Name: "torches", Count: 3, Carrier: "Ansa", Share: campaign.ToSell, Notes: "damp", GMNotes: "cursed", Mission: 1}},
		Keys: []campaign.Key{
			{Place: campaign.FeaturePlace(0, ct.Named(c, "Wayside Inn").ID), Marked: true, Day: 1, Mission: 1},
			{Place: campaign.Place{Spot: campaign.Spot{At: orb.Point{5.1962, 33}}}, GMNotes: "A pit", Marked: true, Day: 1, Mission: 1},
		},
		FoodCarrier: "Ansa", WaterCarrier: "Mule",
		Revisions: []campaign.Revision{{Subject: campaign.Subject{Item: "torches"}, Field: campaign.CountField, Inferred: true}},
	}
	if diff := cmp.Diff(want, c.Record); diff != "" {
		t.Error(diff)
	}
	if notes := ct.Named(c, "Wayside Inn").Notes; notes != "Good ale" {
		t.Errorf("the inn's key is %q", notes)
	}
	retold := func(e campaign.Event) bool {
		return e.Words == "A wet night." && e.Retold == campaign.GMOnly && e.LeftOut
	}
	if !slices.ContainsFunc(c.Log.Events(), retold) || c.Parties[0].Company.Members[0].Watch != 2 {
		t.Error("the retold entry or the watch is lost")
	}
}

func TestADamagedRecordIsRefusedWithItsCause(t *testing.T) {
	for edit, want := range map[[2]string]string{
		{`"retold_for":"gm"`, `"retold_for":"all"`}: `is retold for "all"`,
		{`"log_to":`, `"log_to":9`}:                 "mission 1: its part of the log does not exist",
		{`"The Stranger"`, `"old meg"`}:             "another person has that name",
		{`"met":{"map":0`, `"met":{"map":4`}:        "Old Meg: its place is on no map",
		{`"missions":[1]`, `"missions":[7]`}:        "there is no mission 7",
		{`"to be sold"`, `"mine"`}:                  `"mine" is not a share`,
		{`"watch":2`, `"watch":9`}:                  "the watch must be from 1 to 4",
	} {
		if _, err := store.Decode([]byte(strings.Replace(withRecord(t), edit[0], edit[1], 1))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", edit[1], err)
		}
	}
}
