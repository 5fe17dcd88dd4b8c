package pocket

import "github.com/paulmach/orb"

// An Act is something that a player asks to have done to the campaign. Its kind says which other fields it uses.
type Act struct {
	// ID is made at random by the phone. An act that is sent twice is done once.
	ID string `json:"id"`
	// By is the player's name, and Character the member whom they play, if any. They are those that the phone joined with.
	By        string  `json:"-"`
	Character string  `json:"-"`
	Kind      ActKind `json:"kind"`

	Text   string    `json:"text,omitempty"`
	Name   string    `json:"name,omitempty"`
	Number int       `json:"number,omitempty"`
	Map    MapID     `json:"map,omitempty"`
	At     orb.Point `json:"at,omitzero"`
}

// An ActKind says what an Act does.
type ActKind string

// The kinds of act.
const (
	// WriteNote puts Text on Map, At a point.
	WriteNote ActKind = "note"
	// MeetPerson takes Text like "Old Meg: sells eels", and WriteEntry adds Text to the report.
	MeetPerson ActKind = "person"
	WriteEntry ActKind = "entry"
	// StowGear takes Text like "3 torches", and HandGear gives the item of that Name to the carrier in Text.
	StowGear ActKind = "gear"
	HandGear ActKind = "carrier"
	// MoveMember puts the member of that Name at place Number in the marching order, from 1. SetWatch gives them watch Number, or with 0, none.
	MoveMember ActKind = "order"
	SetWatch   ActKind = "watch"
	// Withdraw strikes the player's own writing, whose ID is in Name.
	Withdraw ActKind = "withdraw"
	// RollDice rolls the Wanted whose ID is in Name, and Spend takes the character's Offer whose ID is in Name.
	RollDice ActKind = "roll"
	Spend    ActKind = "spend"
)
