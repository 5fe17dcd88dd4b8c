package ownkinds_test

import (
	"math"
	"strings"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/ownkinds"
	"pathcrawl/app/internal/store"
	"pathcrawl/app/internal/zones"
	"pathcrawl/geo/atlas"
)

func ash() atlas.OwnKind { return atlas.OwnKind{Name: "Ash Waste", Like: atlas.Desert, Speed: 0.25} }

// crossingAsh has a party that is to cross 30 miles of ash, with tables for that ground, and a second map.
func crossingAsh(t *testing.T) *campaign.Campaign {
	t.Helper()
	c := ct.With(ct.WithKinds(ct.WithCrypt(ct.ProvingGround()).WithOpen(0), ash()), atlas.Feature{Kind: "Ash Waste", Name: "Cinders", Area: ct.Box(1, 1, 45, 12)})
	ground := zones.Defaults(c, "Ash Waste")
	ground.Die = 12
	c = c.Draft()
	c.Map(0).Zones = append(c.Map(0).Zones, ground)
	return ct.Must(ct.SetOut(c, "@5,5", "straight to @35,5"))
}

func reopened(t *testing.T, c *campaign.Campaign) *campaign.Campaign {
	t.Helper()
	data, err := store.Encode(c)
	if err != nil {
		t.Fatal(err)
	}
	return ct.Must(store.Decode(data))
}

func TestARenamedKindKeepsItsFeaturesItsTablesAndTheJourneyOverIt(t *testing.T) {
	kind := ash()
	kind.Name, kind.Speed = "cinder field", 0.125
	before := crossingAsh(t)
	c := reopened(t, ct.Must(ownkinds.Replace(before, "Ash Waste", kind)))
	if got := ct.Named(c, "Cinders").Kind; got != kind.Name || zones.Defaults(c, "cinder field").Die != 12 || c.Kinds().Has("Ash Waste") {
		t.Errorf("the area is %s, and its ground's die %d", got, zones.Defaults(c, "cinder field").Die)
	}
	// A laden party makes 24 miles a day on plains: 6 on the ash as it was, and 3 now.
	if was, now := before.WholeDaysAhead(), c.WholeDaysAhead(); was != 5 || now != 10 {
		t.Errorf("the journey took %d days, and now takes %d", was, now)
	}
	for _, m := range c.Maps() {
		if !m.Tracing.GM().Kinds().Has(kind.Name) {
			t.Errorf("%s lacks the kind", m.Sheet().Name)
		}
	}
}

func TestWhatWasOfARemovedKindBecomesWhatItWasLike(t *testing.T) {
	c := reopened(t, ct.Must(ownkinds.Remove(crossingAsh(t), "ash waste")))
	// A desert halves the pace, so 30 miles take 2.5 days.
	if got := ct.Named(c, "Cinders").Kind; got != atlas.Desert || c.WholeDaysAhead() != 3 || c.Kinds() != atlas.BuiltInKinds() {
		t.Errorf("the area is %s, and the journey takes %d days", got, c.WholeDaysAhead())
	}
}

func TestAKindThatCannotBeIsRefusedWithTheCause(t *testing.T) {
	c := crossingAsh(t)
	for want, kind := range map[string]atlas.OwnKind{
		"forest is built in":         {Name: "Forest", Like: atlas.Jungle},
		"road is built in":           {Name: "road", Like: atlas.Plains},
		"salt flat is built in":      {Name: "salt_flat", Like: atlas.Desert},
		"border is built in":         {Name: "Border", Like: atlas.Plains},
		"needs a name":               {Like: atlas.Plains},
		"routes use":                 {Name: "a; b", Like: atlas.Plains},
		"not a built-in terrain":     {Name: "weir", Like: atlas.River},
		"only a terrain has":         {Name: "weir", Like: atlas.Ruin, Speed: 2},
		"not a built-in site":        {Name: "weir", Like: atlas.Ruin, Drawing: atlas.Forest},
		"can only slow a boat":       {Name: "race", Like: atlas.Reef, Speed: 2},
		"is in use as a terrain, so": {Name: "ash waste", Like: atlas.Ruin},
		"a terrain in the water":     {Name: "ash waste", Like: atlas.Reef},
	} {
		if _, err := ownkinds.Put(c, kind); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gave %v, want %q", kind, err, want)
		}
	}
}

func TestTakingKindsAddsThoseThatAreNewAndChangesNone(t *testing.T) {
	c := crossingAsh(t)
	next, taking, err := ownkinds.Take(c, []atlas.OwnKind{{Name: "ash waste", Like: atlas.Hills}, {Name: "obelisk", Like: atlas.Landmark}})
	if kept, _ := next.Kinds().OwnKind("Ash Waste"); err != nil || !kept.Equal(ash()) || !next.Kinds().IsSite("obelisk") {
		t.Errorf("it has %+v: %v", next.Kinds().Own(), err)
	}
	if got := taking.Summary(); !strings.Contains(got, "Added 1 kind: obelisk.") || !strings.Contains(got, "own Ash Waste") {
		t.Errorf("it says %q", got)
	}
}

func TestASpeedIsReadAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]float64{"0.5": 0.5, " 0,5 ": 0.5, "2/3": 2.0 / 3, "75 %": 0.75, "×1.5": 1.5, "2x": 2, "½": 0.5, "": 0} {
		if got, err := ownkinds.ParseSpeed(typed); err != nil || math.Abs(got-want) > 1e-12 {
			t.Errorf("%q gave %v, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"0", "-1", "slow", "1 1/2", "1½", "1/0", "NaN", "50", "x"} {
		if got, err := ownkinds.ParseSpeed(typed); err == nil {
			t.Errorf("%q was taken as %v", typed, got)
		}
	}
}

func TestAFeaturePastedIntoAnotherCampaignBringsItsKindAndNoOther(t *testing.T) {
	from := ct.WithKinds(crossingAsh(t), atlas.OwnKind{Name: "obelisk", Like: atlas.Landmark})
	c, ids, err := ownkinds.AddWithKinds(ct.ProvingGround(), []atlas.Feature{ct.Named(from, "Cinders")}, from.Kinds())
	if err != nil {
		t.Fatal(err)
	}
	if own := c.Kinds().Own(); len(own) != 1 || !own[0].Equal(ash()) || c.Features(ids)[0].Kind != "Ash Waste" {
		t.Errorf("the campaign has the kinds %+v", own)
	}
}
