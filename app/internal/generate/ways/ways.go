// Package ways joins a map's sites by roads, trails and sight lines, with their bridges, passes and ferries. It names nothing.
package ways

import "pathcrawl/app/internal/generate/job"

// Roads joins the major sites.
func Roads(j *job.Job) {}

// Trails joins the local sites to the rest.
func Trails(j *job.Job) {}

// SightLines leads to the spotted sites, and adds a few secret ways.
func SightLines(j *job.Job) {}
