package job_test

import (
	"slices"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/disclose"
	gt "pathcrawl/app/internal/generate/generatetest"
	"pathcrawl/app/internal/generate/job"
	"pathcrawl/app/internal/names"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/pocket/pockettest"
	"pathcrawl/app/internal/record"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

func start(c *campaign.Campaign, lasso *geo.Area) *job.Job {
	return job.New(c, job.Untraced(c, lasso, c.Sheet().Frame), names.Peoples()[0], 1)
}

// misbehave is a step that heeds no promise: it adds anything anywhere, and rewrites, reveals and deletes what it finds.
func misbehave(t *rapid.T, j *job.Job) {
	for range 12 {
		f := ct.Feature(t)
		victim := rapid.SampledFrom(slices.Collect(j.Atlas().All())).Draw(t, "victim")
		rewritten := victim.Moved(float64(rapid.IntRange(0, 2).Draw(t, "shift"))*4, 0)
		rewritten.Name, rewritten.Notes, rewritten.GMNotes, rewritten.NameShift, rewritten.Known = "Newname", "New notes", "New secret", f.NameShift, f.Known
		switch rapid.SampledFrom([]string{"add", "add", "add", "put", "delete", "change", "draw", "remove", "meet"}).Draw(t, "deed") {
		case "add":
			j.Add(f)
		case "put":
			j.Put(rewritten)
		case "delete":
			j.Delete(victim.ID)
		case "change":
			j.Change(func(c *campaign.Campaign) (*campaign.Campaign, error) { return c.Change(rewritten) })
		case "draw":
			j.Change(func(c *campaign.Campaign) (*campaign.Campaign, error) { return ct.With(c, f), nil })
		case "remove":
			j.Change(func(c *campaign.Campaign) (*campaign.Campaign, error) { return c.Delete(victim.ID) })
		case "meet":
			j.Change(func(c *campaign.Campaign) (*campaign.Campaign, error) {
				next, _, err := record.MeetPerson(c, j.Names.Person(), false)
				return next, err
			})
		}
	}
}

func TestWhateverAStepDoesTheJobKeepsItsPromises(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		before, lasso := ct.ProvingGround(), gt.Lasso(t)
		if rapid.IntRange(0, 4).Draw(t, "in play") > 0 {
			before = pockettest.InPlay(t).WithOpen(0)
		}
		j := start(before, lasso)
		misbehave(t, j)
		after, err := j.Result()
		if err != nil {
			t.Fatal(err)
		}
		gt.WantWorkKept(t, before, after)
		gt.WantWithin(t, before, after, lasso)
		if before.InPlay() {
			gt.WantUnseen(t, before, after)
		}
	})
}

// walked is a blank map of 150 by 105 miles, where the party has gone from 20,50 to 32,50. It sees 3 miles, and mountains at 18.
func walked() *campaign.Campaign {
	return ct.Travelled(ct.Must(campaign.New(campaign.NewSheet("Plain", atlas.RegionMap, ""), 1)), "@20,50", "straight to @32,50", 1)
}

