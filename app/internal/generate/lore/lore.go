// Package lore writes a region's keys, people, rumours and tables.
package lore

import "pathcrawl/app/internal/generate/job"

// Fill keys the sites that have no key, and gives tables to the ground that has none.
func Fill(j *job.Job) {}
