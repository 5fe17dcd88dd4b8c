package recordpanel

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"pathcrawl/app/internal/handout"
	"pathcrawl/app/internal/output"
	"pathcrawl/app/internal/ui/kit"
)

func (rec *Record) chooseVault(choices handout.Choices) {
	rec.shell.Dialogs().ChooseFolder(kit.FolderQuestion{
		Title: kit.IfElse(choices.ForGM, "Write the GM's vault, with its secrets", "Write the players' vault"), Verb: "Write",
		Chosen: func(path string) error {
			folder, err := rec.vaultIn(path, choices)
			if err == nil {
				rec.writeVault(choices, folder)
			}
			return err
		},
	})
}

// vaultIn is the chosen folder if that is empty or is a vault of ours, and otherwise one inside it,
// so that the notes are not scattered among the GM's documents. It never turns one side's vault into the other's.
func (rec *Record) vaultIn(path string, choices handout.Choices) (output.Folder, error) {
	folder := output.Folder{Path: path}
	others, _ := os.ReadDir(path) // the write has better words for a folder that cannot be read
	if ours, _ := folder.Holds(); !ours && len(others) > 0 {
		folder.Path = filepath.Join(path, rec.handoutName(choices))
	}
	if ours, forGM := folder.Holds(); ours && forGM != choices.ForGM {
		return folder, fmt.Errorf("the folder %s holds the %s vault: choose another folder", filepath.Base(folder.Path), kit.IfElse(forGM, "GM's", "players'"))
	}
	return folder, nil
}

func (rec *Record) writeVault(choices handout.Choices, folder output.Folder) {
	c := rec.shell.Desk().Campaign()
	var outcome output.Outcome
	write := func(ctx context.Context, _ string, progress func(done, total int)) (err error) {
		outcome, err = handout.WriteVault(ctx, c, choices, folder, progress)
		return err
	}
	rec.progress.Write(folder.Path, write, func(err error) {
		rec.tellWritten(folder.Path, err)
		if warnings := outcome.Warnings(); len(warnings) > 0 {
			rec.shell.Dialogs().Warn("Not every note was refreshed", errors.New(strings.Join(warnings, "; ")))
		}
	})
}
