// Package job is one run of the generator: the map so far, where things may be added, and the dice.
// The generator's steps share nothing else, so each works alike on a generated map and on the GM's sketch.
package job

import (
	"hash/fnv"
	"math/rand/v2"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/names"
	"pathcrawl/geo/atlas"
)

// A Job is used by one goroutine. Its first error is kept, and Result returns it.
type Job struct {
	// Scope is where features may be added.
	Scope Scope
	// Names rolls names of the region's people, none of which the campaign has already.
	Names *names.Namer

	seed     uint64
	campaign *campaign.Campaign
	atlas    *atlas.Atlas
	// given is the last id that the map had before the job, and last the latest since.
	given, last atlas.ID
	err         error
}

// New starts a job on the open map.
func New(c *campaign.Campaign, scope Scope, people names.People, seed uint64) *Job {
	last := c.Map(c.Open).LastID
	j := &Job{Scope: scope, seed: seed, campaign: c, atlas: c.Atlas(), given: last, last: last}
	j.Names = names.NewNamer(people, j.Dice("names"))
	for f := range c.Atlas().All() {
		j.Names.Reserve(f.Name, f.PlayerName)
	}
	return j
}

// Dice is a stream of random numbers that depends only on the seed and a purpose, so that no step's rolls disturb another's.
func (j *Job) Dice(purpose string) *rand.Rand { return Dice(j.seed, purpose) }

// Dice is the stream that a job with a seed has for a purpose.
func Dice(seed uint64, purpose string) *rand.Rand {
	h := fnv.New64a()
	h.Write([]byte(purpose))
	return rand.New(rand.NewPCG(seed, h.Sum64()))
}

// Atlas is the GM's atlas with all that the job has added so far.
func (j *Job) Atlas() *atlas.Atlas { return j.atlas }

// Made reports whether the job added a feature. Any other is the GM's.
func (j *Job) Made(id atlas.ID) bool { return id > j.given }

// Add puts new features on the map, and returns them with their ids. In play the players know none of them.
func (j *Job) Add(features ...atlas.Feature) []atlas.Feature {
	added := make([]atlas.Feature, len(features))
	for i, f := range features {
		j.last++
		f.ID = j.last
		if j.campaign.InPlay() {
			f.Known = atlas.KnownNo
		}
		added[i] = f
	}
	j.Put(added...)
	return added
}

// Put replaces features with new versions. One of the GM's may only gain a name or a key that it lacked.
func (j *Job) Put(features ...atlas.Feature) {
	for _, f := range features {
		if err := f.Check(j.atlas.Kinds()); err != nil && j.err == nil {
			j.err = err
		}
	}
	j.atlas = j.atlas.Put(features...)
}

// Campaign is the campaign with the job's atlas. It is slower than Atlas, since the tracing must follow.
func (j *Job) Campaign() *campaign.Campaign {
	if j.err == nil && j.atlas != j.campaign.Atlas() {
		next, err := j.campaign.WithAtlas(j.atlas)
		if j.err = err; err == nil {
			j.campaign = next.Draft()
			j.campaign.Map(next.Open).LastID = j.last
		}
	}
	return j.campaign
}

// Change makes a change that is more than features, such as adding a zone, a table or a person.
func (j *Job) Change(change func(*campaign.Campaign) (*campaign.Campaign, error)) {
	if c := j.Campaign(); j.err == nil {
		next, err := change(c)
		if j.err = err; err == nil {
			j.campaign, j.atlas, j.last = next, next.Atlas(), next.Map(next.Open).LastID
		}
	}
}

// Result is the campaign as the job leaves it.
func (j *Job) Result() (*campaign.Campaign, error) {
	c := j.Campaign()
	return c, j.err
}
