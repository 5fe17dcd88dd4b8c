// Package handout makes the documents of a campaign's record, as HTML, PDF or Markdown, and the vault of notes.
// For the players it handles nothing but their chronicle, their book of keys, their gazetteer and their view.
package handout

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/output"
)

// A Kind is the sort of document that a handout is.
type Kind string

// The kinds of handout. The empty Kind means Narrative. Only the GM has a CheatSheet. A Vault is a folder, which WriteVault writes.
const (
	Narrative  Kind = "narrative"
	Mission    Kind = "mission"
	Phases     Kind = "phases"
	Gazetteer  Kind = "gazetteer"
	Vault      Kind = "vault"
	CheatSheet Kind = "cheat sheet"
)

// Choices is all that the GM decides about a handout. The zero value is the players' narrative.
type Choices struct {
	Kind Kind
	// Mission is the number of the one to report, if that is the Kind.
	Mission int
	ForGM   bool
	// Paper is for a PDF. If empty, it is A4.
	Paper export.Paper
	// OneMap shows the open map in place of those that the Kind would.
	OneMap bool
}

// Extensions lists the types of file that Write knows.
func Extensions() []string { return []string{".html", ".pdf", ".md"} }

// checkPath returns an error if Write does not support the path's extension.
func checkPath(path string) error {
	extension := filepath.Ext(path)
	if slices.Contains(Extensions(), strings.ToLower(extension)) {
		return nil
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fmt.Errorf("%s: this is a folder, and only a vault is written as one: name a file in it, such as %s", path, filepath.Join(path, "handout.pdf"))
	}
	if extension == "" {
		return fmt.Errorf("%s: the name does not say what type of file to write: end the name with .html, .pdf or .md", path)
	}
	return fmt.Errorf("%s: a handout cannot be written as %q: end the name with .html, .pdf or .md", path, extension)
}

// A Job is a handout that is ready to be written. It gives the chosen side's
// knowledge as that stood when the job was prepared, so play may go on meanwhile.
type Job struct {
	// Force lets Write replace a file that Pathcrawl did not write.
	Force bool
	// Warn, if not nil, is told of any flaw in a file that Write has saved.
	Warn func(warning string)

	// compose gives the document, with its slow blocks still deferred.
	compose func(ctx context.Context, progress func(done, total int)) (document, error)
	paper   export.Paper
}

// Prepare checks the choices, and writes any short text in memory. It draws and measures nothing, and is quick.
func Prepare(c *campaign.Campaign, choices Choices) (Job, error) {
	if !choices.ForGM {
		c = c.ForPlayers()
	}
	if choices.Kind == Gazetteer {
		return Job{paper: choices.Paper, compose: func(ctx context.Context, progress func(done, total int)) (document, error) {
			return gazetteerBook(ctx, c, choices, progress)
		}}, nil
	}
	a := author{Chronicle: chronicle.Of(c, choices.ForGM), oneMap: choices.OneMap}
	var err error
	switch choices.Kind {
	case Narrative, "":
		a.narrative(c)
	case Mission:
		err = a.mission(c, choices.Mission)
	case Phases:
		a.phases(c)
	case CheatSheet:
		if !choices.ForGM {
			return Job{}, errors.New("the cheat sheet holds secrets, and is only for the GM: choose another handout for the players")
		}
		a.cheatSheet(c)
	default:
		err = fmt.Errorf("there is no handout called %q", choices.Kind)
	}
	if err != nil {
		return Job{}, err
	}
	if choices.ForGM {
		a.doc.Warning = export.GM.Warning()
	}
	return Job{paper: choices.Paper, compose: func(context.Context, func(done, total int)) (document, error) { return a.doc, nil }}, nil
}

// stage reports the progress of one of some equal stages of a job. Progress may be nil.
func stage(progress func(done, total int), index, stages int) func(done, total int) {
	const steps = 100
	return func(done, total int) {
		if progress != nil {
			progress(index*steps+steps*done/total, stages*steps)
		}
	}
}

// ErrStopped is what Write gives if its context ends.
var ErrStopped = errors.New("the handout was stopped, and nothing was written")

// Write saves the handout whole, as the type that the path's extension names, or else leaves the disk as it was.
// Progress may be nil.
func (j Job) Write(ctx context.Context, path string, progress func(done, total int)) error {
	if err := checkPath(path); err != nil {
		return err
	}
	// Measuring is the first tenth of the work.
	d, err := j.compose(ctx, stage(progress, 0, 10))
	if err == nil {
		d, err = d.resolve(ctx, func(done, total int) { stage(progress, 0, 1)(total+9*done, 10*total) })
	}
	file := output.File{Path: path, Force: j.Force}
	save := func(format output.Format, write func(io.Writer) error) error {
		return file.Write(format, func(w io.Writer) error {
			err := write(w)
			if ctx.Err() != nil {
				return ErrStopped
			}
			return err
		})
	}
	switch extension := strings.ToLower(filepath.Ext(path)); {
	case ctx.Err() != nil:
		return ErrStopped
	case err != nil:
		return fmt.Errorf("%s: %w", path, err)
	case extension == ".md":
		return d.saveMarkdown(file)
	case extension == ".html":
		return save(output.HTML, d.writeHTML)
	default:
		err = save(output.PDF, func(w io.Writer) error { return d.writePDF(w, j.paper) })
	}
	if err == nil && j.Warn != nil {
		d.warnOfMissingLetters(j.Warn)
	}
	return err
}
