package store

import (
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/tracing"
)

type filePiece struct {
	Day    int         `json:"day"`
	How    tracing.How `json:"how"`
	Source atlas.ID    `json:"of,omitempty"`
	Number int         `json:"number,omitempty"`
	Speed  float64     `json:"speed,omitempty"`
	Closed bool        `json:"closed,omitempty"`
	Reach  float64     `json:"reach,omitempty"`
	Along  []point     `json:"along,omitempty"`
}

func pieceToFile(p tracing.Piece) filePiece {
	return filePiece{
		Day: p.Day, How: p.How, Source: p.Source, Number: p.Number, Reach: p.Reach, Along: pointsOf(p.Along),
		Speed: p.Going.Speed, Closed: p.Going.Closed,
	}
}

func (p filePiece) build() tracing.Piece {
	return tracing.Piece{
		Day: p.Day, How: p.How, Source: p.Source, Number: p.Number, Reach: p.Reach, Along: lineOf(p.Along),
		Going: tracing.Going{Speed: p.Speed, Closed: p.Closed},
	}
}
