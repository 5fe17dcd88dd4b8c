package campaigntest

import (
	"golang.org/x/image/font/gofont/gomono"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/render/themes"
)

// Font is a font file that no built-in theme has.
func Font() []byte { return gomono.TTF }

// OwnTheme is a theme of the GM's with some text. Any font that the text names is Font.
func OwnTheme(name, text string) campaign.OwnTheme {
	theme, err := themes.Parse(text, func(string) ([]byte, error) { return Font(), nil })
	if err != nil {
		panic(err)
	}
	return campaign.OwnTheme{Name: name, Theme: theme}
}
