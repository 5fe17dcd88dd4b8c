package ownkinds

import (
	"fmt"
	"strconv"
	"strings"

	"pathcrawl/geo/atlas"
)

// ParseSpeed reads a terrain's speed as people type it: "0.5", "0,5", "1/2", "50%" or "x0.5". Blank text gives zero, which is no speed of its own.
func ParseSpeed(text string) (float64, error) {
	typed := strings.Trim(strings.Join(strings.Fields(strings.ToLower(text)), ""), "x×")
	if strings.TrimSpace(text) == "" {
		return 0, nil
	}
	share, whole, isFraction := strings.Cut(strings.NewReplacer(",", ".", "%", "/100", "½", "1/2", "¼", "1/4", "¾", "3/4", "⅓", "1/3", "⅔", "2/3").Replace(typed), "/")
	if !isFraction {
		whole = "1"
	}
	above, errAbove := strconv.ParseFloat(share, 64)
	below, errBelow := strconv.ParseFloat(whole, 64)
	// "1½" has become 11/2, which is not what was meant.
	mixed := strings.ContainsAny(typed, "½¼¾⅓⅔") && len([]rune(typed)) > 1 || strings.Contains(text, "/") && len(strings.Fields(strings.Split(text, "/")[0])) > 1
	switch speed := above / below; {
	case errAbove != nil || errBelow != nil || mixed:
		return 0, fmt.Errorf("%q is not a speed: write it like 0.5, 2/3 or 1.5, where 1 is the speed on open plains", text)
	case !(speed >= atlas.MinKindSpeed && speed <= atlas.MaxKindSpeed):
		return 0, fmt.Errorf("a speed of %s is not from %v to %v, where 1 is the speed on open plains; for ground that nobody can cross, draw a barrier round it",
			strings.TrimSpace(text), atlas.MinKindSpeed, atlas.MaxKindSpeed)
	default:
		return speed, nil
	}
}
