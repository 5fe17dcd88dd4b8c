// Package naming names a map's features by what they are and where they lie.
package naming

import (
	"pathcrawl/app/internal/generate/job"
	"pathcrawl/geo/atlas"
)

// Fill names what is nameless and deserves a name. In play it leaves alone whatever the players know anything of.
// Rivers come first, since towns take their names, and ways and realms last, since they take the towns'.
func Fill(j *job.Job) {
	c := j.Campaign()
	n := filling{job: j, peoples: peoplesOf(j), known: func(id atlas.ID) bool { return c.InPlay() && c.Tracing().Knows(id) }}
	if j.Atlas().Sheet().Setting != atlas.RegionMap {
		n.name(indoors(j.Atlas()))
		n.name(sites(j.Atlas()))
		return
	}
	for _, things := range []func(*atlas.Atlas) []thing{rivers, sites, terrains, lakes, islands, barriers, realms, roads, trails} {
		n.name(things(j.Atlas()))
	}
	labelSea(j, n.peoples)
}

// A filling is one run of Fill.
type filling struct {
	job     *job.Job
	peoples peoples
	known   func(atlas.ID) bool
}

// name gives each thing's nameless pieces the name that another piece has, or else a new one.
func (n filling) name(things []thing) {
	var named []atlas.Feature
	for _, t := range things {
		name := t.name()
		for _, f := range t {
			if f.Name != "" || n.known(f.ID) || !n.inScope(f) {
				continue
			}
			if name == "" {
				name = n.peoples.at(heart(f)).Place(subjectOf(n.job.Atlas(), t))
			}
			f.Name = name
			named = append(named, f)
		}
	}
	if len(named) > 0 {
		n.job.Put(named...)
	}
}

// inScope asks of the middle of a feature, or of a line's ends too.
func (n filling) inScope(f atlas.Feature) bool {
	scope := n.job.Scope
	switch {
	case n.job.Made(f.ID):
		return true
	case f.Line != nil:
		return scope.Holds(f.Middle()) || scope.Holds(f.Line.Start()) && scope.Holds(f.Line.End())
	default:
		return scope.Holds(heart(f))
	}
}
