package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/textfile"
	"pathcrawl/app/internal/themefile"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/themes"
)

// themeFlag gives --theme to a command.
func themeFlag(cmd *cobra.Command, value *string, usage string) {
	cmd.Flags().StringVar(value, "theme", "", usage)
	// This fails only for a flag that does not exist or has completions already.
	_ = cmd.RegisterFlagCompletionFunc("theme", cobra.FixedCompletions(themes.Names(), cobra.ShellCompDirectiveDefault))
}

// pickTheme finds one of some themes by its name, or else reads a file.
func pickTheme(among []themefile.Named, name string, encoding textfile.Encoding) (themefile.Named, error) {
	theme, err := themefile.Find(among, name)
	if err != nil && (disk.Exists(name) || strings.ContainsAny(name, `./\`)) {
		return themefile.Read(name, encoding)
	}
	return theme, err
}

// withTheme puts the open map in the theme that --theme names.
func withTheme(c *campaign.Campaign, name string, encoding textfile.Encoding) (*campaign.Campaign, error) {
	theme, err := pickTheme(themefile.All(c), name, encoding)
	if err != nil {
		return nil, err
	}
	return theme.Use(c), nil
}

func climateWords() (words []string) {
	for _, climate := range atlas.Climates() {
		words = append(words, climate.Word())
	}
	return words
}

// restyle gives the open map the theme and the climate that the flags ask for.
func (f *mapsFlags) restyle(c *campaign.Campaign, encoding textfile.Encoding) (next *campaign.Campaign, err error) {
	next = c
	if f.changed("theme") {
		next, err = withTheme(c, f.theme, encoding)
	}
	if err != nil || !f.changed("climate") {
		return next, err
	}
	return next.WithClimate(atlas.ClimateCalled(f.climate))
}
