package rules

import (
	"fmt"
	"math"
	"testing"
)

func TestADaysMarchCoversThePublishedBXMiles(t *testing.T) {
	set := tuned(t, "bx", noChecks, "use.rest=false")
	for _, c := range []struct {
		pace   Pace
		way    Way
		ground Terrain
		forced bool
		miles  float64
	}{
		{"90", "", "forest", false, 12}, {"90", "", "mountains", false, 9}, {"90", Road, "plains", false, 27},
		{"120", Road, "plains", false, 36}, {"120", "", "swamp", false, 12}, {"120", "", "plains", true, 36},
		{"30", Downstream, Water, false, 36}, {"120", Upstream, Water, false, 18}, {"60", Boat, Water, false, 24},
	} {
		s, days := scripted(t, set), set.Days(Mobility{Pace: c.pace}, Leg{Way: c.way, Terrain: c.ground, Miles: 100})
		if s.at.Ahead = days; c.forced {
			s.must(s.Force(set))
		}
		s.want("", "")
		if miles := 100 * (1 - s.at.Ahead/days); math.Abs(miles-c.miles) > 1e-9 {
			t.Errorf("%+v: went %v", c, miles)
		}
	}
}

func TestAForcedMarchOwesADayOfRestIfItGoesFurtherThanAnOrdinaryOne(t *testing.T) {
	s := scripted(t, mustSet(t, Default))
	s.at.Ahead = 3.504
	s.must(s.Force(s.set))
	s.want(quietDay, "forced 1")
	s.must(s.Force(s.set))
	s.want(quietDay, "rested 1")
	same(t, "days ahead after the rest", math.Round(1000*s.at.Ahead), 2004)
	s.want(quietDay, "")
	s.must(s.Force(s.set))
	s.want(quietDay, "")
	same(t, "days ahead at the end", s.at.Ahead, 0)
	if _, err := s.Camp().Force(s.set); err == nil {
		t.Error("a party in camp was made to march")
	}
}

func TestADayInADungeonIsNoRest(t *testing.T) {
	s := scripted(t, tuned(t, Default, noChecks))
	s.Company.Owed = 1
	s.Play = s.Call(Errand{Kind: Turn})
	s.want("", "delved 1")
	s.want("", "")
	s.want("", "rested 1")
}

func TestThePartyGetsLostOnOneTwoOrThreeInSixByItsGround(t *testing.T) {
	for ground, on := range map[Terrain]int{"plains": 1, "forest": 2, "hills": 2, "mountains": 2, "tundra": 2, "desert": 3, "jungle": 3, "swamp": 3} {
		s := scripted(t, tuned(t, "bx", noChecks))
		s.at.Ground, s.at.Trackless, s.at.Ahead = ground, true, 9
		s.want(fmt.Sprintf("!d6=%d !d2=1", on), "strayed 60")
		s.want("!d6=1 !d2=2", "strayed -60")
		s.want(fmt.Sprint("!d6=", on+1), "kept-bearings")
	}
}

func TestThereIsNoRollForGettingLost(t *testing.T) {
	for name, change := range map[string]func(*script){
		"on a way":          func(s *script) { s.at.Trackless = false },
		"with a guide":      func(s *script) { s.Company.Members = []Member{{Name: "Ann", Role: Follower, Guide: true}} },
		"in camp":           func(s *script) { s.Play = s.Camp() },
		"under pathcrawl":   func(s *script) { s.set = tuned(s.T, Default, noChecks) },
		"under srd5":        func(s *script) { s.set = tuned(s.T, "srd5", noChecks) },
		"twice in a day":    func(s *script) { s.Day = Day{Dawned: true, Navigated: true, Clock: 0.5} },
		"under isla-grande": func(s *script) { s.set = tuned(s.T, "isla-grande", noChecks) },
	} {
		t.Run(name, func(t *testing.T) {
			s := scripted(t, tuned(t, "bx", noChecks, noFood))
			s.at.Trackless, s.at.Ahead = true, 9
			change(s)
			s.want("", "")
		})
	}
}
