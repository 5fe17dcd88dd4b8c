package naming

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/generate/job"
	"pathcrawl/app/internal/names"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// peoples says whose names are used where. On a continent, the realms that the job made are of several peoples.
type peoples struct {
	usual  *names.Namer
	realms []*geo.Area
	// namers has one for each of realms.
	namers []*names.Namer
}

func peoplesOf(j *job.Job) peoples {
	const continentHexes, fewestRealms = 4000, 4
	p, a := peoples{usual: j.Names}, j.Atlas()
	realms := slices.DeleteFunc(a.Within(a.Sheet().Frame, atlas.Realm), func(f atlas.Feature) bool { return !j.Made(f.ID) })
	if len(realms) < fewestRealms || frameHexes(a) < continentHexes {
		return p
	}
	var namers []*names.Namer
	for _, people := range neighbours(j.Names.People(), a.Sheet().Climate) {
		namers = append(namers, j.Names.As(people))
	}
	for i, realm := range realms {
		p.realms, p.namers = append(p.realms, realm.Area), append(p.namers, namers[i%len(namers)])
	}
	return p
}

func (p peoples) at(point orb.Point) *names.Namer {
	for i, realm := range p.realms {
		if realm.Bound().Contains(point) && realm.Covers(point) {
			return p.namers[i]
		}
	}
	return p.usual
}

// neighbours lists the peoples that may share a continent with one: those of its climate first.
func neighbours(first names.People, climate atlas.Climate) []names.People {
	all := []names.People{first}
	for _, people := range slices.Concat(names.Suiting(climate), names.Suiting(atlas.Temperate)) {
		if !slices.Contains(all, people) {
			all = append(all, people)
		}
	}
	return all
}
