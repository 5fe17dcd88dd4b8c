package ui

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/handout"
	"pathcrawl/app/internal/output"
	"pathcrawl/app/internal/phrase"
)

// A handoutHabit is the type and paper last chosen, which the one-click handout takes too.
type handoutHabit struct {
	extension string
	paper     export.Paper
	// written holds the files that this window wrote, and so may write again unasked, unless the GM has changed them.
	written map[string]bool
}

// mayWrite reports whether a path is free, or holds a handout just as this window wrote it.
func (h handoutHabit) mayWrite(path string) bool {
	return (h.written[path] || !disk.Exists(path)) && output.File{Path: path}.Check() == nil && !handout.HasEditedPictures(path)
}

func (w *window) handoutName(choices handout.Choices) string {
	what := strings.ReplaceAll(string(choices.Kind), " ", "-")
	if choices.Kind == handout.Mission {
		what = fmt.Sprint("mission-", choices.Mission)
	}
	return w.fileName() + "-" + what + either("", "-gm")(choices.ForGM)
}

// handOut writes the players' report of a mission beside the campaign's file. With 0 it writes their whole narrative.
func (w *window) handOut(mission int) {
	choices := handout.Choices{Kind: handout.Mission, Mission: mission, Paper: w.handouts.paper}
	if mission == 0 {
		choices.Kind = handout.Narrative
	}
	if w.document.path == "" {
		w.chooseHandout(choices)
		return
	}
	stem := filepath.Join(filepath.Dir(w.document.path), w.handoutName(choices))
	path := stem + w.handouts.extension
	for n := 2; !w.handouts.mayWrite(path); n++ {
		path = fmt.Sprintf("%s (%d)%s", stem, n, w.handouts.extension)
	}
	if err := w.writeHandout(choices, output.File{Path: path}); err != nil {
		w.desk().Refuse(err)
	}
}

func (w *window) chooseHandout(choices handout.Choices) {
	w.choose(fileQuestion{
		title: either("Write the players' handout", "Write the GM's handout, with its secrets")(choices.ForGM), verb: "Write",
		name: w.handoutName(choices) + w.handouts.extension, extensions: slices.Insert(handout.Extensions(), 0, w.handouts.extension),
		precious: handout.HasEditedPictures,
		chosen:   func(path string) error { return w.writeHandout(choices, output.File{Path: path, Force: true}) },
	})
}

func (w *window) writeHandout(choices handout.Choices, file output.File) error {
	job, err := handout.Prepare(w.desk().Campaign(), choices)
	if err != nil {
		return err
	}
	path := file.Path
	job.Force, w.handouts.written[path] = file.Force, true
	w.inBackground(path, job.Write, func(err error) {
		switch {
		case errors.Is(err, handout.ErrStopped):
			w.tell(phrase.Sentence(err.Error()))
		case err != nil:
			w.warn("The handout was not written", err)
		default:
			w.tell("Wrote " + filepath.Base(path) + " in " + filepath.Dir(path))
		}
	})
	return nil
}

// askHandout always opens on the players' side, so that a habit of keys never shows a secret.
func (w *window) askHandout() {
	f, mission := newSheetForm(w), w.record.shownMission()
	offers := []handout.Choices{{Kind: handout.Narrative}, {Kind: handout.Phases}, {Kind: handout.Narrative, ForGM: true}, {Kind: handout.CheatSheet, ForGM: true}}
	if mission > 0 {
		offers = slices.Insert(offers, 2, handout.Choices{Kind: handout.Mission, Mission: mission, ForGM: true})
		offers = slices.Insert(offers, 0, handout.Choices{Kind: handout.Mission, Mission: mission})
	}
	choices, habit := offers[0], w.handouts
	list := newSwitcher(offers, offerName, nil)
	for i, button := range list.buttons {
		button.Alignment, button.OnTapped = widget.ButtonAlignLeading, func() {
			choices = offers[i]
			list.set(choices)
		}
	}
	list.set(choices)
	forGM := slices.IndexFunc(offers, func(c handout.Choices) bool { return c.ForGM })
	f.row("For the players", container.NewVBox(list.Objects[:forGM]...))
	f.row("For you alone", container.NewVBox(list.Objects[forGM:]...))
	f.row("Type", choose(&habit.extension, handout.Extensions(), func(extension string) string {
		return map[string]string{".html": "Web page", ".pdf": "PDF", ".md": "Markdown"}[extension]
	}))
	f.row("A PDF's paper", choose(&habit.paper, papers(), export.Paper.Name))
	w.ask("Handouts", f.object, 520, "Cancel", w.closing("Write…", func() {
		w.handouts, choices.Paper = habit, habit.paper
		w.chooseHandout(choices)
	}))
}

func offerName(c handout.Choices) string {
	return map[handout.Kind]string{
		handout.Mission:    fmt.Sprintf("Mission %d, with that night's map", c.Mission),
		handout.Narrative:  "The whole narrative, with the rolodex",
		handout.Phases:     "The phase summaries, for a new player",
		handout.CheatSheet: "A cheat sheet: map, sites, distances, next encounters",
	}[c.Kind] + either("", ", and its secrets")(c.ForGM && c.Kind != handout.CheatSheet)
}
