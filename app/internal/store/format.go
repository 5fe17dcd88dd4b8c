// Package store is the campaign file: versioned JSON with one feature, piece or
// event a line, in a stable order. It never leaves a file half written.
package store

import (
	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
	"pathcrawl/geo/route"
	"pathcrawl/geo/tracing"
	"pathcrawl/rules"
)

// Extension ends the name of a campaign file.
const Extension = ".pathcrawl"

const (
	formatName = "pathcrawl"
	// version is raised by any change that an earlier release could not read back whole.
	version = 1
)

// The types below are the format. They stand apart from the campaign's own, so
// that no change to those can change the file by accident.

type fileHead struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type fileSettings struct {
	Rules  string      `json:"rules"`
	Pace   rules.Pace  `json:"pace"`
	Count  route.Count `json:"count"`
	Days   int         `json:"days"`
	Open   int         `json:"open_map"`
	Active int         `json:"active_party,omitempty"`
	Dice   struct {
		Open fileStream `json:"open"`
		GM   fileStream `json:"gm"`
	} `json:"dice"`
}

type fileCampaign struct {
	fileHead
	fileSettings
	fileRecord
	Maps     []fileMap     `json:"maps"`
	Parties  []fileParty   `json:"parties"`
	Log      []fileEvent   `json:"log"`
	Tables   []fileTable   `json:"tables"`
	OwnRules string        `json:"own_rules"`
	Pictures []filePicture `json:"pictures"`
}

type fileStream struct {
	// Seed is a string because other programs read JSON numbers as floats.
	Seed  uint64 `json:"seed,string"`
	Taken uint64 `json:"taken"`
}

type fileSheet struct {
	Name    string        `json:"name"`
	Setting atlas.Setting `json:"setting,omitempty"`
	Unknown bool          `json:"unknown,omitempty"`
	Unit    atlas.Unit    `json:"unit"`
	Frame   corners       `json:"frame"`
	Grid    struct {
		Shape    hex.Shape `json:"shape,omitempty"`
		Size     float64   `json:"size"`
		Origin   point     `json:"origin"`
		Pointy   bool      `json:"pointy,omitempty"`
		FromZero bool      `json:"from_zero,omitempty"`
	} `json:"grid"`
	Ranges fileRanges `json:"ranges"`
	Seed   uint32     `json:"seed"`
	Globe  *point     `json:"globe,omitempty"`
	LastID atlas.ID   `json:"last_id"`
}

type fileRanges struct {
	Join  float64 `json:"join"`
	Sight float64 `json:"sight"`
	Peaks float64 `json:"peaks"`
	Stub  float64 `json:"stub"`
}

type fileMap struct {
	fileSheet
	Features []fileFeature `json:"features"`
	Tracing  []filePiece   `json:"tracing"`
	Zones    []fileZone    `json:"zones"`
	Backdrop *fileBackdrop `json:"backdrop"`
}

type fileFeature struct {
	ID         atlas.ID    `json:"id"`
	Kind       atlas.Kind  `json:"kind"`
	Tier       atlas.Tier  `json:"tier,omitempty"`
	Number     int         `json:"number,omitempty"`
	Name       string      `json:"name,omitempty"`
	PlayerName string      `json:"player_name,omitempty"`
	Notes      string      `json:"notes,omitempty"`
	GMNotes    string      `json:"gm_notes,omitempty"`
	Known      *bool       `json:"known,omitempty"`
	Secret     bool        `json:"secret,omitempty"`
	False      bool        `json:"false_rumour,omitempty"`
	Sight      float64     `json:"sight,omitempty"`
	Hexes      float64     `json:"hexes,omitempty"`
	Speed      float64     `json:"speed,omitempty"`
	Closed     bool        `json:"closed,omitempty"`
	Boat       bool        `json:"boat,omitempty"`
	LeadsTo    string      `json:"leads_to,omitempty"`
	NameShift  point       `json:"name_shift,omitzero"`
	Point      *point      `json:"point,omitempty"`
	Line       []point     `json:"line,omitempty"`
	Area       [][][]point `json:"area,omitempty"`
}

type filePiece struct {
	Day    int         `json:"day"`
	How    tracing.How `json:"how"`
	Source atlas.ID    `json:"of,omitempty"`
	Number int         `json:"number,omitempty"`
	Reach  float64     `json:"reach,omitempty"`
	Along  []point     `json:"along,omitempty"`
}

type fileJourneyHead struct {
	Words     string     `json:"route"`
	Goals     []atlas.ID `json:"goals,omitempty"`
	Leg       int        `json:"leg"`
	Share     float64    `json:"share"`
	Left      float64    `json:"days_left,omitempty"`
	Concealed bool       `json:"concealed,omitempty"`
	AtRiver   bool       `json:"asked_at_river,omitempty"`
	AtDusk    bool       `json:"asked_at_dusk,omitempty"`
}

type fileJourney struct {
	fileJourneyHead
	Legs []fileLeg `json:"legs"`
}

type fileLeg struct {
	Way      route.Way  `json:"way"`
	Terrain  atlas.Kind `json:"terrain"`
	Name     string     `json:"name,omitempty"`
	Distance float64    `json:"distance"`
	Charged  float64    `json:"charged"`
	Factor   float64    `json:"factor"`
	Ford     bool       `json:"ford,omitempty"`
	Current  route.Way  `json:"current,omitempty"`
	Line     []point    `json:"line"`
}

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
	Words      string             `json:"words,omitempty"`
	Retold     campaign.Audience  `json:"retold_for,omitempty"`
	LeftOut    bool               `json:"left_out,omitempty"`
	Mapless    bool               `json:"mapless,omitempty"`
}
