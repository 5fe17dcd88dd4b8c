package cli

import (
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/store"
)

// withMapFlag gives --map to a command whose first argument, or else whose --output, is a campaign.
func withMapFlag(cmd *cobra.Command, usage string) *cobra.Command {
	cmd.Flags().String("map", "", usage)
	// This fails only for a flag that does not exist or has completions already.
	_ = cmd.RegisterFlagCompletionFunc("map", completeMaps)
	return cmd
}

func completeMaps(cmd *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	output, _ := cmd.Flags().GetString("output")
	for _, file := range slices.Concat(args[:min(1, len(args))], []string{output}) {
		if c, err := store.Open(file); err == nil {
			return c.MapNames(), cobra.ShellCompDirectiveNoFileComp
		}
	}
	return nil, cobra.ShellCompDirectiveNoFileComp
}

// namedMap is what --map says, if it is given.
func namedMap(cmd *cobra.Command) (name string, given bool) {
	name, _ = cmd.Flags().GetString("map")
	return name, cmd.Flags().Changed("map")
}

// A campaignFile is a campaign's file, with what it held when it was read.
type campaignFile struct {
	path string
	// read is nil if the file is a new one.
	read *campaign.Campaign
	// contents is what the file held, which a save checks.
	contents disk.Fingerprint
	warnings io.Writer
}

// fileToReplace is a path whose contents, if it has any, are not read.
func fileToReplace(cmd *cobra.Command, path string) campaignFile {
	return campaignFile{path: path, contents: disk.FingerprintAt(path), warnings: cmd.ErrOrStderr()}
}

// openAtParty reads a campaign, and gives it open at the party's map.
func openAtParty(cmd *cobra.Command, path string) (campaignFile, *campaign.Campaign, error) {
	c, contents, err := store.OpenToChange(path)
	if err != nil {
		return campaignFile{}, nil, err
	}
	return campaignFile{path, c, contents, cmd.ErrOrStderr()}, c.WithOpen(c.PartyMap()), nil
}

// openAtMap reads a campaign, and gives it open at the map that a command is to work
// on: that of --map, or else that of any --group, or else the party's.
func openAtMap(cmd *cobra.Command, path string) (campaignFile, *campaign.Campaign, error) {
	file, c, err := openAtParty(cmd, path)
	if err != nil {
		return file, nil, err
	}
	if name, given := namedMap(cmd); given {
		i, err := c.FindMap(name)
		if err != nil {
			return file, nil, inFile(path, err)
		}
		return file, c.WithOpen(i), nil
	}
	if name, _ := cmd.Flags().GetString("group"); name != "" {
		if i, err := c.Group(name); err == nil {
			c = c.WithOpen(c.Parties[i].Map)
		}
	}
	return file, c, nil
}

// save writes a changed campaign.
func (f campaignFile) save(c *campaign.Campaign) error {
	if f.read == nil {
		return f.replace(c)
	}
	return f.write(openAsBefore(c, f.read), store.Earlier{Contents: f.contents})
}

// openAsBefore opens a changed campaign at the map that its file opened at, unless the party has gone to another.
func openAsBefore(c, before *campaign.Campaign) *campaign.Campaign {
	if len(c.Parties) > 0 && (len(before.Parties) == 0 || c.PartyMap() != before.PartyMap()) {
		return c.WithOpen(c.PartyMap())
	}
	return c.WithOpen(before.Open)
}

// replace saves a campaign that discards work which is in the file. It refuses if no backup can be kept.
func (f campaignFile) replace(c *campaign.Campaign) error {
	return f.write(c, store.Earlier{Contents: f.contents, NeedsBackup: true})
}

func (f campaignFile) write(c *campaign.Campaign, earlier store.Earlier) error {
	receipt, err := store.SaveOver(f.path, c, earlier)
	if receipt.NoBackup != nil {
		fmt.Fprintln(f.warnings, "pathcrawl: warning:", noBackupWarning(f.path, receipt.NoBackup))
	}
	return err
}

func noBackupWarning(path string, cause error) string {
	return fmt.Sprintf("%s was saved, but no backup could be kept: %v", path, cause)
}

// forPlayers is the campaign to make a players' output from. It is open at a map that they do not know only if --map asks for one.
func forPlayers(cmd *cobra.Command, c *campaign.Campaign) *campaign.Campaign {
	if _, given := namedMap(cmd); !given || !c.Map(c.Open).Unknown {
		return c.ForPlayers()
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "pathcrawl: warning: the players do not know of the map %q yet: this is what they would have there\n", c.Sheet().Name)
	return c.AsIfKnown()
}

// withFileLock makes a command that may change a campaign wait for any other that is doing so. The file is its --output, if it has that flag.
func withFileLock(cmd *cobra.Command) {
	const patience = time.Minute
	run := cmd.RunE
	cmd.RunE = refusing(func(cmd *cobra.Command, args []string) error {
		path, err := cmd.Flags().GetString("output")
		if err != nil {
			path = args[0]
		}
		waiting, stop := context.WithTimeout(cmd.Context(), patience)
		defer stop()
		return disk.WithLock(waiting, path, func() error { return run(cmd, args) })
	})
}
