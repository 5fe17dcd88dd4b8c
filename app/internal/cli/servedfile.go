package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/contribute"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/phones"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/pocket"
	"pathcrawl/app/internal/store"
	"pathcrawl/render/fault"
)

// A servedFile is a campaign's file that the players' phones follow and write to, while commands change it too.
type servedFile struct {
	path  string
	hexes bool
	news  *serveNews

	mu     sync.Mutex
	server *phones.Server
	maker  pocket.Maker
	size   store.SizeChecker
	// good is the last campaign that could be read, and contents the fingerprint of its file.
	good     *campaign.Campaign
	contents disk.Fingerprint
	// seen is the file as it was when it was last looked into, or nil if the next look must not be skipped.
	seen os.FileInfo
	// trouble is why the file cannot be read now, and damaged is its fingerprint then.
	trouble error
	damaged disk.Fingerprint
	// backedUp is set once the file has been kept as it was before any player wrote to it.
	backedUp, closed bool
}

// read brings good up to date with the file, and reports why if it cannot.
func (f *servedFile) read() error {
	found := disk.FingerprintAt(f.path)
	if f.good != nil && found == f.contents {
		return nil
	}
	if f.trouble != nil && found == f.damaged {
		return f.trouble
	}
	// A file that makes the reader panic counts as damaged too.
	f.damaged = found
	c, contents, err := store.OpenToChange(f.path)
	if err != nil {
		f.damaged = contents
		return err
	}
	f.take(c, contents)
	return nil
}

func (f *servedFile) take(c *campaign.Campaign, contents disk.Fingerprint) {
	before := f.good
	f.good, f.contents = c, contents
	if f.server == nil {
		return
	}
	for _, p := range f.server.Proposals() {
		if setOutSince(before, c, p.Route.Words) {
			f.server.Answer(p.ID, true)
		}
	}
	if err := fault.Catch(func() { f.server.Show(f.maker.Of(f.atParty(), f.hexes)) }); err != nil {
		f.maker = pocket.Maker{}
		f.news.warn(fmt.Sprintf("%v kept the players' copy from being made", err))
	}
}

// setOutSince reports whether the log has gained a setting out on a route.
func setOutSince(before, now *campaign.Campaign, route string) bool {
	unread := now.Log.Len() - before.Log.Len()
	for e := range now.Log.Backward() {
		if unread--; unread < 0 {
			break
		}
		if e.Kind == campaign.SetOut && phrase.OneLine(e.Name) == phrase.OneLine(route) {
			return true
		}
	}
	return false
}

func (f *servedFile) atParty() *campaign.Campaign { return f.good.WithOpen(f.good.PartyMap()) }

// showTo hands the players' copy to a server, now and whenever the file changes.
func (f *servedFile) showTo(server *phones.Server) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.server = server
	f.take(f.good, f.contents)
}

// refresh is read, and tells the GM when trouble begins and ends.
func (f *servedFile) refresh() error {
	err := fault.Try(f.read)
	switch {
	case err != nil && f.trouble == nil:
		f.news.warn(fmt.Sprintf("the players keep the last good copy, and cannot write: %v", err))
	case err == nil && f.trouble != nil:
		f.news.note(f.path + " can be read again")
	}
	f.trouble = err
	return err
}

// look refreshes the campaign, unless the file's time and size show that it has not changed.
func (f *servedFile) look() {
	// Some disks keep times to two seconds, so a file as new as this may change again and keep its time.
	const settling = 3 * time.Second
	f.mu.Lock()
	defer f.mu.Unlock()
	info, err := os.Stat(f.path)
	if err == nil && f.seen != nil && os.SameFile(info, f.seen) && info.Size() == f.seen.Size() && info.ModTime().Equal(f.seen.ModTime()) {
		return
	}
	f.seen = nil
	if f.refresh() == nil && err == nil && time.Since(info.ModTime()).Abs() > settling {
		f.seen = info
	}
}

// do does a player's act in its turn with the commands. Its errors are for the player, so none says anything of the file.
func (f *servedFile) do(ctx context.Context, act pocket.Act) (news string, err error) {
	notLocked := disk.WithLock(ctx, f.path, func() error {
		news, err = f.doLocked(act)
		return nil
	})
	if notLocked != nil {
		return "", phones.ErrBusy
	}
	return news, err
}

func (f *servedFile) doLocked(act pocket.Act) (string, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.closed || f.refresh() != nil {
		return "", phones.ErrBusy
	}
	before := f.atParty()
	// A day waits for the players only if the table rolls its own dice, so it goes on in that manner.
	next, news, err := contribute.Do(before, act, play.Manner{Pause: true, Table: play.OpenDice})
	if err != nil || next == before {
		return news, err
	}
	err = f.save(openAsBefore(next, f.good))
	if _, changed := errors.AsType[store.ChangedError](err); changed {
		return "", phones.ErrBusy
	}
	if err != nil {
		f.news.warn(fmt.Sprintf("what %s sent could not be saved: %v", act.By, err))
		return "", errors.New("that could not be saved: tell the GM")
	}
	f.news.acted(act, news)
	return news, nil
}

// save keeps a backup only the first time, since an evening's notes would otherwise push out all of the GM's.
func (f *servedFile) save(c *campaign.Campaign) error {
	if err := f.size.Check(c); err != nil {
		return err
	}
	saved, err := store.SaveOver(f.path, c, store.Earlier{Contents: f.contents, SkipsBackup: f.backedUp})
	if err != nil {
		return err
	}
	if saved.NoBackup != nil {
		f.news.warn(noBackupWarning(f.path, saved.NoBackup))
	}
	f.backedUp = saved.NoBackup == nil
	f.take(c, saved.Contents)
	return nil
}

// close waits for a save that is under way, and lets no other begin.
func (f *servedFile) close() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.closed = true
}
