package kit

import (
	"errors"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/desk/edit"
	"pathcrawl/app/internal/tool"
)

// OnDesk returns work on whichever desk is open when it runs.
func OnDesk(shell Shell, do func(*desk.Desk)) func() { return func() { do(shell.Desk()) } }

// OnTools is OnDesk, for the toolbox.
func OnTools(shell Shell, do func(*tool.Toolbox)) func() { return func() { do(shell.Tools()) } }

// Try makes a change as one undo step, or returns why it cannot be made, for the caller to show.
func Try(shell Shell, name string, change func(*campaign.Campaign) (*campaign.Campaign, error)) error {
	d := shell.Desk()
	d.Settle()
	next, err := d.Tried(change)
	if err == nil {
		d.Do(name, func(*campaign.Campaign) (*campaign.Campaign, error) { return next, nil })
	}
	return err
}

// CommitImport makes one undo step of an import that was worked out in the background, from some version of the campaign.
// What players have written meanwhile is kept.
func CommitImport(shell Shell, name string, from edit.Version, after *campaign.Campaign) error {
	return Try(shell, name, func(*campaign.Campaign) (*campaign.Campaign, error) {
		// The players' window or a phone can play a day while the dialog is up.
		if shell.Desk().Version() != from {
			return nil, errors.New("the campaign changed while the file was being read, so nothing was added: import it again")
		}
		return after, nil
	})
}

// Refusal is the desk's notice as an error, or nil if the notice is not of a problem.
func Refusal(shell Shell) error {
	if notice := shell.Desk().Notice(); notice.Problem {
		return errors.New(notice.Text)
	}
	return nil
}