func TestInPlayThingsAreAddedJustOutOfSightAndNoNearer(t *testing.T) {
	t.Parallel()
	j := start(walked(), nil)
	added := j.Add(
		atlas.Feature{Kind: atlas.Town, Tier: atlas.Major, Point: orb.Point{25, 52.9}},
		atlas.Feature{Kind: atlas.Tower, Tier: atlas.Spotted, Point: orb.Point{25, 56}, Sight: 12},
		atlas.Feature{Kind: atlas.River, Line: geo.NewLine(orb.Point{25, 90}, orb.Point{25, 10})},
		atlas.Feature{Kind: atlas.Forest, Area: ct.Box(22, 40, 30, 80)},
		atlas.Feature{Kind: atlas.Mountains, Area: ct.Box(22, 40, 30, 80)},
		atlas.Feature{Kind: atlas.Land, Area: ct.Box(100, 10, 120, 30)},
	)
	if added[0].ID != 0 || added[2].ID != 0 || added[5].ID != 0 {
		t.Errorf("a town in sight, a river over the track and the map's first land have the ids %d, %d and %d, want none", added[0].ID, added[2].ID, added[5].ID)
	}
	if tower := added[1]; tower.ID == 0 || tower.Sight >= 6 || tower.Sight < 5.5 || tower.KnownFromStart() {
		t.Errorf("a tower 6 miles off is %+v, want it unknown, and seen from just under 6", tower)
	}
	if forest := added[3].Area; forest.Covers(orb.Point{25, 52.9}) || !forest.Covers(orb.Point{25, 53.3}) || !forest.Covers(orb.Point{25, 46.7}) {
		t.Errorf("the forest is %v, want it to stop 3 miles from the track", forest.Polygons())
	}
	if south := added[4].Area.Bound().Min[1]; south < 68 || south > 69 {
		t.Errorf("the mountains come south to %v, want 18 miles from the track, at 68", south)
	}
}

func TestBeforePlayWhatIsBrushedInIsTracedButWhereThePartyStandsIsNot(t *testing.T) {
	t.Parallel()
	c := ct.With(ct.Must(campaign.New(campaign.NewSheet("Plain", atlas.RegionMap, ""), 1)),
		atlas.Feature{Kind: atlas.Town, Tier: atlas.Major, Point: orb.Point{20, 20}},
		atlas.Feature{Kind: atlas.Ruin, Tier: atlas.Local, Point: orb.Point{100, 60}},
		atlas.Feature{Kind: atlas.Forest, Area: ct.Box(10, 10, 130, 90)})
	c = ct.Must(play.PlaceParty(c, route.Place{Point: orb.Point{20, 20}}))
	j := start(ct.Must(disclose.Brush(c, geo.NewLine(orb.Point{100, 60}), 10, true)), nil)
	if features := c.Features([]atlas.ID{1, 2}); !j.MayName(features[0]) || j.MayName(features[1]) || j.MayKey(features[1]) {
		t.Error("want the party's town open to a name, and the ruin that was brushed in closed to a name and a key")
	}
	if !j.Scope.Holds(orb.Point{21, 20}) || j.Scope.Holds(orb.Point{109, 60}) || !j.Scope.Holds(orb.Point{111, 60}) {
		t.Error("want the scope to hold all but the 10 miles round the brush")
	}
}

func TestNothingIsAddedOrNamedOnALockedLayer(t *testing.T) {
	t.Parallel()
	c := ct.With(ct.ProvingGround(), atlas.Feature{Kind: atlas.Ruin, Tier: atlas.Local, Point: orb.Point{5, 5}})
	ruin := c.Atlas().SitesWithin(orb.Point{5, 5}.Bound())[0]
	j := start(c, nil)
	j.Scope.Locked = atlas.Names | atlas.MajorSites
	added := j.Add(atlas.Feature{Kind: atlas.Town, Tier: atlas.Major, Point: orb.Point{9, 9}}, ruin.Moved(9, 9))
	if added[0].ID != 0 || added[1].ID == 0 || j.MayName(ruin) || !j.MayKey(ruin) {
		t.Errorf("want a ruin added and no town, and the GM's ruin open only to a key: added %+v", added)
	}
}

func TestAStepThatRewritesOneOfTheGMsPeopleFailsTheJob(t *testing.T) {
	t.Parallel()
	c, _, err := record.MeetPerson(ct.ProvingGround(), "Old Meg", true)
	j := start(ct.Must(c, err), nil)
	j.Change(func(c *campaign.Campaign) (*campaign.Campaign, error) {
		return c.ChangeRecord(func(r *campaign.Record) error {
			r.People[0].Notes = "A stranger."
			return nil
		})
	})
	if _, err := j.Result(); err == nil {
		t.Error("the job succeeded")
	}
}
