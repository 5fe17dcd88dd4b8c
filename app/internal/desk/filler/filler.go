// Package filler fills in the open map in the background, as one undo step that can be rolled again. It knows nothing of the tools.
package filler

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk/background"
	"pathcrawl/app/internal/desk/edit"
	"pathcrawl/app/internal/generate"
	"pathcrawl/geo"
)

// A Filler runs one filling at a time. Nothing waits for it: one that the GM's own work overtakes is dropped.
type Filler struct {
	// Step is the one step to take, or empty for all of them.
	Step generate.Step

	editor *edit.Editor
	jobs   *background.Runner
	dice   *rand.Rand
	// running is being worked out, and last is the latest to have ended. Either may be nil.
	running, last *roll
}

// A roll is one filling and its outcome.
type roll struct {
	step   generate.Step
	within *geo.Area
	from   *campaign.Campaign
	// version is the editor's when the roll began, and once it has ended, what it left.
	version edit.Version
	// replaces is set if the last undo step is an earlier roll, which this one takes the place of.
	replaces bool
	stop     context.CancelFunc

	// done is closed once the rest is set.
	done   chan struct{}
	next   *campaign.Campaign
	filled generate.Filled
	err    error
}

// New makes the filler of one desk.
func New(editor *edit.Editor, jobs *background.Runner) *Filler {
	const stream = 0x66696c6c // not one that play rolls from
	seed, _ := editor.Campaign().Dice.GM.State()
	return &Filler{editor: editor, jobs: jobs, dice: rand.New(rand.NewPCG(seed, stream))}
}

// StepName is the name of the undo step that fills in one step, or with none everything.
func StepName(step generate.Step) string { return "fill in " + cmp.Or(string(step), "everything") }

// Fill starts to fill in a part of the map, or with nil all of it.
func (f *Filler) Fill(within *geo.Area) {
	f.editor.Settle()
	f.start(&roll{step: f.Step, within: within, from: f.editor.Campaign()})
}

// CanRollAgain reports whether the last thing that the GM did was a filling that added something.
func (f *Filler) CanRollAgain() bool { return f.stands() && f.last.next != f.last.from }

func (f *Filler) stands() bool { return f.last != nil && f.last.version == f.editor.Version() }

// Another starts a roll that will replace the last one, which stays on the map meanwhile.
func (f *Filler) Another() {
	if f.CanRollAgain() {
		f.start(&roll{step: f.last.step, within: f.last.within, from: f.last.from, replaces: true})
	}
}

func (f *Filler) start(r *roll) {
	f.Stop()
	ctx, stop := context.WithCancel(context.Background())
	r.version, r.stop, r.done = f.editor.Version(), stop, make(chan struct{})
	asked := generate.Filling{Seed: f.dice.Uint64(), Within: r.within, Locked: f.editor.Layers.Locked}
	if r.step != "" {
		asked.Only = []generate.Step{r.step}
	}
	f.running = r
	f.editor.Tell("")
	f.jobs.Go(func() { r.next, r.filled, r.err = generate.Fill(ctx, r.from, asked) }, func(panicked error) {
		r.err = cmp.Or(panicked, r.err)
		close(r.done)
	})
}

// Busy reports whether a filling is being worked out.
func (f *Filler) Busy() bool { return f.running != nil }

// Stop abandons any filling that is being worked out.
func (f *Filler) Stop() {
	if f.running != nil {
		f.running.stop()
		f.running = nil
	}
}

// Summary says what the last filling added, or why it added nothing. It is empty once the GM has done something else.
func (f *Filler) Summary() string {
	if !f.stands() {
		return ""
	}
	return f.last.filled.Summary
}

// Poll takes in a filling that has ended.
func (f *Filler) Poll() {
	r := f.running
	if r == nil {
		return
	}
	select {
	case <-r.done:
		f.Stop()
		f.takeIn(r)
	default:
	}
}

func (f *Filler) takeIn(r *roll) {
	e := f.editor
	e.Settle()
	switch {
	case r.err != nil:
		e.Refuse(r.err)
		return
	case r.version != e.Version():
		e.Refuse(errors.New("the map changed while it was being filled in, so nothing was added: fill it in again"))
		return
	case r.replaces && r.next == r.from:
		e.Tell("That roll added nothing, so the last one stays")
		return
	case r.next == r.from && f.CanRollAgain():
		// The last filling can still be rolled again.
		e.Tell(r.filled.Summary)
		return
	case r.replaces:
		e.Retract()
	}
	if r.next != r.from && !e.Do(StepName(r.step), func(*campaign.Campaign) (*campaign.Campaign, error) { return r.next, nil }) {
		return
	}
	for _, id := range r.filled.Added {
		if added, ok := e.Campaign().Atlas().Get(id); ok {
			e.Layers.Hidden &^= added.Layer()
		}
	}
	r.version, f.last = e.Version(), r
}
