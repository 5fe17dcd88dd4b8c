// Package sites puts sites where people would build them or lose them, and draws the realms. It names nothing.
package sites

import "pathcrawl/app/internal/generate/job"

// Major adds the sites of tier 1 that a map lacks, and their realms.
func Major(j *job.Job) {}

// Local adds the sites of tier 2 that a map lacks.
func Local(j *job.Job) {}

// Spotted adds the sites of tier 3 that a map lacks, and a few secret ones.
func Spotted(j *job.Job) {}
