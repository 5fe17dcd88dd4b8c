// Package naming names a map's features by what they are and where they lie.
package naming

import (
	"pathcrawl/app/internal/generate/job"
	"pathcrawl/geo/atlas"
)

// Fill names what is nameless and deserves a name. In play it leaves alone whatever the players know anything of.
// Rivers come first, since towns take their names, and ways and realms last, since they take the towns'.
func Fill(j *job.Job) {
	p := peoplesOf(j)
	if j.Atlas().Sheet().Setting != atlas.RegionMap {
		name(j, p, indoors(j.Atlas()))
		name(j, p, sites(j.Atlas()))
		return
	}
	for _, things := range []func(*atlas.Atlas) []thing{rivers, sites, terrains, lakes, islands, barriers, realms, roads, trails} {
		name(j, p, things(j.Atlas()))
	}
	labelSea(j, p.usual)
}

// name gives each thing's nameless pieces the name that another piece has, or else a new one.
func name(j *job.Job, p peoples, things []thing) {
	var named []atlas.Feature
	for _, t := range things {
		shared := t.name()
		for _, f := range t {
			if !j.MayName(f) {
				continue
			}
			if shared == "" {
				shared = p.at(heart(f)).Place(subjectOf(j.Atlas(), t))
			}
			f.Name = shared
			named = append(named, f)
		}
	}
	j.Put(named...)
}
