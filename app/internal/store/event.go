package store

import (
	"pathcrawl/app/internal/campaign"
)

type fileEvent struct {
	Kind       campaign.EventKind `json:"kind"`
	Day        int                `json:"day"`
	Clock      float64            `json:"clock"`
	Map        int                `json:"map"`
	At         point              `json:"at"`
	Audience   campaign.Audience  `json:"for"`
	Name       string             `json:"name,omitempty"`
	PlayerName string             `json:"player_name,omitempty"`
	Watch      string             `json:"watch,omitempty"`
	Die        int                `json:"die,omitempty"`
	Roll       int                `json:"roll,omitempty"`
	Distance   float64            `json:"distance,omitempty"`
	Party      string             `json:"party,omitempty"`
	Note       fileNote           `json:"note,omitzero"`
	Seen       string             `json:"seen,omitempty"`
	Words      string             `json:"words,omitempty"`
	Retold     campaign.Audience  `json:"retold_for,omitempty"`
	LeftOut    bool               `json:"left_out,omitempty"`
	Mapless    bool               `json:"mapless,omitempty"`
}

func eventToFile(e campaign.Event) fileEvent {
	return fileEvent{e.Kind, e.Day, e.Clock, e.Map, point(e.At), e.Audience, e.Name, e.PlayerName, e.Watch, e.Die, e.Roll, e.Distance,
		e.Party, fileNote(e.Note), e.Seen, e.Words, e.Retold, e.LeftOut, e.Mapless}
}
