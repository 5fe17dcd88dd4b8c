package cli

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/handout"
)

// reportFlags turns what was typed into the choices of a handout.
type reportFlags struct {
	handout.Choices
	out, mission             string
	view                     export.View
	phases, narrative, force bool
}

func reportCommand() *cobra.Command {
	f := reportFlags{view: export.Player, Choices: handout.Choices{Paper: export.A4}}
	cmd := &cobra.Command{
		Use:   "report FILE -o OUT",
		Short: "Write the narrative, a mission's report or the GM's cheat sheet, as HTML, PDF or Markdown",
		Example: "  pathcrawl report marches.pathcrawl -o tonight.html --mission last\n" +
			"  pathcrawl report marches.pathcrawl -o narrative.md\n" +
			"  pathcrawl report marches.pathcrawl -o newcomer.pdf --phases --paper letter\n" +
			"  pathcrawl report marches.pathcrawl -o cheat-sheet.pdf --view gm",
		Args: cobra.MatchAll(cobra.ExactArgs(1), func(cmd *cobra.Command, _ []string) error { return f.read(cmd) }),
		RunE: refusing(func(cmd *cobra.Command, args []string) error { return f.run(cmd, args[0]) }),
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	outputFlag(cmd, &f.out, "the file to write, `OUT`: a .html, .pdf or .md")
	enumFlag(cmd, &f.view, "view", "who it is for: the GM's is the cheat sheet, unless another is asked for", export.Player, export.GM)
	flags.StringVar(&f.mission, "mission", "", "report the mission of this number, `N`, or last")
	flags.BoolVar(&f.phases, "phases", false, "give only the phase summaries, for a new player")
	flags.BoolVar(&f.narrative, "narrative", false, "give the whole record (the default for the players)")
	enumFlag(cmd, &f.Paper, "paper", "PDF: the size of page", export.A4, export.Letter)
	forceFlag(cmd, &f.force)
	return cmd
}

// read fills in the choices. Its errors are usage errors.
func (f *reportFlags) read(cmd *cobra.Command) error {
	given := cmd.Flags().Changed
	f.ForGM, f.OneMap = f.view == export.GM, given("map")
	switch {
	case f.phases && f.narrative, given("mission") && (f.phases || f.narrative):
		return errors.New("--mission, --phases and --narrative each choose a handout: give only one")
	case given("paper") && !strings.EqualFold(filepath.Ext(f.out), ".pdf"):
		return errors.New("--paper is for a PDF: end the name with .pdf, or leave it out")
	case given("mission"):
		f.Kind = handout.Mission
		return checkMissionFlag(f.mission)
	case f.phases:
		f.Kind = handout.Phases
	case f.ForGM && !f.narrative:
		f.Kind = handout.CheatSheet
	}
	return nil
}

func checkMissionFlag(typed string) error {
	if _, err := strconv.Atoi(typed); err != nil && !strings.EqualFold(typed, "last") {
		return fmt.Errorf("--mission: %q is not a mission: write its number, or last", typed)
	}
	return nil
}

// missionNumber is the number that a checked --mission stands for.
func missionNumber(c *campaign.Campaign, typed string) (int, error) {
	if len(c.Record.Missions) == 0 {
		return 0, errors.New("the campaign has had no mission yet: start one, or leave out --mission")
	}
	if strings.EqualFold(typed, "last") {
		return len(c.Record.Missions), nil
	}
	return strconv.Atoi(typed)
}

func (f *reportFlags) run(cmd *cobra.Command, path string) error {
	_, c, err := openAtMap(cmd, path)
	if err != nil {
		return err
	}
	if disk.Same(path, f.out) {
		return inFile(f.out, errors.New("the handout would replace the campaign: give -o another name"))
	}
	if f.Kind == handout.Mission {
		if f.Mission, err = missionNumber(c, f.mission); err != nil {
			return inFile(path, err)
		}
	}
	if !f.ForGM {
		c = forPlayers(cmd, c)
	}
	job, err := handout.Prepare(c, f.Choices)
	if err != nil {
		return inFile(path, err)
	}
	job.Force = f.force
	// An interrupted handout takes its temporary file away with it.
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	progress, erase := progressOn(cmd.ErrOrStderr())
	err = job.Write(ctx, f.out, progress)
	erase()
	if err != nil {
		return err
	}
	fmt.Fprintln(cmd.OutOrStdout(), "Wrote", f.out)
	if strings.EqualFold(filepath.Ext(f.out), ".md") {
		fmt.Fprintln(cmd.OutOrStdout(), "Its pictures are in", handout.PictureFolder(f.out))
	}
	if f.ForGM {
		fmt.Fprintln(cmd.OutOrStdout(), export.GM.Warning())
	}
	return nil
}
