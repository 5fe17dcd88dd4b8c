package store

import (
	"errors"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/rules"
)

type filePause struct {
	Forced    bool        `json:"forced,omitempty"`
	Refrained bool        `json:"refrained,omitempty"`
	Along     float64     `json:"along"`
	Clock     float64     `json:"clock"`
	Throws    []fileThrow `json:"throws,omitempty"`
	Cues      []fileEvent `json:"cues"`
}

func pauseToFile(p *campaign.Pause) *filePause {
	if p == nil {
		return nil
	}
	throws := convertAll(p.Throws, func(t rules.Throw) fileThrow { return fileThrow(t) })
	return &filePause{p.Forced, p.Refrained, p.Along, p.Clock, throws, convertAll(p.Cues, eventToFile)}
}

func (p filePause) build(c *campaign.Campaign) (*campaign.Pause, error) {
	strange := func(e fileEvent) bool { return !e.build().IsCue() || !c.HasMap(e.Map) || !e.At.inRange() }
	if p.Along < 0 || p.Clock < 0 || len(p.Cues) == 0 || slices.ContainsFunc(p.Cues, strange) {
		return nil, errors.New("its pause is at no place, or about nothing")
	}
	return &campaign.Pause{
		Forced: p.Forced, Refrained: p.Refrained, Along: p.Along, Clock: p.Clock,
		Throws: convertAll(p.Throws, func(t fileThrow) rules.Throw { return rules.Throw(t) }), Cues: convertAll(p.Cues, fileEvent.build),
	}, nil
}
