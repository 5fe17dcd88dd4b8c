package desk

import (
	"errors"

	"pathcrawl/app/internal/pocket"
)

// Receive does a player's act, and disturbs nothing that the GM is doing. The news and the error are for that player to read.
func (d *Desk) Receive(act pocket.Act) (news string, err error) {
	return "", errors.New("that cannot be done yet")
}
