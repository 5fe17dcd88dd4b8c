package roster

import (
	"slices"

	"pathcrawl/rules"
)

// MergedMember is the GM's edited copy of a member, with what players have done to them since the copy was opened.
// Their rolls and spending play the day on. Where both have changed a thing, the GM's stands.
func MergedMember(opened, now, edited rules.Member) rules.Member {
	keepIfUntouched(&edited.Dead, opened.Dead, now.Dead)
	keepIfUntouched(&edited.HitPoints, opened.HitPoints, now.HitPoints)
	keepIfUntouched(&edited.Unfed, opened.Unfed, now.Unfed)
	keepIfUntouched(&edited.Parched, opened.Parched, now.Parched)
	keepIfUntouched(&edited.Watch, opened.Watch, now.Watch)
	keepIfUntouched(&edited.Tactic, opened.Tactic, now.Tactic)
	keepIfUntouched(&edited.Effort, opened.Effort, now.Effort)
	keepIfUntouched(&edited.Project, opened.Project, now.Project)
	if slices.Equal(edited.Conditions, opened.Conditions) {
		edited.Conditions = now.Conditions
	}
	edited.Vitality, edited.Bought = max(0, edited.Vitality+now.Vitality-opened.Vitality), now.Bought
	return edited
}

func keepIfUntouched[T comparable](edited *T, opened, now T) {
	if *edited == opened {
		*edited = now
	}
}
